// The catalogue and the fonts that the page fetches after the module has started.
#include "ui/kit/language.hpp"

#include <emscripten/bind.h>

#include "ui/kit/glyphs.hpp"

namespace novikoff {
namespace {

using emscripten::val;

/// `entries` are pairs of an English text and its translation.
void set_language(const val& entries, const std::string& regular, const std::string& bold) {
  ui::Catalogue catalogue(entries["length"].as<std::size_t>());
  for (std::size_t i = 0; i < catalogue.size(); ++i) {
    catalogue[i] = {entries[i][0].as<std::string>(), entries[i][1].as<std::string>()};
  }
  ui::set_catalogue(catalogue);
  ui::glyphs::set_language_fonts(regular, bold);
}

val take_wanted_slices() { return val::array(ui::glyphs::take_wanted_slices()); }

}  // namespace

EMSCRIPTEN_BINDINGS(language) {
  emscripten::function("setLanguage", &set_language);
  emscripten::function("takeWantedSlices", &take_wanted_slices);
  emscripten::function("addSlice", &ui::glyphs::add_slice);
}

}  // namespace novikoff

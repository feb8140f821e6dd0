#include "ui/kit/language.hpp"

#include <map>

#include "ui/kit/browser_text.hpp"
#include "ui/kit/glyphs.hpp"

namespace novikoff::ui {
namespace {

struct Language {
  std::map<std::string, std::string, std::less<>> entries;
  std::function<void(std::string_view)> reader;
};

Language& language() {
  static Language only;
  return only;
}

}  // namespace

void set_catalogue(const Catalogue& catalogue) {
  language().entries.clear();
  for (const auto& [english, translation] : catalogue) language().entries[english] = translation;
}

Text::Text(const char* english) : words_(english) {
  if (const auto found = language().entries.find(words_); found != language().entries.end()) words_ = found->second;
}

std::string text_of(const Message& message) { return filled(Text(message.pattern), message.arguments); }

std::string shown(Text words) {
  glyphs::ask_for(words);
  if (language().reader) language().reader(words);
  return browser_text::with_glyphs(words);
}

void read_shown(std::function<void(std::string_view)> reader) { language().reader = std::move(reader); }

}  // namespace novikoff::ui

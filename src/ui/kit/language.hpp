#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text/message.hpp"

namespace novikoff::ui {

/// English texts and their translations. An empty one is English.
using Catalogue = std::vector<std::pair<std::string, std::string>>;

void set_catalogue(const Catalogue& catalogue);

/// Words for the screen, in the user's language. Like a string_view, it does not own them.
///
/// A string literal is English, and is looked up in the catalogue. A `std::string` is finished, and is shown as it is.
/// So the user's own text, which is always a `std::string`, is never translated.
class Text {
 public:
  Text() = default;
  Text(const char* english);
  Text(const std::string& finished) : words_(finished) {}

  operator std::string_view() const { return words_; }
  [[nodiscard]] std::string string() const { return std::string(words_); }
  [[nodiscard]] bool empty() const { return words_.empty(); }

 private:
  std::string_view words_;
};

/// The pattern's translation, with the arguments in their places.
std::string text_of(const Message& message);

/// For drawing: the glyphs of these words are asked for.
std::string shown(Text words);

/// Passes everything that is drawn to `reader`, so that a test can read the screen.
void read_shown(std::function<void(std::string_view)> reader);

}  // namespace novikoff::ui

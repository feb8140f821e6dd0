#pragma once

#include <concepts>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace novikoff {

/// A sentence for the user: an English pattern, and the text that goes in place of each {}. They stay apart until the
/// sentence is shown, so that the pattern can be translated. The arguments never are.
struct Message {
  const char* pattern = "";
  std::vector<std::string> arguments;

  Message() = default;
  /// Implicit, so that a sentence without arguments is written as a plain literal.
  template <class... Arguments>
  Message(const char* english, const Arguments&... values) : pattern(english), arguments{argument(values)...} {}

  [[nodiscard]] std::string english() const;

 private:
  static std::string argument(std::string_view text) { return std::string(text); }
  static std::string argument(std::integral auto count) { return std::to_string(count); }
};

/// Puts the arguments in place of each {} in turn, or of {0}, {1}, … by number.
std::string filled(std::string_view pattern, std::span<const std::string> arguments);

}  // namespace novikoff

#include "core/text/typing.hpp"

#include <algorithm>

namespace novikoff {

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
}

std::string half_width(std::string_view typed) {
  std::string text(typed);
  constexpr std::string_view wide = "０１２３４５６７８９＋－−–．。，／ｅＥ　";  // each of three bytes
  constexpr std::string_view plain = "0123456789+---..,/eE ";
  for (std::size_t k = 0; k < plain.size(); ++k) replace_all(text, wide.substr(3 * k, 3), plain.substr(k, 1));
  return text;
}

Result<void> read_decimal_comma(std::string& text, std::string_view typed) {
  const auto comma = text.find(',');
  if (comma != std::string::npos && text.find_first_of("123456789") < comma &&
      std::min(text.find_first_not_of("0123456789", comma + 1), text.size()) == comma + 4) {
    return fail(ErrorCode::data, {"“{}” can be read two ways. Leave out the comma, or use a point.", typed});
  }
  replace_all(text, ",", ".");
  return {};
}

}  // namespace novikoff

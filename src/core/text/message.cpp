#include "core/text/message.hpp"

namespace novikoff {

std::string Message::english() const { return filled(pattern, arguments); }

std::string filled(std::string_view pattern, std::span<const std::string> arguments) {
  std::string result;
  std::size_t next = 0;
  for (auto at = pattern.find('{'); at != std::string_view::npos; at = pattern.find('{')) {
    result.append(pattern.substr(0, at));
    pattern.remove_prefix(at);
    const bool numbered = pattern.size() > 2 && pattern[1] >= '0' && pattern[1] <= '9' && pattern[2] == '}';
    std::size_t index = arguments.size();
    if (numbered) index = static_cast<std::size_t>(pattern[1] - '0');
    if (pattern.starts_with("{}")) index = next++;
    result.append(index < arguments.size() ? std::string_view(arguments[index]) : "{");
    pattern.remove_prefix(index < arguments.size() ? pattern.find('}') + 1 : 1);
  }
  return result.append(pattern);
}

}  // namespace novikoff

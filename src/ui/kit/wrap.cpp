#include "ui/kit/wrap.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cfloat>
#include <vector>

#include "ui/kit/language.hpp"

namespace novikoff::ui {
namespace {

constexpr std::u32string_view closing = U"，。、；：？！）》」』】”’…%,.;:?!)]";
constexpr std::u32string_view opening = U"（《「『【“‘([";

bool is_chinese(char32_t code) { return (code >= 0x3000 && code < 0xa000) || (code >= 0xff00 && code < 0xfff0); }

/// A place where a line may end.
struct Gap {
  std::size_t from, to;  ///< the spaces that a break there replaces
  bool by_chinese;       ///< if not, and the line has some that are, it is inside a formula
};

/// The last is the line's end.
std::vector<Gap> gaps_in(std::string_view line) {
  std::vector<Gap> gaps;
  char32_t before = 0;
  std::size_t from = 0;
  bool spaced = false;
  for (std::size_t at = 0, length = 0; at < line.size(); at += length) {
    unsigned decoded = 0;
    length = static_cast<std::size_t>(ImTextCharFromUtf8(&decoded, &line[at], line.data() + line.size()));
    const char32_t code = decoded;
    spaced = spaced || code == ' ';
    if (code == ' ') continue;
    const bool by_chinese = is_chinese(before) || is_chinese(code);
    const bool allowed = by_chinese ? !closing.contains(code) && !opening.contains(before) : spaced;
    if (before != 0 && allowed) gaps.push_back({from, at, by_chinese});
    before = code;
    from = at + length;
    spaced = false;
  }
  gaps.push_back({line.size(), line.size(), true});
  return gaps;
}

void append_wrapped(std::string& result, std::string_view line, float width, const ImFont& face) {
  const auto fits = [&](std::size_t from, std::size_t to) {
    return face.CalcTextSizeA(face.FontSize, FLT_MAX, 0, line.data() + from, line.data() + to).x <= width;
  };
  if (line.empty() || fits(0, line.size())) {
    result.append(line);
    return;
  }
  const std::vector<Gap> gaps = gaps_in(line);
  std::size_t start = 0;
  for (auto gap = gaps.begin(); gap + 1 != gaps.end(); ++gap) {
    // A formula goes to the next line whole, unless it is too long for any.
    const auto whole = std::ranges::find_if(gap + 1, gaps.end(), &Gap::by_chinese);
    const auto next = gap->by_chinese && fits(gap->to, whole->from) ? whole : gap + 1;
    if (fits(start, next->from)) continue;
    result.append(line.substr(start, gap->from - start)).append("\n");
    start = gap->to;
  }
  result.append(line.substr(start));
}

}  // namespace

std::string wrapped(Text text, float width, Font face) {
  std::string_view words = text;
  std::string result;
  for (;;) {
    const std::size_t end = words.find('\n');
    append_wrapped(result, words.substr(0, end), width, *font(face));
    if (end == std::string_view::npos) return result;
    result += '\n';
    words.remove_prefix(end + 1);
  }
}

}  // namespace novikoff::ui

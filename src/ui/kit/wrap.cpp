#include "ui/kit/wrap.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <vector>

#include "ui/kit/browser_text.hpp"
#include "ui/kit/language.hpp"

namespace novikoff::ui {
namespace {

constexpr std::u32string_view closing = U"，。、；：？！）》」』】”’…%,.;:?!)]";
constexpr std::u32string_view opening = U"（《「『【“‘([";
constexpr std::u32string_view comparing = U"≤≥<>";

bool is_chinese(char32_t code) { return (code >= 0x3000 && code < 0xa000) || (code >= 0xff00 && code < 0xfff0); }

/// How good a place is to end a line. Where there is Chinese, any other place is inside a formula.
enum class Break : std::uint8_t { within_term, at_space, by_chinese };

/// A place where a line may end.
struct Gap {
  std::size_t from, to;  ///< the spaces that a break there replaces
  Break kind;
};

/// The last is the line's end.
std::vector<Gap> gaps_in(std::string_view line) {
  std::vector<Gap> gaps;
  char32_t before = 0;
  std::size_t from = 0;
  bool spaced = false;
  int brackets = 0;
  for (std::size_t at = 0, length = 0; at < line.size(); at += length) {
    unsigned decoded = 0;
    length = static_cast<std::size_t>(ImTextCharFromUtf8(&decoded, &line[at], line.data() + line.size()));
    const char32_t code = decoded;
    spaced = spaced || code == ' ';
    if (code == ' ') continue;
    const bool by_chinese = is_chinese(before) || is_chinese(code);
    const bool allowed = by_chinese ? !closing.contains(code) && !opening.contains(before) : spaced;
    const Break outside = by_chinese ? Break::by_chinese : Break::at_space;
    const bool bound = brackets > 0 || comparing.contains(before) || comparing.contains(code);
    if (before != 0 && allowed) gaps.push_back({from, at, bound ? Break::within_term : outside});
    if (code == '(' || code == '[') ++brackets;
    if ((code == ')' || code == ']') && brackets > 0) --brackets;
    before = code;
    from = at + length;
    spaced = false;
  }
  gaps.push_back({line.size(), line.size(), Break::by_chinese});
  return gaps;
}

void append_wrapped(std::string& result, std::string_view line, float width, Font face) {
  const auto fits = [&](std::size_t from, std::size_t to) {
    return browser_text::size_of(line.substr(from, to - from), face).x <= width;
  };
  if (line.empty() || fits(0, line.size())) {
    result.append(line);
    return;
  }
  const std::vector<Gap> gaps = gaps_in(line);
  std::size_t start = 0;
  for (auto gap = gaps.begin(); gap + 1 != gaps.end(); ++gap) {
    // A formula or a vector goes to the next line whole, unless it is too long for any.
    auto next = gap + 1;
    for (const Break kind : {Break::at_space, Break::by_chinese}) {
      const auto end = std::ranges::find_if(gap + 1, gaps.end(), [&](const Gap& each) { return each.kind >= kind; });
      if (gap->kind >= kind && fits(gap->to, end->from)) next = end;
    }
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
    append_wrapped(result, words.substr(0, end), width, face);
    if (end == std::string_view::npos) return result;
    result += '\n';
    words.remove_prefix(end + 1);
  }
}

}  // namespace novikoff::ui

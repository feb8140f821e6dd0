// Markdown with $ round its formulas, as GitHub, Jupyter and pandoc read it.
#include <cctype>

#include "homework/document/document.hpp"

namespace novikoff::homework {
namespace {

using tex::formula;

/// Entities, since some readers look for formulas before they look at backslashes.
std::string escaped(std::string_view text) { return with_entities(text, R"(\`*_[]<>&$|~#@)"); }

std::string percent_encoded(std::string_view text, std::string_view kept) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string result;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    result += std::isalnum(byte) != 0 || kept.contains(c) ? std::string{c}
                                                          : std::string{'%', digits[byte / 16], digits[byte % 16]};
  }
  return result;
}

std::string table(const Rows& rows, std::size_t /*widest*/) {
  const auto line = [](const std::vector<std::string>& cells) { return "| " + tex::joined(cells, " | ") + " |\n"; };
  std::string text = line(rows.front()) + line({rows.front().size(), ":-:"});
  for (const auto& row : std::span(rows).subspan(1)) text += line(row);
  return text + "\n";
}

}  // namespace

constexpr Markup Markup::markdown{
    .escaped = homework::escaped,
    .inline_formula = [](const std::string& written) { return "$" + written + "$"; },
    .formulas =
        [](const std::vector<std::string>& lines) {
          return formula("$$\n#\n$$\n\n",
                         lines.size() == 1
                             ? lines.front()
                             : tex::joined({R"(\begin{aligned})", aligned_rows(lines), R"(\end{aligned})"}, "\n"));
        },
    .heading = [](const std::string& words,
                  int level) { return std::string(static_cast<std::size_t>(level), '#') + " " + words + "\n\n"; },
    .paragraph = [](const std::string& words) { return words + "\n\n"; },
    .table = homework::table,
    .figure =
        [](const Figure& drawn, const std::string& caption) {
          return formula(R"(![](data:image/svg+xml,#))", percent_encoded(svg_of(drawn), "-./:=")) + "\n\n" + caption +
                 "\n\n";
        },
    .link =
        [](const std::string& words, const std::string& address) {
          return formula("[#](#)", words, percent_encoded(address, "-._~/:?#=&%+"));
        },
    .page_break = "---\n\n",
    .whole = [](const std::string& body) { return body.substr(0, body.find_last_not_of('\n') + 2); },
};

}  // namespace novikoff::homework

// HTML with each formula as TeX in a <tex-inline> or a <tex-block>. web/homework/html.ts typesets those.
#include "homework/document/document.hpp"

namespace novikoff::homework {
namespace {

using tex::formula;

std::string escaped(std::string_view text) { return with_entities(text, R"(<>&")"); }

/// Each line is a block of its own, which a narrow screen can wrap and a page can end after.
std::string formulas(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines)
    text += formula(R"(<tex-block>##</tex-block>)", line.starts_with(' ') ? R"(\qquad {})" : "", line) + "\n";
  return text;
}

std::string table(const Rows& rows, std::size_t /*widest*/) {
  std::string text = R"(<div class="wide" tabindex="0"><table><thead><tr><th>)" +
                     tex::joined(rows.front(), R"(</th><th>)") + R"(</th></tr></thead><tbody>)";
  for (const auto& row : std::span(rows).subspan(1))
    text += formula(R"(<tr><td>#</td></tr>)", tex::joined(row, R"(</td><td>)"));
  return text + R"(</tbody></table></div>)" + "\n";
}

}  // namespace

constexpr Markup Markup::html{
    .escaped = homework::escaped,
    .inline_formula = [](const std::string& written) { return formula(R"(<tex-inline>#</tex-inline>)", written); },
    .formulas = homework::formulas,
    .heading = [](const std::string& words, int level) { return formula("<h#>#</h#>\n", level, words, level); },
    .paragraph = [](const std::string& words) { return formula("<p>#</p>\n", words); },
    .table = homework::table,
    .figure =
        [](const Figure& drawn, const std::string& caption) {
          return formula(R"(<figure>#<figcaption>#</figcaption></figure>)", svg_of(drawn), caption) + "\n";
        },
    .link =
        [](const std::string& words, const std::string& address) {
          return formula(R"(<a href="#" target="_blank">#</a>)", homework::escaped(address), words);
        },
    .page_break = R"(<hr>)",
    .whole = [](const std::string& body) { return body; },
};

}  // namespace novikoff::homework

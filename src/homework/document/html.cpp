// HTML with each formula as TeX in a <tex-inline> or a <tex-block>. web/homework/html.ts typesets those.
#include "homework/document/document.hpp"

namespace novikoff::homework {
namespace {

using tex::formula;

std::string escaped(std::string_view text) {
  std::string result;
  for (const char c : text)
    result += std::string_view(R"(<>&")").contains(c) ? "&#" + std::to_string(c) + ";" : std::string(1, c);
  return result;
}

std::string table(const Rows& rows, std::size_t /*widest*/) {
  std::string text = R"(<div class="wide" tabindex="0"><table><thead><tr><th>)" +
                     tex::joined(rows.front(), R"(</th><th>)") + R"(</th></tr></thead><tbody>)";
  for (const auto& row : std::span(rows).subspan(1))
    text += formula(R"(<tr><td>#</td></tr>)", tex::joined(row, R"(</td><td>)"));
  return text + R"(</tbody></table></div>)" + "\n";
}

}  // namespace

const Markup Markup::html{
    .escaped = homework::escaped,
    .inline_formula = [](const std::string& written) { return formula(R"(<tex-inline>#</tex-inline>)", written); },
    .formulas =
        [](const std::vector<std::string>& lines) {
          return formula(R"(<tex-block>\begin{aligned}#\end{aligned}</tex-block>)", aligned_rows(lines)) + "\n";
        },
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

// A figure as SVG and as TikZ. Each table has a row for each style of line, or for each shape of mark.
#include <utility>

#include "core/text/decimal.hpp"
#include "homework/document/figure.hpp"
#include "homework/document/tex.hpp"

namespace novikoff::homework {

using tex::formula;

std::string svg_of(const Figure& figure) {
  constexpr std::array strokes{R"(stroke="gainsboro")", R"(stroke="gray")",
                               R"(stroke="black" stroke-width="2" stroke-linecap="round")",
                               R"(stroke="dimgray" stroke-dasharray="5 4")"};
  constexpr std::array shapes{R"svg(<circle r="4.5" fill="rgb(0,100,180)")svg",
                              R"svg(<path d="M0 -6L5.5 4H-5.5Z" fill="rgb(205,85,0)")svg",
                              R"(<circle r="9" fill="none" stroke="black")",
                              R"(<path d="M-5 -5L5 5M5 -5L-5 5" stroke="black" stroke-width="2")"};
  const auto pixels = [](double centimetres) { return decimal_text(std::round(400 * centimetres) / 10, 6); };
  const auto down = [&](const Figure::Place& at) { return pixels(figure.size[1] - at[1]); };
  std::string svg = formula(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="#" height="#" viewBox="0 0 # #" font-family="serif" text-anchor="middle"><rect width="100%" height="100%" fill="white"/>)",
      pixels(figure.size[0]), pixels(figure.size[1]), pixels(figure.size[0]), pixels(figure.size[1]));
  for (const auto& [from, to, style] : figure.lines) {
    svg += formula(R"(<path d="M# #L# #" #/>)", pixels(from[0]), down(from), pixels(to[0]), down(to),
                   strokes[std::to_underlying(style)]);
  }
  for (const auto& [at, shape] : figure.marks)
    svg +=
        formula(R"svg(# transform="translate(# #)"/>)svg", shapes[std::to_underlying(shape)], pixels(at[0]), down(at));
  for (const auto& [at, text, names_point] : figure.labels) {
    svg += formula(
        names_point
            ? R"(<text x="#" y="#" dy="4" font-size="15"><tspan font-style="italic">x</tspan><tspan dy="3" font-size="11">#</tspan></text>)"
            : R"(<text x="#" y="#" dy="4" font-size="12" fill="dimgray">#</text>)",
        pixels(at[0]), down(at), text.starts_with('-') ? "−" + text.substr(1) : text);
  }
  return svg + R"(</svg>)";
}

std::string tikz_of(const Figure& figure) {
  constexpr std::array strokes{R"(black!15)", R"(black!50)", R"(very thick, line cap=round)", R"(black!60, dashed)"};
  constexpr std::array shapes{
      R"(\fill[blue!70!black] # circle (0.11);)",
      R"(\fill[orange!80!black] # +(0, 0.15) -- +(0.14, -0.1) -- +(-0.14, -0.1) -- cycle;)",
      R"(\draw # circle (0.22);)",
      R"(\draw[very thick] # +(-0.12, -0.12) -- +(0.12, 0.12) +(-0.12, 0.12) -- +(0.12, -0.12);)"};
  const auto place = [](const Figure::Place& at) {
    return formula("(#, #)", decimal_text(std::round(1000 * at[0]) / 1000, 6),
                   decimal_text(std::round(1000 * at[1]) / 1000, 6));
  };
  std::vector<std::string> lines{R"(\begin{tikzpicture})"};
  for (const auto& [from, to, style] : figure.lines)
    lines.push_back(formula(R"(\draw[#] # -- #;)", strokes[std::to_underlying(style)], place(from), place(to)));
  for (const auto& [at, shape] : figure.marks) lines.push_back(formula(shapes[std::to_underlying(shape)], place(at)));
  for (const auto& [at, text, names_point] : figure.labels) {
    lines.push_back(formula(names_point ? R"(\node at # {$x_{#}$};)" : R"(\node[black!60] at # {\scriptsize $#$};)",
                            place(at), text));
  }
  lines.emplace_back(R"(\end{tikzpicture})");
  return tex::joined(lines, "\n");
}

}  // namespace novikoff::homework

// A LaTeX article, for pdfLaTeX, XeLaTeX or LuaLaTeX.
#include <algorithm>
#include <bit>
#include <cstdio>

#include "homework/document/document.hpp"

namespace novikoff::homework {
namespace {

using tex::formula;

constexpr std::string_view preamble = R"(\documentclass[11pt]{article}
\usepackage[a4paper, margin=2.2cm]{geometry}
\usepackage{iftex, amsmath, graphicx, tikz}
\ifPDFTeX \usepackage[T1]{fontenc} \usepackage{lmodern} \fi
#\usepackage[colorlinks, urlcolor=blue]{hyperref}
\setlength{\parindent}{0pt}
\setlength{\parskip}{0.6em}
\renewcommand{\arraystretch}{1.4}
\setcounter{MaxMatrixCols}{12}
\allowdisplaybreaks
\sloppy
\begin{document}
#
#
#\end{document}
)";
constexpr const char* chinese_packages = R"(\ifPDFTeX \usepackage{CJKutf8} \else \usepackage[scheme=plain]{ctex} \fi
)";
constexpr const char* chinese_begins = R"(\ifPDFTeX \begin{CJK*}{UTF8}{gbsn} \CJKspace \fi)";
constexpr const char* chinese_ends = R"(\ifPDFTeX \clearpage \end{CJK*} \fi
)";

std::string escaped_ascii(char c) {
  if (std::string_view("#$%&_{}").contains(c)) return {'\\', c};
  if (std::string_view(R"(\^~"<>|`)").contains(c)) return formula(R"(\symbol{#}{})", int{c});
  if (std::string_view("-[]").contains(c)) return {'{', c, '}'};  // or two would be a dash, or an optional argument
  return {c};
}

/// The Latin fonts have the first five of these ranges. The Chinese font has the rest: plain Greek and Russian letters,
/// ideographs and full-width forms. Any other character would stop pdfLaTeX, or vanish.
bool has_glyph(std::uint32_t code) {
  constexpr std::array<std::array<std::uint32_t, 2>, 12> ranges{{{0xa1, 0x125},
                                                                 {0x139, 0x13e},
                                                                 {0x141, 0x148},
                                                                 {0x14c, 0x165},
                                                                 {0x168, 0x17e},
                                                                 {0x391, 0x3a9},
                                                                 {0x3b1, 0x3c1},
                                                                 {0x3c3, 0x3c9},
                                                                 {0x410, 0x44f},
                                                                 {0x3000, 0x30ff},
                                                                 {0x4e00, 0x9fff},
                                                                 {0xff01, 0xff5e}}};
  return std::ranges::any_of(ranges, [&](const auto& range) { return code >= range[0] && code <= range[1]; });
}

std::string escaped_character(std::string_view bytes) {
  if (bytes.size() == 1) return escaped_ascii(bytes[0]);
  constexpr std::array<std::array<std::string_view, 2>, 7> signs{
      {{"“", "``"}, {"”", "''"}, {"‘", "`"}, {"’", "'"}, {"−", "$-$"}, {"–", "--"}, {"—", "---"}}};
  for (const auto& [sign, written] : signs) {
    if (bytes == sign) return std::string(written);
  }
  std::uint32_t code = static_cast<unsigned char>(bytes[0]) & (0x7fU >> bytes.size());
  for (const char byte : bytes.substr(1)) code = code << 6U | (static_cast<unsigned char>(byte) & 0x3fU);
  if (has_glyph(code)) return std::string(bytes);
  std::array<char, 16> name{};
  std::snprintf(name.data(), name.size(), "{[U+%04X]}", code);
  return name.data();
}

std::string escaped(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto length = static_cast<std::size_t>(std::max(1, std::countl_one(static_cast<unsigned char>(text[0]))));
    result += escaped_character(text.substr(0, length));
    text.remove_prefix(std::min(length, text.size()));
  }
  return result;
}

std::string environment(const char* name, const std::string& arguments, const std::string& contents) {
  return tex::joined({formula(R"(\begin{#}#)", name, arguments), contents, formula(R"(\end{#})", name), ""}, "\n");
}

/// A long table is set in parts, since a page cannot break inside one. A wide one is scaled down.
std::string table(const Rows& rows, std::size_t widest) {
  constexpr std::size_t page_width = 84;
  constexpr std::size_t rows_at_once = 16;
  const std::string columns = "{" + std::string(rows.front().size(), 'c') + "}";
  const auto line = [](const std::vector<std::string>& cells) { return tex::joined(cells, " & ") + " \\\\\n"; };
  const std::string rule = R"(\hline )";
  std::string text;
  for (std::size_t first = 1; first < rows.size(); first += rows_at_once) {
    std::string body = formula("###", rule, line(rows.front()), rule);
    for (std::size_t k = first; k < std::min(rows.size(), first + rows_at_once); ++k) body += line(rows[k]);
    const std::string part = environment("tabular", columns, body + rule);
    text +=
        environment("center", "", widest <= page_width ? part : formula(R"(\resizebox{0.98\linewidth}{!}{#})", part));
  }
  return text + "\n";
}

std::string link(const std::string& words, const std::string& address) {
  std::string target;
  for (const char c : address) {
    if (c == '#' || c == '%') target += '\\';
    if (c > ' ' && !std::string_view(R"(\{}^)").contains(c)) target += c;
  }
  return formula(R"(\href{#}{#})", target, words);
}

std::string whole(const std::string& body) {
  constexpr unsigned char first_greek_byte = 0xce;
  const bool chinese = std::ranges::any_of(body, [](unsigned char c) { return c >= first_greek_byte; });
  return chinese ? formula(preamble, chinese_packages, chinese_begins, body, chinese_ends)
                 : formula(preamble, "", "", body, "");
}

}  // namespace

constexpr Markup Markup::latex{
    .escaped = homework::escaped,
    .inline_formula = [](const std::string& written) { return "$" + written + "$"; },
    .formulas =
        [](const std::vector<std::string>& lines) {
          return R"(\vspace{-\baselineskip})" + environment("align*", "", aligned_rows(lines)) + "\n";
        },
    .heading =
        [](const std::string& words, int level) {
          constexpr std::array commands{R"(\section*)", R"(\subsection*)", R"(\subsubsection*)"};
          return formula("#{#}\n\n", commands[static_cast<std::size_t>(level - 1)], words);
        },
    .paragraph = [](const std::string& words) { return words + "\n\n"; },
    .table = homework::table,
    .figure =
        [](const Figure& drawn, const std::string& caption) {
          const std::string both = tex::joined({R"(\centering)", tikz_of(drawn), R"(\par\small)", caption}, "\n");
          return environment("minipage", R"({\linewidth})", both) + "\n";
        },
    .link = homework::link,
    .page_break = R"(\clearpage )",
    .whole = homework::whole,
};

}  // namespace novikoff::homework

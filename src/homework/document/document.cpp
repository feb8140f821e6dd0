#include "homework/document/document.hpp"

#include <algorithm>
#include <utility>

namespace novikoff::homework {

const Markup& Markup::of(Format format) { return *std::array{&markdown, &html, &latex}[std::to_underlying(format)]; }

std::string quoted_name(std::string_view name) {
  std::string text(name);
  std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c == 0x7f; }, ' ');
  return "“" + text + "”";
}

std::string Document::words(const Message& message) const {
  std::string pattern = translate_(message.pattern);
  bool inside = false;
  for (char& c : pattern) {
    if (c == '$') c = std::exchange(inside, !inside) ? tex::closes : tex::opens;
  }
  return filled(pattern, message.arguments);
}

std::string Document::marked_up(std::string_view text) const {
  std::string result;
  for (auto at = text.find(tex::opens); at != std::string_view::npos; at = text.find(tex::opens)) {
    const std::size_t end = text.find(tex::closes, at);
    std::string formula = tex::finished(text.substr(at + 1, end - at - 1));
    // A number that stands alone has no = to turn.
    if (text.substr(at, end - at).contains(tex::rounded_mark) && !formula.contains(R"(\approx)"))
      formula.insert(0, R"(\approx )");
    result += markup_.escaped(text.substr(0, at)) + markup_.inline_formula(formula);
    text.remove_prefix(end + 1);
  }
  return result + markup_.escaped(text);
}

std::string Document::marked_up(std::initializer_list<Message> sentences) const {
  std::string all;
  for (const Message& sentence : sentences) {
    if (*sentence.pattern == '\0') continue;
    all.append(all.empty() || all.ends_with("。") ? "" : " ").append(words(sentence));
  }
  return marked_up(all);
}

void Document::heading(const Message& words, int level) { body_ += markup_.heading(marked_up({words}), level); }

void Document::say(std::initializer_list<Message> sentences) { body_ += markup_.paragraph(marked_up(sentences)); }

void Document::show(const std::vector<std::string>& formulas) {
  std::vector<std::string> lines;
  for (const std::string& each : formulas) lines.append_range(tex::lines_of(tex::finished(each)));
  if (!lines.empty()) body_ += markup_.formulas(lines);
}

void Document::table(Rows rows) {
  Indices widths(rows.front().size());
  for (auto& row : rows) {
    for (std::size_t j = 0; j < row.size(); ++j) {
      widths[j] = std::max(widths[j], tex::width_of(row[j]));
      row[j] = marked_up(row[j]);
    }
  }
  body_ += markup_.table(rows, std::ranges::fold_left(widths, widths.size(), std::plus{}));
}

void Document::figure(const Figure& figure, std::initializer_list<Message> caption) {
  body_ += markup_.figure(figure, marked_up(caption));
}

void Document::link(const Message& words, const std::string& address) {
  body_ += markup_.paragraph(markup_.link(marked_up({words}), address));
}

std::string with_entities(std::string_view text, std::string_view special) {
  std::string result;
  for (const char c : text) result += special.contains(c) ? "&#" + std::to_string(c) + ";" : std::string{c};
  return result;
}

std::string aligned_rows(const std::vector<std::string>& lines) {
  const auto row = [](const std::string& line) { return (line.starts_with(' ') ? R"(&\qquad {})" : "&") + line; };
  return tex::joined(lines, " \\\\\n", row);
}

}  // namespace novikoff::homework

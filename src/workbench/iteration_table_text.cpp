#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "core/lab/csv.hpp"
#include "workbench/iteration_table.hpp"

namespace novikoff {
namespace {

using Column = IterationTable::Column;

/// How a document writes a row and its cells.
struct Markup {
  std::string Column::* title;
  std::string_view row_start, between, row_end;
  std::string_view math;  ///< on both sides of a cell
  std::string_view index_start, index_end;
  bool powers_of_ten;
};

std::string rounded(double value, const Markup& markup) {
  std::array<char, 32> buffer{};
  const bool whole = std::abs(value) < 1e15 && value == std::floor(value);
  std::snprintf(buffer.data(), buffer.size(), "%.*g", whole ? 15 : 6, value + 0.0);  // −0 + 0 is 0
  std::string text = buffer.data();
  const auto e = text.find('e');
  if (!markup.powers_of_ten || e == std::string::npos) return text;
  return text.substr(0, e) + " \\times 10^{" + std::to_string(std::strtol(text.c_str() + e + 1, nullptr, 10)) + "}";
}

std::string cell_of(const Column& column, Point values, const Markup& markup) {
  if (!std::isfinite(values[0])) return {};
  std::string text;
  for (const double value : values) text += (text.empty() ? "" : ", ") + rounded(value, markup);
  if (column.kind == Column::Kind::point) text = std::string(markup.index_start).append(text).append(markup.index_end);
  if (column.kind == Column::Kind::vector) text = "(" + text + ")";
  return std::string(markup.math).append(text).append(markup.math);
}

/// `cell` gives the text for a column, whose values start at the index that it is given.
std::string line_of(const IterationTable& table, const Markup& markup, const auto& cell) {
  std::string line(markup.row_start);
  std::size_t at = 0;
  for (const Column& column : table.columns()) {
    line.append(at > 0 ? markup.between : "").append(cell(column, at));
    at += column.width;
  }
  return line.append(markup.row_end);
}

std::string titles_of(const IterationTable& table, const Markup& markup) {
  return line_of(table, markup, [&](const Column& column, std::size_t) { return column.*markup.title; });
}

std::string body_of(const IterationTable& table, const Markup& markup) {
  std::string body;
  for (const Vector& row : table.rows()) {
    body += line_of(table, markup, [&](const Column& column, std::size_t at) {
      return cell_of(column, Point(row).subspan(at, column.width), markup);
    });
  }
  return body;
}

}  // namespace

std::string csv_of(const IterationTable& table) {
  std::string header;
  for (const Column& column : table.columns()) {
    for (std::size_t j = 1; j <= column.width; ++j) {
      header +=
          (header.empty() ? "" : ",") + column.name + (column.kind == Column::Kind::vector ? std::to_string(j) : "");
    }
  }
  Csv csv(header);
  for (const Vector& row : table.rows()) {
    for (const double value : row) csv.cell(std::isfinite(value) ? std::optional(value + 0.0) : std::nullopt);
    csv.end_row();
  }
  return csv.text();
}

std::string markdown_of(const IterationTable& table) {
  constexpr Markup markup{&Column::text, "| ", " | ", " |\n", "", "x", "", false};
  const std::string rule = line_of(table, markup, [](const Column&, std::size_t) { return "--:"; });
  return titles_of(table, markup) + rule + body_of(table, markup);
}

std::string latex_of(const IterationTable& table) {
  constexpr Markup markup{&Column::latex, "  ", " & ", " \\\\\n", "$", "x_{", "}", true};
  const std::string rule = "  \\hline\n";
  return "\\begin{tabular}{" + std::string(table.columns().size(), 'c') + "}\n" + rule + titles_of(table, markup) +
         rule + body_of(table, markup) + rule + "\\end{tabular}\n";
}

}  // namespace novikoff

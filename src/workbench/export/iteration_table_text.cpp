#include <algorithm>
#include <cstdlib>

#include "core/experiments/tables.hpp"
#include "core/text/decimal.hpp"
#include "workbench/export/iteration_table.hpp"

namespace novikoff {
namespace {

using Column = IterationTable::Column;
using Columns = std::vector<Column>;

/// How a document writes a row and its cells.
struct Markup {
  std::string Column::* title;
  std::string_view row_start, between, row_end;
  std::string_view math;  ///< on both sides of a cell
  std::string_view index_start, index_end;
  bool powers_of_ten;
  const ExactForms* forms = nullptr;
};

std::string exact(double value, std::string form, const Markup& markup) {
  constexpr std::string_view root = "√";
  if (const std::size_t at = form.find(root); markup.powers_of_ten && at != std::string::npos) {
    form.insert(std::min(form.find_first_of("/)", at), form.size()), "}");
    form.replace(at, root.size(), "\\sqrt{");
  }
  return value < 0 && form != "0" ? "-" + form : form;
}

std::string rounded(double value, const Markup& markup) {
  const bool whole = std::abs(value) < 1e15 && value == std::floor(value);
  if (const std::string* form = markup.forms && !whole ? markup.forms->find(value) : nullptr)
    return exact(value, *form, markup);
  std::string text = decimal_text(value + 0.0, whole ? 15 : 6);  // −0 + 0 is 0
  const auto e = text.find('e');
  if (!markup.powers_of_ten || e == std::string::npos) return text;
  return text.substr(0, e) + " \\times 10^{" + std::to_string(std::strtol(text.c_str() + e + 1, nullptr, 10)) + "}";
}

std::string list_of(Point values, const Markup& markup) {
  std::string text;
  for (const double value : values) text += (text.empty() ? "" : ", ") + rounded(value, markup);
  return text;
}

std::string cell_of(const Column& column, Point values, const Markup& markup) {
  if (!std::isfinite(values[0])) return {};
  if (!column.words.empty()) return column.words[static_cast<std::size_t>(values[0])];
  std::string text = list_of(values, markup);
  if (column.kind == Column::Kind::point) text = std::string(markup.index_start).append(text).append(markup.index_end);
  if (column.kind == Column::Kind::vector) text = "(" + text + ")";
  return std::string(markup.math).append(text).append(markup.math);
}

/// `cell` gives the text for a column, whose values start at the index that it is given.
std::string line_of(const Columns& columns, const Markup& markup, const auto& cell) {
  std::string line(markup.row_start);
  std::size_t at = 0;
  for (const Column& column : columns) {
    line.append(at > 0 ? markup.between : "").append(cell(column, at));
    at += column.width;
  }
  return line.append(markup.row_end);
}

std::string titles_of(const Columns& columns, const Markup& markup) {
  return line_of(columns, markup, [&](const Column& column, std::size_t) { return column.*markup.title; });
}

std::string body_of(const IterationTable& table, const Markup& markup) {
  std::string body;
  for (const Vector& row : table.rows()) {
    body += line_of(table.columns(), markup, [&](const Column& column, std::size_t at) {
      return cell_of(column, Point(row).subspan(at, column.width), markup);
    });
  }
  return body;
}

constexpr Markup latex{&Column::latex, "  ", " & ", " \\\\\n", "$", "x_{", "}", true};

// What fits on a page of the article class at 10, 11 or 12 points. Widths are in points, at 10.
constexpr std::size_t lines_a_page = 32;
constexpr double page_width = 325;
constexpr double digit_width = 5;
constexpr double comma_width = 4.5;

/// At least as wide as TeX sets this number.
double width_of(double value) {
  if (!std::isfinite(value)) return 0;
  const std::string text = rounded(value, latex);
  const auto times = [&](auto wanted) { return static_cast<double>(std::ranges::count_if(text, wanted)); };
  return digit_width * times([](char c) { return c >= '0' && c <= '9'; }) + 8 * times([](char c) { return c == '-'; }) +
         3 * times([](char c) { return c == '.'; }) + (text.contains('^') ? 13 : 0);
}

/// TeX breaks a tabular neither across lines nor across pages, so that is done here, and no package is needed.
struct LatexLayout {
  Columns columns;
  bool tight = false;      ///< the columns are closer than usual
  std::size_t across = 0;  ///< the coordinates of a vector that go on one line; 0 for all
  std::size_t lines = 1;   ///< for one step

  static LatexLayout of(const IterationTable& table) {
    Vector widest(table.rows().front().size());
    for (const Vector& row : table.rows()) {
      for (std::size_t j = 0; j < row.size(); ++j) widest[j] = std::max(widest[j], width_of(row[j]));
    }
    LatexLayout layout{table.columns()};
    if (layout.width(widest) <= page_width) return layout;
    layout.tight = true;
    if (layout.width(widest) <= page_width) return layout;

    // Between the point and b there is a vector, or else a column for each α, and those become one.
    auto vector = std::ranges::find(layout.columns, Column::Kind::vector, &Column::kind);
    if (vector == layout.columns.end()) {
      const auto is_alpha = [](const Column& column) { return column.name.starts_with("alpha"); };
      const Column alphas{
          .latex = "$\\alpha$", .kind = Column::Kind::vector, .width = std::erase_if(layout.columns, is_alpha)};
      vector = layout.columns.insert(layout.columns.begin() + 2, alphas);
    }
    layout.across = 1;
    while (layout.across < vector->width &&
           LatexLayout{layout.columns, true, layout.across + 1}.width(widest) <= page_width) {
      ++layout.across;
    }
    layout.lines = (vector->width + layout.across - 1) / layout.across;
    return layout;
  }

  /// `widest` has the width of each of a row's values, in the row where that is greatest.
  [[nodiscard]] double width(Point widest) const {
    double total = 0;
    for (const Column& column : columns) {
      double cells = std::ranges::max(widest.first(column.width));
      widest = widest.subspan(column.width);
      if (column.kind == Column::Kind::point) cells += digit_width + 2;
      if (column.kind == Column::Kind::vector) {
        cells = (cells + comma_width) * static_cast<double>(across > 0 ? across : column.width) + digit_width;
      }
      for (const std::string& word : column.words)
        cells = std::max(cells, (digit_width + 0.5) * static_cast<double>(word.size()));
      const auto letters =
          static_cast<double>(std::ranges::count_if(column.text, [](char c) { return (c & 0xC0) != 0x80; }));
      total += std::max(cells, (digit_width + 0.5) * letters) + (tight ? 6 : 12);
    }
    return total;
  }

  /// The part of a cell that is on one of its step's lines.
  [[nodiscard]] std::string cell(const Column& column, Point values, std::size_t line, const Markup& markup) const {
    if (column.kind != Column::Kind::vector || lines == 1) return line == 0 ? cell_of(column, values, markup) : "";
    if (!std::isfinite(values[0])) return {};
    const Point rest = values.subspan(line * across);
    return (line == 0 ? "$(" : "$") + list_of(rest.first(std::min(across, rest.size())), markup) +
           (line + 1 == lines ? ")$" : ",$");
  }
};

std::string csv_header(const IterationTable& table) {
  std::string header;
  for (const Column& column : table.columns()) {
    for (std::size_t j = 1; j <= column.width; ++j) {
      header += header.empty() ? "" : ",";
      if (j == column.width && !column.bias_name.empty()) {
        header += column.bias_name;
      } else {
        header += column.name + (column.kind == Column::Kind::vector ? std::to_string(j) : "");
      }
    }
  }
  return header;
}

}  // namespace

std::string csv_of(const IterationTable& table) {
  Csv csv(csv_header(table));
  for (const Vector& row : table.rows()) {
    auto value = row.begin();
    for (const Column& column : table.columns()) {
      for (std::size_t j = 0; j < column.width; ++j, ++value) {
        if (std::isfinite(*value) && !column.words.empty()) {
          csv.cell(column.words[static_cast<std::size_t>(*value)]);
        } else {
          csv.cell(std::isfinite(*value) ? std::optional(*value + 0.0) : std::nullopt);
        }
      }
    }
    csv.end_row();
  }
  return csv.text();
}

std::string markdown_of(const IterationTable& table, const ExactForms* forms) {
  const Markup markup{&Column::text, "| ", " | ", " |\n", "", "x", "", false, forms};
  const std::string rule = line_of(table.columns(), markup, [](const Column&, std::size_t) { return "--:"; });
  return titles_of(table.columns(), markup) + rule + body_of(table, markup);
}

std::string latex_of(const IterationTable& table, const ExactForms* forms) {
  Markup markup = latex;
  markup.forms = forms;
  const LatexLayout layout = LatexLayout::of(table);
  const std::string rule = "  \\hline\n";
  const std::string head = "\\begin{tabular}{" + std::string(layout.columns.size(), 'c') + "}\n" + rule +
                           titles_of(layout.columns, latex) + rule;
  const std::string foot = rule + "\\end{tabular}\n";
  const std::string next_tabular = foot + "\n\\noindent\n" + head;

  std::string text = head;
  std::size_t lines = 0;
  bool several = false;
  for (const Vector& row : table.rows()) {
    for (std::size_t line = 0; line < layout.lines; ++line, ++lines) {
      // A step is split between tabulars only if it is too long for one.
      if (lines == lines_a_page || (line == 0 && lines > 0 && lines + layout.lines > lines_a_page)) {
        text += next_tabular;
        lines = 0;
        several = true;
      }
      text += line_of(layout.columns, latex, [&](const Column& column, std::size_t at) {
        return layout.cell(column, Point(row).subspan(at, column.width), line, markup);
      });
    }
  }
  text += foot;
  if (layout.tight) return "{\\setlength{\\tabcolsep}{3pt}\\noindent\n" + text + "\\par}\n";
  return several ? "\\noindent\n" + text : text;
}

}  // namespace novikoff

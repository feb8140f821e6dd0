#include <algorithm>

#include "ui/kit/table.hpp"
#include "ui/names.hpp"
#include "ui/panels/arithmetic.hpp"
#include "ui/panels/class_arithmetic.hpp"
#include "ui/panels/panels.hpp"
#include "ui/run_facts.hpp"
#include "workbench/export/step_figures.hpp"

namespace novikoff::ui {
namespace {

/// As many α as the textbook's Table 2.2 could hold.
constexpr std::size_t most_alphas = 5;

/// The columns after k, and how a row fills them.
struct Layout {
  std::vector<TableColumn> columns;
  std::function<void(const StepRow&)> cells;
  bool wide = false;
};

void point_of_step_cell(const Context& ui, const StepRow& row) { cell(row.point() ? ui.named("x", *row.point()) : ""); }

std::string figure_text(const StepFigure& figure, double value) {
  if (std::isnan(value)) return {};
  return figure.yes_or_no ? phrase(value != 0 ? "yes" : "no") : number(value);
}

Layout primal_layout(const Context& ui, std::span<const StepRow> rows) {
  // The expression repeats w and b, so it gives way when the numbers are long.
  const std::size_t features = ui.train().features();
  const std::span<const StepFigure> figures = step_figures(ui.training());
  const bool roomy =
      features <= 3 && figures.empty() && !ui.learner().kept.votes &&
      std::ranges::all_of(rows, [&](const StepRow& row) {
        return text_size(linear_expression(ui, row.plane), Font::small).x < 0.38F * ImGui::GetContentRegionAvail().x;
      });
  const float wide = features > 2 ? 4.4F : 2.8F;
  Layout layout{{{"point", "The point that caused the update", 0.9F}}};
  for (const StepFigure& figure : figures) layout.columns.emplace_back(figure.title, figure.help, 1.3F);
  layout.columns.emplace_back("w", "", roomy ? 1.4F : wide);
  layout.columns.emplace_back("b", "", roomy ? 0.7F : 1.2F);
  layout.wide = !figures.empty();
  if (roomy) layout.columns.emplace_back("w·x + b", "", 2.7F);
  layout.cells = [&ui, roomy, figures](const StepRow& row) {
    const Plane& plane = row.plane;
    point_of_step_cell(ui, row);
    for (const StepFigure& figure : figures) cell(figure_text(figure, figure.in(row, ui.train(), ui.training())));
    cell(tuple(plane.w));
    cell(number(plane.b));
    if (roomy) cell(linear_expression(ui, plane));
  };
  return layout;
}

Layout dual_layout(const Context& ui) {
  const bool all = ui.train().size() <= most_alphas;
  Layout layout{{{"point", "The point that caused the update", 1.1F}}};
  for (std::size_t i = 0; all && i < ui.train().size(); ++i) layout.columns.emplace_back(ui.named("α", i));
  if (!all) layout.columns.emplace_back("its α");
  layout.columns.emplace_back("b");
  layout.cells = [&ui, all](const StepRow& row) {
    point_of_step_cell(ui, row);
    for (std::size_t i = 0; all && i < ui.train().size(); ++i) cell(number(row.alphas[i]));
    if (!all) cell(row.alpha ? number(*row.alpha) : "");
    cell(number(row.plane.b));
  };
  return layout;
}

/// Every class's ŵ where they are few and short, and otherwise the two that changed.
[[gnu::noinline]] Layout class_layout(const Context& ui) {
  const Indices classes = competing_classes(ui.analysis());
  const bool all = classes.size() <= 3 && ui.train().features() <= 2;
  constexpr const char* about = "The weights after the step, and then b if there is a bias";
  Layout layout{{{"point", "The point that caused the update. Its class gains ηx̂.", 0.9F},
                 {"rival", "The best-scoring wrong class, which loses ηx̂", all ? 0.9F : 1.4F}}};
  layout.wide = true;
  if (all) {
    for (const std::size_t c : classes)
      layout.columns.emplace_back(phrase("ŵ {}", class_label(ui.scene(), c, 52)), about, 1.9F);
  } else {
    layout.columns.emplace_back("its class's ŵ", about, 2.6F);
    layout.columns.emplace_back("the rival's ŵ", about, 2.6F);
  }
  layout.cells = [&ui, all, classes](const StepRow& row) {
    point_of_step_cell(ui, row);
    cell(row.point() ? class_label(ui.scene(), row.rival, 160) : "");
    for (const std::size_t c : all ? classes : Indices{ui.train().class_of(row.point().value_or(0)), row.rival})
      cell(tuple(weights_with_bias(ui, row.planes[c])));
  };
  return layout;
}

Layout smo_layout(const Context& ui) {
  return {{{"pair", "", 1.3F}, {"their new α", "", 2.3F}, {"b", "", 1.2F}}, [&ui](const StepRow& row) {
            const auto* pair = std::get_if<PairStep>(&row.step);
            cell(pair ? phrase("{}, {}", ui.named("x", pair->points[0]), ui.named("x", pair->points[1])) : "");
            cell(pair ? phrase("{}, {}", pair->after[0], pair->after[1]) : "");
            cell(number(row.plane.b));
          }};
}

Layout single_layout(const Context& ui) {
  return {{{"point"}, {"its α"}}, [&ui](const StepRow& row) {
            point_of_step_cell(ui, row);
            cell(row.alpha ? number(*row.alpha) : "");
          }};
}

Layout exact_layout(const Context& ui) {
  return {{{"point", "The point taken in"}, {"w", "", 2.6F}, {"b", "", 1.2F}, {"margin", "1/‖w‖", 1.2F}},
          [&ui](const StepRow& row) {
            const auto* admission = std::get_if<Admission>(&row.step);
            point_of_step_cell(ui, row);
            cell(tuple(row.plane.w));
            cell(number(row.plane.b));
            cell(admission ? number(admission->margin_after) : "");
          }};
}

Layout layout_for(const Context& ui, std::span<const StepRow> rows) {
  switch (ui.training().step_kind()) {
    case StepKind::dual_update: return dual_layout(ui);
    case StepKind::pair: return ui.training().bias_in_use() ? smo_layout(ui) : single_layout(ui);
    case StepKind::solution:
    case StepKind::admission: return exact_layout(ui);
    case StepKind::class_update: return class_layout(ui);
    case StepKind::primal_update: return primal_layout(ui, rows);
  }
  std::unreachable();
}

}  // namespace

void draw_steps_tab(const Context& ui, const Run& run) {
  const std::span<const StepRow> rows = run.recent_steps();
  if (rows.empty()) return;
  if (rows.front().progress.steps > 0)
    note(phrase("From step {}. The timeline has the rest.", rows.front().progress.steps));

  Layout layout = layout_for(ui, rows);
  const float digits = text_size(count(rows.back().progress.steps)).x;
  layout.columns.insert(layout.columns.begin(),
                        {"k", "The step. Click a row to go back to it.", std::max(0.5F, digits / 42)});
  const Vote* vote = run.model().vote();
  if (vote)
    layout.columns.emplace_back("c", "The votes of these weights: the visits after which they were the current ones",
                                0.7F);
  const Table table{"steps", layout.columns, rows.size(), 0, rows.size() - 1, layout.wide};
  const auto clicked = table.draw([&](std::size_t index) {
    cell(count(rows[index].progress.steps), palette().muted);
    layout.cells(rows[index]);
    const auto k = static_cast<std::size_t>(rows[index].progress.steps);
    if (vote) cell(k <= vote->size ? count(vote->count(k)) : "");
  });
  if (clicked) ui.send(Seek{{.steps = rows[*clicked].progress.steps}});
}

}  // namespace novikoff::ui

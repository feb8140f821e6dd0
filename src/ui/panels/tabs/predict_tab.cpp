#include "ui/judging/hold_out.hpp"
#include "ui/kit/table.hpp"
#include "ui/names.hpp"
#include "ui/panels/arithmetic.hpp"
#include "ui/panels/panels.hpp"
#include "ui/plot/placing.hpp"

namespace novikoff::ui {
namespace {

void draw_prediction(const Context& ui, const Model& model, const std::string& name, Text label, Point x) {
  const double score = ui.score(x);
  const std::string working =
      std::isnan(score)
          ? phrase(ui.feature_map().empty() ? "the kernel overflows here" : "the formulas give no number here")
          : phrase("f = {} → {}", score_sum(ui, model, ui.feature_map()(x), score), label_text(sign(score)));
  fact(name, label, phrase("{}:  {}", tuple(x), working),
       model.dual()
           ? "f(x) = ΣαyK(xᵢ, x) + b, over the points with α > 0. The prediction is its sign, with sign(0) = +1."
           : "f(x) = w·x + b. The prediction is its sign, with sign(0) = +1.",
       28);
}

/// What a click with the Predict tool does, and a drag of the latest point placed.
void offer_queries_to_keyboard(const Context& ui) {
  if (!keyboard::listing()) return;
  std::vector<Vector> queries = ui.scene().queries;
  const std::size_t features = ui.scene().data->features();
  bool changed = keyboard::button("predict.add", "Add a point to predict");
  if (changed) queries.push_back(free_place(*ui.scene().data, ui.screen.plot().view));
  for (std::size_t j = 0; j < features && !queries.empty(); ++j) {
    const std::string label = phrase("{}, {}", indexed("q", queries.size() - 1), feature_symbol(j));
    changed = keyboard_number(widget_name("predict.x{}", j + 1), label, queries.back()[j]) || changed;
  }
  if (changed) ui.send(edit::SetQueries{queries});
}

void draw_query_buttons(const Context& ui, bool placeable) {
  if (!ui.permits(edit::SetQueries{})) return;
  if (placeable) offer_queries_to_keyboard(ui);
  const bool placing = ui.screen.editing.tool == Tool::predict;
  if (placeable && button("predict.place", with_icon(icon::predict, "Place points"), "Then click on the plot",
                          placing ? Look::chosen : Look::plain)) {
    ui.screen.editing.tool = placing ? Tool::edit : Tool::predict;
  }
  if (ui.scene().queries.empty()) return;
  if (placeable) ImGui::SameLine();
  if (button("predict.clear", "Remove them")) ui.send(edit::SetQueries{});
}

/// With more than two features a place on the plot is no point, so the selected point stands in for the pointer.
void draw_queries(const Context& ui, const Model& model) {
  const Dataset& data = *ui.scene().data;
  const bool placeable = data.features() <= 2;
  draw_query_buttons(ui, placeable);
  const auto& queries = ui.scene().queries;
  for (std::size_t q = 0; q < queries.size(); ++q) {
    draw_prediction(ui, model, widget_name("predict.query.{}", std::to_string(q)), indexed("q", q), queries[q]);
  }
  if (placeable && ui.screen.plot().pointer) {
    draw_prediction(ui, model, "predict.pointer", icon::edit, ui.screen.plot().pointer->vector(data.features()));
  } else if (const auto selected = ui.screen.editing.only_selected(); selected && !placeable) {
    draw_prediction(ui, model, "predict.selected", indexed("x", *selected), data.point(*selected));
  } else if (queries.empty()) {
    note(placeable ? "Hover over the plot, to see f(x) worked out." : "Select a point, to see its f(x) worked out.");
  }
}

void draw_confusion(const Confusion& confusion, Text corner) {
  const Table table{"confusion", {{corner}, {"predicted +1"}, {"predicted −1"}}, 2, 74};
  table.draw([&](std::size_t row) {
    const auto entry = [](std::size_t value, bool right) {
      cell(count(value), right || value == 0 ? palette().text : palette().bad);
    };
    cell(row == 0 ? "y = +1" : "y = −1", palette().muted);
    entry(row == 0 ? confusion.true_positive : confusion.false_positive, row == 0);
    entry(row == 0 ? confusion.false_negative : confusion.true_negative, row == 1);
  });
}

void draw_accuracy(std::string_view name, Text title, const Confusion& confusion) {
  figure(name, title, phrase("{}  ({} of {})", percent(confusion.accuracy()), confusion.correct(), confusion.total()),
         "The share of points whose label is sign(f)");
}

}  // namespace

void draw_accuracies(const Run& run) {
  draw_accuracy("accuracy.train", "training accuracy", run.metrics().confusion);
  const auto test = run.test_confusion();
  if (test) {
    ImGui::SameLine(0, 20);
    draw_accuracy("accuracy.test", "test accuracy", *test);
  }
}

void draw_hold_out(const Context& ui) {
  if (!ui.shows(Part::holdout)) return;
  edit::SetSplit split{ui.scene().test_share, ui.scene().split_seed};
  bool changed = slider("split.share", "Hold out", split.test_share, {0, 0.9, Range::Scale::percent, 0.05},
                        "The share of each class kept for testing. Training and the bound do not see it.");
  if (split.test_share > 0)
    changed = seed_field("split.seed", split.seed, "The same seed always holds out the same points") || changed;
  if (!changed) return;
  ui.send(split);
  ui.screen.panels.detail = Detail::predict;  // other tabs may appear, and the slider must stay under the pointer
}

void draw_predict_tab(const Context& ui, const Run& run) {
  draw_queries(ui, run.model());
  ImGui::Separator();
  const auto test = run.test_confusion();
  draw_confusion(test.value_or(run.metrics().confusion), test ? "test set" : "training set");
}

}  // namespace novikoff::ui

#include "ui/judging/judging_button.hpp"
#include "ui/kit/table.hpp"
#include "ui/names.hpp"
#include "ui/panels/arithmetic.hpp"
#include "ui/panels/class_arithmetic.hpp"
#include "ui/panels/online_arithmetic.hpp"
#include "ui/panels/panels.hpp"
#include "ui/plot/placing.hpp"

namespace novikoff::ui {
namespace {

/// `seen` is x after the feature map.
std::string class_of_largest_score(const Context& ui, Point x, Point seen) {
  const std::size_t predicted = ui.run()->classifier()->decide(x).predicted;
  return phrase("class {}", class_label(ui.scene(), predicted, 160)) +
         class_scores_text(ui, ui.run()->metrics().snapshot, seen);
}

/// The sum is of what the learner sees, so a point that is scaled is shown that way too.
std::string working_of(const Context& ui, const Model& model, Point x) {
  const double score = ui.score(x);
  if (std::isnan(score)) {
    return phrase(ui.feature_map().formulas().empty() ? "the kernel overflows here"
                                                      : "the formulas give no number here");
  }
  const Vector seen = ui.feature_map()(x);
  const std::string sum =
      ui.learner().all_classes()
          ? class_of_largest_score(ui, x, seen)
          : phrase("f = {} → {}",
                   model.vote() != nullptr ? vote_sum(*model.vote(), seen, score) : score_sum(ui, model, seen, score),
                   label_text(sign(score)));
  return ui.feature_map().scaling() ? phrase("scaled to {}, {}", tuple(seen), sum) : sum;
}

/// Among many classes all of the binary problems decide, and the sum is that of the one that is stepped through.
std::string prediction_of(const Context& ui, const Model& model, Point x) {
  std::string working = working_of(ui, model, x);
  if (!ui.scene().data->many_classes() || ui.learner().all_classes() || std::isnan(ui.score(x))) return working;
  const std::shared_ptr<const Classifier> all = ui.bench.classifier();
  const std::string decision =
      all ? phrase("class {}", class_label(ui.scene(), all->decide(x).predicted, 160)) : phrase("no class yet");
  return phrase("{}. In {}: {}", decision, problem_name(ui.scene(), ui.analysis().problem(), 120), working);
}

const char* how_it_predicts(const Context& ui, const Model& model) {
  if (ui.learner().all_classes()) {
    return ui.scene().data->many_classes()
               ? "Each class scores w·x + b, and the largest score wins. A tie goes to the earlier class."
               : "Each class scores w·x + b, and the larger score wins. A tie goes to +1.";
  }
  if (model.vote() != nullptr)
    return "f(x) = Σ cₖ·sign(fₖ(x)): the votes for +1, less those against. The prediction is its sign, with sign(0) = "
           "+1.";
  return model.dual()
             ? "f(x) = ΣαyK(xᵢ, x) + b, over the points with α > 0. The prediction is its sign, with sign(0) = +1."
             : "f(x) = w·x + b. The prediction is its sign, with sign(0) = +1.";
}

void draw_prediction(const Context& ui, const Model& model, const std::string& name, Text label, Point x) {
  fact(name, label, phrase("{}:  {}", tuple(x), prediction_of(ui, model, x)), how_it_predicts(ui, model), 28);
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

}  // namespace

void draw_predict_tab(const Context& ui, const Run& run) {
  if (ui.learner().all_classes() || run.model().vote() != nullptr)
    note(how_it_predicts(ui, run.model()), "predict.rule");
  draw_queries(ui, run.model());
  // The Test tab has the whole table, for any number of classes.
  if (ui.scene().data->many_classes() || shows_lab_tab(ui, LabTab::test)) return;
  ImGui::Separator();
  const auto test = run.test_confusion();
  draw_confusion(test.value_or(run.metrics().confusion), test ? "test set" : "training set");
}

}  // namespace novikoff::ui

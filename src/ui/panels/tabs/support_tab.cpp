#include <algorithm>

#include "ui/kit/table.hpp"
#include "ui/panels/arithmetic.hpp"
#include "ui/panels/panels.hpp"

namespace novikoff::ui {
namespace {

/// b from the selected support vector, or else from the first that can give it.
void draw_bias(const Context& ui, const Model& model, const Vector& limits) {
  if (!ui.training().bias_in_use()) return;
  if (has_squared_hinge(ui)) {
    fact("support.b", "b", phrase("= {}", model.bias()), "At the optimum, y·f(x) = 1 − α/2C for every support vector.",
         24);
    return;
  }
  const auto is_free = [&](std::size_t i) { return model.alpha(i) > 0 && !at_penalty(model.alpha(i), limits[i]); };
  const auto selected = ui.selected();
  const auto first = std::ranges::find_if(model.support(), is_free);
  if (first == model.support().end()) {
    fact("support.b", "b", phrase("= {}, the middle of its range: every α is 0 or C", model.bias()), {}, 24);
    return;
  }
  const std::size_t j = selected && is_free(*selected) ? *selected : *first;
  fact("support.b", "b", bias_sum(ui, model, j),
       "At the optimum, every support vector with α < C gives the same b. Click another to see.", 24);
  if (ui.training().algorithm == Algorithm::smo &&
      number(BiasFromPoint::of(ui.train(), model, j).b) != number(model.bias())) {
    note("Short of the exact optimum, the support vectors give different values of b. The model takes their mean.",
         "support.mean");
  }
}

void draw_keep_button(const Context& ui, const Run& run) {
  const Indices& support = run.model().support();
  const EnabledIf enabled(run.progress().stop == Stop::converged && support.size() < ui.scene().data->size());
  if (!button("support.keep", "Delete all but the support vectors",
              "The boundary stays where it is. Undo brings them back."))
    return;
  edit::KeepPoints keep;
  for (const std::size_t i : support) keep.points.push_back(ui.analysis().scene_index(i));
  ui.send(std::move(keep));
}

}  // namespace

void draw_support_tab(const Context& ui, const Run& run) {
  const Model& model = run.model();
  const Indices& support = model.support();
  if (support.empty()) {
    note("There are no support vectors yet: every α is 0.");
    return;
  }
  const auto plane = model.plane();
  const std::string vectors = counted(support.size(), "{} support vector", "{} support vectors");
  paragraph("support.answer", phrase("{}: {}", vectors, model_text(model)), palette().text, Font::bold);
  if (alpha_overflows(run)) {
    note_alpha_overflow();
  } else if (plane) {
    fact("support.w", "w", weight_sum(ui, model), "w = Σαyx", 24);
  }
  const Vector& limits = run.metrics().kkt->limits;
  draw_bias(ui, model, limits);
  fact("support.margin", "Margin", phrase("1/‖w‖ = {}", band_margin(run)),
       "The distance from the boundary to each edge of the band", 24);
  // With fewer points the scaling, the means or the other classes' problems would change, and so would the boundary.
  const bool others_count =
      ui.training().needs_fitting() || ui.scene().data->many_classes() || ui.scene().data->allows_missing();
  if (ui.permits(edit::KeepPoints{}) && !others_count) draw_keep_button(ui, run);

  Table table{"support", {{"point", "Click one to work b out from it"}, {"α"}, {"y·f(x)"}}, support.size()};
  if (const auto found = std::ranges::find(support, ui.selected()); found != support.end()) {
    table.marked = static_cast<std::size_t>(found - support.begin());
  }
  const auto clicked = table.draw([&](std::size_t row) {
    const std::size_t i = support[row];
    point_cell(ui.analysis().scene_index(i), ui.train().label(i));
    cell(apart_from(limits[i], model.alpha(i)));
    cell(number(ui.train().label(i) * run.metrics().scores[i]));
  });
  if (clicked) ui.select(support[*clicked]);
}

}  // namespace novikoff::ui

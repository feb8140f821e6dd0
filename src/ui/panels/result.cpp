#include <algorithm>
#include "ui/largest.hpp"

#include "ui/kit/glossary.hpp"
#include "ui/names.hpp"
#include "ui/panels/arithmetic.hpp"
#include "ui/panels/panels.hpp"
#include "ui/run_facts.hpp"

namespace novikoff::ui {
namespace {

constexpr std::size_t most_weights = 4;

void draw_weight(const Context& ui, std::size_t rank, std::size_t feature, double weight, double largest) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 size(ImGui::GetContentRegionAvail().x, 19);
  const std::string value = number(weight);
  const std::string name = dimension_name(ui.scene(), feature, size.x - text_size(value, Font::small).x - 20);
  const auto share = static_cast<float>(std::abs(weight) / largest);
  ImGui::GetWindowDrawList()->AddRectFilled(at, at + ImVec2(size.x * share, size.y),
                                            faded(palette().of_class(sign(weight)), 0.2F), 4);
  draw_text(at + ImVec2(5, 1), name, palette().text);
  draw_text(at + ImVec2(size.x - 5, 1), value, palette().text, Font::small, {1, 0});
  ImGui::Dummy(size);
  probe::record(widget_name("result.weight.{}", rank), phrase("{}: {}", name, value));
}

}  // namespace

std::optional<double> margin_of(const Context& ui, const Run& run) {
  const StepMetrics& metrics = run.metrics();
  const std::optional<Plane> plane = plane_of(ui.player());
  if (metrics.kkt) return band_margin(run);
  if (!plane || metrics.fit.errors > 0) return std::nullopt;
  return run.least_margin() / norm(plane->w);
}

void draw_result_figures(const Context& ui, const Run& run) {
  if (ui.feature_map().scaling() && trains_all_classes(ui.scene()))
    note("The weights are those of the scaled points, φ(x).", "result.scaled");
  if (trains_all_classes(ui.scene())) return;  // the card of all the classes has its accuracy
  const auto next = [](std::string_view name, Text symbol, const std::string& value, Text help) {
    same_line_if_fits(std::max(text_size(symbol, Font::small).x, text_size(value, Font::bold).x), 14);
    figure(name, symbol, value, help);
  };
  const Confusion& train = run.metrics().confusion;
  figure("result.accuracy", "training accuracy", percent(train.accuracy()),
         phrase("{} of {}. A score of exactly 0 predicts +1.", train.correct(), train.total()));
  if (const auto test = run.test_confusion()) {
    next("result.test", "test accuracy", percent(test->accuracy()), phrase("{} of {}", test->correct(), test->total()));
  }
  if (const auto margin = margin_of(ui, run); margin && std::isfinite(*margin)) {
    next("result.margin", "margin", number(*margin),
         run.metrics().kkt ? "The distance from the boundary to each edge of the band"
                           : "The distance from the boundary to the nearest point");
  }
  if (const Model& dual = multipliers_of(run); dual.dual())
    next("result.support", "support vectors", count(dual.support().size()), "The points with α > 0");
  if (ui.feature_map().scaling())
    note("The weights and the margin are those of the scaled points, φ(x).", "result.scaled");
}

void draw_weights(const Context& ui, const Model& model) {
  if (const std::string equation = boundary_equation(ui, model); !equation.empty()) {
    fact("result.equation", "boundary", equation, "f(x) = 0, multiplied out");
    return;
  }
  const std::optional<Plane> plane = model.plane();
  if (!plane) return;
  const Vector& w = plane->w;
  const Indices shown = largest_of(w, most_weights);
  const double largest = std::abs(w[shown[0]]);
  if ((w.size() <= 2 && ui.scene().schema->features.empty() && ui.feature_map().empty()) || largest == 0 ||
      !std::isfinite(largest)) {
    paragraph("result.model", model_text(model));
    explain(phrase("{} {}", meaning_of("w"), meaning_of("b")));
    return;
  }
  note(shown.size() < w.size() ? phrase("The {} largest of {} weights, with b = {}", shown.size(), w.size(), plane->b)
                               : phrase("The weights, largest first, with b = {}", plane->b),
       "result.weights");
  explain("A weight is per unit of its feature. Weights can be compared only if the features are of one size.");
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 2});
  for (std::size_t rank = 0; rank < shown.size(); ++rank) draw_weight(ui, rank, shown[rank], w[shown[rank]], largest);
  ImGui::PopStyleVar();
  ImGui::Spacing();
}

}  // namespace novikoff::ui

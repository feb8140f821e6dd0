#include <algorithm>

#include "core/experiments/threshold_sweep.hpp"
#include "ui/judging/tabs.hpp"
#include "ui/panels/tabs/chart_tabs.hpp"

namespace novikoff::ui {
namespace {

using Sample = ThresholdSweep::Sample;

const Sample& nearest_sample(const ThresholdSweep& sweep, double threshold) {
  const auto distance = [&](const Sample& each) { return std::abs(std::log(each.threshold / threshold)); };
  return *std::ranges::min_element(sweep.samples(), {}, distance);
}

std::string describe(const Sample& sample, double gamma) {
  return phrase("θ = {}: margin {}, which is {} of γ, after {}", sample.threshold, sample.margin,
                percent(sample.margin / gamma), counted(sample.updates, "{} update", "{} updates"));
}

void draw_keys(double gamma) {
  const std::string best = phrase("γ = {}", gamma);
  series_key("threshold.gamma", best, palette().geometry, "No weights have a wider margin than this.");
  same_line_if_fits(text_size("margin reached", Font::small).x + 20, 12);
  series_key("threshold.reached", "margin reached", palette().accent, "min y·ŵ·x̂/‖ŵ‖, at the end of the run");
  same_line_if_fits(text_size("guaranteed", Font::small).x + 20, 12);
  series_key("threshold.guaranteed", "guaranteed", palette().comparison, "γθ/(2θ + ηR²), which nears γ/2");
}

void draw_chart(const Context& ui, const ThresholdSweep& sweep, double gamma) {
  const Axis x{sweep.thresholds().front(), sweep.thresholds().back(), true};
  std::vector<Chart::Sample> guaranteed;
  for (int k = 0; k <= 60; ++k) {
    const double threshold = x.low * std::pow(x.high / x.low, k / 60.0);
    guaranteed.push_back({threshold, sweep.guarantee_at(threshold).least_margin.value_or(0)});
  }
  std::vector<Chart::Sample> reached;
  for (const Sample& each : sweep.samples()) reached.push_back({each.threshold, each.margin});

  const double present = ui.training().perceptron.threshold;
  std::optional<double> hovered;
  std::optional<double> pressed;
  {
    const Chart chart("threshold.chart", {0, std::clamp(ImGui::GetContentRegionAvail().y - 70, 130.0F, 300.0F)}, x,
                      {0, 1.08 * gamma});
    if (present >= x.low && present <= x.high) chart.rule(present, faded(palette().text, 0.6F));
    chart.line(std::array<Chart::Sample, 2>{{{x.low, gamma}, {x.high, gamma}}}, palette().geometry);
    chart.line(guaranteed, palette().comparison);
    chart.line(reached, palette().accent);
    for (const Chart::Sample& each : reached) chart.dot(each, palette().accent, each.x == present ? 5 : 2.5F);
    hovered = chart.hovered();
    pressed = chart.pressed();
  }
  draw_axis_name("θ");
  if (sweep.samples().empty()) return;
  if (hovered) tooltip(describe(nearest_sample(sweep, *hovered), gamma));
  if (!pressed) return;
  Training training = ui.training();
  training.perceptron.threshold = nearest_sample(sweep, *pressed).threshold;
  if (training != ui.training()) load_model(ui, training);
}

}  // namespace

void draw_threshold_tab(const Context& ui, const Run& /*run*/) {
  const ThresholdSweep* sweep = ui.player().thresholds();
  if (sweep == nullptr) {
    note("This chart needs points that a plane separates. On any others the run never ends, whatever θ is.",
         "threshold.why");
    return;
  }
  const double gamma = ui.analysis().separation().bound->gamma;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 4});
  ImGui::AlignTextToFramePadding();
  text(ui.shows(setting_with_key("threshold")) ? "Click the chart to set θ." : "", palette().muted, Font::small);
  export_menu(ui, "threshold.save", "threshold", [&] { return csv_of(*sweep); });
  draw_figure(ui, "threshold", [&] {
    draw_keys(gamma);
    draw_chart(ui, *sweep, gamma);
  });
  if (sweep->done() && !sweep->samples().empty()) note(describe(sweep->samples().back(), gamma), "threshold.last");
  if (sweep->done() && sweep->samples().size() < sweep->thresholds().size()) {
    note("Runs with a larger θ would take too long to chart.", "threshold.short");
  }
  if (ui.picking()) note("The chart's runs are in the cyclic order.", "threshold.order");
  ImGui::PopStyleVar();
}

}  // namespace novikoff::ui

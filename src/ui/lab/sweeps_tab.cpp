#include <algorithm>
#include <limits>

#include "core/experiments/tables.hpp"
#include "ui/judging/tabs.hpp"

namespace novikoff::ui {
namespace {

constexpr std::array swept_options{Option{"margin", "Margin"}, Option{"offset", "Offset"}, Option{"points", "N"},
                                   Option{"dimension", "Dimension"}};
constexpr std::array axis_names{"margin γ", "offset from the origin", "points N", "dimension n"};
constexpr std::array lessons{
    "Halve γ and the bound is four times as large: a slope of −2. Real runs stay well below it.",
    "The same points, moved away from the origin. R grows while γ shrinks, so far out the bound goes as offset⁴.",
    "More points, with the same R and γ. The bound does not know how many there are.",
    "More features, with the same R and γ. The bound does not know the dimension."};

/// A run that met its cap would have gone higher, so it is an arrowhead and not a dot.
void draw_trial(const Chart& chart, double value, const Outcome& run) {
  const auto mistakes = static_cast<double>(run.mistakes);
  if (run.converged()) {
    chart.dot({value, mistakes}, faded(palette().accent, 0.35F), 2.5F);
  } else {
    Pen().marker(chart.at(value, mistakes), 3.5F, Marker::triangle, 0, palette().bad);
  }
}

std::string describe(const Sweep& sweep, const Sweep::Row& row) {
  const auto mistakes = row.median_mistakes();
  return phrase("{} = {}: bound {}, {}", axis_names[std::to_underlying(sweep.options().swept)], row.value,
                number(row.median_bound()),
                mistakes ? phrase("median mistakes {}", *mistakes) : phrase("some runs met the cap"));
}

void draw_key(const char* name, Text label, std::optional<double> slope, Colour colour, Swept swept) {
  const bool at_end = swept == Swept::offset;
  const std::string words =
      slope ? phrase(at_end ? "{}: last slope {}" : "{}: slope {}", label, std::round(*slope * 100) / 100)
            : label.string();
  series_key(name, words, colour,
             at_end ? "The slope between the last two values, on these axes."
                    : "The slope of the best straight line through the medians, on these axes.");
}

void draw_keys(const Sweep& sweep) {
  const Sweep::Slopes slopes = sweep.slopes();
  draw_key("lab.sweep.bound", "bound", slopes.bound, palette().text, sweep.options().swept);
  same_line_if_fits(220, 12);
  draw_key("lab.sweep.mistakes", "median mistakes", slopes.mistakes, palette().accent, sweep.options().swept);
}

void draw_chart(const Sweep& sweep) {
  const Vector& values = sweep.options().values;
  const Axis x{values.front() / 1.2, values.back() * 1.2, true};
  Axis y{1, 1000, true};
  std::vector<Chart::Sample> bounds;
  std::vector<Chart::Sample> medians;
  for (const Sweep::Row& row : sweep.rows()) {
    bounds.push_back({row.value, row.median_bound()});
    medians.push_back({row.value, row.median_mistakes().value_or(std::numeric_limits<double>::quiet_NaN())});
    y.high = std::max(y.high, 2 * row.median_bound());
  }

  draw_keys(sweep);
  std::string tip;
  {
    const Chart chart("lab.sweep.chart", ImGui::GetContentRegionAvail() - ImVec2(0, 14), x, y);
    chart.line(bounds, palette().text);
    chart.line(medians, palette().accent);
    for (std::size_t i = 0; i < bounds.size(); ++i) {
      const Sweep::Row& row = sweep.rows()[i];
      for (const Outcome& run : row.outcomes) draw_trial(chart, row.value, run);
      chart.dot(bounds[i], palette().text, 3);
      chart.dot(medians[i], palette().accent, 3.5F);
      if (!tip.empty() || !chart.hovered() || std::abs(ImGui::GetMousePos().x - chart.at(row.value, 1).x) > 12)
        continue;
      chart.rule(row.value, faded(palette().text, 0.3F));
      tip = describe(sweep, row);
    }
  }
  draw_axis_name(axis_names[std::to_underlying(sweep.options().swept)]);
  if (!tip.empty()) tooltip(tip);
}

void draw_notes(const Context& ui, const Experiment<Sweep>& experiment) {
  const Sweep& sweep = *experiment.job();
  const SweepOptions& options = sweep.options();
  paragraph("lab.sweep.lesson", lessons[std::to_underlying(options.swept)], palette().text, Font::small);
  if (!std::ranges::all_of(sweep.rows(), [](const Sweep::Row& row) { return row.median_mistakes().has_value(); })) {
    paragraph("lab.sweep.capped", "Triangles are runs that met the cap. They have no median.", palette().bad,
              Font::small);
  }
  if (experiment.running()) {
    const std::string words = phrase("{} of {} values", sweep.rows().size(), options.values.size());
    draw_running(ui, "lab.sweep", words, sweep.share_done(), lab::Action::cancel_sweep);
  } else if (experiment.phase() == Phase::cancelled) {
    if (button("lab.sweep.run", "Cancelled. Run again")) ui.send(lab::RunSweep{options.swept});
  } else {
    note(phrase("Generated points, not the plot's: {} sets for each value, in a ball of radius 1.", options.trials),
         "lab.sweep.status");
  }
}

}  // namespace

void draw_sweeps_tab(const Context& ui) {
  const auto& experiment = ui.bench.laboratory().sweep(ui.screen.panels.lab.swept);
  if (!experiment.job()) ui.send(lab::RunSweep{ui.screen.panels.lab.swept});
  chart_and_notes(
      [&] {
        auto chosen = static_cast<std::size_t>(ui.screen.panels.lab.swept);
        if (tabs("lab.sweep", swept_options, chosen)) ui.screen.panels.lab.swept = static_cast<Swept>(chosen);
        if (!experiment.job()) return;
        export_menu(ui, "lab.sweep.save", "sweep", [&] { return csv_of(*experiment.job()); });
        draw_figure(ui, "sweep", [&] { draw_chart(*experiment.job()); });
      },
      [&] {
        if (experiment.job()) draw_notes(ui, experiment);
      });
}

}  // namespace novikoff::ui

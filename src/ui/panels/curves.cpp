#include <algorithm>
#include <ranges>

#include "ui/exports.hpp"
#include "ui/paint/chart.hpp"
#include "ui/panels/arithmetic.hpp"
#include "ui/panels/panels.hpp"
#include "ui/run_facts.hpp"

namespace novikoff::ui {
namespace {

using Sample = Curve::Sample;

struct Series {
  const char* name;
  const char* label;
  const char* help;
  Colour colour;
  double (*value)(const Sample&);
  const Run* run = nullptr;
  double level = 0;  ///< with no `value`, it is a flat line at this height

  [[nodiscard]] double at(const Sample& sample) const { return value != nullptr ? value(sample) : level; }
  [[nodiscard]] double now() const { return at(Sample::of(run->metrics())); }
};

Axis value_axis(std::span<const Series> series, Axis axis) {
  axis.low = std::numeric_limits<double>::infinity();
  axis.high = 0;
  for (const Series& each : series) {
    for (const Sample& sample : each.run->curve().samples()) {
      const double value = each.at(sample);
      if (!std::isfinite(value) || value <= 0) continue;
      axis.low = std::min(axis.low, value);
      axis.high = std::max(axis.high, value);
    }
  }
  axis.low = axis.logarithmic && axis.high > 0 ? std::max(axis.low, axis.high * 1e-12) / 10 : 0;
  return axis;
}

/// Pegasos's first objectives are huge. The axis is logarithmic, and leaves out the first tenth of the run unless the
/// cursor is there.
Axis objective_axis(std::span<const Series> series) {
  Axis axis{.low = std::numeric_limits<double>::infinity(), .high = 0, .logarithmic = true};
  const auto include = [&](double value) {
    if (!std::isfinite(value) || value <= 0) return;
    axis.low = std::min(axis.low, value / 1.2);
    axis.high = std::max(axis.high, value * 1.5);
  };
  for (const Series& each : series) {
    const std::vector<Sample>& samples = each.run->curve().samples();
    for (std::size_t k = samples.size() / 10; k < samples.size(); ++k) include(each.at(samples[k]));
    include(each.now());
  }
  return axis.high > 0 ? axis : Axis{};
}

void draw_keys(const Run& run, std::span<const Series> series, float right) {
  for (const Series& each : series) {
    if (&each != series.data()) same_line_if_fits(text_size(phrase(each.label, each.now()), Font::small).x + 50, 12);
    series_key(each.name, phrase(each.label, each.now()), each.colour, each.help);
  }
  const std::uint64_t stride = run.curve().stride();
  const std::string sampling = phrase("1 step in {}", stride);
  if (stride > 1 && right - text_size(sampling, Font::small).x > ImGui::GetItemRectMax().x + 8) {
    draw_text({right, ImGui::GetItemRectMin().y}, sampling, palette().muted, Font::small, {1, 0});
  }
}

/// Against the step, with a cursor that can be dragged.
void draw_lines(const Context& ui, const char* name, std::span<const Series> series, Axis y) {
  const auto step_of = [](const Series& each) { return static_cast<double>(each.run->progress().steps); };
  double step = 0;
  Axis x{.high = 0, .whole = true};
  for (const Series& each : series) {
    step = std::max(step, step_of(each));
    x.high = std::max(x.high, static_cast<double>(each.run->timeline().frontier().steps));
  }
  const Chart chart(name, ImGui::GetContentRegionAvail(), x, y);
  chart.rule(step, faded(palette().text, 0.4F));
  for (const Series& each : std::views::reverse(series)) {
    const bool pinned = each.run != ui.run();  // it is wider, so that it shows where the two are one
    std::vector<Chart::Sample> points;
    for (const Sample& sample : each.run->curve().samples())
      points.push_back({static_cast<double>(sample.step), each.at(sample)});
    chart.line(points, faded(each.colour, pinned ? 0.6F : 1), (points.size() > 60 ? 1.2F : 2) * (pinned ? 2.5F : 1));
    if (each.value != nullptr) chart.dot({step_of(each), each.now()}, each.colour);
  }
  if (const auto pressed = chart.pressed(); pressed && std::round(*pressed) != step) {
    ui.send(Seek{{.steps = static_cast<std::uint64_t>(std::round(*pressed))}});
  }
}

/// Those of the main run. The last is drawn for the pinned run too.
std::vector<Series> with_pinned(const Context& ui, std::vector<Series> series) {
  for (Series& each : series) each.run = ui.run();
  if (ui.bench.pinned() != nullptr && ui.pinned().has_model() && !alpha_overflows(*ui.pinned().run())) {
    series.push_back({"curve.pinned", "pinned {}", "The same for the pinned run.", palette().pinned,
                      series.back().value, ui.pinned().run()});
  }
  return series;
}

/// `figure` names its file.
void draw_series(const Context& ui, const char* figure, float width, std::span<const Series> series, Axis y) {
  const std::string name = widget_name("chart.{}", figure);
  ImGui::BeginChild(name.c_str(), {width, 0}, 0, no_scrolling);
  keyboard::group(phrase("Chart: {}", phrase(series[0].label, "")));
  draw_figure(ui, figure, [&] {
    draw_keys(*ui.run(), series, ImGui::GetCursorScreenPos().x + width - 32);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {ImGui::GetStyle().FramePadding.x, 2});
    export_menu(ui, (name + ".save").c_str(), figure);
    ImGui::PopStyleVar();
    draw_lines(ui, name.c_str(), series, y);
  });
  ImGui::EndChild();
}

void draw_chart(const Context& ui, const char* figure, float width, std::vector<Series> own, Axis y) {
  const std::vector<Series> series = with_pinned(ui, std::move(own));
  draw_series(ui, figure, width, series, value_axis(series, y));
}

void draw_loss(const Context& ui, float width) {
  const Series loss{"curve.loss", "loss {}",
                    ui.learner().all_classes() ? "L = Σ (rival's score − own score) over the points that are wrong."
                                               : "L = −Σ y·f(x) over the points that are wrong.",
                    palette().accent, [](const Sample& s) { return s.working.loss; }};
  draw_chart(ui, "loss", width, {loss}, {});
}

void draw_objective(const Context& ui, const Run& run, float width) {
  std::vector<Series> series{{"curve.objective", "objective {}",
                              "½‖w‖² + CΣξ, on a logarithmic scale. The first steps may be far above the chart.",
                              palette().accent, [](const Sample& s) { return s.primal; }, &run}};
  const bool pinned_has_one =
      ui.bench.pinned() != nullptr && ui.pinned().has_model() && objective_of(*ui.bench.pinned());
  if (pinned_has_one) series = with_pinned(ui, std::move(series));
  if (const auto optimum = optimum_of(run)) {
    series.push_back({"curve.optimum", "optimum {}",
                      "The soft-margin SVM's objective with the same C, solved directly. No weights do better.",
                      palette().good, nullptr, &run, *optimum});
  }
  draw_series(ui, "objective", width, series, objective_axis(series));
}

void draw_errors(const Context& ui, const Run& run, float width) {
  const Series working{"curve.errors", "errors {}", "The points that are wrong after each step.", palette().bad,
                       [](const Sample& s) { return static_cast<double>(s.working.errors); }};
  const Series predicting{"curve.kept", ui.learner().kept.chart_key, "The errors of the weights that predict.",
                          palette().good, [](const Sample& s) { return static_cast<double>(s.errors); }};
  Series alone = working;
  alone.value = predicting.value;  // the same here, but the pinned run may keep other weights
  draw_chart(ui, "errors", width, run.metrics().snapshot.kept ? std::vector{working, predicting} : std::vector{alone},
             {.whole = true});
}

void draw_primal_and_dual(const Context& ui, const Run& run, float width) {
  const bool hard = !ui.training().has_soft_margin();
  const Series primal{"curve.primal", "primal {}",
                      hard ? "½‖w‖², with w lengthened until no point is inside the band. It is ∞ until w separates."
                           : primal_formula(ui),
                      palette().bad, [](const Sample& s) { return s.primal; }};
  const Series dual{"curve.dual", "dual {}",
                    has_squared_hinge(ui)
                        ? "Σα − ½‖w‖² − Σα²/4C. It never exceeds the primal, and meets it at the optimum."
                        : "Σα − ½‖w‖². It never exceeds the primal, and meets it at the optimum.",
                    palette().accent, [](const Sample& s) { return s.dual; }};
  draw_chart(ui, "duality", width, {primal, dual}, {});
  ImGui::SameLine(0, 12);
  const Series gap{"curve.gap", "gap {}", "Primal minus dual.", palette().geometry,
                   [](const Sample& s) { return std::max(0.0, s.primal - s.dual); }};
  draw_chart(ui, "gap", width, {gap}, {.logarithmic = run.curve().samples().size() > 8});
}

}  // namespace

void draw_curves(const Context& ui, const Run& run) {
  const float width = (ImGui::GetContentRegionAvail().x - 12) / 2;
  // Any run has a loss and errors, so those are what two of different kinds are compared by.
  const auto has_duality = [](const Context& each) { return each.learner().charts == Charts::primal_and_dual; };
  if (alpha_overflows(run)) {
    note_alpha_overflow();
  } else if (has_duality(ui) && (ui.bench.pinned() == nullptr || has_duality(ui.pinned()))) {
    draw_primal_and_dual(ui, run, width);
  } else {
    run.metrics().objective ? draw_objective(ui, run, width) : draw_loss(ui, width);
    ImGui::SameLine(0, 12);
    draw_errors(ui, run, width);
  }
}

}  // namespace novikoff::ui

#include <algorithm>

#include "ui/exports.hpp"
#include "ui/paint/chart.hpp"
#include "ui/panels/arithmetic.hpp"
#include "ui/panels/panels.hpp"

namespace novikoff::ui {
namespace {

using Sample = Curve::Sample;

struct Series {
  const char* name;
  const char* label;
  const char* help;
  Colour colour;
  double now;
  double (*value)(const Sample&);
};

Axis value_axis(const Run& run, std::span<const Series> series, Axis axis) {
  axis.low = std::numeric_limits<double>::infinity();
  axis.high = 0;
  for (const Series& each : series) {
    for (const Sample& sample : run.curve().samples()) {
      const double value = each.value(sample);
      if (!std::isfinite(value) || value <= 0) continue;
      axis.low = std::min(axis.low, value);
      axis.high = std::max(axis.high, value);
    }
  }
  axis.low = axis.logarithmic && axis.high > 0 ? std::max(axis.low, axis.high * 1e-12) / 10 : 0;
  return axis;
}

void draw_keys(const Run& run, std::span<const Series> series, float right) {
  for (const Series& each : series) {
    if (&each != series.data()) ImGui::SameLine(0, 12);
    series_key(each.name, phrase(each.label, each.now), each.colour, each.help);
  }
  const std::uint64_t stride = run.curve().stride();
  const std::string sampling = phrase("1 step in {}", stride);
  if (stride > 1 && right - text_size(sampling, Font::small).x > ImGui::GetItemRectMax().x + 8) {
    draw_text({right, ImGui::GetItemRectMin().y}, sampling, palette().muted, Font::small, {1, 0});
  }
}

/// Against the step, with a cursor that can be dragged.
void draw_lines(const Context& ui, const Run& run, const char* name, std::span<const Series> series, Axis y) {
  const auto step = static_cast<double>(run.progress().steps);
  const Axis x{.high = static_cast<double>(run.timeline().frontier().steps), .whole = true};
  const Chart chart(name, ImGui::GetContentRegionAvail(), x, value_axis(run, series, y));
  chart.rule(step, faded(palette().text, 0.4F));
  for (const Series& each : series) {
    std::vector<Chart::Sample> points;
    for (const Sample& sample : run.curve().samples())
      points.push_back({static_cast<double>(sample.step), each.value(sample)});
    chart.line(points, each.colour, points.size() > 60 ? 1.2F : 2);
    chart.dot({step, each.now}, each.colour);
  }
  if (const auto pressed = chart.pressed(); pressed && std::round(*pressed) != step) {
    ui.send(Seek{{.steps = static_cast<std::uint64_t>(std::round(*pressed))}});
  }
}

/// `figure` names its file.
void draw_chart(const Context& ui, const Run& run, const char* figure, float width, std::span<const Series> series,
                Axis y) {
  const std::string name = widget_name("chart.{}", figure);
  ImGui::BeginChild(name.c_str(), {width, 0}, 0, no_scrolling);
  keyboard::group(phrase("Chart: {}", phrase(series[0].label, "")));
  draw_figure(ui, figure, [&] {
    draw_keys(run, series, ImGui::GetCursorScreenPos().x + width - 32);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {ImGui::GetStyle().FramePadding.x, 2});
    export_menu(ui, (name + ".save").c_str(), figure);
    ImGui::PopStyleVar();
    draw_lines(ui, run, name.c_str(), series, y);
  });
  ImGui::EndChild();
}

void draw_loss_and_errors(const Context& ui, const Run& run, float width) {
  const StepMetrics& metrics = run.metrics();
  const std::array loss{Series{"curve.loss", "loss {}", "L = −Σ y·f(x) over the points that are wrong.",
                               palette().accent, metrics.working_fit.loss,
                               [](const Sample& s) { return s.working.loss; }}};
  draw_chart(ui, run, "loss", width, loss, {});
  ImGui::SameLine(0, 12);
  const std::array errors{
      Series{"curve.errors", "errors {}", "The points that are wrong after each step.", palette().bad,
             static_cast<double>(metrics.working_fit.errors),
             [](const Sample& s) { return static_cast<double>(s.working.errors); }},
      Series{"curve.kept", ui.learner().kept.chart_key, "The errors of the weights that predict.", palette().good,
             static_cast<double>(metrics.fit.errors), [](const Sample& s) { return static_cast<double>(s.errors); }}};
  draw_chart(ui, run, "errors", width, std::span(errors).first(metrics.snapshot.kept ? 2 : 1), {.whole = true});
}

void draw_primal_and_dual(const Context& ui, const Run& run, float width) {
  const KktReport& kkt = *run.metrics().kkt;
  const bool hard = !ui.training().has_soft_margin();
  const std::array values{
      Series{"curve.primal", "primal {}",
             hard ? "½‖w‖², with w lengthened until no point is inside the band. It is ∞ until w separates."
                  : "½‖w‖² + CΣξ.",
             palette().bad, kkt.primal, [](const Sample& s) { return s.primal; }},
      Series{"curve.dual", "dual {}", "Σα − ½‖w‖². It never exceeds the primal, and meets it at the optimum.",
             palette().accent, kkt.dual, [](const Sample& s) { return s.dual; }}};
  draw_chart(ui, run, "duality", width, values, {});
  ImGui::SameLine(0, 12);
  const std::array gap{Series{"curve.gap", "gap {}", "Primal minus dual.", palette().geometry,
                              std::max(0.0, kkt.primal - kkt.dual), [](const Sample& s) { return s.primal - s.dual; }}};
  draw_chart(ui, run, "gap", width, gap, {.logarithmic = run.curve().samples().size() > 8});
}

}  // namespace

void draw_curves(const Context& ui, const Run& run) {
  const float width = (ImGui::GetContentRegionAvail().x - 12) / 2;
  if (alpha_overflows(run)) {
    note_alpha_overflow();
  } else if (ui.learner().charts == Charts::primal_and_dual) {
    draw_primal_and_dual(ui, run, width);
  } else {
    draw_loss_and_errors(ui, run, width);
  }
}

}  // namespace novikoff::ui

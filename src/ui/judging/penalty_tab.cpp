#include <algorithm>
#include <limits>

#include "ui/judging/tabs.hpp"
#include "ui/names.hpp"

namespace novikoff::ui {
namespace {

using Sample = PenaltyPath::Sample;

struct Series {
  const char *name, *label;
  double (*of)(const Sample&);
  Colour Palette::* colour;
  bool logarithmic, whole;
};

constexpr std::array all_series{Series{"penalty.margin", "margin", [](const Sample& sample) { return sample.margin; },
                                       &Palette::geometry, true, false},
                                Series{"penalty.slack", "total slack",
                                       [](const Sample& sample) { return sample.slack; }, &Palette::bad, false, false},
                                Series{"penalty.support", "support vectors",
                                       [](const Sample& sample) { return static_cast<double>(sample.support_vectors); },
                                       &Palette::accent, false, true}};

std::size_t nearest_penalty(double penalty) {
  const Vector& all = PenaltyPath::penalties();
  std::size_t i = 0;
  while (i + 1 < all.size() && all[i] * all[i + 1] < penalty * penalty) ++i;
  return i;
}

bool sets_penalty(const Context& ui) { return ui.screen.host.parts.has(setting_with_key("C")); }

Training with_penalty(const Context& ui, std::size_t place) {
  Training training = ui.training();
  training.smo.penalty = PenaltyPath::penalties()[place];
  return training;
}

std::string describe(const PenaltyPath& path, std::size_t place) {
  const double penalty = PenaltyPath::penalties()[place];
  if (place >= path.samples().size() || !path.samples()[place].solved) return phrase("C = {}", penalty);
  const Sample& sample = path.samples()[place];
  return phrase("C = {}: margin {}, total slack {}, {}", penalty, sample.margin, sample.slack,
                counted(sample.support_vectors, "{} support vector", "{} support vectors"));
}

void draw_series(const Context& ui, const PenaltyPath& path, const Series& series, ImVec2 size) {
  std::vector<Chart::Sample> samples;
  samples.reserve(path.samples().size());
  Axis y{series.logarithmic ? std::numeric_limits<double>::max() : 0, 0, series.logarithmic, series.whole};
  const double present = ui.training().smo.penalty;
  std::string key = phrase(series.label);
  for (const Sample& sample : path.samples()) {
    const double value = sample.solved ? series.of(sample) : std::numeric_limits<double>::quiet_NaN();
    samples.push_back({sample.penalty, value});
    if (sample.solved && sample.penalty == present) key = phrase("{}: {}", series.label, value);
    if (std::isfinite(value)) y = {std::min(y.low, value / 1.2), std::max(y.high, 1.1 * value), y.logarithmic, y.whole};
  }
  y.low = std::min(y.low, y.high);
  const Colour colour = palette().*series.colour;
  const Axis x{PenaltyPath::penalties().front(), PenaltyPath::penalties().back(), true};

  ImGui::BeginGroup();
  series_key(widget_name("{}.key", series.name), key, colour);
  std::optional<double> hovered;
  std::optional<double> pressed;
  {
    const Chart chart(series.name, size, x, y);
    chart.line(samples, colour);
    for (const Chart::Sample& sample : samples) chart.dot(sample, colour, sample.x == present ? 4.5F : 2);
    if (present >= x.low && present <= x.high) chart.rule(present, faded(palette().text, 0.6F));
    hovered = chart.hovered();
    pressed = chart.pressed();
  }
  draw_axis_name("C");
  ImGui::EndGroup();
  if (hovered) tooltip(describe(path, nearest_penalty(*hovered)));
  if (!pressed) return;
  if (const Training chosen = with_penalty(ui, nearest_penalty(*pressed)); chosen != ui.training())
    load_model(ui, chosen);
}

void offer_penalties_to_keyboard(const Context& ui, const PenaltyPath& path) {
  if (!keyboard::listing() || !sets_penalty(ui)) return;
  const Vector& all = PenaltyPath::penalties();
  std::vector<std::string> choices(all.size() + 1, phrase("none"));
  for (std::size_t i = 0; i < all.size(); ++i) choices[i + 1] = describe(path, i);
  const auto now = static_cast<std::size_t>(std::ranges::find(all, ui.training().smo.penalty) - all.begin());
  keyboard::label("Take C from the chart");
  const std::size_t chosen =
      keyboard::choice("penalty.choice", std::move(choices), (now + 1) % (all.size() + 1)).value_or(0);
  if (chosen > 0) load_model(ui, with_penalty(ui, chosen - 1));
}

void draw_charts(const Context& ui, const PenaltyPath& path, PaneShape shape) {
  constexpr float gap = 12;
  const float width = ImGui::GetContentRegionAvail().x;
  const ImVec2 size(shape.wide ? (width - 2 * gap) / 3 : width, shape.height(110, 36));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 3});
  for (const Series& series : all_series) {
    if (shape.wide && &series != all_series.data()) ImGui::SameLine(0, gap);
    draw_series(ui, path, series, size);
  }
  ImGui::PopStyleVar();
}

void draw_head(const Context& ui, const Experiment<PenaltyPath>& experiment, const PenaltyPath& path) {
  if (experiment.finished() == nullptr) {
    draw_progress(ui, "penalty", experiment.phase(),
                  phrase("{} of {} values", path.samples().size(), PenaltyPath::penalties().size()), path.share_done(),
                  lab::Action::chart_penalties);
    return;
  }
  ImGui::AlignTextToFramePadding();
  if (std::ranges::all_of(path.samples(), &Sample::solved)) {
    text(sets_penalty(ui) ? "Click a chart to set C." : "", palette().muted, Font::small);
  } else {
    text("A gap is a C that could not be solved.", palette().bad, Font::small);
  }
  export_menu(ui, "penalty.save", "penalty", [&] { return csv_of(path); });
}

}  // namespace

void draw_penalty_tab(const Context& ui, PaneShape shape) {
  if (!Judging::has_penalty_path(ui.training())) {
    paragraph("penalty.why", "These charts show what C does to the linear soft margin.");
    Training soft = ui.training();
    soft.algorithm = Algorithm::soft_svm;
    soft.smo.penalty = ui.scene().soft_penalty;
    offer_model(ui, "penalty.soft", "Switch to the soft-margin SVM", soft);
    return;
  }
  if (!ui.train().has_both_classes()) paragraph("penalty.why", "An SVM needs points of both classes.");
  const Experiment<PenaltyPath>& experiment = ui.bench.judging().penalties();
  const PenaltyPath* path = experiment.job();
  if (path == nullptr) return;
  if (ui.scene().data->many_classes()) note(problem_name(ui.scene(), ui.analysis().problem(), 140), "penalty.problem");
  draw_head(ui, experiment, *path);
  draw_figure(ui, "penalty", [&] { draw_charts(ui, *path, shape); });
  offer_penalties_to_keyboard(ui, *path);
}

}  // namespace novikoff::ui

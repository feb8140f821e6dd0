#include <algorithm>
#include <bit>
#include <bitset>
#include <ranges>

#include "core/experiments/tables.hpp"
#include "core/model/losses.hpp"
#include "core/numeric/lanes.hpp"
#include "ui/judging/tabs.hpp"
#include "ui/panels/tabs/chart_tabs.hpp"

namespace novikoff::ui {
namespace {

struct LossCurve {
  const char *id, *label, *formula;
  double (*of)(double);
  Colour Palette::* colour;
};

constexpr std::array curves{
    LossCurve{"zero_one", "0–1", "1 if y·f(x) ≤ 0, and 0 otherwise: it counts the errors.", zero_one_loss,
              &Palette::text},
    LossCurve{"perceptron", "Perceptron", "max(0, −y·f(x)), which the perceptron descends.", perceptron_loss,
              &Palette::accent},
    LossCurve{"hinge", "Hinge", "max(0, 1 − y·f(x)): the SVM's slack.", hinge_loss, &Palette::good},
    LossCurve{"squared_hinge", "Squared hinge", "max(0, 1 − y·f(x))²", squared_hinge_loss, &Palette::comparison},
    LossCurve{"squared", "Squared", "(y − f(x))², which also punishes a point for being too right.", squared_loss,
              &Palette::axis},
};

/// The one that this learner works on.
const LossCurve& own_curve(const Training& training) {
  if (training.algorithm == Algorithm::adaline) return curves[4];
  if (training.svm_in_use().loss == Loss::squared_hinge) return curves[3];
  return training.learner().theorem == Theorem::novikoff ? curves[1] : curves[2];
}

/// Wide enough for the points, but never so wide that the bends at 0 and 1 are lost.
Axis window_for(Point margins) {
  const auto [least, most] = std::ranges::minmax(margins);
  return {std::clamp(1.1 * least, -6.0, -2.0), std::clamp(1.1 * most, 3.0, 8.0)};
}

std::string table_of(const Context& ui, Point margins) {
  Csv csv("point,functional_margin,zero_one,perceptron,hinge,squared_hinge,squared");
  for (std::size_t i = 0; i < margins.size(); ++i) {
    csv.count(ui.analysis().scene_index(i) + 1).cell(margins[i]);
    for (const LossCurve& curve : curves) csv.cell(curve.of(margins[i]));
    csv.end_row();
  }
  return csv.text();
}

/// In the order of the curves. The losses are taken two at a time, with no branch, since there may be a million points.
std::array<double, curves.size()> totals_of(Point margins) {
  std::size_t errors = 0;
  Lanes linear{};
  Lanes squared{};
  for (const double margin : margins) {
    errors += static_cast<std::size_t>(margin <= 0);
    const Lanes short_by = Lanes{0, 1} - margin;
    const auto cut_off = std::bit_cast<Lanes>(std::bit_cast<LaneMask>(short_by) & (short_by > 0));
    const Lanes to_square{cut_off[1], short_by[1]};
    linear += cut_off;
    squared += to_square * to_square;
  }
  return {static_cast<double>(errors), linear[0], linear[1], squared[0], squared[1]};
}

void draw_totals(Point margins) {
  const auto totals = totals_of(margins);
  for (const LossCurve& curve : curves) {
    const double total = totals[static_cast<std::size_t>(&curve - curves.data())];
    const std::string key = phrase("{}: {}", curve.label, total);
    if (&curve != curves.data()) same_line_if_fits(text_size(key, Font::small).x + 20, 12);
    series_key(widget_name("losses.{}", curve.id), key, palette().*curve.colour, curve.formula);
  }
}

void draw_curve(const Chart& chart, Axis x, const LossCurve& curve, float thickness) {
  std::vector<Chart::Sample> samples;
  // Twelfths take in both bends, and the 0–1 loss drops straight after 0.
  for (auto k = static_cast<int>(std::floor(12 * x.low)); k <= 12 * x.high + 1; ++k) {
    const double margin = std::clamp(k / 12.0, x.low, x.high);
    samples.push_back({margin, curve.of(margin)});
    if (k == 0) samples.push_back({0, curve.of(1e-12)});
  }
  chart.line(samples, palette().*curve.colour, thickness);
}

/// A point that is off the chart is a faint mark at its edge. Gives the number of those.
std::size_t draw_points(const Context& ui, const Chart& chart, Axis x, double top, Point margins) {
  constexpr std::size_t places = 256;
  const LossCurve& own = own_curve(ui.training());
  const auto place_of = [&](double margin) {
    const double within = std::clamp(margin, x.low, x.high);
    return chart.at(within, std::min(own.of(within), top));
  };
  const Dataset& train = ui.train();
  // A loss falls, or falls and then rises, so it can be too high within the window only if it is at an end.
  const bool may_be_high = own.of(x.low) > top || own.of(x.high) > top;
  std::bitset<2 * places> taken;
  std::size_t outside = 0;
  for (std::size_t i = 0; i < margins.size(); ++i) {
    if (std::isnan(margins[i])) continue;
    const auto beside = static_cast<int>(margins[i] < x.low) | static_cast<int>(margins[i] > x.high);
    const bool is_off = (beside | static_cast<int>(may_be_high && own.of(margins[i]) > top)) != 0;
    outside += static_cast<std::size_t>(is_off);
    const int label = train.label(i);
    const double along = std::clamp((margins[i] - x.low) / (x.high - x.low), 0.0, 1.0);
    const std::size_t place = static_cast<std::size_t>(along * (places - 1)) + (label > 0 ? places : 0);
    if (taken[place]) continue;
    taken[place] = true;
    Pen().marker(place_of(margins[i]), 4.5F, marker_of_label(label),
                 faded(palette().of_class(label), is_off ? 0.45F : 1), palette().card);
  }
  if (const auto chosen = ui.selected()) Pen().ring(place_of(margins[*chosen]), 8, {palette().text, 1.5F});
  return outside;
}

/// The pointer names the nearest point, and a click selects it.
void follow_pointer(const Context& ui, double pointer, bool pressed, Axis x, Point margins) {
  const auto distance = [&](double margin) { return std::abs(std::clamp(margin, x.low, x.high) - pointer); };
  const auto i = static_cast<std::size_t>(std::ranges::min_element(margins, {}, distance) - margins.begin());
  std::string words = phrase("{}: y·f(x) = {}", ui.named("x", i), margins[i]);
  for (const LossCurve& curve : curves) words += "\n" + phrase("{}: {}", curve.label, curve.of(margins[i]));
  tooltip(words);
  ui.screen.pointed_at.point = ui.analysis().scene_index(i);
  if (pressed) ui.select(i);
}

}  // namespace

void draw_losses_tab(const Context& ui, const Run& run) {
  const double scale = ui.screen.panels.plane_scale;
  Vector margins = run.metrics().scores;
  const Dataset& train = ui.train();
  for (std::size_t i = 0; i < margins.size(); ++i) margins[i] *= scale * train.label(i);
  const Axis x = window_for(margins);
  const double top = 1.5 - x.low;

  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 4});
  ImGui::AlignTextToFramePadding();
  text("Each loss, summed over the points", palette().muted, Font::small);
  export_menu(ui, "losses.save", "losses", [&] { return table_of(ui, margins); });
  std::size_t outside = 0;
  std::optional<double> hovered;
  bool pressed = false;
  draw_figure(ui, "losses", [&] {
    draw_totals(margins);
    {
      const Chart chart("losses.chart", {0, std::clamp(ImGui::GetContentRegionAvail().y - 76, 130.0F, 300.0F)}, x,
                        {0, top});
      chart.rule(0, palette().axis);
      // Each is thinner than the one under it, since they coincide in places.
      float thickness = 4.5F;
      for (const LossCurve& curve : std::views::reverse(curves)) draw_curve(chart, x, curve, thickness -= 0.6F);
      outside = draw_points(ui, chart, x, top, margins);
      hovered = chart.hovered();
      pressed = chart.pressed().has_value();
    }
    draw_axis_name(scale == 1 ? std::string("y·f(x)") : phrase("y·f(x) × {}", scale));
  });
  if (hovered) follow_pointer(ui, *hovered, pressed, x, margins);
  slider("losses.scale", "Scale by", ui.screen.panels.plane_scale, {0.1, 10, Range::Scale::logarithmic},
         "Multiplies w and b alike. The line and the 0–1 loss stay; the other losses do not.");
  if (outside > 0) {
    note(counted(outside, "{} point is off the chart, and is drawn faintly at its edge.",
                 "{} points are off the chart, and are drawn faintly at its edge."),
         "losses.outside");
  }
  ImGui::PopStyleVar();
}

}  // namespace novikoff::ui

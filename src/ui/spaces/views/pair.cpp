// One step of SMO, after Li Hang's Figure 7.8. The second multiplier runs across. Above is the pair's box with the line
// that Σαy = 0 leaves them, and below is the dual's gain along that line.
#include "ui/spaces/spaces.hpp"

namespace novikoff::ui {
namespace {

using Sample = Legend::Sample;

/// The picture's lengths are in units of the box's side, or of as much of it as is shown.
constexpr double zero_gain = -0.62, peak_height = 0.36, bottom = -0.8;

struct PairPicture {
  Diagram& diagram;
  const PairStep& step;
  double slope;  ///< of the first α against the second: −y₁y₂
  double rise;   ///< of the gain at the start: y₂(E₁ − E₂)
  double side;
  double from, to;  ///< the second α's that are drawn

  [[nodiscard]] double gain(double alpha) const {
    const double moved = alpha - step.before[1];
    return moved * (rise - step.curvature * moved / 2);
  }
  [[nodiscard]] Vec3 on_line(double alpha) const {
    return Vec3{alpha, step.before[0] + slope * (alpha - step.before[1])} * (1 / side);
  }
  [[nodiscard]] Vec3 on_parabola(double alpha) const {
    const double peak = gain(std::clamp(step.unclipped, from, to));
    return {alpha / side, zero_gain + (peak > 0 ? peak_height * gain(alpha) / peak : 0)};
  }

  void add_box(double penalty) const {
    const double reach = std::min(penalty / side, 1.08);
    const Stroke stroke{palette().good, 1.8F};
    const Corners corners = Box{{}, {reach, reach}}.level(0);
    diagram.face("box", corners, faded(palette().good, 0.12F));
    for (std::size_t k = 0; k < 4; ++k) {
      if (penalty <= side || k == 0 || k == 3) diagram.line("box", corners[k], corners[(k + 1) % 4], stroke);
    }
    diagram.legend.add("space.box", Sample::area, {faded(palette().good, 0.3F)},
                       phrase(std::isfinite(penalty) ? "0 ≤ α ≤ {}" : "α ≥ 0", penalty));
  }

  void add_line() const {
    const Box room{{from / side, -0.1}, {to / side, 1.1}};
    diagram.outline("line", room.clip({on_line(from), on_line(to)}), {palette().muted, 1.2F, 5});
    diagram.outline("segment", room.clip({on_line(step.low), on_line(std::min(step.high, to))}),
                    {palette().text, 2.5F});
    diagram.legend.add("space.line", Sample::line, {palette().text, 2.5F}, "Σαy = 0",
                       "The pair can move only along this line, from L to H.");
  }

  void add_parabola() const {
    constexpr int pieces = 160;
    const Box room{{from / side, bottom}, {to / side, 0}};
    diagram.line("no-gain", {from / side, zero_gain}, {to / side, zero_gain}, {palette().axis, 1});
    Vector alphas{step.before[1], step.after[1], step.low, std::min(step.high, to)};
    for (int piece = 0; piece <= pieces; ++piece)
      alphas.push_back(std::lerp(from, to, static_cast<double>(piece) / pieces));
    std::ranges::sort(alphas);
    for (std::size_t k = 1; k < alphas.size(); ++k) {
      const bool allowed = alphas[k - 1] >= step.low && alphas[k] <= step.high;
      diagram.outline("parabola", room.clip({on_parabola(alphas[k - 1]), on_parabola(alphas[k])}),
                      {faded(palette().geometry, allowed ? 1 : 0.35F), allowed ? 2.5F : 1.5F});
    }
    diagram.legend.add("space.gain", Sample::line, {palette().geometry, 2.5F}, "the dual's gain",
                       "It is a parabola along the line. The pale part is outside the box.");
  }

  void add_limit(const char* name, double alpha) const {
    if (alpha > to) return;
    diagram.line("limit", on_line(alpha), {alpha / side, bottom}, {palette().axis, 1, 3});
    diagram.note(name, {alpha / side, bottom}, phrase("{} = {}", name, alpha), palette().muted);
  }

  void add_move(std::size_t point) const {
    const Stroke stroke{palette().accent, 3};
    diagram.arrow("move", on_line(step.before[1]), on_line(step.after[1]), stroke).point = point;
    for (const Vec3 at : {on_line(step.before[1]), on_parabola(step.before[1])})
      diagram.mark(Primitive::Kind::dot, "before", at, {palette().muted}, 4);
    diagram.mark(Primitive::Kind::dot, "after", on_parabola(step.after[1]), stroke, 5);
    diagram.note("after", on_line(step.after[1]), tuple(std::array{step.after[1], step.after[0]}), stroke.colour);
    diagram.note("gain", on_parabola(step.after[1]), phrase("rises by {}", step.gain), stroke.colour);
    if (step.unclipped >= step.low && step.unclipped <= step.high) return;
    if (step.unclipped < from || step.unclipped > to) return;
    diagram.mark(Primitive::Kind::ring, "unclipped", on_parabola(step.unclipped), {palette().bad, 2}, 6);
    diagram.note("unclipped", on_parabola(step.unclipped), phrase("unclipped {}", step.unclipped), palette().bad);
  }
};

}  // namespace

void build_pair_box(const Stage& stage) {
  const Context& ui = stage.ui;
  Diagram& diagram = stage.diagram;
  diagram.frame = Diagram::Frame::bare;
  const PairStep* step = ui.has_model() ? std::get_if<PairStep>(&ui.run()->metrics().snapshot.step) : nullptr;
  if (step == nullptr) {
    std::ignore = stage.frame(padded({}, 2, 0));
    return;
  }
  const auto [first, second] = step->points;
  const double penalty = ui.training().penalty_in_use();
  const double largest = std::max({step->before[0], step->before[1], step->after[0], step->after[1], 1e-300});
  const double side = penalty <= 6 * largest ? penalty : 2 * largest;
  const double best = std::clamp(step->unclipped, -0.6 * side, 1.6 * side);
  const int y = ui.train().label(second);
  const PairPicture picture{diagram,
                            *step,
                            static_cast<double>(-y * ui.train().label(first)),
                            y * (step->errors[0] - step->errors[1]),
                            side,
                            std::min(best, 0.0) - 0.2 * side,
                            std::max(best, side) + 0.2 * side};
  std::ignore = stage.frame({{picture.from / side, bottom - 0.08}, {picture.to / side, 1.15}});
  diagram.axes = {ui.named("α", second), ui.named("α", first)};
  picture.add_box(penalty);
  picture.add_line();
  picture.add_parabola();
  picture.add_move(ui.analysis().scene_index(second));
  picture.add_limit("L", step->low);
  picture.add_limit("H", step->high);
  diagram.caption =
      step->unclipped < step->low || step->unclipped > step->high
          ? phrase("The best {} is {}, which is clipped to {}", diagram.axes[0], step->unclipped, step->after[1])
          : phrase("The best {} is {}, which is inside the box", diagram.axes[0], step->after[1]);
}

}  // namespace novikoff::ui

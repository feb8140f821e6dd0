#include "ui/paint/chart.hpp"

#include <algorithm>

#include "ui/paint/ticks.hpp"

namespace novikoff::ui {
namespace {

struct Tick {
  double value;
  std::string label;
};

Axis with_extent(Axis axis) {
  if (axis.logarithmic && !(axis.low > 0)) axis.low = 1;
  if (!std::isfinite(axis.high) || axis.high <= axis.low) axis.high = axis.logarithmic ? 10 * axis.low : axis.low + 1;
  return axis;
}

double share_along(const Axis& axis, double value) {
  if (!axis.logarithmic) return (value - axis.low) / (axis.high - axis.low);
  return (std::log(std::max(value, axis.low)) - std::log(axis.low)) / (std::log(axis.high) - std::log(axis.low));
}

std::vector<Tick> ticks_of(const Axis& axis, double most) {
  most = std::max(most, 1.9);
  std::vector<Tick> result;
  if (axis.logarithmic && axis.high >= 20 * axis.low) {
    const double low = std::log10(axis.low);
    const double high = std::log10(axis.high);
    for (const double power : ticks(low, high, std::ceil((high - low) / most))) {
      const double value = std::pow(10, power);
      result.push_back({value, std::abs(power) > 3 ? power_of_ten(static_cast<int>(power)) : number(value, 1)});
    }
    return result;
  }
  const double step = std::max(round_step((axis.high - axis.low) / most), axis.whole ? 1.0 : 0.0);
  for (const double value : ticks(axis.low, axis.high, step)) {
    const bool long_count = axis.whole && value >= 1000 && value < 1e15;
    result.push_back({value, long_count ? count(static_cast<std::uint64_t>(value)) : tick_label(value, step)});
  }
  return result;
}

}  // namespace

Chart::Chart(const char* name, ImVec2 size, Axis x, Axis y) : x_(with_extent(x)), y_(with_extent(y)) {
  if (size.x == 0) size.x = ImGui::GetContentRegionAvail().x;
  size = {std::max(size.x, 80.0F), std::max(size.y, 40.0F)};
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::InvisibleButton(name, size);
  hovered_ = ImGui::IsItemHovered();
  pressed_ = ImGui::IsItemActive();

  const std::vector<Tick> rows = ticks_of(y_, (size.y - 24) / 24);
  float gutter = 10;
  for (const Tick& tick : rows) gutter = std::max(gutter, text_size(tick.label, Font::small).x);
  min_ = corner + ImVec2(gutter + 7, 7);
  max_ = corner + size - ImVec2(8, 18);
  probe::record_area(name, {}, min_, max_);

  for (const Tick& tick : rows) {
    const float level = std::round(at(x_.low, tick.value).y);
    pen_.patch({min_.x, level}, {max_.x, level + 1}, palette().grid);
    draw_text({min_.x - 6, level}, tick.label, palette().muted, Font::small, {1, 0.5F});
  }
  const float spacing = x_.high >= 1e4 && !x_.logarithmic ? 95 : 55;
  for (const Tick& tick : ticks_of(x_, (max_.x - min_.x) / spacing)) {
    const float along = at(tick.value, y_.low).x;
    const float half = text_size(tick.label, Font::small).x / 2;
    pen_.line({along, max_.y}, {along, max_.y + 4}, {palette().axis, 1});
    draw_text({std::min(along, max_.x + 8 - half), max_.y + 3}, tick.label, palette().muted, Font::small, {0.5F, 0});
  }
  pen_.patch({min_.x, max_.y}, max_ + ImVec2(0, 1), palette().axis);
  clipped_.emplace(min_ - ImVec2(5, 6), max_ + ImVec2(6, 5));
}

ImVec2 Chart::at(double x, double y) const {
  const auto share = [](const Axis& axis, double value) {
    return static_cast<float>(std::clamp(share_along(axis, value), -100.0, 100.0));
  };
  return {min_.x + (max_.x - min_.x) * share(x_, x), max_.y - (max_.y - min_.y) * share(y_, y)};
}

void Chart::line(std::span<const Sample> samples, Colour colour, float thickness) const {
  // Segment by segment: the joints of a jagged polyline would grow spikes.
  for (std::size_t i = 1; i < samples.size(); ++i) {
    const Sample a = samples[i - 1];
    const Sample b = samples[i];
    if (std::isfinite(a.y) && std::isfinite(b.y)) pen_.line(at(a.x, a.y), at(b.x, b.y), {colour, thickness});
  }
}

void Chart::dot(Sample sample, Colour colour, float radius) const {
  if (std::isfinite(sample.y)) pen_.disc(at(sample.x, sample.y), radius, colour);
}

void Chart::bar(double from, double to, double height, Colour colour) const {
  const ImVec2 top = at(from, height);
  pen_.patch(top, {std::max(at(to, height).x - 1, top.x + 1), max_.y}, colour);
}

void Chart::rule(double x, Colour colour) const {
  const float along = at(x, y_.low).x;
  pen_.line({along, min_.y}, {along, max_.y}, {colour});
}

std::optional<double> Chart::hovered() const { return hovered_ ? pointer_x() : std::optional<double>(); }

double Chart::pointer_x() const {
  const double share = std::clamp((ImGui::GetMousePos().x - min_.x) / (max_.x - min_.x), 0.0F, 1.0F);
  if (!x_.logarithmic) return std::lerp(x_.low, x_.high, share);
  return std::exp(std::lerp(std::log(x_.low), std::log(x_.high), share));
}

void series_key(std::string_view name, Text label, Colour colour, Text help) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  ImGui::Dummy({20 + text_size(label, Font::small).x, 16});
  Pen().line(at + ImVec2(0, 8), at + ImVec2(14, 8), {colour, 2.5F});
  draw_text(at + ImVec2(20, 0), label, palette().text);
  probe::record(name, label);
  explain(help);
}

}  // namespace novikoff::ui

#include "ui/plot/view.hpp"

#include <algorithm>

#include "ui/paint/ticks.hpp"

namespace novikoff::ui {
namespace {

double shorter_side(ImVec2 size) { return std::max(1.0F, std::min(size.x, size.y)); }

}  // namespace

void View::set_frame(ImVec2 min, ImVec2 max) {
  min_ = min;
  max_ = max;
  keep_in_range();
}

void View::fit(const Extent& extent) {
  const ImVec2 size = max_ - min_;
  scales_ = extent.scales;
  centre_ = (extent.low + extent.high) * 0.5;
  span_ = (extent.high - extent.low) * extent.room * Place{1.0 / size.x, 1.0 / size.y} * shorter_side(size);
  if (scales_ == Scales::equal) span_.x = std::max(span_.x, span_.y);
  keep_in_range();
}

void View::show(const Window& window) {
  centre_ = {window.centre[0], window.centre[1]};
  span_ = {window.span, window.span * (span_.y / span_.x)};
  keep_in_range();
}

Window View::window() const { return {{centre_.x, centre_.y}, span_.x}; }

void View::pan(ImVec2 pixels) {
  centre_ = centre_ - Place{pixels.x, -pixels.y} * pixel_;
  keep_in_range();
}

void View::zoom(double factor, ImVec2 about) {
  const Place fixed = to_data(about);
  span_ = span_ * (1 / factor);
  keep_in_range();
  centre_ = centre_ + (fixed - to_data(about));
}

/// A pixel must stay larger than the last digits of the coordinates.
void View::keep_in_range() {
  constexpr double farthest = 1000 * limits::magnitude;  // a projection sums up to 10,000 coordinates
  centre_ = {std::clamp(centre_.x, -farthest, farthest), std::clamp(centre_.y, -farthest, farthest)};
  const auto sound = [](double span, double at) {
    return std::clamp(span, std::max(1e-12 * std::abs(at), 1e-117), 10 * farthest);
  };
  const double side = shorter_side(max_ - min_);
  switch (scales_) {
    case Scales::equal: span_.x = span_.y = sound(span_.x, centre_.length()); break;
    case Scales::separate: span_ = {sound(span_.x, centre_.x), sound(span_.y, centre_.y)}; break;
    case Scales::line: span_ = {sound(span_.x, centre_.x), side}; centre_.y = 0;
  }
  pixel_ = {span_.x / side, span_.y / side};
}

ImVec2 View::to_screen(Place place) const {
  const auto pixels = [](double length) { return static_cast<float>(std::clamp(length, -1e6, 1e6)); };
  return middle() + ImVec2(pixels((place.x - centre_.x) / pixel_.x), pixels((centre_.y - place.y) / pixel_.y));
}

Place View::to_data(ImVec2 pixel) const {
  const ImVec2 offset = pixel - middle();
  return centre_ + Place{offset.x, -offset.y} * pixel_;
}

bool View::shows(Place place) const {
  const ImVec2 at = to_screen(place);
  return at.x >= min_.x && at.x <= max_.x && at.y >= min_.y && at.y <= max_.y;
}

std::array<Place, 4> View::corners(float outset) const {
  const ImVec2 low = min_ - ImVec2(outset, outset);
  const ImVec2 high = max_ + ImVec2(outset, outset);
  return {to_data({low.x, high.y}), to_data(high), to_data({high.x, low.y}), to_data(low)};
}

Place View::grid_step() const { return {round_step(56 * pixel_.x), round_step(56 * pixel_.y)}; }

}  // namespace novikoff::ui

#include "ui/plot/view.hpp"

#include <algorithm>

#include "ui/kit/ticks.hpp"

namespace novikoff::ui {
namespace {

float shorter_side(ImVec2 size) { return std::max(1.0F, std::min(size.x, size.y)); }

}  // namespace

void View::set_frame(ImVec2 min, ImVec2 max) {
  // What was in view stays in view when the frame is resized.
  pixel_ *= shorter_side(max_ - min_) / shorter_side(max - min);
  min_ = min;
  max_ = max;
}

void View::fit(const Dataset& data) {
  Place low = data.empty() ? Place{-4, -4} : Place::of(data.point(0));
  Place high = data.empty() ? Place{4, 4} : low;
  const auto include = [&](Place place) {
    low = {std::min(low.x, place.x), std::min(low.y, place.y)};
    high = {std::max(high.x, place.x), std::max(high.y, place.y)};
  };
  for (std::size_t i = 0; i < data.size(); ++i) include(Place::of(data.point(i)));
  if (low == high || (low + high).length() < 10 * (high - low).length()) include({});
  if (low == high) include({1, 1});

  // A few points leave room around them for more.
  const double room = data.size() <= 10 ? 1.7 : 1.2;
  const ImVec2 size = max_ - min_;
  centre_ = (low + high) * 0.5;
  pixel_ = room * std::max((high.x - low.x) / size.x, (high.y - low.y) / size.y);
  keep_in_range();
}

void View::show(const Window& window) {
  centre_ = {window.centre[0], window.centre[1]};
  pixel_ = window.span / shorter_side(max_ - min_);
  keep_in_range();
}

Window View::window() const { return {{centre_.x, centre_.y}, pixel_ * shorter_side(max_ - min_)}; }

void View::pan(ImVec2 pixels) {
  centre_ = centre_ - Place{pixels.x, -pixels.y} * pixel_;
  keep_in_range();
}

void View::zoom(double factor, ImVec2 about) {
  const Place fixed = to_data(about);
  pixel_ /= factor;
  keep_in_range();
  centre_ = centre_ + (fixed - to_data(about));
}

/// A pixel must stay larger than the last digits of the coordinates.
void View::keep_in_range() {
  const auto within_limit = [](double value) { return std::clamp(value, -limits::magnitude, limits::magnitude); };
  centre_ = {within_limit(centre_.x), within_limit(centre_.y)};
  pixel_ = std::clamp(pixel_, std::max(1e-15 * centre_.length(), 1e-120), limits::magnitude / 10);
}

ImVec2 View::to_screen(Place place) const {
  const auto pixels = [&](double length) { return static_cast<float>(std::clamp(length / pixel_, -1e6, 1e6)); };
  return middle() + ImVec2(pixels(place.x - centre_.x), pixels(centre_.y - place.y));
}

Place View::to_data(ImVec2 pixel) const {
  const ImVec2 offset = pixel - middle();
  return centre_ + Place{offset.x, -offset.y} * pixel_;
}

bool View::shows(Place place) const {
  const ImVec2 at = to_screen(place);
  return at.x >= min_.x && at.x <= max_.x && at.y >= min_.y && at.y <= max_.y;
}

bool View::shows_most_of(const Dataset& data) const {
  std::size_t shown = 0;
  for (std::size_t i = 0; i < data.size(); ++i) shown += shows(Place::of(data.point(i))) ? 1U : 0U;
  return 2 * shown >= data.size();
}

std::array<Place, 4> View::corners(float outset) const {
  const ImVec2 low = min_ - ImVec2(outset, outset);
  const ImVec2 high = max_ + ImVec2(outset, outset);
  return {to_data({low.x, high.y}), to_data(high), to_data({high.x, low.y}), to_data(low)};
}

double View::grid_step() const { return round_step(56 * pixel_); }

}  // namespace novikoff::ui

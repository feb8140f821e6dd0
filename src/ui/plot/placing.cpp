#include "ui/plot/placing.hpp"

#include <algorithm>

#include "core/data/rescaling.hpp"
#include "ui/paint/ticks.hpp"

namespace novikoff::ui {
namespace {

double snapped_between(double value, double step, double low, double high) {
  const double nearest = snapped(std::max(low, std::min(value, high)), step);
  if (nearest > high) return snapped(nearest - step, step);
  return nearest < low ? snapped(nearest + step, step) : nearest;
}

/// Among the grid's points in view that have no point in their cell, the one nearest the middle.
std::optional<Place> free_cell(const Dataset& data, const View& view, Place step) {
  const auto [low, high] = usable_corners(view);
  const std::vector<double> across = ticks(low.x, high.x, step.x);
  const std::vector<double> up = data.features() > 1 ? ticks(low.y, high.y, step.y) : Vector{0};
  if (across.empty() || up.empty()) return std::nullopt;
  std::vector<bool> taken(across.size() * up.size());
  for (std::size_t i = 0; i < data.size(); ++i) {
    const Place place = Place::of(data.point(i));
    const double column = std::round((place.x - across[0]) / step.x);
    const double row = std::round((place.y - up[0]) / step.y);
    if (column < 0 || row < 0 || column >= static_cast<double>(across.size()) || row >= static_cast<double>(up.size()))
      continue;
    taken[static_cast<std::size_t>(row) * across.size() + static_cast<std::size_t>(column)] = true;
  }
  const auto away = [&](Place place) { return ((place - view.centre()) * Place{1 / step.x, 1 / step.y}).length(); };
  std::optional<Place> best;
  for (std::size_t cell = 0; cell < taken.size(); ++cell) {
    const Place place{across[cell % across.size()], up[cell / across.size()]};
    if (!taken[cell] && (!best || away(place) < away(*best))) best = place;
  }
  return best;
}

/// Moves x along the first feature, by ever smaller steps, until it is none of the points.
Vector apart_from(const Dataset& data, Vector x, double step) {
  const double first = x[0];
  for (double tries = 1; has_point(data, x); ++tries) x[0] = first + step / tries;
  return x;
}

}  // namespace

Place tidy_step(const View& view, bool snap) {
  const auto decimal = [](double pixel) { return std::pow(10, std::round(std::log10(pixel))); };
  return snap ? view.grid_step() : Place{decimal(view.pixel().x), decimal(view.pixel().y)};
}

Place snapped_within(Place place, Place step, Place low, Place high) {
  return {snapped_between(place.x, step.x, low.x, high.x), snapped_between(place.y, step.y, low.y, high.y)};
}

Place snapped_in_view(Place place, Place step, const View& view) {
  const auto [low, high] = usable_corners(view);
  return snapped_within(place, step, low, high);
}

std::array<Place, 2> usable_corners(const View& view) {
  const std::array<Place, 4> corners = view.corners(-8);
  return {corners[0], corners[2]};
}

bool has_point(const Dataset& data, Point x) {
  for (std::size_t i = 0; i < data.size(); ++i) {
    if (std::ranges::equal(data.point(i), x)) return true;
  }
  return false;
}

Vector free_place(const Dataset& data, const View& view) {
  const Place fine = tidy_step(view, false);
  for (const Place step : {view.grid_step(), Place{round_step(10 * fine.x), round_step(10 * fine.y)}}) {
    if (const auto place = free_cell(data, view, step)) return place->vector(data.features());
  }
  return apart_from(data, snapped_in_view(view.centre(), fine, view).vector(data.features()), fine.x);
}

Vector free_point(const Dataset& data) {
  if (data.empty()) return Vector(data.features());
  auto [mean, deviation] = Rescaling::of(data, Rescale::standardise);
  const auto step = [&](std::size_t j) { return round_step(std::max(deviation[j] / 10, 1e-9 * std::abs(mean[j]))); };
  for (std::size_t j = 0; j < mean.size(); ++j) mean[j] = snapped(mean[j], step(j));
  return apart_from(data, mean, step(0));
}

}  // namespace novikoff::ui

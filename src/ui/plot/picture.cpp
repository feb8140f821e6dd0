#include "ui/plot/picture.hpp"

#include <algorithm>

namespace novikoff::ui {
namespace {

constexpr std::size_t work_a_frame = 6'000'000;
/// In pixels, above and below a number line.
constexpr double class_row = 10;

}  // namespace

Axes axes_in_use(const Context& ui) {
  const std::size_t features = ui.scene().data->features();
  Axes axes = ui.screen.plot().axes.value_or(Axes{Axes::Kind::normal});
  if (axes.kind == Axes::Kind::normal && !ui.training().linear_in_x()) axes.kind = Axes::Kind::principal;
  if (axes.across >= features || axes.up >= features || axes.across == axes.up) return {axes.kind};
  return axes;
}

void Picture::update(const Context& ui) {
  follow_model(ui);
  const bool new_data = std::exchange(data_, ui.scene().data) != ui.scene().data;
  if (new_data) pca_.reset();
  if (choose_coordinates(ui, new_data) || new_data) {
    places_.clear();
    ++revision_;
  }
  if (!complete()) place_some();
}

void Picture::follow_model(const Context& ui) {
  const SharedSchema before = std::exchange(schema_, ui.scene().schema);
  const bool fits = model_ && model_->w.size() == ui.scene().data->features();
  if (ui.solving() && fits && *before == *schema_ && ui.training().linear_in_x()) return;
  model_ = ui.has_model() && ui.feature_map().empty() ? ui.run()->model().plane() : std::nullopt;
}

bool Picture::choose_coordinates(const Context& ui, bool new_data) {
  const Basis before = basis_;
  const Axes axes = axes_in_use(ui);
  if (data_->features() <= 2) {
    basis_ = {data_->features() == 1 ? Kind::line : Kind::plane};
  } else if (axes.kind == Axes::Kind::features) {
    basis_ = {Kind::features, axes.across, axes.up};
  } else {
    if (!pca_) pca_.emplace(*data_);
    const auto distance = axes.kind == Axes::Kind::normal ? model_.and_then(distance_from) : std::nullopt;
    basis_ = {distance ? Kind::normal : Kind::principal};
    const Coordinate& across = distance ? *distance : pca_->principal(0);
    if (basis_ == before && across == across_ && !new_data) return false;
    across_ = across;
    up_ = distance ? pca_->remaining(across_.direction) : pca_->principal(1);
    if (!distance) shares_ = {pca_->share(across_.direction), pca_->share(up_.direction)};
    return true;
  }
  return basis_ != before;
}

void Picture::place_some() {
  const Dataset& data = *data_;
  const std::size_t first = places_.size();
  const std::size_t cost = of_features() ? 4 : 2 * data.features();
  places_.resize(std::min(data.size(), first + work_a_frame / cost));
  if (kind() == Kind::plane) {
    for (std::size_t i = first; i < places_.size(); ++i) places_[i] = {data.point(i)[0], data.point(i)[1]};
  } else {
    for (std::size_t i = first; i < places_.size(); ++i) places_[i] = place_of(i);
  }
  ++revision_;
}

Place Picture::place_of(Point x) const {
  if (!of_features()) return {across_.of(x), up_.of(x)};
  return {x[basis_.across], kind() == Kind::line ? 0 : x[basis_.up]};
}

Place Picture::place_of(std::size_t scene_index) const {
  Place place = place_of(data_->point(scene_index));
  if (kind() == Kind::line) place.y = class_row * data_->label(scene_index);
  return place;
}

Vector Picture::moved(Point x, Place to) const {
  Vector result(std::from_range, x);
  result[basis_.across] = to.x;
  if (kind() != Kind::line) result[basis_.up] = to.y;
  return result;
}

std::optional<Plane> Picture::boundary() const {
  if (kind() == Kind::normal) return Plane{{norm(model_->w), 0}};
  return whole() ? model_.transform(flattened) : std::nullopt;
}

Plane Picture::flattened(Plane plane) {
  plane.w.resize(2);
  return plane;
}

Extent Picture::extent(bool with_origin) const {
  Place low = places_.empty() ? Place{-4, -4} : places_.front();
  Place high = places_.empty() ? Place{4, 4} : low;
  const auto include = [&](Place place) {
    low = {std::min(low.x, place.x), std::min(low.y, place.y)};
    high = {std::max(high.x, place.x), std::max(high.y, place.y)};
  };
  for (const Place place : places_) include(place);
  if (kind() == Kind::line) low.y = high.y = 0;
  if (kind() == Kind::normal) include({0, low.y});

  // A few points leave room around them for more, and for a boundary that starts far from them.
  const bool few = places_.size() <= 10;
  const double for_few = places_.size() <= 3 && !with_origin ? 2.6 : 1.7;
  const Place room = Place{1, 1} * (few && whole() ? for_few : 1.2);
  const auto [shorter, longer] = std::minmax({high.x - low.x, high.y - low.y});
  const bool flat = shorter <= (of_features() ? 0 : 1e-12 * longer);  // all but for rounding error
  if (!flat && (!whole() || (!few && longer > 20 * shorter))) return {low, high, room, Scales::separate};

  // An origin that is far away would make the points a speck.
  if (low == high || (with_origin && (low + high).length() < 10 * (high - low).length())) include({});
  if (low == high) include({1, 1});
  return {low, high, room, kind() == Kind::line ? Scales::line : Scales::equal};
}

bool Picture::mostly_in(const View& view) const {
  const auto shown = std::ranges::count_if(places_, [&](Place place) { return view.shows(place); });
  return 2 * static_cast<std::size_t>(shown) >= places_.size();
}

}  // namespace novikoff::ui

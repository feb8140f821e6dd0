#include "ui/plot/picture.hpp"

#include <algorithm>

#include "core/data/missing.hpp"
#include "ui/plot/classes.hpp"

namespace novikoff::ui {
namespace {

constexpr std::size_t work_a_frame = 6'000'000;
constexpr std::size_t most_new_places = 250'000;
/// In pixels, above and below a number line.
constexpr double class_row = 10;

/// They differ at most in the two features that are shown.
bool in_one_slice(Point x, Point z, const Axes& axes) {
  for (std::size_t j = 0; j < x.size(); ++j) {
    if (x[j] != z[j] && j != axes.across && j != axes.up) return false;
  }
  return true;
}

/// They have the same principal components.
bool same_sample(const Dataset& a, const Dataset& b) {
  if (a.features() != b.features() || a.size() != b.size()) return false;
  const Dataset one = Pca::sample_from(a);
  const Dataset other = Pca::sample_from(b);
  return std::ranges::equal(one.rows(0, one.size()), other.rows(0, other.size()));
}

}  // namespace

Axes axes_in_use(const Context& ui) {
  const Dataset& data = *ui.scene().data;
  Axes axes = ui.screen.plot().axes.value_or(Axes{data.many_classes() ? Axes::Kind::principal : Axes::Kind::normal});
  if (axes.kind == Axes::Kind::normal && !flat_in_x(ui)) axes.kind = Axes::Kind::principal;
  if (axes.through.size() != data.features()) axes.through.clear();
  if (axes.across < data.features() && axes.up < data.features() && axes.across != axes.up) return axes;
  return {.kind = axes.kind, .through = std::move(axes.through)};
}

void slice_through(const Context& ui, std::optional<std::size_t> point) {
  Axes axes = axes_in_use(ui);
  axes.kind = Axes::Kind::slice;
  axes.through = point ? Vector(std::from_range, ui.scene().data->point(*point)) : Vector();
  ui.screen.plot().axes = std::move(axes);
}

void Picture::update(const Context& ui) {
  const bool rescaled = follow_model(ui);
  const SharedData before = std::exchange(data_, ui.scene().data);
  const bool new_data = before != data_;
  const bool afresh = rescaled || (new_data && (!pca_ || scaling_ || !same_sample(*before, *data_)));
  if (afresh) pca_.reset();
  const bool had_components = pca_.has_value();
  const Axes axes = axes_in_use(ui);
  const bool may_slice = axes.kind == Axes::Kind::slice || data_->many_classes();
  if (data_->features() > 2 && (scaling_ || may_slice) &&
      std::exchange(averaged_, ui.analysis().all_train()) != ui.analysis().all_train())
    mean_.clear();
  if (data_->features() > 2 && may_slice && mean_.empty()) mean_ = means_of_known(*averaged_);
  if (choose_coordinates(axes, afresh) || new_data) {
    places_.clear();
    ++revision_;
  }
  choose_slice(ui, axes, new_data);
  // Finding the components of a large set is work enough for a frame.
  const bool worked_enough = pca_ && !had_components && data_->size() * data_->features() > work_a_frame;
  if (!complete() && !worked_enough) place_some();
}

bool Picture::follow_model(const Context& ui) {
  const SharedSchema before = std::exchange(schema_, ui.scene().schema);
  const bool fits = model_ && model_->w.size() == ui.scene().data->features();
  if (ui.solving() && fits && *before == *schema_ && flat_in_x(ui)) return false;
  model_ = ui.has_model() && flat_in_x(ui) ? ui.run()->model().plane() : std::nullopt;
  const std::optional<Rescaling> scaling = has_formulas(ui) ? std::nullopt : ui.feature_map().scaling();
  return std::exchange(scaling_, scaling) != scaling;
}

/// A test point can lie far outside the range that was scaled, so scaled components are the training points' alone.
void Picture::find_components() {
  scaled_ = false;
  if (scaling_) {
    const Result<Dataset> scaled = scaling_->applied(Pca::sample_from(*averaged_));
    scaled_ = scaled.has_value();
    if (scaled) pca_.emplace(*scaled);
  }
  if (!scaled_) pca_.emplace(*data_);
}

bool Picture::choose_coordinates(const Axes& axes, bool afresh) {
  const Basis before = basis_;
  if (data_->features() <= 2) {
    basis_ = {data_->features() == 1 ? Kind::line : Kind::plane};
  } else if (axes.kind == Axes::Kind::features || axes.kind == Axes::Kind::slice) {
    basis_ = {axes.kind == Axes::Kind::slice ? Kind::slice : Kind::features, axes.across, axes.up};
  } else {
    if (!pca_) find_components();
    const bool along_w = axes.kind == Axes::Kind::normal && scaled_ == scaling_.has_value();
    const auto distance = along_w ? model_.and_then(distance_from) : std::nullopt;
    basis_ = {distance ? Kind::normal : Kind::principal};
    const Coordinate& across = distance ? *distance : pca_->principal(0);
    if (basis_ == before && across == across_ && !afresh) return false;
    across_ = across;
    up_ = distance ? pca_->remaining(across_.direction) : pca_->principal(1);
    if (!distance) shares_ = {pca_->share(across_.direction), pca_->share(up_.direction)};
    return true;
  }
  return basis_ != before;
}

/// Many classes have no view in which all of their boundaries are exact, so the components' own plane is a slice too.
void Picture::choose_slice(const Context& ui, const Axes& axes, bool new_data) {
  slice_.reset();
  if (whole()) slice_ = Slice::through(Vector(data_->features()), 0, 1);
  if (kind() != Kind::slice && (kind() != Kind::principal || !has_class_regions(ui))) {
    through_.clear();
    return;
  }
  const bool chosen = kind() == Kind::slice && !axes.through.empty();
  const bool moved = std::exchange(through_, chosen ? axes.through : mean_) != (chosen ? axes.through : mean_);
  // A point that is dragged within the slice stays in it.
  if (!chosen || moved || through_point_ >= data_->size() ||
      (through_point_ && !in_one_slice(data_->point(*through_point_), through_, axes))) {
    through_point_.reset();
  }
  for (std::size_t i = 0; chosen && (moved || new_data) && !through_point_ && i < data_->size(); ++i) {
    if (std::ranges::equal(data_->point(i), through_)) through_point_ = i;
  }
  if (kind() == Kind::slice) {
    slice_ = Slice::through(through_, axes.across, axes.up);
    return;
  }
  Slice plane{mean_, across_.direction, up_.direction};
  for (std::size_t j = 0; scaled_ && j < mean_.size(); ++j) {
    plane.across[j] *= scaling_->scale[j];
    plane.up[j] *= scaling_->scale[j];
  }
  plane.origin = plane.at(place_of(mean_) * -1);
  slice_ = std::move(plane);
}

void Picture::place_some() {
  const Dataset& data = *data_;
  if (data.size() > places_.capacity() + most_new_places) {
    // Touching so much new memory is work enough for a frame.
    places_.resize(data.size());
    places_.clear();
    return;
  }
  const std::size_t first = places_.size();
  const std::size_t cost = of_features() ? 4 : (scaled_ ? 6 : 2) * data.features();
  places_.resize(std::min(data.size(), first + work_a_frame / cost));
  if (kind() == Kind::plane) {
    for (std::size_t i = first; i < places_.size(); ++i) places_[i] = {data.point(i)[0], data.point(i)[1]};
  } else {
    for (std::size_t i = first; i < places_.size(); ++i) places_[i] = place_of(i);
  }
  ++revision_;
}

Place Picture::place_of(Point x) const {
  if (of_scaled_features()) {
    Vector scaled(std::from_range, x);
    scaling_->apply(scaled);
    return {across_.of(scaled), up_.of(scaled)};
  }
  if (!of_features()) return {across_.of(x), up_.of(x)};
  return {x[basis_.across], kind() == Kind::line ? 0 : x[basis_.up]};
}

Place Picture::place_of(std::size_t scene_index) const {
  Place place = place_of(data_->point(scene_index));
  if (kind() != Kind::line) return place;
  const auto last = static_cast<double>(data_->classes() - 1);
  place.y = class_row * std::min(last, 2.4) * (2 * static_cast<double>(data_->class_of(scene_index)) / last - 1);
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
  return model_ ? trace(*model_, scaling_) : std::nullopt;
}

std::optional<Plane> Picture::trace(Plane plane, const std::optional<Rescaling>& scaling) const {
  if (!slice_ || plane.w.size() != data_->features()) return std::nullopt;
  std::optional<Plane> own = in_own_units(std::move(plane), scaling);
  if (own && !whole()) return slice_->trace(*own);
  if (own) own->w.resize(2);
  return own;
}

Extent Picture::extent(bool with_origin, std::span<const Place> others) const {
  Place low = places_.empty() ? Place{-4, -4} : places_.front();
  Place high = places_.empty() ? Place{4, 4} : low;
  const auto include = [&](Place place) {
    low = {std::min(low.x, place.x), std::min(low.y, place.y)};
    high = {std::max(high.x, place.x), std::max(high.y, place.y)};
  };
  for (const Place place : places_) include(place);
  for (const Place place : others) include(place);
  if (kind() == Kind::line) low.y = high.y = 0;
  if (kind() == Kind::normal) include({0, low.y});

  // A few points leave room around them for more, and for a boundary that starts far from them.
  const bool few = places_.size() <= 10 && others.empty();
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

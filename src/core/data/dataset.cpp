#include "core/data/dataset.hpp"

#include <algorithm>

#include "core/data/extent.hpp"
#include "core/numeric/lanes.hpp"

namespace novikoff {
namespace {

/// The index of the first value that is not valid, or their number.
template <class Valid>
std::size_t first_fault(Point values, Valid valid) {
  std::size_t i = 0;
  while (i + 4 <= values.size() && !any(~(valid(load(&values[i])) & valid(load(&values[i + 2]))))) i += 4;
  while (i < values.size() && any(valid(both(values[i])))) ++i;
  return i;
}

}  // namespace

Result<void> check_size(double points, double features) {
  if (points > limits::points) return fail(ErrorCode::limit, "The limit is 1,000,000 points.");
  if (features > limits::features) return fail(ErrorCode::limit, "The limit is 10,000 features.");
  if (points * features > limits::values) {
    return fail(ErrorCode::limit, "The limit is 20,000,000 values (points × features).");
  }
  return {};
}

Result<void> check_coordinates(Point x, std::size_t features) {
  const std::size_t at =
      first_fault(x, [](Lanes value) { return (value >= -limits::magnitude) & (value <= limits::magnitude); });
  if (at == x.size()) return {};
  const std::string place = "x[" + std::to_string(at / features) + "][" + std::to_string(at % features) + "]";
  if (!std::isfinite(x[at])) return fail(ErrorCode::data, {"{} is not a finite number.", place});
  return fail(ErrorCode::limit, {"{} is beyond the limit of ±1e100.", place});
}

Result<Dataset> Dataset::make(std::size_t features, Vector x, Point y) {
  if (features == 0) return fail(ErrorCode::data, "Points need at least one feature.");
  const auto sized = check_size(static_cast<double>(y.size()), static_cast<double>(features));
  if (!sized) return std::unexpected(sized.error());
  if (x.size() != y.size() * features) {
    return fail(ErrorCode::data, {"There are {} points but {} labels.", x.size() / features, y.size()});
  }
  if (const auto valid = check_coordinates(x, features); !valid) return std::unexpected(valid.error());

  Dataset data(features);
  data.x_ = std::move(x);
  const std::size_t bad = first_fault(y, [](Lanes label) { return (label == 1) | (label == -1); });
  if (bad < y.size()) return fail(ErrorCode::data, {"y[{}] must be 1 or -1.", bad});
  data.y_.resize(y.size());
  std::ranges::transform(y, data.y_.begin(), [](double label) { return static_cast<std::int8_t>(label > 0 ? 1 : -1); });
  return data;
}

std::size_t Dataset::count(int label) const { return static_cast<std::size_t>(std::ranges::count(y_, label)); }

bool Dataset::has_both_classes() const {
  return !empty() && std::ranges::contains(y_, static_cast<std::int8_t>(-y_[0]));
}

Vector Dataset::magnitudes() const { return finished(Extent::of(*this)).result().largest; }

Dataset Dataset::subset(const Indices& kept) const {
  Dataset result(features_);
  result.reserve(kept.size());
  for (const std::size_t i : kept) result.add(point(i), label(i));
  return result;
}

Indices Dataset::complement(const Indices& indices) const {
  std::vector<bool> named(size());
  for (const std::size_t i : indices) named[i] = true;
  Indices rest;
  rest.reserve(size());
  for (std::size_t i = 0; i < size(); ++i) {
    if (!named[i]) rest.push_back(i);
  }
  return rest;
}

void Dataset::reserve(std::size_t points) {
  x_.reserve(points * features_);
  y_.reserve(points);
}

void Dataset::add(Point x, int label) {
  x_.insert(x_.end(), x.begin(), x.end());
  y_.push_back(static_cast<std::int8_t>(label));
}

}  // namespace novikoff

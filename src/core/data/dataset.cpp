#include "core/data/dataset.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "core/data/extent.hpp"
#include "core/numeric/lanes.hpp"

namespace novikoff {
namespace {

Lanes sizes_at(const double* values) {
  return std::bit_cast<Lanes>(load<LaneMask>(values) & std::numeric_limits<std::int64_t>::max());
}

/// The index of the first value that is beyond the limit or no number, or their count.
std::size_t first_fault(Point values) {
  const auto holds = [&](std::size_t i) { return sizes_at(&values[i]) <= limits::magnitude; };
  std::size_t i = 0;
  while (i + 8 <= values.size() && !any(~((holds(i) & holds(i + 2)) & (holds(i + 4) & holds(i + 6))))) i += 8;
  while (i < values.size() && std::abs(values[i]) <= limits::magnitude) ++i;
  return i;
}

/// Copies labels up to the first that is not ±1, and gives its index or their count.
std::size_t copy_signs(Point labels, std::span<std::int8_t> signs) {
  using Bytes = std::int8_t __attribute__((vector_size(16)));
  std::size_t i = 0;
  for (; i + 4 <= labels.size() && !any((sizes_at(&labels[i]) != 1) | (sizes_at(&labels[i + 2]) != 1)); i += 4) {
    const auto low = std::bit_cast<Bytes>(load(&labels[i]) < 0);
    const auto high = std::bit_cast<Bytes>(load(&labels[i + 2]) < 0);
    const Bytes four = __builtin_shufflevector(low, high, 0, 8, 16, 24, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0) | 1;
    store(&signs[i], load<std::int32_t>(&four));
  }
  for (; i < labels.size() && std::abs(labels[i]) == 1; ++i) signs[i] = static_cast<std::int8_t>(labels[i]);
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
  const std::size_t at = first_fault(x);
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
  data.y_.resize(y.size());
  const std::size_t bad = copy_signs(y, data.y_);
  if (bad < y.size()) return fail(ErrorCode::data, {"y[{}] must be 1 or -1.", bad});
  return data;
}

Result<Dataset> Dataset::make_with_classes(std::size_t features, Vector x, Point y, std::size_t classes) {
  if (classes < 2 || classes > limits::classes) return fail(ErrorCode::limit, "There must be from 2 to 100 classes.");
  Result<Dataset> data = make(features, std::move(x), Vector(y.size(), 1));
  if (!data) return data;
  data->set_classes(classes);
  for (std::size_t i = 0; i < y.size(); ++i) {
    const bool is_class = y[i] >= 0 && y[i] < static_cast<double>(classes) && y[i] == std::floor(y[i]);
    if (!is_class) return fail(ErrorCode::data, {"y[{}] must be a class, from 0 to {}.", i, classes - 1});
    data->set_class(i, static_cast<std::size_t>(y[i]));
  }
  return data;
}

Indices Dataset::class_sizes() const {
  Indices sizes(classes_);
  for (std::size_t i = 0; i < size(); ++i) ++sizes[class_of(i)];
  return sizes;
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
  result.classes_ = classes_;
  result.allows_missing_ = allows_missing_;
  for (const std::size_t i : many_classes() || allows_missing_ ? std::span(kept) : std::span<const std::size_t>()) {
    if (many_classes()) result.class_.push_back(class_[i]);
    for (std::size_t j = 0; allows_missing_ && j < features_; ++j) result.missing_.push_back(is_missing(i, j));
  }
  return result;
}

Dataset Dataset::with_coordinates(std::size_t features, Vector x) const {
  Dataset result(features);
  result.x_ = std::move(x);
  result.y_ = y_;
  result.classes_ = classes_;
  result.class_ = class_;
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
  if (many_classes()) class_.push_back(label > 0 ? 1 : 0);
  if (allows_missing_) missing_.resize(x_.size());
}

void Dataset::add_of_class(Point x, std::size_t of_class) {
  add(x, 1);
  set_class(size() - 1, of_class);
}

void Dataset::append(const Dataset& more) {
  if (more.allows_missing_) allow_missing();
  for (std::size_t i = 0; i < more.size(); ++i) {
    add_of_class(more.point(i), more.class_of(i));
    for (std::size_t j = 0; allows_missing_ && j < features_; ++j) set_missing(size() - 1, j, more.is_missing(i, j));
  }
}

void Dataset::set_classes(std::size_t classes) {
  std::vector<std::uint8_t> each(classes > 2 ? size() : 0);
  for (std::size_t i = 0; i < each.size(); ++i) each[i] = static_cast<std::uint8_t>(class_of(i));
  class_ = std::move(each);
  classes_ = classes;
}

void Dataset::set_class(std::size_t i, std::size_t of_class) {
  y_[i] = of_class == 1 ? 1 : -1;
  if (many_classes()) class_[i] = static_cast<std::uint8_t>(of_class);
}

void Dataset::allow_missing() {
  allows_missing_ = true;
  missing_.resize(x_.size());
}

}  // namespace novikoff

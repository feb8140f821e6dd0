#include "core/dataset.hpp"

#include <algorithm>

namespace novikoff {

Result<void> check_size(double points, double features) {
  if (points > limits::points) return fail(ErrorCode::limit, "The limit is 1,000,000 points.");
  if (features > limits::features) return fail(ErrorCode::limit, "The limit is 10,000 features.");
  if (points * features > limits::values) {
    return fail(ErrorCode::limit, "The limit is 20,000,000 values (points × features).");
  }
  return {};
}

Result<void> check_coordinates(Point x, std::size_t features) {
  const auto bad = std::ranges::find_if(x, [](double value) { return !(std::abs(value) <= limits::magnitude); });
  if (bad == x.end()) return {};
  const auto at = static_cast<std::size_t>(bad - x.begin());
  const std::string place = "x[" + std::to_string(at / features) + "][" + std::to_string(at % features) + "]";
  if (!std::isfinite(*bad)) return fail(ErrorCode::data, place + " is not a finite number.");
  return fail(ErrorCode::limit, place + " is beyond the limit of ±1e100.");
}

Result<Dataset> Dataset::make(std::size_t features, Vector x, Point y) {
  if (features == 0) return fail(ErrorCode::data, "Points need at least one feature.");
  const auto sized = check_size(static_cast<double>(y.size()), static_cast<double>(features));
  if (!sized) return std::unexpected(sized.error());
  if (x.size() != y.size() * features) {
    return fail(ErrorCode::data, "There are " + std::to_string(x.size() / features) + " points but " +
                                     std::to_string(y.size()) + " labels.");
  }
  if (const auto valid = check_coordinates(x, features); !valid) return std::unexpected(valid.error());

  Dataset data(features);
  data.x_ = std::move(x);
  data.y_.reserve(y.size());
  for (const double label : y) {
    if (std::abs(label) != 1) return fail(ErrorCode::data, "y[" + std::to_string(data.size()) + "] must be 1 or -1.");
    data.y_.push_back(static_cast<std::int8_t>(label));
  }
  return data;
}

std::size_t Dataset::count(int label) const { return static_cast<std::size_t>(std::ranges::count(y_, label)); }

Vector Dataset::magnitudes() const {
  Vector largest(features_);
  for (std::size_t i = 0; i < size(); ++i) {
    const Point x = point(i);
    for (std::size_t j = 0; j < features_; ++j) largest[j] = std::max(largest[j], std::abs(x[j]));
  }
  return largest;
}

Dataset Dataset::subset(const Indices& kept) const {
  Dataset result(features_);
  for (const std::size_t i : kept) result.add(point(i), label(i));
  return result;
}

Indices Dataset::complement(const Indices& indices) const {
  std::vector<bool> named(size());
  for (const std::size_t i : indices) named[i] = true;
  Indices rest;
  for (std::size_t i = 0; i < size(); ++i) {
    if (!named[i]) rest.push_back(i);
  }
  return rest;
}

void Dataset::add(Point x, int label) {
  x_.insert(x_.end(), x.begin(), x.end());
  y_.push_back(static_cast<std::int8_t>(label));
}

}  // namespace novikoff

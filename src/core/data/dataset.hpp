#pragma once

#include <cstdint>
#include <memory>

#include "core/numeric/vector.hpp"
#include "core/text/result.hpp"

namespace novikoff {

namespace limits {
inline constexpr std::size_t points = 1'000'000;
inline constexpr std::size_t features = 10'000;
inline constexpr std::size_t classes = 100;
inline constexpr std::size_t values = 20'000'000;
/// Scores are sums of products of two coordinates, and α is an inverse square: this keeps both within doubles.
inline constexpr double magnitude = 1e100;
}  // namespace limits

using Indices = std::vector<std::size_t>;

Result<void> check_size(double points, double features);
/// Every coordinate is finite and within the limit. `x` is row-major.
Result<void> check_coordinates(Point x, std::size_t features);

/// Points xᵢ ∈ ℝⁿ with labels yᵢ ∈ {−1, +1}. Each also has a *class*, counted from 0. With two classes, class 0 is −1
/// and class 1 is +1. With more, the labels mean something only in one of their binary problems (`classes.hpp`).
class Dataset {
 public:
  explicit Dataset(std::size_t features = 2) : features_(features) {}
  /// The way in for outside input. `x` is row-major.
  static Result<Dataset> make(std::size_t features, Vector x, Point y);
  /// The same, where `y` holds classes.
  static Result<Dataset> make_with_classes(std::size_t features, Vector x, Point y, std::size_t classes);

  [[nodiscard]] std::size_t size() const { return y_.size(); }
  [[nodiscard]] bool empty() const { return y_.empty(); }
  [[nodiscard]] std::size_t features() const { return features_; }
  [[nodiscard]] Point point(std::size_t i) const { return {x_.data() + i * features_, features_}; }
  /// The coordinates of the points from `first` up to `last`.
  [[nodiscard]] Point rows(std::size_t first, std::size_t last) const {
    return {x_.data() + first * features_, (last - first) * features_};
  }
  [[nodiscard]] std::span<const std::int8_t> labels() const { return y_; }
  [[nodiscard]] int label(std::size_t i) const { return y_[i]; }
  [[nodiscard]] std::size_t count(int label) const;
  [[nodiscard]] bool has_both_classes() const;
  /// A class may have no points.
  [[nodiscard]] std::size_t classes() const { return classes_; }
  [[nodiscard]] bool many_classes() const { return classes_ > 2; }
  [[nodiscard]] std::size_t class_of(std::size_t i) const {
    return many_classes() ? class_[i] : std::size_t{y_[i] > 0};
  }
  [[nodiscard]] Indices class_sizes() const;
  /// Missing values were allowed when the points were read. Each such cell holds a stand-in.
  [[nodiscard]] bool allows_missing() const { return allows_missing_; }
  [[nodiscard]] bool is_missing(std::size_t i, std::size_t j) const {
    return allows_missing_ && missing_[i * features_ + j];
  }
  [[nodiscard]] std::size_t bytes() const { return x_.size() * sizeof(double) + y_.size(); }
  /// max |xᵢⱼ| for each feature j.
  [[nodiscard]] Vector magnitudes() const;
  [[nodiscard]] Dataset subset(const Indices& kept) const;
  /// The same labels and classes, with other coordinates. `x` is row-major.
  [[nodiscard]] Dataset with_coordinates(std::size_t features, Vector x) const;
  /// The indices that are not among these.
  [[nodiscard]] Indices complement(const Indices& indices) const;

  void reserve(std::size_t points);
  void add(Point x, int label);
  void add_of_class(Point x, std::size_t of_class);
  /// They have as many features and classes.
  void append(const Dataset& more);
  /// From 2 to the limit. Every point's class is below it.
  void set_classes(std::size_t classes);
  void set_class(std::size_t i, std::size_t of_class);
  void allow_missing();
  /// Missing values are allowed.
  void set_missing(std::size_t i, std::size_t j, bool missing) { missing_[i * features_ + j] = missing; }
  std::span<double> coordinates(std::size_t i) { return {x_.data() + i * features_, features_}; }
  void flip(std::size_t i) { y_[i] = static_cast<std::int8_t>(-y_[i]); }

  bool operator==(const Dataset&) const = default;

 private:
  std::size_t features_;
  Vector x_;
  std::vector<std::int8_t> y_;
  std::size_t classes_ = 2;
  std::vector<std::uint8_t> class_;  ///< empty for two classes
  bool allows_missing_ = false;
  std::vector<bool> missing_;  ///< for each cell, if any is allowed to be
};

/// Solvers, undo steps and models share one unchanging copy.
using SharedData = std::shared_ptr<const Dataset>;

inline SharedData share(Dataset data) { return std::make_shared<const Dataset>(std::move(data)); }

}  // namespace novikoff

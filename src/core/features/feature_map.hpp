#pragma once

#include <optional>

#include "core/data/rescaling.hpp"
#include "core/features/formula.hpp"

namespace novikoff {

/// φ(x), as a list of formulas. A learner that has one trains on φ(x) in place of x. The empty one is φ(x) = x.
/// Once it has been fitted to training points, it may end by scaling them.
class FeatureMap {
 public:
  /// They are worked out in one go, so this keeps that within a fraction of a second.
  static constexpr std::uint64_t most_operations = 30'000'000;

  static Result<FeatureMap> parse(std::string_view text);

  [[nodiscard]] bool empty() const { return formulas_.empty() && !scaling_; }
  [[nodiscard]] const std::optional<Rescaling>& scaling() const { return scaling_; }
  /// The same formulas, and then this. It has a shift and a scale for each dimension.
  [[nodiscard]] FeatureMap with_scaling(std::optional<Rescaling> scaling) const;
  [[nodiscard]] std::span<const Formula> formulas() const { return formulas_; }
  /// The formulas as they were typed, with commas between them.
  [[nodiscard]] std::string text() const;
  /// Of φ(x), where x has so many features.
  [[nodiscard]] std::size_t dimensions(std::size_t features) const {
    return formulas_.empty() ? features : formulas_.size();
  }

  /// x has the features that the formulas name. A value may be infinite, or not a number.
  [[nodiscard]] Vector operator()(Point x) const;
  /// The work of that, in a Budget's units.
  [[nodiscard]] std::uint64_t cost() const;
  /// The formulas name only these points' features, and give each point coordinates within the limits.
  [[nodiscard]] Result<void> check(const Dataset& data) const;
  /// φ of each point, with its label. The data has passed the `check`.
  [[nodiscard]] SharedData applied(SharedData data) const;

  bool operator==(const FeatureMap& other) const { return text() == other.text() && scaling_ == other.scaling_; }

 private:
  [[nodiscard]] Result<void> check_formulas(const Dataset& data) const;
  void map_into(Point x, std::span<double> values, Vector& stack) const;

  std::vector<Formula> formulas_;
  std::optional<Rescaling> scaling_;
};

}  // namespace novikoff

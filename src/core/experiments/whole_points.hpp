#pragma once

#include <optional>

#include "core/data/dataset.hpp"
#include "core/model/plane.hpp"

namespace novikoff {

/// The points aᵢ = yᵢx̂ᵢ and a start ŵ₀/η as they are on paper, where 0.1 is a tenth and 1/3 a third. All are multiplied
/// by one number that makes them whole, so that a perceptron can be run on them without rounding.
class WholePoints {
 public:
  __extension__ using Whole = __int128;

  /// The most digits of a coordinate. A sum of ten million of them still fits.
  static constexpr int most_digits = 31;

  /// Empty if a coordinate would have more digits than that.
  static std::optional<WholePoints> of(const Dataset& data, const Plane& start, bool bias);

  [[nodiscard]] std::size_t size() const { return values_.size() / dimensions_ - 1; }
  [[nodiscard]] std::size_t dimensions() const { return dimensions_; }
  [[nodiscard]] std::span<const Whole> start() const { return point(size()); }
  [[nodiscard]] std::span<const Whole> point(std::size_t i) const {
    return std::span(values_).subspan(i * dimensions_, dimensions_);
  }
  /// aᵢ·ŵ ≤ 0, exactly. `rounded` is ŵ in doubles, which is nearly always enough to tell.
  [[nodiscard]] bool is_mistake(std::size_t i, std::span<const Whole> weights, Point rounded) const;
  /// In the data's units again.
  [[nodiscard]] Vector unscaled(std::span<const Whole> weights) const;

 private:
  std::size_t dimensions_ = 1;
  int decimals_ = 0;
  std::int64_t denominator_ = 1;  ///< that number is this times 10^decimals
  std::vector<Whole> values_;     ///< the points' rows, and then the start
  Vector rounded_;
};

}  // namespace novikoff

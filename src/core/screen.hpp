#pragma once

#include <optional>

#include "core/budget.hpp"
#include "core/dataset.hpp"
#include "core/products.hpp"

namespace novikoff {

/// Most of a perceptron's visits only confirm that a point is right. With many features, a copy of the data in single
/// precision proves that in half the time. It never decides a mistake, so a run is the same with it or without.
class Screen {
 public:
  /// `size` is at least ‖x‖ for every point. Empty if the data would gain nothing, or is beyond the range of floats.
  static std::optional<Screen> of(const SharedData& data, double size);

  /// Goes on making the copy, which all copies of the screen share. True once it is complete.
  bool fill(Budget& budget);
  /// After `fill`, takes these weights; or none, until they are given again.
  void aim(Point w);
  void drop_aim() { w_.clear(); }
  [[nodiscard]] bool aimed() const { return !w_.empty(); }

  /// w·x for four points, each within `error` of the value that `dot` gives.
  [[nodiscard]] Four<double> rough_dots(const Four<std::size_t>& points) const;
  [[nodiscard]] double error() const { return error_; }

 private:
  SharedData data_;
  double size_ = 0;
  std::size_t width_ = 0;  ///< the features, padded with zeros to a multiple of 4
  std::shared_ptr<std::vector<float>> rows_;
  std::vector<float> w_;
  double error_ = 0;
};

}  // namespace novikoff

#pragma once

#include <optional>

#include "core/learn/trainer.hpp"
#include "core/numeric/products.hpp"

namespace novikoff {

/// Most of a perceptron's visits only confirm that a point is right. With many features, a copy of the data in single
/// precision proves that sooner, and saves a quarter of a run with 784 features. It never decides a mistake, so a run
/// is the same with it or without.
class Float32Prefilter {
 public:
  /// `size` is at least ‖x‖ for every point. Empty if the data would gain nothing, or is beyond the range of floats.
  static std::optional<Float32Prefilter> of(const SharedData& data, double size);

  /// Takes new weights in a run of several passes with few mistakes, and otherwise goes without.
  void set_weights_if_it_pays(Point w, const Progress& run, Budget& budget);
  /// Goes on making the copy, which all copies of the prefilter share. True once it is complete.
  bool fill(Budget& budget);
  /// Only after `fill`.
  void set_weights(Point w);
  [[nodiscard]] bool has_weights() const { return !w_.empty(); }

  /// w·x for four points, each within `error` of the value that `dot` gives.
  [[nodiscard]] Four<double> rough_dots(const Four<std::size_t>& points) const;
  [[nodiscard]] double error() const { return error_; }
  /// Their scores under `plane`, which has the same weights: rough where a point is proved right, and otherwise exact.
  /// Empty if more than one is in doubt, since it is then quicker to score all four.
  [[nodiscard, gnu::pure]] std::optional<Four<double>> scores(const Four<std::size_t>& points,
                                                              const Plane& plane) const;

 private:
  SharedData data_;
  double size_ = 0;
  std::size_t width_ = 0;  ///< the features, padded with zeros to a multiple of 4
  std::shared_ptr<std::vector<float>> rows_;
  std::vector<float> w_;
  double error_ = 0;
};

}  // namespace novikoff

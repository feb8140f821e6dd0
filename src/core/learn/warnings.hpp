#pragma once

#include "core/learn/training.hpp"

namespace novikoff {

/// Why a model is less than it seems, and the remedy. The page, the library and the command line all use these words.
struct Warning {
  enum class Kind : std::uint8_t {
    narrow_kernel,     ///< the values are a gamma that suits the points, and its σ
    unscaled,          ///< the value is the widest feature's range over the narrowest's
    short_of_optimum,  ///< SMO met its cap for some other reason
    rounded_plane,
    wide_ranges,     ///< the value is as for `unscaled`
    mostly_support,  ///< the value is the percentage of the points that are support vectors
    one_class,
    direct_solver,  ///< SMO has struggled with a linear soft margin
  };

  Kind kind;
  Vector values;

  /// As the library spells it.
  [[nodiscard]] const char* code() const;
  [[nodiscard]] Message message() const;
};

/// How the scale of some points suits the settings of a run.
struct ScaleCheck {
  /// If most points have K < 10⁻³ with every other under an RBF kernel: 1 over the median of ‖x − z‖².
  std::optional<double> suitable_gamma;
  /// For SMO: the widest feature's range over that of the narrowest that varies.
  double range_ratio = 1;

  static Task<ScaleCheck> of(SharedData data, Training training);
  /// For a run that has come to `stop`, with so many training errors.
  [[nodiscard]] std::vector<Warning> warnings(const Training& training, Stop stop, std::size_t errors) const;
};

/// The widest feature's range over that of the narrowest that varies. There must be a point.
Task<double> range_ratio_of(const Dataset& data);
/// Scaling is worth suggesting, for features whose ranges have this ratio.
std::optional<Warning> advise_scaling(const Training& training, double range_ratio);
/// An SVM that needs so many of its points has learnt them by heart, or has too small a C to learn anything.
std::optional<Warning> advise_on_support(const Training& training, std::size_t support_vectors, std::size_t points);
/// `predicted` holds the class that a model gives each of its own training points.
std::optional<Warning> advise_on_predictions(const Dataset& data, const Indices& predicted);

}  // namespace novikoff

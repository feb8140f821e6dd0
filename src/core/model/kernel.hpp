#pragma once

#include <cstdint>

#include "core/data/dataset.hpp"

namespace novikoff {

enum class KernelType : std::uint8_t { linear, polynomial, rbf };

/// K(x, z), an inner product in some feature space. The parameters are LIBSVM's.
///   linear: x·z      polynomial: (scale·x·z + offset)^degree      RBF: exp(−scale·‖x − z‖²)
/// LIBSVM calls the scale γ. Here that letter belongs to Novikoff's margin.
struct Kernel {
  KernelType type = KernelType::linear;
  double scale = 1;
  double offset = 1;
  int degree = 2;

  static constexpr int max_degree = 100;

  [[nodiscard]] double operator()(Point x, Point z) const;
  /// The very same values, for x and each of the points in `rows`.
  void against(Point x, Point rows, std::span<double> out) const;
  /// Turns each x·z into K(x, z), or for the RBF kernel each ‖x − z‖².
  void finish(std::span<double> values) const;
  [[nodiscard]] bool linear() const { return type == KernelType::linear; }
  /// The parameters are ones for which K is an inner product.
  [[nodiscard]] Result<void> check() const;
  /// Sums of K over this data stay within doubles. |K(x, z)| ≤ max K(x, x), so the diagonal decides.
  [[nodiscard]] bool fits(const Dataset& data) const;
  static constexpr double largest_value = 1e250;
  bool operator==(const Kernel&) const = default;
};

/// The textbook writes the RBF kernel with a width, exp(−‖x − z‖²/2σ²), so its scale is 1/2σ².
inline double rbf_scale(double width) { return 1 / (2 * width * width); }

/// To 14 digits, so that a width comes back as it was typed.
inline double rbf_width(double scale) {
  const double width = std::sqrt(0.5 / scale);
  const double shift = std::pow(10, 13 - std::floor(std::log10(width)));
  return std::round(width * shift) / shift;
}

}  // namespace novikoff

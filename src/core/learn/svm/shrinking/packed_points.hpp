#pragma once

#include "core/model/kernel.hpp"
#include "core/numeric/task.hpp"

namespace novikoff {

/// Points laid out so that a row of the Gram matrix comes quickly. Features that most points have lie in panels of 16
/// points, one feature after another. Each of the others has a list of the points that have it. Zeros cost nothing.
///
/// A value may differ from `Kernel`'s in its last digits, but it is the same in any subset, and K(x, z) = K(z, x).
class PackedPoints {
 public:
  static constexpr std::size_t panel = 16;
  /// The length of a row for so many points. What lies beyond the last point is finite, and means nothing.
  static std::size_t padded(std::size_t points) { return (points + panel - 1) / panel * panel; }

  /// All of the points, less `origin` if that is not empty.
  static Task<PackedPoints> of(SharedData data, Kernel kernel, Vector origin);
  /// Some of them, by their indices in the data.
  [[nodiscard]] Task<PackedPoints> subset(Indices members) const;

  [[nodiscard]] std::size_t size() const { return members_.size(); }
  /// K(x, xᵢ) for each x here, where xᵢ is any point of the data. Gives the work done, in a Budget's units.
  std::uint64_t row(std::size_t i, std::span<double> out) const;
  /// x·w for each x here, likewise.
  std::uint64_t products(Point w, std::span<double> out) const;
  /// K(x, x) for each.
  [[nodiscard]] Vector diagonal() const;
  /// The error in a value is at most about so many roundings of the largest K(x, x).
  [[nodiscard]] double roundings() const { return layout_->roundings; }
  /// About the work of one value.
  [[nodiscard]] double value_cost() const { return layout_->value_cost; }

 private:
  struct Layout {
    SharedData data;
    Kernel kernel;
    Vector origin;
    Indices dense, sparse;        ///< the features of each kind
    bool by_differences = false;  ///< ‖x − z‖² is summed as such, and not as ‖x‖² + ‖z‖² − 2x·z
    double roundings = 0, value_cost = 0;

    /// A point as the kernel sees it. `room` holds it if it has to be moved.
    [[nodiscard]] Point point(std::size_t i, Vector& room) const;
    /// ‖x‖², summed in the order of `products`, so that a point's distance from itself is 0.
    [[nodiscard]] double square_of(Point x) const;
  };
  struct Entry {
    std::uint32_t place;
    double value;
  };

  static Task<PackedPoints> packed(std::shared_ptr<const Layout> layout, Indices members);
  std::uint64_t square_distances(Point x, std::span<double> out) const;

  std::shared_ptr<const Layout> layout_;
  Indices members_;
  Vector panels_;
  std::vector<std::vector<Entry>> lists_;  ///< one for each sparse feature
  Vector squares_;                         ///< ‖x‖²
};

}  // namespace novikoff

#pragma once

#include "core/model/kernel.hpp"
#include "core/model/plane.hpp"
#include "core/numeric/function_ref.hpp"

namespace novikoff {

/// The voted perceptron's decision function (Freund and Schapire, 1999): f(x) = Σ cₖ·sign(fₖ(x)), where fₖ is the
/// perceptron after k updates, and cₖ counts the visits after which it was the current one. sign(0) is +1.
///
/// It holds the updates and not the weights, so its size does not grow with the number of features.
struct Vote {
  struct Update {
    std::size_t point = 0;    ///< among `points`
    std::uint64_t visit = 0;  ///< at which it was made, from 1

    bool operator==(const Update&) const = default;
  };

  SharedData points;
  Kernel kernel;
  bool bias = true;
  double rate = 1;
  Plane start;  ///< in units of η. With a kernel it is zero, and its w is empty.
  /// A run's updates. Its later votes share this list, which only grows, so just the first `size` belong to this one.
  std::shared_ptr<const std::vector<Update>> log;
  std::size_t size = 0;
  std::uint64_t visits = 0;  ///< Σ cₖ

  /// It is good until the run goes on.
  [[nodiscard]] std::span<const Update> updates() const { return std::span(*log).first(size); }
  /// cₖ, for k from 0 to `size`.
  [[nodiscard]] std::uint64_t count(std::size_t k) const;
  /// Calls `act(ŵₖ/η, cₖ)` for k from 0 to `size`. The kernel must be linear.
  void for_each_plane(FunctionRef<void(const Plane&, std::uint64_t)> act) const;
  /// The points that caused an update, rising.
  [[nodiscard]] Indices support() const;

  /// `rows` holds `count_of_rows` points. `factor` multiplies each K(xᵢ, x), as `Model::unseen_factor` explains.
  [[nodiscard]] Vector scores(Point rows, std::size_t count_of_rows, double factor = 1) const;
  /// The work of one score, in a Budget's units.
  [[nodiscard]] std::uint64_t cost() const;

  bool operator==(const Vote& other) const;
};

}  // namespace novikoff

#pragma once

#include "core/data/dataset.hpp"
#include "core/numeric/task.hpp"

namespace novikoff {

/// Cholesky's factor L of G = [xᵢ·xⱼ + c], for a list of points that are added in blocks and removed one at a time.
///
/// A point that the earlier ones span would make G singular, so its entry on the diagonal is raised a little.
class GramFactor {
 public:
  GramFactor(const Dataset& data, double constant) : data_(data), constant_(constant) {}

  [[nodiscard]] const Indices& points() const { return points_; }
  [[nodiscard]] const std::vector<const double*>& coordinates() const { return coordinates_; }
  /// Some entry has been raised since the list was last empty.
  [[nodiscard]] bool raised() const { return raised_; }

  Task<> append(Indices more);
  /// Each of `solved` is L⁻¹ of some vector, and stays so when that vector loses the same place.
  void remove(std::size_t place, std::span<Vector> solved);
  void clear();

  /// x ← L⁻¹x, where that is already done for the entries before `first`.
  Task<> forward_substitute(Vector& x, std::size_t first = 0) const;
  /// x ← L⁻ᵀx
  Task<> back_substitute(Vector& x) const;

 private:
  struct Range {
    std::size_t first, last;
  };

  /// Works out these entries of L. Those to their left, and the rows above, are known.
  void fill(Range rows, Range columns);

  const Dataset& data_;
  double constant_;
  Indices points_;
  std::vector<const double*> coordinates_;
  std::vector<Vector> rows_;  ///< of L, each up to the diagonal
  bool raised_ = false;
};

}  // namespace novikoff

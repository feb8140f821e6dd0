#pragma once

#include "homework/exact/problem.hpp"

namespace novikoff::homework {

struct ExerciseRequest {
  enum class Kind : std::uint8_t { perceptron, dual, bound, svm };

  static constexpr std::size_t least_points = 2, most_points = 12;
  static constexpr std::size_t most_updates = 40;

  Kind kind = Kind::perceptron;
  std::uint32_t seed = 1;
  std::size_t points = 4;
  std::optional<std::size_t> updates;          ///< of the cyclic perceptron; not for an SVM
  std::optional<std::size_t> support_vectors;  ///< only for an SVM
};

/// A problem that can be done by hand: points in the plane with small whole coordinates, one right answer, and no
/// denominator above 20 in it.
///
/// Teachers hand out seeds, so no release may change the problem that a request gives. It is the first draw that has
/// those properties, which depend on the mathematics alone and not on any solver's way.
Result<Problem> exercise(const ExerciseRequest& request);

}  // namespace novikoff::homework

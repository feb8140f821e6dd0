#pragma once

#include "core/learn/svm/smo_options.hpp"
#include "core/numeric/task.hpp"

namespace novikoff {

/// A soft margin that doubles can solve, and that has the same support vectors as the one asked for, or nearly.
///
/// Multiplying x by √C makes C = 1. If all the features are then tiny, or all huge, the support vectors have stopped
/// changing with C, so one factor brings them back. Any that are still huge are shrunk, keeping their order of size.
/// On ordinary data neither happens, and it is the very same problem.
struct TemperedProblem {
  Dataset points{0};
  Vector penalties;    ///< the least is 1
  double unit = 1;     ///< the least true C, which turns an α here into a true one
  double typical = 1;  ///< about a point's ‖x‖² here
  int finest = 0;      ///< log₂ of the typical size of the narrowest true feature

  static Task<TemperedProblem> of(const Dataset& data, const SmoOptions& options);
};

}  // namespace novikoff

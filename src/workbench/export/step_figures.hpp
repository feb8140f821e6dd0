#pragma once

#include "workbench/run/step_row.hpp"

namespace novikoff {

/// A number that a learner works out on the way to an update. It is a column of the iteration table, on the screen and
/// in the exports.
struct StepFigure {
  /// The visit that caused an update.
  struct Update {
    double functional_margin;  ///< y·f(x) before it
    double step_size;          ///< τ, or 1/(λt)
  };

  const char* name;  ///< in CSV
  const char* title;
  const char* latex;
  const char* help;
  double (*of)(const Update&);
  bool yes_or_no = false;  ///< it is 1 or 0

  /// NaN at the start, where no point has been visited.
  [[nodiscard]] double in(const StepRow& row, const Dataset& train, const Training& training) const;
};

/// None for a learner whose every update is a mistake and has the same size.
std::span<const StepFigure> step_figures(const Training& training);

}  // namespace novikoff

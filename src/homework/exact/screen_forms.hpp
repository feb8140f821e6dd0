#pragma once

#include "core/text/exact_forms.hpp"
#include "homework/exact/problem.hpp"

namespace novikoff::homework {

/// The exact forms of what the playground shows of a scene. Each comes from solving in doubles and in rationals, and
/// setting the two results of one quantity side by side.
struct ScreenForms {
  /// The most digits of a number in a form that still helps.
  static constexpr std::size_t most_digits = 4;
  /// The page waits for it, so it has a small part of the limit.
  static constexpr std::int64_t work = limits::work / 12;

  ExactForms margins;  ///< R, γ, the bound and the SVM's margin, which hold at every step
  ExactForms steps;    ///< those, and w, b, α and the scores
  /// The update at which the run in doubles leaves the one on paper. From the tie just before it, `steps` does not
  /// hold.
  std::optional<std::size_t> parting;

  static Result<ScreenForms> of(Problem problem);
};

}  // namespace novikoff::homework

#pragma once

#include <concepts>

#include "core/model/plane.hpp"

namespace novikoff {

/// How the playground explains a rule.
struct RuleText {
  /// The c in w ← w + ηcx and b ← b + ηc, for a point with this score and label.
  double (*factor)(double score, int y);
  const char* factor_formula = nullptr;  ///< unless c is just y
  const char* weights;                   ///< the update of w, and what it does
  const char* bias;                      ///< the same for b
  const char* when;                      ///< which points cause an update
  const char* diverged = nullptr;        ///< if the weights can grow without limit
};

/// An online learner in its primal form. `PrimalTrainer` supplies the loop, the orders and the fast paths.
///
/// The plane is kept in units of η, so an update leaves η out. Its b is set back to 0 if there is to be no bias.
/// `score` is the true f(x), except that a `mistake_driven` rule, which updates on mistakes alone, gets only its sign
/// right. That promise is what allows the fast paths.
template <class Rule>
concept UpdateRule = requires(Plane& plane, Point x, int y, double score) {
  { Rule::mistake_driven } -> std::convertible_to<bool>;
  { Rule::needs_update(score, y) } -> std::same_as<bool>;
  { Rule::update(plane, x, y, score) };
  { Rule::text } -> std::convertible_to<RuleText>;
};

}  // namespace novikoff

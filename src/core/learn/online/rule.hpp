#pragma once

#include <concepts>
#include <cstdint>

#include "core/model/plane.hpp"

namespace novikoff {

/// How the playground explains a rule.
struct RuleText {
  const char* factor_formula = nullptr;  ///< the c in w ← w + ηcx and b ← b + ηc, unless c is just y
  const char* weights;                   ///< the update of w, and what it does
  const char* bias;                      ///< the same for b
  const char* when;                      ///< which points cause an update
  const char* diverged = nullptr;        ///< if the weights can grow without limit
};

/// Which visits cause an update. It also decides what the orders that search are looking for.
enum class Trigger : std::uint8_t {
  mistake,      ///< y·f(x) ≤ 0, so only a score's sign matters. That is what allows the fast paths.
  margin,       ///< y·f(x) is too small. The orders search for such a point.
  residual,     ///< f(x) is not y. That is nearly always so, and the orders search for a mistake.
  every_visit,  ///< there is nothing to search for, and the random order draws from all of the points
};

/// An online learner in its primal form. `PrimalTrainer` supplies the loop, the orders and the fast paths.
///
/// The plane is kept in units of η, so an update leaves η out. Its b is set back to 0 if there is to be no bias.
/// `score` is the true f(x), or has only its sign right if the trigger is a mistake. `update` returns its c.
template <class Rule>
concept UpdateRule = requires(Rule rule, Plane& plane, Point x, int y, double score) {
  { Rule::trigger } -> std::convertible_to<Trigger>;
  { rule.needs_update(score, y) } -> std::same_as<bool>;
  { rule.update(plane, x, y, score) } -> std::same_as<double>;
  { Rule::text } -> std::convertible_to<RuleText>;
};

}  // namespace novikoff

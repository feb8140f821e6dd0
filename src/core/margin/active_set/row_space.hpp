#pragma once

#include "core/margin/problem.hpp"

namespace novikoff {

/// The Gram form of a problem with far more features than points. N points span at most N dimensions, and a margin
/// depends only on their inner products G. With G = LLᵀ, the rows of L have the same multipliers, but for rounding.
///
/// G squares the condition of the data, so this only guides a search: the check is made on the problem itself.
Task<MarginProblem> in_row_space(const MarginProblem& problem);

}  // namespace novikoff

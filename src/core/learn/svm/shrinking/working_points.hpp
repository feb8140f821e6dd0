#pragma once

#include "core/learn/svm/smo_selection.hpp"

namespace novikoff {

/// The points for SMO's next round, in order: each whose α is between its bounds, and those at a bound that break the
/// KKT conditions for this `bias`, or are nearest to it. Each direction gives at most `most` of the latter, and one
/// more for every two free points. Where that would leave few out, it is all of them.
Indices working_points(const PairSelection& all, double bias, std::size_t most);

}  // namespace novikoff

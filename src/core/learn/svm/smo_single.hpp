#pragma once

#include "core/learn/svm/smo_pair.hpp"
#include "core/learn/svm/smo_selection.hpp"

namespace novikoff {

// SMO without a bias. There is no Σαy = 0 to keep, so each step changes one multiplier. With b = 0, the KKT conditions
// say that a point whose yα can rise has g ≤ 0, and that one whose yα can fall has g ≥ 0.

/// The point whose step would raise the dual most, and the largest violation of any point. `curvatures` are each
/// point's K(x, x), plus 1/2C for the squared hinge.
PairSelection::First choose_single(const PairSelection& state, Point curvatures);

/// The best α for this point, with all the others fixed. Its error includes no b.
SingleStep solve_single(const PairMember& member, double curvature, double limit);

}  // namespace novikoff

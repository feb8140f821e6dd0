#pragma once

#include "core/numeric/vector.hpp"

namespace novikoff {

/// The dual as a function of the changes d to yα of some free points: g·d − ½dᵀKd, with Σd = 0 and low ≤ d ≤ high.
struct FreePoints {
  Vector gram;  ///< K with the ridges, row by row
  Vector implied_bias, low, high;
};

/// Newton's method on all of those points at once. Where a bound is in the way, that point stops exactly on it and the
/// rest go on. With a large C, it does what takes many thousands of pair steps. Empty if rounding has spoiled K.
Vector newton_changes(FreePoints free);

}  // namespace novikoff

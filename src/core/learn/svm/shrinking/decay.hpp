#pragma once

#include <span>

namespace novikoff {

/// d ← exp(−scale·d), for a multiple of 8 values. It has half of the operations of `exponential`. Its error is a few
/// roundings of 1 rather than of the result, which is all that a sum of kernel values can use. 0 gives exactly 1.
void decay_quickly(std::span<double> values, double scale);

}  // namespace novikoff

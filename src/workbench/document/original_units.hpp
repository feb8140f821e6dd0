#pragma once

#include "core/data/rescaling.hpp"

namespace novikoff {

/// Takes a point back through all of its rescalings. A coordinate that had up to 14 digits, counted from the first of
/// its own or of the mean's, comes back as the very same number, and any other to within rounding error.
void restore_units(std::span<double> x, std::span<const Rescaling> rescalings);

}  // namespace novikoff

#pragma once

#include "core/model/kernel.hpp"

namespace novikoff {

/// Turns each x·z into K(x, z), or for the RBF kernel each ‖x − z‖².
void finish_kernel(const Kernel& kernel, std::span<double> values);

}  // namespace novikoff

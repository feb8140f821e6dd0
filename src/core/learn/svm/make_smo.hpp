#pragma once

#include "core/learn/svm/shrinking/shrinking_smo.hpp"
#include "core/learn/training.hpp"

namespace novikoff {

/// The textbook's `Smo` on few points or without a bias, and otherwise `ShrinkingSmo`, with the default cap.
std::unique_ptr<Trainer> make_smo(SharedData data, const Training& training, const Separation& known,
                                  ShrinkingSmo::Watched watched);

}  // namespace novikoff

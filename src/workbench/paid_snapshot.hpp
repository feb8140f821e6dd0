#pragma once

#include "core/trainer.hpp"

namespace novikoff {

/// A snapshot, with its work charged. A dual form's two planes are each a sum over the support vectors.
inline Snapshot paid_snapshot(const Trainer& trainer, Budget& budget) {
  Snapshot snapshot = trainer.snapshot();
  const Model& model = snapshot.working;
  budget.spend(400 + trainer.bytes() / 8 + (model.kernel().linear() ? 2 * model.cost() * model.support().size() : 0));
  return snapshot;
}

}  // namespace novikoff

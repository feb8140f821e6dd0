#include "core/learn/online/linear_dual_trainer.hpp"

#include "core/learn/caps.hpp"

namespace novikoff {

bool LinearDualTrainer::suits(const Dataset& data, const Kernel& kernel, Order order) {
  return kernel.linear() && data.size() > few_points && order != Order::random && order != Order::worst;
}

std::unique_ptr<Trainer> LinearDualTrainer::clone() const {
  return std::make_unique<LinearDualTrainer>(data_, primal_->clone(), kernel_, rate_);
}

Snapshot LinearDualTrainer::snapshot() const {
  Snapshot now = primal_->snapshot();
  Vector alpha(corrections().begin(), corrections().end());
  now.working = Model(data_, kernel_, alpha, *now.working.plane(), rate_);
  if (auto* step = std::get_if<Visit>(&now.step)) {
    step->score *= rate_;
    --alpha[step->point];
  }
  if (now.visit) now.visit->score *= rate_;
  now.before = Model(data_, kernel_, alpha, *now.before.plane(), rate_, &now.working);
  return now;
}

Vector LinearDualTrainer::scores() const {
  Vector result = primal_->scores();
  for (double& score : result) score *= rate_;
  return result;
}

}  // namespace novikoff

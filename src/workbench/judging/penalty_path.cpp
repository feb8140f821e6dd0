#include "workbench/judging/penalty_path.hpp"

namespace novikoff {

const Vector& PenaltyPath::penalties() {
  static const Vector all{1e-4, 2e-4, 5e-4, 1e-3, 2e-3, 5e-3, 0.01, 0.02, 0.05, 0.1,  0.2,  0.5, 1,
                          2,    5,    10,   20,   50,   100,  200,  500,  1000, 2000, 5000, 1e4};
  return all;
}

bool PenaltyPath::advance(Budget& budget) {
  while (samples_.size() < penalties().size()) {
    if (budget.spent()) return false;
    training_.smo.penalty = penalties()[samples_.size()];
    if (!job_) job_.emplace(points_, training_);
    if (!job_->advance(budget)) return false;
    const Trained end = job_->result();
    job_.reset();
    budget.spend(2000 + points_->bytes());
    Sample& sample = samples_.emplace_back(training_.smo.penalty);
    if (end.end.progress.stop != Stop::converged || !end.kkt) continue;
    // Points on the margin fall short of it by rounding error, which is no slack.
    const bool rounding = end.kkt->slack < 1e-13 * static_cast<double>(points_->size());
    sample = {sample.penalty, true, 1 / std::sqrt(end.kkt->square_norm), rounding ? 0 : end.kkt->slack,
              end.end.model().support().size()};
  }
  return true;
}

double PenaltyPath::share_done() const {
  return static_cast<double>(samples_.size()) / static_cast<double>(penalties().size());
}

}  // namespace novikoff

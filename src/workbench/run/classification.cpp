#include "workbench/run/classification.hpp"

namespace novikoff {

void Classification::advance(Budget& budget) {
  if (!busy()) return;
  if (!job_) job_.emplace(train_, training_);
  if (!job_->advance(budget)) return;
  trained_ = std::make_shared<const TrainedClassifier>(job_->result());
  job_.reset();
  if (trained_->stop() != Stop::not_separable) classifier_ = {trained_, &trained_->classifier};
}

}  // namespace novikoff

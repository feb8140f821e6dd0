#include "workbench/run/classification.hpp"

namespace novikoff {

void Classification::advance(Budget& budget) {
  if (!busy()) return;
  if (!job_) {
    if (!preparing_) preparing_ = ClassifierJob::prepare(train_, training_);
    if (!preparing_->advance(budget)) return;
    job_ = (*std::exchange(preparing_, std::nullopt)).result();
  }
  if (!job_->advance(budget)) return;
  trained_ = std::make_shared<const TrainedClassifier>(job_->result());
  job_.reset();
  if (trained_->stop() != Stop::not_separable) classifier_ = {trained_, &trained_->classifier};
}

}  // namespace novikoff

#include "core/classify/cross_validation.hpp"

#include <algorithm>

#include "core/data/split.hpp"
#include "core/numeric/random.hpp"

namespace novikoff {

Result<void> check_folds(const Dataset& data, const Indices& fold_of) {
  if (fold_of.size() != data.size() || fold_of.empty() || std::ranges::max(fold_of) >= data.size()) {
    return fail(ErrorCode::option, "Each point needs one fold, counted from 0.");
  }
  const std::size_t folds = std::ranges::max(fold_of) + 1;
  // A class is lost with a fold that holds all of it.
  Indices sizes(folds);
  Indices only_fold(data.classes(), folds + 1);
  for (std::size_t i = 0; i < data.size(); ++i) {
    ++sizes[fold_of[i]];
    std::size_t& only = only_fold[data.class_of(i)];
    only = only > folds || only == fold_of[i] ? fold_of[i] : folds;
  }
  if (folds < 2 || std::ranges::contains(sizes, 0U)) {
    return fail(ErrorCode::option, "There must be two folds or more, and each needs a point.");
  }
  std::erase(only_fold, folds + 1);
  for (const std::size_t fold : only_fold) {
    const auto lost = static_cast<std::size_t>(fold < folds ? std::ranges::count(only_fold, fold) : 0);
    if (only_fold.size() - lost >= 2) continue;
    return fail(ErrorCode::data, "Cross-validation needs two classes that each have points in more than one fold.");
  }
  return {};
}

Result<Indices> seeded_folds(const Dataset& data, std::size_t folds, std::uint32_t seed) {
  if (folds < 2 || folds > data.size()) {
    return fail(ErrorCode::option, {"The folds must be from 2 to the number of training points, {}.", data.size()});
  }
  Indices fold_of = stratified_folds(data, folds, seed);
  // Points are dealt class by class. A leave-one-out that is stopped early should have met a fair sample of them.
  if (folds == data.size()) Random(seed, Random::Stream::order).shuffle(fold_of);
  return check_folds(data, fold_of).transform([&] { return std::move(fold_of); });
}

CrossValidation::CrossValidation(SharedData data, const Training& training, Indices fold_of)
    : data_(std::move(data)),
      training_(without_picks(training)),
      fold_of_(std::move(fold_of)),
      folds_(std::ranges::max(fold_of_) + 1),
      wants_bound_(training.is_svm() && folds_ == data_->size()),
      evaluation_(data_->classes()) {}

std::optional<TrainedClassifier> CrossValidation::train(Budget& budget) {
  if (!job_) {
    held_out_.clear();
    for (std::size_t i = 0; i < fold_of_.size() && !wants_bound_; ++i) {
      if (fold_of_[i] == accuracies_.size()) held_out_.push_back(i);
    }
    job_.emplace(share(data_->subset(data_->complement(held_out_))), training_);
    budget.spend(data_->bytes());
  }
  if (!job_->advance(budget)) return std::nullopt;
  TrainedClassifier trained = std::exchange(job_, {})->result();
  if (trained.stop() == Stop::not_separable) {
    fault_ = "Some of the training points have no hard margin. Use a soft margin.";
  } else if (trained.stop() == Stop::range) {
    fault_ = training_.learner().why_out_of_range({.visits = 1});
  }
  if (fault_) return std::nullopt;
  return trained;
}

void CrossValidation::predict_fold(Budget& budget) {
  for (const std::uint64_t cost = classifier_->cost(); predicted_ < held_out_.size(); budget.spend(cost)) {
    if (budget.spent()) return;
    const std::size_t i = held_out_[predicted_++];
    evaluation_.add(data_->class_of(i), classifier_->decide(*data_, i));
    points_.push_back(i);
    if (evaluation_.predicted().back() == data_->class_of(i)) ++correct_;
  }
  accuracies_.push_back(static_cast<double>(std::exchange(correct_, 0)) /
                        static_cast<double>(std::exchange(predicted_, 0)));
  classifier_.reset();
}

bool CrossValidation::advance(Budget& budget) {
  while (!done() && !budget.spent()) {
    if (classifier_) {
      predict_fold(budget);
    } else if (std::optional<TrainedClassifier> trained = train(budget); trained && wants_bound_) {
      if (trained->stop() == Stop::converged) support_vectors_ = trained->support_vectors(*data_).size();
      wants_bound_ = false;
    } else if (trained) {
      if (trained->stop() != Stop::converged) ++unconverged_;
      classifier_ = std::move(trained->classifier);
    }
  }
  return done();
}

double CrossValidation::share_done() const {
  const double in_fold = job_ && !wants_bound_ ? job_->share_done() : 0;
  return (static_cast<double>(accuracies_.size()) + (classifier_ ? 1 : in_fold)) / static_cast<double>(folds_);
}

}  // namespace novikoff

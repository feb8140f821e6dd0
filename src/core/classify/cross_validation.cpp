#include "core/classify/cross_validation.hpp"

#include <algorithm>

#include "core/data/split.hpp"
#include "core/numeric/random.hpp"
#include "core/sharing/archive.hpp"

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

Training for_folds(Training training) {
  training.smo.any_steps = true;
  return without_picks(std::move(training));
}

CrossValidation::CrossValidation(SharedData data, const Training& training, Indices fold_of)
    : training_(for_folds(training)),
      folding_(std::move(data), std::move(fold_of), training),
      outcomes_(folding_.runs()),
      evaluation_(folding_.data->classes()) {
  divide(folding_.runs());
}

bool CrossValidation::work_on(std::size_t part, Budget& budget) {
  if (!job_) job_.emplace(folding_, part, training_, budget);
  if (!job_->advance(budget)) return false;
  outcomes_[part] = job_->outcome();
  return true;
}

bool CrossValidation::combine(std::size_t part) {
  const FoldOutcome outcome = std::exchange(outcomes_[part], {});
  fault_ = why_no_model(outcome.stop, training_);
  if (fault_) return false;
  const Indices held_out = folding_.held_out(part);
  if (held_out.empty()) {
    if (outcome.stop == Stop::converged) support_vectors_ = outcome.support_vectors;
    return true;
  }
  if (outcome.stop != Stop::converged) ++unconverged_;
  const std::size_t classes = folding_.data->classes();
  for (std::size_t k = 0; k < held_out.size(); ++k) {
    evaluation_.add(folding_.data->class_of(held_out[k]), outcome.predicted[k],
                    Point(outcome.class_scores).subspan(k * classes, classes));
    points_.push_back(held_out[k]);
  }
  accuracies_.push_back(static_cast<double>(outcome.correct) / static_cast<double>(held_out.size()));
  return true;
}

void CrossValidation::describe(Archive& archive) const {
  archive.put(Kind::cross_validation, training_, folding_.fold_of, folding_.data);
}

void CrossValidation::transfer(std::size_t part, Archive& archive) {
  auto& [stop, support_vectors, correct, predicted, class_scores] = outcomes_[part];
  archive(stop, support_vectors, correct, predicted, class_scores);
  if (!archive.reading()) outcomes_[part] = {};
}

double CrossValidation::share_done() const { return share_with(job_ ? job_->share_done() : 0); }

}  // namespace novikoff

#include "core/classify/fold.hpp"

#include <algorithm>

#include "core/classify/block_scorer.hpp"
#include "core/data/copying.hpp"
#include "core/data/missing.hpp"

namespace novikoff {
namespace {

Task<FoldOutcome> predict_fold(TrainedClassifier trained, SharedData data, Indices held_out) {
  FoldOutcome outcome{trained.stop()};
  if (why_no_model(outcome.stop, trained.fitted)) co_return outcome;
  if (held_out.empty()) outcome.support_vectors = trained.support_vectors(*data).size();
  const Classifier& classifier = trained.classifier;
  const BlockScorer scorer(classifier, held_out.size());
  for (std::size_t first = 0; first < held_out.size(); first += scorer.block()) {
    const auto some = std::span(held_out).subspan(first, std::min(scorer.block(), held_out.size() - first));
    const SharedData block = classifier.feature_map.applied(
        with_missing_filled(share(data->subset(Indices(some.begin(), some.end()))), classifier.fill));
    const std::vector<Vector> by_model = scorer.scores(*block);
    for (std::size_t k = 0; k < some.size(); ++k) {
      Vector scores(by_model.size());
      for (std::size_t p = 0; p < scores.size(); ++p) scores[p] = by_model[p][k];
      const Decision decision = classifier.decide_by(std::move(scores));
      if (decision.predicted == block->class_of(k)) ++outcome.correct;
      outcome.predicted.push_back(decision.predicted);
      outcome.class_scores.append_range(decision.class_scores);
    }
    co_yield some.size() * scorer.cost();
  }
  co_return outcome;
}

Task<std::optional<ClassifierJob>> prepare_fold(SharedData data, Indices kept, Training training) {
  if (kept.size() < data->size()) data = share(co_await subset_in_slices(*data, std::move(kept)));
  co_return co_await ClassifierJob::prepare(std::move(data), std::move(training));
}

}  // namespace

Folding::Folding(SharedData points, Indices fold_of_each, const Training& training)
    : data(std::move(points)),
      fold_of(std::move(fold_of_each)),
      folds(std::ranges::max(fold_of) + 1),
      has_bound(training.is_svm() && folds == data->size()) {}

Indices Folding::held_out(std::size_t run) const {
  Indices found;
  for (std::size_t i = 0; i < fold_of.size(); ++i) {
    if (fold_of[i] + (has_bound ? 1 : 0) == run) found.push_back(i);
  }
  return found;
}

DividedWork::Size Folding::size(const Training& training) const {
  return {data->size(), std::max(data->features(), training.feature_map.dimensions(data->features()))};
}

std::optional<Message> why_no_model(Stop stop, const Training& training) {
  if (stop == Stop::not_separable) return "Some of the training points have no hard margin. Use a soft margin.";
  if (stop == Stop::range) return training.learner().why_out_of_range({.visits = 1});
  return std::nullopt;
}

FoldJob::FoldJob(const Folding& folding, std::size_t run, const Training& training, Budget& budget)
    : data_(folding.data), held_out_(folding.held_out(run)) {
  preparing_ = prepare_fold(data_, data_->complement(held_out_), training);
  budget.spend(std::uint64_t{10} * data_->size());
}

bool FoldJob::advance(Budget& budget) {
  if (preparing_) {
    if (!preparing_->advance(budget)) return false;
    training_ = (*std::exchange(preparing_, std::nullopt)).result();
  }
  if (training_) {
    if (!training_->advance(budget)) return false;
    predicting_.emplace(predict_fold(training_->result(), data_, std::move(held_out_)));
    training_.reset();
  }
  return predicting_->advance(budget);
}

}  // namespace novikoff

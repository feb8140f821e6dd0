#include "core/sharing/borrowed_work.hpp"

#include "core/classify/tuning.hpp"
#include "core/experiments/learning_curve.hpp"

namespace novikoff {
namespace {

/// Each case reads what its own `describe` writes.
std::shared_ptr<DividedWork> copy_from(Archive& archive) {
  Training training;
  SharedData data;
  Indices fold_of;
  std::vector<Training> learners;
  ExperimentData source;
  switch (archive.take<DividedWork::Kind>()) {
    using enum DividedWork::Kind;
    case classifier: archive(training, data); return std::make_shared<ClassifierJob>(data, training);
    case cross_validation:
      archive(training, fold_of, data);
      return std::make_shared<CrossValidation>(data, training, fold_of);
    case tuning: {
      Grid grid;
      archive(training, grid.penalties, grid.gammas, fold_of, data);
      return std::make_shared<Tuning>(data, training, grid, fold_of);
    }
    case repeat: {
      RepeatOptions options;
      std::optional<std::size_t> subset;
      double share_of_work = 1;
      archive(learners, options, subset, share_of_work, source);
      return std::make_shared<Repeat>(source, learners, options, subset, share_of_work);
    }
    case learning_curve: {
      LearningCurveOptions options;
      auto& [draw, sizes, repeats, seed, test_points] = options;
      archive(learners, draw, sizes, repeats, seed, test_points, source);
      return std::make_shared<LearningCurve>(source, learners, options);
    }
  }
  std::unreachable();
}

}  // namespace

BorrowedWork::BorrowedWork(Archive description) : work_(copy_from(description)) {}

bool BorrowedWork::advance(std::size_t part, Budget& budget) {
  if (!work_->work_on(part, budget)) return false;
  work_->drop_part();
  Archive outcome;
  work_->transfer(part, outcome);
  outcomes_.put(part, outcome.bytes());
  return true;
}

}  // namespace novikoff

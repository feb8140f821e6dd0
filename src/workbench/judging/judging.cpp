#include "workbench/judging/judging.hpp"

namespace novikoff {
namespace {

bool unfinished(Phase phase) { return phase == Phase::idle || phase == Phase::running; }

/// The same for all settings that differ only in what the search varies.
Training but_for_grid(Training training) {
  const Grid grid = Grid::usual(training);
  if (!grid.penalties.empty()) training.smo.penalty = 1;
  if (!grid.gammas.empty()) setting_with_key("kernel.gamma").field.set(training, 1);
  return training;
}

/// The direct solver, with as much of these settings as shapes its problem.
Training for_penalty_path(const Training& training) {
  const SmoOptions& svm = training.smo;
  return {.algorithm = Algorithm::soft_svm,
          .smo = {.loss = svm.loss, .bias = svm.bias, .weighting = svm.weighting, .typed_weights = svm.typed_weights},
          .feature_map = training.feature_map,
          .scale = training.scale};
}

bool assesses(const Workbench& bench) {
  return (bench.laboratory().watching().assessment || bench.scene().data->many_classes()) && bench.classifier();
}

}  // namespace

Result<Indices> Judging::folds() const {
  const std::size_t count = folding_.folds == Validation::leave_one_out ? train_->size() : folding_.folds;
  return training_.check(*train_).and_then([&] { return seeded_folds(*train_, count, folding_.seed); });
}

void Judging::start_validation() {
  if (Result<Indices> fold_of = folds()) {
    validation_.start({train_, training_, *std::move(fold_of)});
  } else {
    obstacle_ = fold_of.error().translatable;
  }
}

Result<void> Judging::start_tuning() {
  const Grid grid = Grid::usual(training_);
  return grid.check(training_).and_then([&] { return folds(); }).transform([&](Indices fold_of) {
    tuning_.start({train_, training_, grid, std::move(fold_of)});
  });
}

Result<void> Judging::act(lab::Action action) {
  using enum lab::Action;
  if (action == tune && tuning_.phase() == Phase::idle) return start_tuning();
  if (action == tune) tuning_.resume();
  if (action == cancel_tuning) tuning_.cancel();
  if (action == validate) validation_.resume();
  if (action == cancel_validation) validation_.cancel();
  if (action == chart_penalties) penalties_.resume();
  if (action == cancel_penalties) penalties_.cancel();
  for (Experiment<Assessment>* each : {&on_test_, &on_training_}) {
    if (action == assess) each->resume();
    if (action == cancel_assessment) each->cancel();
  }
  return {};
}

void Judging::cancel() {
  on_test_.cancel();
  on_training_.cancel();
  validation_.cancel();
  tuning_.cancel();
  penalties_.cancel();
}

void Judging::follow_classifier(const Workbench& bench) {
  if (std::exchange(classifier_, bench.classifier()) == bench.classifier()) return;
  on_test_.drop();
  on_training_.drop();
}

void Judging::recall_search(const Workbench& bench) {
  if (!earlier_search_ || earlier_search_->folding != folding_ ||
      earlier_search_->training != but_for_grid(training_) ||
      !same_values(*earlier_search_->train, *train_, {bench.scene().last_moved})) {
    return;
  }
  tuning_ = std::move(earlier_search_->tuning);
  earlier_search_.reset();
}

void Judging::follow(const Workbench& bench) {
  follow_classifier(bench);
  const SharedData train = std::exchange(train_, bench.analysis().all_train());
  const Training training = std::exchange(training_, without_picks(bench.scene().training));
  const bool same_points = same_values(*train, *train_, {bench.scene().last_moved});
  const Validation folding = std::exchange(folding_, bench.scene().validation);
  const bool same_folds = folding == folding_ && same_points;
  const bool same_problem = std::exchange(problem_, bench.analysis().problem()) == bench.analysis().problem();
  if (!same_folds || training != training_) {
    validation_.drop();
    obstacle_.reset();
  }
  if (!same_folds || but_for_grid(training) != but_for_grid(training_)) {
    Search dropped{train, but_for_grid(training), folding, std::exchange(tuning_, {})};
    recall_search(bench);
    if (dropped.tuning.finished() != nullptr) earlier_search_ = std::move(dropped);
  }
  if (!same_points || !same_problem || !has_penalty_path(training_) ||
      for_penalty_path(training) != for_penalty_path(training_)) {
    penalties_.drop();
  }
}

bool Judging::test_due(const Workbench& bench) const {
  return assesses(bench) && !bench.analysis().test_points().empty() && unfinished(on_test_.phase());
}

bool Judging::training_due(const Workbench& bench) const {
  return assesses(bench) && !train_->empty() && unfinished(on_training_.phase());
}

bool Judging::validation_due(const Workbench& bench) const {
  return bench.laboratory().watching().validation && !obstacle_ && unfinished(validation_.phase());
}

bool Judging::penalties_due(const Workbench& bench) const {
  return bench.laboratory().watching().penalties && has_penalty_path(training_) && unfinished(penalties_.phase()) &&
         bench.analysis().train()->has_both_classes();
}

void Judging::advance(const Workbench& bench, Budget& budget) {
  follow_classifier(bench);
  const Analysis& analysis = bench.analysis();
  const SharedData& data = bench.scene().data;
  // Both start at once, so that one cancelling stops both.
  if (test_due(bench) && !on_test_.job()) on_test_.start({classifier_, data, analysis.test_points()});
  if (training_due(bench) && !on_training_.job()) {
    on_training_.start({classifier_, data, data->complement(analysis.test_points())});
  }
  if (test_due(bench)) on_test_.advance(budget);
  if (training_due(bench)) on_training_.advance(budget);
  if (validation_due(bench)) {
    if (!validation_.job()) start_validation();
    validation_.advance(budget);
  }
  if (penalties_due(bench)) {
    if (!penalties_.job()) penalties_.start({analysis.train(), analysis.fitted(for_penalty_path(training_)).smo});
    penalties_.advance(budget);
  }
  tuning_.advance(budget);
}

bool Judging::busy(const Workbench& bench) const {
  return test_due(bench) || training_due(bench) || validation_due(bench) || penalties_due(bench) || tuning_.running();
}

const Tuning::Cell* Judging::present_cell() const {
  if (!tuning_.job()) return nullptr;
  for (const Tuning::Cell& cell : tuning_.job()->cells()) {
    if (tuning_.job()->at(cell, training_) == training_) return &cell;
  }
  return nullptr;
}

std::optional<double> Judging::validated_accuracy() const {
  if (const CrossValidation* job = validation_.finished(); job != nullptr && !job->fault()) {
    return job->evaluation().confusion().accuracy();
  }
  const Tuning::Cell* cell = present_cell();
  return cell != nullptr ? cell->accuracy : std::nullopt;
}

}  // namespace novikoff

#include "workbench/run/player.hpp"

#include "core/experiments/threshold_sweep.hpp"

namespace novikoff {

void Player::follow(Scene scene, SharedAnalysis analysis) {
  const bool changed = analysis != analysis_ || scene.training != scene_.training;
  if (changed) fitted_ = analysis->fitted(scene.training);
  if (thresholds_ && changed) {
    Training with_same_threshold = scene.training;
    with_same_threshold.perceptron.threshold = scene_.training.perceptron.threshold;
    if (analysis != analysis_ || with_same_threshold != scene_.training) thresholds_.reset();
  }
  if (run_ && changed) {
    const Progress now = destination();
    const bool follows_end = run_->timeline().goal() == Goal{} || (now.stop != Stop::running && now.steps > 0);
    goal_ = follows_end ? Goal{} : Goal{.steps = now.steps};
    run_.reset();
  }
  scene_ = std::move(scene);
  analysis_ = std::move(analysis);
}

void Player::seek(const Goal& goal) {
  goal_ = goal;
  if (run_) run_->seek(goal);
}

void Player::set_stopped(bool stopped) {
  if (run_) stopped ? run_->stop() : run_->resume();
}

Progress Player::destination() const {
  Progress now = run_ ? run_->timeline().cursor().progress() : Progress{};
  if (run_ && !run_->timeline().seeking()) return now;
  const Goal& goal = run_ ? run_->timeline().goal() : goal_;
  if (goal.steps != Goal::never) now.steps = goal.steps;
  if (goal.visits != Goal::never) now.visits = goal.visits;
  if (goal.epochs != Goal::never) now.epochs = goal.epochs;
  if (!run_ || !run_->timeline().explored()) return now;
  const Progress& end = run_->timeline().frontier();
  return goal == Goal{} || now.steps > end.steps || now.visits > end.visits ? end : now;
}

Goal Player::position() const {
  if (!run_) return goal_;
  if (run_->timeline().seeking()) return run_->timeline().goal();
  const Progress& now = run_->timeline().cursor().progress();
  if (now.stop != Stop::running && (now.steps > 0 || now.visits > 0)) return {};
  return run_->timeline().cursor().snapshot().visit ? Goal{.visits = now.visits} : Goal{.steps = now.steps};
}

bool Player::can_train() const {
  const Dataset& train = *analysis_->train();
  return scene_.training.learner().maximises_margin ? train.has_both_classes() : !train.empty();
}

void Player::advance(Budget& budget) {
  if (!run_ && can_train()) {
    run_.emplace(fitted_, *analysis_, goal_);
    const Dataset& train = *analysis_->train();
    // A trainer starts with a pass or two over the points.
    budget.spend(run_->measured() ? run_->metrics().cost(train) : std::uint64_t{train.size()} * (train.features() + 8));
    const auto& bound = analysis_->separation().bound;
    if (!thresholds_ && bound && fitted_.learner().theorem == Theorem::margin) {
      thresholds_ = std::make_shared<ThresholdSweep>(analysis_->train(), fitted_, *bound);
    }
  }
  if (run_) run_->advance(budget);
  if (thresholds_ && !run_->busy()) thresholds_->advance(budget);
}

bool Player::busy() const {
  return !analysis_->done() || (run_ ? run_->busy() : can_train()) || (thresholds_ && !thresholds_->done());
}

}  // namespace novikoff

#include "workbench/run/player.hpp"

#include <algorithm>

namespace novikoff {

void Player::follow(Scene scene, SharedAnalysis analysis) {
  if (run_ && (analysis != analysis_ || scene.training != scene_.training)) {
    const Progress now = destination();
    const bool follows_end = run_->timeline().goal() == Goal{} || (now.stop != Stop::running && now.steps > 0);
    goal_ = follows_end ? Goal{} : Goal{.steps = now.steps};
    run_.reset();
  }
  scene_ = std::move(scene);
  analysis_ = std::move(analysis);
}

void Player::play_or_pause() {
  playing_ = !playing_ && can_train();
  steps_due_ = 1;
  if (playing_ && at_end()) {
    steps_due_ = 0;
    seek({.steps = 0});
  }
}

void Player::act(Action action) {
  const Progress now = destination();
  const auto before = [](std::uint64_t count) { return count - std::min<std::uint64_t>(count, 1); };
  switch (action) {
    case Action::play_or_pause: play_or_pause(); break;
    case Action::rewind: go_to({.steps = 0}); break;
    case Action::step_back: go_to({.steps = before(now.steps)}); break;
    case Action::step: go_to({.steps = now.steps + 1}); break;
    case Action::visit: go_to({.visits = now.visits + 1}); break;
    case Action::epoch: go_to({.epochs = now.epochs + 1}); break;
    case Action::run_to_end: go_to({}); break;
    case Action::visit_back: {
      // An order that searches makes a whole pass of visits at once.
      const Order order = scene_.training.perceptron.order;
      const bool searches = scene_.training.learner().online() && (order == Order::random || order == Order::worst);
      go_to(searches ? Goal{.epochs = before(now.epochs)} : Goal{.visits = before(now.visits)});
      break;
    }
    case Action::stop:
    case Action::resume:
      playing_ = false;
      if (run_) action == Action::stop ? run_->stop() : run_->resume();
      break;
    default: break;
  }
}

void Player::go_to(const Goal& goal) {
  playing_ = false;
  seek(goal);
}

void Player::seek(const Goal& goal) {
  goal_ = goal;
  if (run_) run_->seek(goal);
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

void Player::tick(double steps) {
  if (!playing_ || !run_ || run_->timeline().seeking()) return;
  steps_due_ += steps;
  const auto whole = static_cast<std::uint64_t>(steps_due_);
  steps_due_ -= static_cast<double>(whole);
  if (whole > 0) seek({.steps = destination().steps + whole});
}

void Player::advance(Budget& budget) {
  if (!run_ && can_train()) {
    run_.emplace(scene_, *analysis_, goal_);
    budget.spend(run_->metrics().cost(*analysis_->train()));
  }
  if (run_) run_->advance(budget);
  if (!run_ || (at_end() && !run_->timeline().seeking())) playing_ = false;
}

}  // namespace novikoff

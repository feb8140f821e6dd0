#include "workbench/workbench.hpp"

#include <algorithm>

#include "workbench/data_change.hpp"
#include "workbench/presets.hpp"

namespace novikoff {
namespace {

constexpr std::size_t least_for_warm_start = 1000;

/// A step of the one's run says nothing about where to be in the other's.
bool unrelated_runs(const Scene& a, const Scene& b) {
  return data_change(a, b) == DataChange::replaced || a.training.algorithm != b.training.algorithm;
}

}  // namespace

Workbench::Workbench()
    : history_(*edited({}, edit::LoadPreset{std::string(first_preset)})), analysis_(history_.present()) {}

Result<void> Workbench::apply(const Command& command) {
  return std::visit([this](const auto& each) { return this->handle(each); }, command);
}

Result<void> Workbench::handle(const Edit& edit) {
  return edited(scene(), edit).transform([&](Scene after) {
    const Scene before = scene();
    if (unrelated_runs(before, after)) history_.set_position(position());
    history_.record(std::move(after));
    follow_scene(before);
    if (unrelated_runs(before, scene())) go_to_start_of_algorithm();
  });
}

/// After an edit the cursor keeps its step. At the end of a run it stays at the end, so the answer follows a drag.
void Workbench::follow_scene(const Scene& before) {
  const bool same_points = scene().same_points(before);
  if (same_points && scene().training == before.training) return;
  rival_.reset();
  laboratory_.follow(before, scene());

  if (run_) {
    const Progress now = heading();
    const bool follows_end = run_->timeline().goal() == Goal{} || (now.stop != Stop::running && now.steps > 0);
    goal_ = follows_end ? Goal{} : Goal{.steps = now.steps};
    run_.reset();
  }
  if (!same_points || !analysis_.serves(scene().training)) {
    // Where α is not unique a warm start may end on another one, so it is kept for the drags that need its speed.
    const auto& svm = analysis_.linear().svm;
    const bool warm = svm && scene().data->size() >= least_for_warm_start && scene().data_id == before.data_id;
    analysis_ = Analysis(scene(), warm ? svm->support : Indices{});
  }
}

/// The exact SVM opens on its answer; the others are about getting there.
void Workbench::go_to_start_of_algorithm() {
  playing_ = false;
  seek(scene().training.algorithm == Algorithm::hard_margin_svm ? Goal{} : Goal{.steps = 0});
}

Result<void> Workbench::handle(Action action) {
  switch (action) {
    case Action::undo:
    case Action::redo: {
      const Scene before = scene();
      history_.set_position(position());
      action == Action::undo ? history_.undo() : history_.redo();
      follow_scene(before);
      if (unrelated_runs(before, scene())) return handle(Seek{history_.position()});
      break;
    }
    case Action::begin_gesture:
      history_.set_position(position());
      history_.begin_gesture();
      break;
    case Action::end_gesture: history_.end_gesture(); break;
    case Action::play_or_pause:
      playing_ = !playing_ && can_train();
      owed_steps_ = 1;
      if (playing_ && at_end()) {
        owed_steps_ = 0;
        seek({.steps = 0});
      }
      break;
    default: move_cursor(action);
  }
  return {};
}

void Workbench::move_cursor(Action action) {
  playing_ = false;
  const Progress now = heading();
  const auto before = [](std::uint64_t count) { return count - std::min<std::uint64_t>(count, 1); };
  switch (action) {
    case Action::rewind: seek({.steps = 0}); break;
    case Action::step_back: seek({.steps = before(now.steps)}); break;
    case Action::step: seek({.steps = now.steps + 1}); break;
    case Action::visit: seek({.visits = now.visits + 1}); break;
    case Action::epoch: seek({.epochs = now.epochs + 1}); break;
    case Action::run_to_end: seek({}); break;
    case Action::visit_back: {
      // An order that searches makes a whole pass of visits at once.
      const Order order = scene().training.perceptron.order;
      const bool searches = !scene().training.is_svm() && (order == Order::random || order == Order::worst);
      seek(searches ? Goal{.epochs = before(now.epochs)} : Goal{.visits = before(now.visits)});
      break;
    }
    case Action::stop:
      if (run_) run_->stop();
      laboratory_.cancel();
      break;
    case Action::resume:
      if (run_) run_->resume();
      break;
    default: break;
  }
}

Result<void> Workbench::handle(const Seek& command) {
  playing_ = false;
  seek(command.goal);
  return {};
}

Result<void> Workbench::handle(const SetSpeed& command) {
  if (!std::isfinite(command.steps_a_second) || command.steps_a_second <= 0 || command.steps_a_second > 1e9) {
    return fail(ErrorCode::option, "The speed must be a positive number of steps a second.");
  }
  speed_ = command.steps_a_second;
  return {};
}

Result<void> Workbench::handle(const Pick& pick) {
  if (pick.point >= scene().data->size()) return fail(ErrorCode::data, "There is no such point.");
  const std::optional<std::size_t> point = analysis_.train_index(pick.point);
  if (!point) return fail(ErrorCode::data, "That point is held out for testing.");

  Training training = scene().training;
  Indices& picks = training.perceptron.picks;
  if (run_) picks.resize(std::min<std::size_t>(picks.size(), static_cast<std::size_t>(heading().visits)));
  picks.push_back(*point);
  training.perceptron.order = Order::manual;
  return handle(edit::SetTraining{.training = training, .picked_by_hand = true}).transform([&] {
    move_cursor(Action::run_to_end);
  });
}

Result<void> Workbench::handle(const RunRival& command) {
  rival_wanted_ = command.wanted;
  rival_.reset();
  return {};
}

bool Workbench::rival_pending() const {
  return rival_wanted_ && run_ && scene().training.is_svm() && (!rival_ || rival_->progress().stop == Stop::running);
}

std::optional<Snapshot> Workbench::rival() const {
  if (!rival_ || rival_pending()) return std::nullopt;
  return rival_->snapshot();
}

void Workbench::seek(const Goal& goal) {
  goal_ = goal;
  if (run_) run_->seek(goal);
}

Progress Workbench::heading() const {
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

Goal Workbench::position() const {
  if (!run_) return goal_;
  if (run_->timeline().seeking()) return run_->timeline().goal();
  const Progress& now = run_->timeline().cursor().progress();
  if (now.stop != Stop::running && (now.steps > 0 || now.visits > 0)) return {};
  return run_->timeline().cursor().snapshot().visit ? Goal{.visits = now.visits} : Goal{.steps = now.steps};
}

bool Workbench::can_train() const {
  return scene().training.is_svm() ? analysis_.train()->has_both_classes() : !analysis_.train()->empty();
}

void Workbench::tick(double seconds) {
  if (!playing_ || !run_ || run_->timeline().seeking()) return;
  owed_steps_ += seconds * speed_;
  const auto steps = static_cast<std::uint64_t>(owed_steps_);
  owed_steps_ -= static_cast<double>(steps);
  if (steps > 0) seek({.steps = heading().steps + steps});
}

void Workbench::advance(Budget& budget) {
  if (!analysis_.advance(budget)) return;
  if (!run_ && can_train()) {
    run_.emplace(scene(), analysis_, goal_);
    budget.spend(run_->reading().cost(*analysis_.train()));
  }
  Budget laboratory_part(budget.left() / 2);  // a long run must not starve the experiments
  if (run_) run_->advance(budget);
  laboratory_.advance(subject(), budget.spent() ? laboratory_part : budget);
  if (rival_pending()) {
    if (!rival_) rival_ = make_trainer(analysis_.train(), {}, analysis_.linear());
    rival_->advance({}, budget);
  }
  if (!run_ || (at_end() && !run_->timeline().seeking())) playing_ = false;
}

bool Workbench::busy() const {
  return !analysis_.done() || rival_pending() || (run_ ? run_->busy() : can_train()) || laboratory_.busy(subject());
}

}  // namespace novikoff

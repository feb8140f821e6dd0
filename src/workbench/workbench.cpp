#include "workbench/workbench.hpp"

#include <algorithm>
#include <ranges>

#include "workbench/document/data_change.hpp"
#include "workbench/document/presets.hpp"

namespace novikoff {
namespace {

constexpr std::size_t least_for_warm_start = 1000;

/// A step of the one's run says nothing about where to be in the other's.
bool unrelated_runs(const Scene& a, const Scene& b) {
  return data_change(a, b) == DataChange::replaced || a.training.algorithm != b.training.algorithm;
}

/// The exact SVM opens on its answer; the others are about getting there.
Goal opening_position(const Training& training) { return training.learner().exact() ? Goal{} : Goal{.steps = 0}; }

bool changes_only_settings(const Edit& edit) {
  return std::holds_alternative<edit::SetTraining>(edit) || std::holds_alternative<edit::ChooseKernel>(edit) ||
         std::holds_alternative<edit::SetSoftMargin>(edit);
}

}  // namespace

Workbench::Workbench() : history_(*edited({}, edit::LoadPreset{std::string(first_preset)})) {
  players_.try_emplace(main_run, history_.present(), std::make_shared<Analysis>(history_.present()));
}

Result<void> Workbench::apply(const Command& command, RunId id) {
  if (!is_open(id) && !std::holds_alternative<OpenRun>(command))
    return fail(ErrorCode::option, "There is no such run.");
  return std::visit([&](const auto& each) { return this->handle(each, id); }, command);
}

Player::SharedAnalysis Workbench::analysis_for(const Scene& wanted) const {
  for (const Player& each : std::views::values(players_)) {
    if (each.scene().same_points(wanted) && each.analysis().serves(wanted.training)) return each.shared_analysis();
  }
  // Where α is not unique a warm start may end on another one, so it is kept for the drags that need its speed.
  const auto& svm = analysis().linear().svm;
  const bool warm = svm && wanted.data->size() >= least_for_warm_start && wanted.data_id == scene().data_id;
  return std::make_shared<Analysis>(wanted, warm ? svm->support : Indices{});
}

void Workbench::follow_history() {
  const Scene& present = history_.present();
  if (!present.same_points(scene()) || present.training != scene().training) laboratory_.follow(scene(), present);
  for (auto& [id, each] : players_) {
    Scene own = present;
    if (id != main_run) {
      own.training = each.scene().training;
      drop_outdated_settings(each.scene(), own);
    }
    each.follow(own, analysis_for(own));
  }
}

Result<void> Workbench::handle(const Edit& edit, RunId id) {
  if (!changes_only_settings(edit)) id = main_run;
  return edited(player(id).scene(), edit).transform([&](const Scene& after) {
    const bool starts_over = unrelated_runs(player(id).scene(), after);
    if (id == main_run) {
      if (starts_over) history_.set_position(position());
      history_.record(after);
      follow_history();
    } else {
      changeable(id).follow(after, analysis_for(after));
    }
    if (starts_over) changeable(id).go_to(opening_position(after.training));
  });
}

Result<void> Workbench::handle(Action action, RunId id) {
  switch (action) {
    case Action::undo:
    case Action::redo: {
      history_.set_position(position());
      action == Action::undo ? history_.undo() : history_.redo();
      const bool unrelated = unrelated_runs(scene(), history_.present());
      follow_history();
      if (unrelated) changeable(main_run).go_to(history_.position());
      break;
    }
    case Action::begin_gesture:
      history_.set_position(position());
      history_.begin_gesture();
      break;
    case Action::end_gesture: history_.end_gesture(); break;
    case Action::stop:
      laboratory_.cancel();
      for (Player& each : std::views::values(players_)) each.act(action);
      break;
    default: changeable(id).act(action);
  }
  return {};
}

Result<void> Workbench::handle(const Seek& seek, RunId id) {
  changeable(id).go_to(seek.goal);
  return {};
}

Result<void> Workbench::handle(const SetSpeed& set, RunId /*id*/) {
  if (!std::isfinite(set.steps_a_second) || set.steps_a_second <= 0 || set.steps_a_second > 1e9) {
    return fail(ErrorCode::option, "The speed must be a positive number of steps a second.");
  }
  speed_ = set.steps_a_second;
  return {};
}

Result<void> Workbench::handle(const Pick& pick, RunId id) {
  const Player& own = player(id);
  if (pick.point >= scene().data->size()) return fail(ErrorCode::data, "There is no such point.");
  const std::optional<std::size_t> point = own.analysis().train_index(pick.point);
  if (!point) return fail(ErrorCode::data, "That point is held out for testing.");
  Training training = own.scene().training;
  Indices& picks = training.perceptron.picks;
  if (own.run()) picks.resize(std::min<std::size_t>(picks.size(), static_cast<std::size_t>(own.destination().visits)));
  picks.push_back(*point);
  training.perceptron.order = Order::manual;
  return handle(edit::SetTraining{.training = training, .picked_by_hand = true}, id).transform([&] {
    changeable(id).go_to({});
  });
}

Result<void> Workbench::handle(const OpenRun& open, RunId id) {
  const edit::SetTraining settings{open.training};
  if (is_open(id)) return handle(settings, id);
  return edited(scene(), settings).transform([&](const Scene& own) {
    players_.try_emplace(id, own, analysis_for(own)).first->second.go_to(opening_position(own.training));
  });
}

Result<void> Workbench::handle(CloseRun /*close*/, RunId id) {
  if (id == main_run) return fail(ErrorCode::option, "The main run cannot be closed.");
  players_.erase(id);
  return {};
}

void Workbench::tick(double seconds) {
  for (Player& each : std::views::values(players_)) each.tick(seconds * speed_);
}

void Workbench::advance(Budget& budget) {
  // A long main run must not starve the experiments or the other runs, so each can count on a part of the slice.
  const std::int64_t reserve = budget.left() / 2;
  for (auto& [id, each] : players_) {
    Budget part(reserve);
    Budget& own = id != main_run && budget.spent() ? part : budget;
    if (!each.shared_analysis()->advance(own)) return;
    each.advance(own);
    if (id == main_run) laboratory_.advance(subject(), budget.spent() ? part : budget);
  }
}

bool Workbench::busy() const {
  return std::ranges::any_of(std::views::values(players_), &Player::busy) || laboratory_.busy(subject());
}

bool Workbench::playing() const { return std::ranges::any_of(std::views::values(players_), &Player::playing); }

}  // namespace novikoff

#include "workbench/workbench.hpp"

#include <algorithm>
#include <ranges>
#include <tuple>

#include "workbench/document/data_change.hpp"
#include "workbench/document/presets.hpp"
#include "workbench/judging/judging.hpp"
#include "workbench/lab/generalisation.hpp"

namespace novikoff {
namespace {

constexpr std::size_t least_for_warm_start = 1000;
/// Up to this many coordinates are copied and scaled in a few milliseconds.
constexpr std::size_t most_values_at_once = 500'000;

/// A step of the one's run says nothing about where to be in the other's.
bool unrelated_runs(const Scene& a, const Scene& b) {
  return data_change(a, b) == DataChange::replaced || a.training.algorithm != b.training.algorithm ||
         a.problem != b.problem;
}

/// An exact SVM opens on its answer; the others are about getting there.
Goal opening_position(const Training& training) {
  return training.learner().opens_solved() ? Goal{} : Goal{.steps = 0};
}

/// The scene as one of its runs sees it.
Scene with_training(Scene scene, Training training) {
  training.multiclass = scene.training.strategy();  // every run is on the one problem
  scene.training = std::move(training);
  return scene;
}

}  // namespace

Workbench::Workbench()
    : history_(*edited({}, edit::LoadPreset{std::string(first_preset)})),
      judging_(std::make_shared<Judging>()),
      generalisation_(std::make_shared<Generalisation>()) {
  players_.try_emplace(RunId::main, history_.present(), std::make_shared<Analysis>(history_.present()));
  judging_->follow(*this);
}

Result<void> Workbench::apply(const Command& command) {
  ++revision_;
  return std::visit([&](const auto& each) { return this->handle(each); }, command);
}

bool Workbench::takes_long(const Command& command) const {
  const auto* edit = std::get_if<Edit>(&command);
  const auto* action = std::get_if<Action>(&command);
  const auto values = [](const SharedData& data) { return data ? data->size() * data->features() : 0; };
  std::size_t involved = values(scene().data);
  if (action != nullptr && (*action == Action::undo || *action == Action::redo)) {
    involved = values((*action == Action::undo ? history_.previous() : history_.next()).data);
  } else if (edit == nullptr || std::holds_alternative<edit::LoadPreset>(*edit)) {
    return false;
  }
  if (const auto* replace = std::get_if<edit::ReplaceData>(edit)) involved = values(replace->data);
  if (const auto* whole = std::get_if<edit::ReplaceScene>(edit)) involved = values(whole->scene.data);
  if (const auto* test = std::get_if<edit::SetTestFile>(edit)) involved += values(test->points);
  return involved > most_values_at_once;
}

Task<Result<PreparedChange>> Workbench::prepare(Command command) const {
  PreparedChange prepared;
  if (const auto* edit = std::get_if<Edit>(&command)) {
    Result<Scene> after = co_await edited_in_slices(scene(), *edit);
    if (!after) co_return std::unexpected(after.error());
    prepared.scene = *std::move(after);
  } else {
    prepared.scene = *std::get_if<Action>(&command) == Action::undo ? history_.previous() : history_.next();
  }
  std::vector<Training> trainings{prepared.scene.training};
  if (prepared.scene.pinned) trainings.push_back(*prepared.scene.pinned);
  if (is_open(RunId::reference)) trainings.emplace_back();
  for (const Training& training : trainings) {
    const Scene own = with_training(prepared.scene, training);
    if (known_analysis(own, &prepared)) continue;
    Preparation points = co_await Preparation::of(own);
    prepared.analyses.push_back(std::make_shared<Analysis>(own, std::move(points), hints_for(own)));
  }
  co_return prepared;
}

Result<void> Workbench::apply(const Command& command, PreparedChange prepared) {
  prepared_ = &prepared;
  Result<void> applied = apply(command);
  prepared_ = nullptr;
  return applied;
}

Transport::Runs Workbench::on_timeline() {
  return {changeable(RunId::main), is_open(RunId::pinned) ? &changeable(RunId::pinned) : nullptr};
}

Player::SharedAnalysis Workbench::known_analysis(const Scene& wanted, const PreparedChange* prepared) const {
  for (const Player& each : std::views::values(players_)) {
    if (each.scene().same_points(wanted) && each.analysis().serves(wanted)) return each.shared_analysis();
  }
  for (std::size_t k = 0; prepared != nullptr && k < prepared->analyses.size(); ++k) {
    if (prepared->analyses[k]->serves(wanted)) return prepared->analyses[k];
  }
  return nullptr;
}

Indices Workbench::hints_for(const Scene& wanted) const {
  // Where α is not unique a warm start may end on another one, so it is kept for the drags that need its speed.
  const auto& svm = analysis().linear().svm;
  const bool warm = svm && wanted.data->size() >= least_for_warm_start && wanted.data_id == scene().data_id &&
                    !wanted.data->many_classes();
  return warm ? svm->support : Indices{};
}

void Workbench::set_run(RunId id, const std::optional<Training>& training) {
  if (!training) {
    players_.erase(id);
    return;
  }
  const Scene own = with_training(history_.present(), *training);
  Player::SharedAnalysis analysis = known_analysis(own, prepared_);
  if (!analysis) analysis = std::make_shared<Analysis>(own, hints_for(own));
  players_.try_emplace(id, own, analysis).first->second.follow(own, analysis);
}

void Workbench::follow_history() {
  const Scene& present = history_.present();
  const Goal shared_position = position();
  const bool retrains = !present.same_points(scene()) || present.training != scene().training;
  if (retrains || present.problem != scene().problem) laboratory_.follow(scene(), present);
  set_run(RunId::main, present.training);
  if (retrains) classification_.reset();
  if (retrains && present.data->many_classes() && !analysis().problems().empty()) {
    classification_.emplace(analysis().all_train(), present.training);
  }
  set_run(RunId::pinned, present.pinned);
  if (is_open(RunId::reference)) set_run(RunId::reference, Training());
  if (present.pinned) transport_.seek(shared_position, on_timeline());
  judging_->follow(*this);
  generalisation_->follow(scene());
}

Result<void> Workbench::handle(const Edit& edit) {
  const Result<Scene> made = prepared_ ? std::move(prepared_->scene) : edited(scene(), edit);
  return made.transform([&](const Scene& after) {
    const bool starts_over = unrelated_runs(scene(), after);
    if (starts_over) history_.set_position(position());
    history_.record(after);
    follow_history();
    if (starts_over) transport_.go_to(opening_position(after.training), on_timeline());
  });
}

Result<void> Workbench::handle(Action action) {
  if (classification_ && (action == Action::stop || action == Action::resume)) {
    classification_->set_stopped(action == Action::stop);
  }
  if (action == Action::resume) std::ignore = judging_->act(lab::Action::assess);  // it is never refused
  switch (action) {
    case Action::undo:
    case Action::redo: {
      history_.set_position(position());
      action == Action::undo ? history_.undo() : history_.redo();
      const bool unrelated = unrelated_runs(scene(), history_.present());
      follow_history();
      if (unrelated) transport_.go_to(history_.position(), on_timeline());
      break;
    }
    case Action::begin_gesture:
      history_.set_position(position());
      history_.begin_gesture();
      break;
    case Action::end_gesture: history_.end_gesture(); break;
    case Action::stop:
      laboratory_.cancel();
      judging_->cancel();
      generalisation_->cancel();
      if (is_open(RunId::reference)) changeable(RunId::reference).set_stopped(true);
      [[fallthrough]];
    default: transport_.act(action, on_timeline());
  }
  return {};
}

Result<void> Workbench::handle(const Seek& seek) {
  transport_.go_to(seek.goal, on_timeline());
  return {};
}

Result<void> Workbench::handle(const SetSpeed& set) {
  if (!std::isfinite(set.steps_a_second) || set.steps_a_second <= 0 || set.steps_a_second > 1e9) {
    return fail(ErrorCode::option, "The speed must be a positive number of steps a second.");
  }
  speed_ = set.steps_a_second;
  return {};
}

Result<void> Workbench::handle(const Pick& pick) {
  if (pick.point >= scene().data->size()) return fail(ErrorCode::data, "There is no such point.");
  const std::optional<std::size_t> point = analysis().train_index(pick.point);
  if (!point) return fail(ErrorCode::data, "That point is not among those that this run trains on.");
  Training training = scene().training;
  Indices& picks = training.perceptron.picks;
  if (run()) picks.resize(std::min<std::size_t>(picks.size(), static_cast<std::size_t>(player().destination().visits)));
  picks.push_back(*point);
  training.perceptron.order = Order::manual;
  return handle(edit::SetTraining{.training = training, .picked_by_hand = true}).transform([&] {
    transport_.go_to(pinned() ? Goal{.visits = picks.size()} : Goal{}, on_timeline());
  });
}

Result<void> Workbench::handle(KeepReference keep) {
  set_run(RunId::reference, keep.wanted ? Training() : std::optional<Training>());
  if (keep.wanted) changeable(RunId::reference).seek({});
  return {};
}

Result<void> Workbench::handle(const lab::Command& command) {
  const auto* action = std::get_if<lab::Action>(&command);
  if (action != nullptr && *action >= lab::Action::resume_trials) {
    generalisation_->act(*action, laboratory_.watching());
    return {};
  }
  return action != nullptr && *action >= lab::Action::assess ? judging_->act(*action)
                                                             : laboratory_.apply(command, subject());
}

void Workbench::tick(double seconds) { transport_.tick(seconds * speed_, on_timeline()); }

void Workbench::advance(Budget& budget) {
  ++revision_;
  // A long main run must not starve the experiments or the other runs, so each can count on a part of the slice.
  const std::int64_t reserve = budget.left() / 2;
  for (auto& [id, each] : players_) {
    Budget part(reserve);
    Budget& own = id != RunId::main && budget.spent() ? part : budget;
    if (!each.shared_analysis()->advance(own)) break;
    each.advance(own);
    if (id == RunId::main) laboratory_.advance(subject(), budget.spent() ? part : budget);
  }
  Budget part(reserve);
  if (classification_) classification_->advance(budget.spent() ? part : budget);
  Budget judging_part(reserve);
  judging_->advance(*this, budget.spent() ? judging_part : budget);
  Budget trials_part(reserve);
  generalisation_->advance(*this, budget.spent() ? trials_part : budget);
  transport_.catch_up(on_timeline());
}

std::shared_ptr<const Classifier> Workbench::classifier() const {
  if (scene().data->many_classes() && (!classification_ || !scene().training.learner().all_classes())) {
    return classification_ ? classification_->classifier() : nullptr;
  }
  return run() != nullptr && run()->progress().stop != Stop::not_separable ? run()->classifier() : nullptr;
}

std::array<DividedWork*, 5> Workbench::divided_work() {
  const lab::Watch watched = laboratory_.watching();
  return {classification_ ? classification_->running_job() : nullptr,
          watched.validation ? judging_->running_validation() : nullptr, judging_->running_tuning(),
          watched.repeat ? generalisation_->running_repeat() : nullptr,
          watched.learning_curve ? generalisation_->running_learning_curve() : nullptr};
}

bool Workbench::busy() const {
  return std::ranges::any_of(std::views::values(players_), &Player::busy) || transport_.busy() ||
         laboratory_.busy(subject()) || (classification_ && classification_->busy()) || judging_->busy(*this) ||
         generalisation_->busy(laboratory_.watching());
}

}  // namespace novikoff

#include "workbench/run/transport.hpp"

#include <algorithm>

namespace novikoff {
namespace {

const Player& leader(Transport::Runs runs) {
  return Transport::pinned_leads(runs.main, runs.pinned) ? *runs.pinned : runs.main;
}

Progress destination(Transport::Runs runs) { return leader(runs).destination(); }

bool on_their_way(Transport::Runs runs) {
  return runs.main.on_its_way() || (runs.pinned != nullptr && runs.pinned->on_its_way());
}

}  // namespace

bool Transport::pinned_leads(const Player& main, const Player* pinned) {
  if (pinned == nullptr || !pinned->can_train()) return false;
  const auto reach = [](const Progress& now) { return std::pair(now.steps, now.stop == Stop::running); };
  return !main.can_train() || reach(main.destination()) < reach(pinned->destination());
}

void Transport::play_or_pause(Runs runs) {
  playing_ = !playing_ && leader(runs).can_train();
  steps_due_ = 1;
  if (playing_ && destination(runs).stop != Stop::running) {
    steps_due_ = 0;
    seek({.steps = 0}, runs);
  }
}

void Transport::act(Action action, Runs runs) {
  const std::uint64_t steps = destination(runs).steps;
  const Progress own = runs.main.destination();
  const auto before = [](std::uint64_t count) { return count - std::min<std::uint64_t>(count, 1); };
  switch (action) {
    case Action::play_or_pause: play_or_pause(runs); break;
    case Action::rewind: go_to({.steps = 0}, runs); break;
    case Action::step_back: go_to({.steps = before(steps)}, runs); break;
    case Action::step: go_to({.steps = steps + 1}, runs); break;
    case Action::visit: go_to({.visits = own.visits + 1}, runs); break;
    case Action::epoch: go_to({.epochs = own.epochs + 1}, runs); break;
    case Action::run_to_end: go_to({}, runs); break;
    case Action::visit_back: {
      // An order that searches makes a whole pass of visits at once.
      const Training& training = runs.main.scene().training;
      const Order order = training.perceptron.order;
      const bool searches = training.learner().online() && (order == Order::random || order == Order::worst);
      go_to(searches ? Goal{.epochs = before(own.epochs)} : Goal{.visits = before(own.visits)}, runs);
      break;
    }
    case Action::stop:
    case Action::resume:
      playing_ = false;
      runs.main.set_stopped(action == Action::stop);
      if (runs.pinned) runs.pinned->set_stopped(action == Action::stop);
      break;
    default: break;
  }
}

void Transport::go_to(const Goal& goal, Runs runs) {
  playing_ = false;
  seek(goal, runs);
}

void Transport::seek(const Goal& goal, Runs runs) {
  runs.main.seek(goal);
  pinned_waits_ = runs.pinned != nullptr && goal != Goal{.steps = goal.steps};
  if (runs.pinned != nullptr && !pinned_waits_) runs.pinned->seek(goal);
}

void Transport::tick(double steps, Runs runs) {
  if (!playing_ || on_their_way(runs)) return;
  steps_due_ += steps;
  const auto whole = static_cast<std::uint64_t>(steps_due_);
  steps_due_ -= static_cast<double>(whole);
  if (whole > 0) seek({.steps = destination(runs).steps + whole}, runs);
}

void Transport::catch_up(Runs runs) {
  if (pinned_waits_ && !runs.main.on_its_way()) {
    if (runs.pinned) runs.pinned->seek({.steps = runs.main.destination().steps});
    pinned_waits_ = false;
  }
  const bool ended = !leader(runs).can_train() || destination(runs).stop != Stop::running;
  if (ended && !on_their_way(runs)) playing_ = false;
}

}  // namespace novikoff

#include <doctest.h>

#include "settled.hpp"
#include "workbench/document/presets.hpp"

using namespace novikoff;

namespace {

Plane plane_of(const Workbench& bench) { return *bench.run()->model().plane(); }
std::uint64_t step_of(const Workbench& bench) { return bench.run()->progress().steps; }

}  // namespace

TEST_CASE("it opens on Example 2.1, with the outcome and the bound known before the first step") {
  Workbench bench;
  settle(bench);
  CHECK(step_of(bench) == 0);
  CHECK(bench.run()->timeline().frontier() == Progress{7, 18, 6, Stop::converged});
  CHECK(bench.analysis().limit(bench.scene().training) == 117);
  CHECK_FALSE(bench.history().can_undo());

  Vector losses;
  for (const Curve::Sample& sample : bench.run()->curve().samples()) losses.push_back(sample.working.loss);
  CHECK(losses == Vector{0, 7, 4, 1, 4, 5, 2, 0});
}

TEST_CASE("quick presses each count, and those past the end do not") {
  Workbench bench;
  send(bench, {Action::step, Action::step, Action::step, Action::step_back});
  CHECK(step_of(bench) == 2);
  send(bench, {Action::run_to_end, Action::step, Action::step, Action::step_back});
  CHECK(step_of(bench) == 6);
  send(bench, {Action::step});
  CHECK(bench.run()->progress().stop == Stop::converged);
  CHECK(bench.run()->recent_steps().size() == 8);
}

TEST_CASE("playing follows the clock, ends with the run, and then starts over") {
  Workbench bench;
  settle(bench);
  send(bench, {SetSpeed{4}, Action::play_or_pause});
  const auto wait = [&](double seconds) {
    bench.tick(seconds);
    settle(bench);
  };
  wait(0.5);
  CHECK(step_of(bench) == 3);  // one at once, and two in half a second
  wait(10);
  CHECK(step_of(bench) == 7);
  CHECK_FALSE(bench.playing());
  send(bench, {Action::play_or_pause});
  CHECK(step_of(bench) == 0);
  CHECK(bench.playing());
}

TEST_CASE("an edit keeps the step, or the end; nothing stale can be read meanwhile") {
  Workbench bench;
  send(bench, {Seek{{.steps = 2}}});
  REQUIRE(bench.apply(edit::MovePoints{{2}, {2, 2}}));
  CHECK(bench.run() == nullptr);
  CHECK_FALSE(bench.analysis().limit(bench.scene().training));
  settle(bench);
  CHECK(step_of(bench) == 2);
  CHECK(plane_of(bench) == Plane{{1, 1}, 0});
  CHECK(bench.analysis().limit(bench.scene().training) == 702);

  send(bench, {Action::run_to_end});
  send(bench, {Action::undo});
  CHECK(plane_of(bench) == Plane{{1, 1}, -3});
  send(bench, {Action::redo});
  CHECK(bench.run()->progress().stop == Stop::converged);
}

TEST_CASE("a gesture is one step of undo, and one that changes nothing is none") {
  Workbench bench;
  const Scene first = bench.scene();
  send(bench, {Action::begin_gesture, edit::AddPoint{{0, 0}, -1}, edit::AddPoint{{0, 1}, -1}, edit::FlipPoints{{0}},
               Action::end_gesture, Action::begin_gesture, Action::end_gesture});
  const Scene second = bench.scene();
  CHECK(second.data->size() == 5);
  send(bench, {Action::undo});
  CHECK(bench.scene() == first);
  CHECK_FALSE(bench.history().can_undo());
  send(bench, {Action::begin_gesture, Action::end_gesture, Action::redo});
  CHECK(bench.scene() == second);
  send(bench, {Action::undo, edit::Clear{}});
  CHECK_FALSE(bench.history().can_redo());
}

TEST_CASE("a refused command changes nothing") {
  Workbench bench;
  const Scene before = bench.scene();
  Training bad_rate;
  bad_rate.perceptron.rate = 2;
  for (const Command& command : std::initializer_list<Command>{
           edit::AddPoint{{1e300, 0}, 1}, edit::AddPoint{{std::nan(""), 0}, 1}, edit::AddPoint{{0}, 1},
           edit::AddPoint{{0, 0}, 0}, edit::MovePoints{{3}, {0, 0}}, edit::DeletePoints{{7}}, edit::LoadPreset{"none"},
           edit::SetTraining{bad_rate}, edit::SetSplit{1, 1}, edit::SetQueries{{{1}}}, Pick{3}, SetSpeed{0}}) {
    CHECK_FALSE(bench.apply(command));
    CHECK(bench.scene() == before);
  }
}

TEST_CASE("a pick replaces the picks after the cursor") {
  Workbench bench;
  for (const std::size_t point : {0U, 2U, 2U}) send(bench, {Pick{point}});
  CHECK(plane_of(bench) == Plane{{1, 1}, -1});
  send(bench, {Action::rewind});
  send(bench, {Pick{1}});
  CHECK(bench.scene().training.perceptron.picks == Indices{1});
  CHECK(plane_of(bench) == Plane{{4, 3}, 1});
  CHECK(bench.run()->progress().stop == Stop::waiting);
}

TEST_CASE("the bound and the run see the training points alone") {
  Workbench split;
  send(split, {edit::LoadPreset{"two-sides"}, edit::SetSplit{0.5, 3}, Action::run_to_end});
  CHECK(split.run()->test_confusion()->total() == 20);
  for (std::size_t i = 0; i < 20; ++i) CHECK(split.analysis().train_index(split.analysis().scene_index(i)) == i);

  Workbench part;
  send(part, {edit::LoadPreset{"two-sides"}, edit::DeletePoints{split.analysis().test_points()}, Action::run_to_end});
  CHECK(split.analysis().limit({}) == part.analysis().limit({}));
  CHECK(plane_of(split) == plane_of(part));
}

TEST_CASE("the table and the chart of a long run hold its true steps") {
  Workbench bench;
  send(bench, {edit::LoadPreset{"xor"}, Seek{{.steps = 12'345}}});
  const Run& run = *bench.run();
  const auto straight = make_trainer(bench.scene().data, {}, {});
  REQUIRE(run.recent_steps().size() >= RecentSteps::page);
  CHECK(run.recent_steps().back().progress.steps == 12'345);
  for (const StepRow& row : run.recent_steps()) {
    straight->run({.steps = row.progress.steps});
    CHECK(row == StepRow::of(straight->snapshot(), bench.scene().data->size()));
  }

  const auto again = make_trainer(bench.scene().data, {}, {});
  CHECK(run.curve().samples().size() <= Curve::max_samples + 2);
  CHECK(run.curve().samples().back().step == run.timeline().frontier().steps);
  for (const Curve::Sample& sample : run.curve().samples()) {
    again->run({.steps = sample.step});
    CHECK(sample.working.loss == Fit::of(*bench.scene().data, again->scores()).loss);
  }
}

TEST_CASE("each preset opens, and those about the bound show what they claim") {
  Workbench bench;
  for (const Preset& preset : presets()) CHECK(bench.apply(edit::LoadPreset{std::string(preset.id)}));
  const auto mistakes_and_bound = [&](const char* id) {
    send(bench, {edit::LoadPreset{id}, Action::run_to_end});
    return std::pair(step_of(bench), *bench.analysis().limit(bench.scene().training));
  };
  CHECK(mistakes_and_bound("bound-is-reached") == std::pair<std::uint64_t, double>(2, 2));
  CHECK(mistakes_and_bound("svm-margin-is-not-gamma") == std::pair<std::uint64_t, double>(259, 2550));
}

TEST_CASE("the position of a run that ends without a mistake is its end") {
  Workbench bench;
  Training training;
  training.perceptron = {.start = Start::typed, .typed_start = {{1, 1}, -3}};
  send(bench, {edit::SetTraining{training}, Action::run_to_end});
  CHECK(step_of(bench) == 0);
  CHECK(bench.position() == Goal{});
}

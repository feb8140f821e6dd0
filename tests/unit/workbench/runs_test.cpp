#include "settled.hpp"

using namespace novikoff;

namespace {

Plane plane_of(const Workbench& bench, RunId id) { return *bench.player(id).run()->model().plane(); }

std::pair<std::uint64_t, std::uint64_t> steps_of(const Workbench& bench) {
  return {bench.run()->progress().steps, bench.pinned()->run()->progress().steps};
}

/// On Example 2.1 it makes 11 mistakes, where the cyclic order makes 7.
Training longest_order(const Workbench& bench) {
  const Proof proof = *bench.analysis().proof({});
  return attacked({}, *finished(AllOrders(proof, {}, {})).worst());
}

}  // namespace

TEST_CASE("a pinned run keeps its settings, follows the points, and is undone with the scene") {
  Workbench bench;
  send(bench, {edit::Pin{Training{.algorithm = Algorithm::hard_margin_svm}},
               edit::SetTraining{{.perceptron = {.rate = 0.5}}}, Seek{}});
  CHECK(plane_of(bench, RunId::main) == Plane{{0.5, 0.5}, -1.5});
  CHECK(plane_of(bench, RunId::pinned) == Plane{{0.5, 0.5}, -2});
  CHECK(&bench.pinned()->analysis() == &bench.analysis());

  send(bench, {edit::MovePoints{{2}, {2, 2}}});
  CHECK(plane_of(bench, RunId::pinned) == Plane{{1, 1}, -5});
  send(bench, {edit::Pin{}});
  CHECK(bench.pinned() == nullptr);
  send(bench, {Action::undo, Action::undo});
  CHECK(plane_of(bench, RunId::pinned) == Plane{{0.5, 0.5}, -2});
}

TEST_CASE("two runs share one timeline, which is as long as the longer") {
  Workbench bench;
  settle(bench);
  send(bench, {Action::step, edit::Pin{longest_order(bench)}, Action::step});
  CHECK(steps_of(bench) == std::pair(2, 2));
  send(bench, {Action::run_to_end, Action::step_back});
  CHECK(steps_of(bench) == std::pair(7, 10));
  CHECK(bench.position() == Goal{.steps = 10});

  SUBCASE("a change of the settings keeps the step") {
    send(bench, {edit::SetTraining{*bench.scene().pinned}});
    CHECK(steps_of(bench) == std::pair(10, 10));
  }
  SUBCASE("playing goes on past the shorter run's end") {
    send(bench, {Seek{{.steps = 6}}, Action::play_or_pause});
    for (int tick = 0; tick < 20 && bench.playing(); ++tick) {
      bench.tick(0.5);
      settle(bench);
    }
    CHECK(steps_of(bench) == std::pair(7, 11));
    CHECK_FALSE(bench.playing());
  }
  SUBCASE("an epoch is the main run's, and the pinned one goes to the same step") {
    send(bench, {Action::rewind, Action::epoch});
    CHECK(steps_of(bench) == std::pair(2, 2));
  }
}

TEST_CASE("other points outdate the picks, the typed start and the formulas of both runs") {
  Workbench bench;
  Training training{
      .perceptron = {.order = Order::manual, .picks = {2, 0}, .start = Start::typed, .typed_start = {{1, 2}}}};
  training.feature_map = *FeatureMap::parse("x1, sqrt(x2)");
  send(bench, {edit::SetTraining{training}, edit::Pin{training}, edit::LoadPreset{"li-hang-exercise-7-2"}});
  CHECK(bench.scene().pinned->feature_map == training.feature_map);
  CHECK_FALSE(bench.apply(edit::MovePoints{{0}, {1, -1}}));

  SUBCASE("on which a formula gives no number") { send(bench, {edit::LoadPreset{"two-sides"}, Seek{}}); }
  SUBCASE("with other features") { send(bench, {edit::LoadPreset{"iris-setosa-versicolor"}, Seek{}}); }
  CHECK(*bench.scene().pinned == bench.scene().training);
  CHECK(bench.scene().training.feature_map.empty());
  CHECK(bench.pinned()->run()->progress().stop == Stop::converged);
}

TEST_CASE("with typed features, the bound and the test points are those of φ(x)") {
  Workbench bench;
  send(bench, {edit::LoadPreset{"circles"}, edit::SetSplit{0.25, 1}});
  CHECK(bench.analysis().form(bench.scene().training) == BoundForm::not_separable);
  send(bench, {edit::SetTraining{{.feature_map = *FeatureMap::parse("x1^2 + x2^2")}}, Seek{}});
  CHECK(static_cast<double>(bench.run()->progress().mistakes) <=
        bench.analysis().limit(bench.scene().training).value());
  CHECK(bench.run()->test_confusion().value().accuracy() > 0.9);
}

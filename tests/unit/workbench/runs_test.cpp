#include <doctest.h>

#include "workbench/workbench.hpp"

using namespace novikoff;

namespace {

constexpr RunId second = 2;
constexpr RunId third = 3;

void finish(Workbench& bench) {
  while (bench.busy()) {
    Budget budget(10'000);
    bench.advance(budget);
  }
}

Plane plane_of(const Workbench& bench, RunId id) { return *bench.player(id).run()->model().plane(); }

}  // namespace

TEST_CASE("each run has its own settings and timeline, on the same points") {
  Workbench bench;
  REQUIRE(bench.apply(OpenRun{{.perceptron = {.rate = 0.5}}}, second));
  REQUIRE(bench.apply(OpenRun{{.algorithm = Algorithm::hard_margin_svm}}, third));
  REQUIRE(bench.apply(Action::step));
  REQUIRE(bench.apply(Action::run_to_end, second));
  finish(bench);
  CHECK(plane_of(bench, main_run) == Plane{{3, 3}, 1});
  CHECK(plane_of(bench, second) == Plane{{0.5, 0.5}, -1.5});
  CHECK(plane_of(bench, third) == Plane{{0.5, 0.5}, -2});
  CHECK(&bench.player(third).analysis() == &bench.analysis());

  REQUIRE(bench.apply(edit::SetTraining{{.perceptron = {.rate = 0.25}}}, second));
  finish(bench);
  CHECK(plane_of(bench, second) == Plane{{0.25, 0.25}, -0.75});
  CHECK(bench.scene().training.perceptron.rate == 1);

  REQUIRE(bench.apply(edit::MovePoints{{2}, {2, 2}}, second));
  finish(bench);
  CHECK(plane_of(bench, third) == Plane{{1, 1}, -5});
  REQUIRE(bench.apply(Action::undo));
  finish(bench);
  CHECK(plane_of(bench, third) == Plane{{0.5, 0.5}, -2});

  REQUIRE(bench.apply(CloseRun{}, second));
  CHECK_FALSE(bench.apply(Action::step, second));
  CHECK_FALSE(bench.apply(CloseRun{}, main_run));
}

TEST_CASE("other points outdate the picks and the typed start of every run") {
  Workbench bench;
  const PerceptronOptions options{
      .order = Order::manual, .picks = {2, 0}, .start = Start::typed, .typed_start = {{1, 2}}};
  REQUIRE(bench.apply(OpenRun{{.perceptron = options}}, second));
  REQUIRE(bench.apply(edit::LoadPreset{"iris-setosa-versicolor"}));
  REQUIRE(bench.apply(Action::run_to_end, second));
  finish(bench);
  CHECK(bench.player(second).scene().check());
  CHECK(bench.player(second).run()->progress().stop == Stop::converged);
}

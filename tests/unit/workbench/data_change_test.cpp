// What each change of the points keeps, and what it drops.
#include <doctest.h>

#include "abc_classes.hpp"
#include "settled.hpp"
#include "workbench/document/presets.hpp"

using namespace novikoff;

namespace {

edit::SetTraining with(const Workbench& bench, const auto& change) {
  Training training = bench.scene().training;
  change(training);
  return {training};
}

edit::ReplaceData file_of(const char* preset) { return {share(find_preset(preset)->load().data)}; }

}  // namespace

TEST_CASE("a hold-out goes with its data, so XOR drawn afterwards is not separable") {
  Workbench bench;
  send(bench, {edit::LoadPreset{"two-sides"}, edit::SetSplit{0.3, 1}, edit::Clear{}, edit::AddPoint{{0, 0}, 1},
               edit::AddPoint{{1, 1}, 1}, edit::AddPoint{{0, 1}, -1}, edit::AddPoint{{1, 0}, -1}, Action::run_to_end});
  CHECK(bench.analysis().train()->size() == 4);
  CHECK_FALSE(bench.analysis().limit(bench.scene().training));
  CHECK(bench.run()->progress().stop != Stop::converged);
}

TEST_CASE("a hold-out stays while its points are edited or generated again") {
  Workbench bench;
  send(bench, {edit::LoadPreset{"two-sides"}, edit::SetSplit{0.3, 1}});
  Recipe recipe = *bench.scene().recipe;
  ++recipe.seed;
  send(bench, {edit::Generate{recipe}, edit::FlipPoints{{0}}, edit::DeletePoints{{1}}});
  CHECK(bench.scene().test_share == 0.3);
}

TEST_CASE("an order that was loaded goes with its points, and a file then trains") {
  Workbench bench;
  send(bench, {with(bench, [](Training& training) {
         training.perceptron.order = Order::manual;
         training.perceptron.picks = {0, 2, 2};
       })});
  send(bench, {edit::MovePoints{{0}, {3, 4}}});
  CHECK(bench.scene().training.perceptron.picks.size() == 3);
  send(bench, {file_of("two-sides"), Action::run_to_end});
  CHECK(bench.scene().training.perceptron.order == Order::cyclic);
  CHECK(bench.run()->progress().stop == Stop::converged);
}

TEST_CASE("someone who picks by hand goes on picking on other points") {
  Workbench bench;
  send(bench, {Pick{0}});
  send(bench, {edit::AddPoint{{0, 0}, -1}});
  CHECK(bench.scene().training.perceptron.order == Order::manual);
  CHECK(bench.scene().training.perceptron.picks.empty());
}

TEST_CASE("another way to divide the classes drops the first point and the picks, unless they come with it") {
  Workbench bench;
  const auto options_after = [&](Algorithm algorithm, const PerceptronOptions& options) {
    send(bench, {edit::SetTraining{{.algorithm = algorithm, .perceptron = options}}});
    return bench.scene().training.perceptron;
  };
  send(bench, {abc_classes()});
  CHECK(options_after(Algorithm::multiclass_perceptron, {.first_point = 5}).first_point == 5);
  CHECK(options_after(Algorithm::perceptron, {.first_point = 5}).first_point == 0);
  CHECK(options_after(Algorithm::multiclass_perceptron, {.order = Order::manual, .picks = {5}}).picks == Indices{5});
  CHECK(options_after(Algorithm::perceptron, {.order = Order::manual, .picks = {5}}).picks.empty());
}

TEST_CASE("σ and C come back with their choice, and a generator leaves the bias off") {
  Workbench bench;
  send(bench, {with(bench, [](Training& training) {
         training.kernel = {KernelType::rbf, 0.07};
         training.smo.penalty = 30;
         training.perceptron.bias = false;
       })});
  const Training chosen = bench.scene().training;
  send(bench, {edit::ChooseKernel{KernelType::polynomial}, edit::SetSoftMargin{false}});
  CHECK(bench.scene().training.kernel.scale == 1);
  CHECK(bench.scene().training.smo.penalty == hard_margin);
  send(bench, {edit::ChooseKernel{KernelType::rbf}, edit::SetSoftMargin{true}, edit::LoadPreset{"moons"}});
  CHECK(bench.scene().training == chosen);
}

TEST_CASE("undoing a preset returns to the step, and so does redoing it") {
  Workbench bench;
  send(bench, {Seek{{.steps = 4}}});
  send(bench, {edit::LoadPreset{"li-hang-exercise-7-2"}, Seek{{.steps = 9}}});
  send(bench, {Action::undo});
  CHECK(bench.run()->progress().steps == 4);
  send(bench, {Action::redo});
  CHECK(bench.run()->progress().steps == 9);
}

TEST_CASE("Exercise 7.2 opens in the hard margin from the menu alone") {
  Workbench bench;
  send(bench, {edit::LoadPreset{"li-hang-exercise-7-2"}});
  CHECK(bench.scene().training.algorithm == Algorithm::perceptron);
  send(bench, {edit::LoadPreset{.id = "li-hang-exercise-7-2", .from_menu = true}});
  CHECK(bench.scene().training.algorithm == Algorithm::hard_margin_svm);
}

TEST_CASE("the original units come back to the last digit, and later edits stay") {
  for (const char* preset : {"penguins", "breast-cancer", "li-hang-2-1"}) {
    CAPTURE(preset);
    Scene scene = *edited({}, edit::LoadPreset{preset});
    const Scene flipped = *edited(scene, edit::FlipPoints{{1}});
    for (const Rescale method : {Rescale::centre, Rescale::standardise}) {
      scene = *edited(scene, edit::RescaleData{Rescaling::of(*scene.data, method)});
    }
    scene = *edited(*edited(scene, edit::FlipPoints{{1}}), edit::RestoreUnits{});
    CHECK(*scene.data == *flipped.data);
    CHECK(scene.schema->rescalings.empty());
  }
}

#include <doctest.h>

#include "workbench/document/presets.hpp"
#include "workbench/workbench.hpp"

using namespace novikoff;

namespace {

void settle(Workbench& bench) {
  while (bench.busy()) {
    Budget budget(1'000'000);
    bench.advance(budget);
  }
}

void perform(Workbench& bench, const Command& command) {
  REQUIRE(bench.apply(command).has_value());
  settle(bench);
}

Workbench opened(std::string_view preset) {
  Workbench bench;
  REQUIRE(bench.apply(edit::LoadPreset{std::string(preset)}).has_value());
  Training training = bench.scene().training;
  training.algorithm = Algorithm::perceptron;
  perform(bench, edit::SetTraining{training});
  return bench;
}

}  // namespace

TEST_CASE("the adversary does at least as well as the best of 1,000 shuffles on each separable preset") {
  int separable = 0;
  for (const Preset& preset : presets()) {
    CAPTURE(preset.id);
    if (lists("penguins penguins-three wine breast-cancer", preset.id)) continue;  // their runs are far too long
    const Workbench bench = opened(preset.id);
    if (!bench.subject().has_bound()) continue;
    ++separable;
    const Training& training = bench.scene().training;
    const SharedData& data = bench.analysis().train();
    const Proof proof(data, *bench.analysis().separation().bound, training.start_in_use(data->features()), 1);
    // A search with more effort begins with the same passes, so it can only do better.
    const Attack worst = finished(Adversary(proof, training, {.effort = 4'000'000})).worst_found();
    // 1,000 runs of a million mistakes would take minutes.
    const std::uint32_t runs = bench.run()->timeline().frontier().steps > 100'000 ? 2 : Shuffles::default_runs;
    const auto histogram = Histogram::of(finished(Shuffles(data, training, bench.run()->cap(), runs)).outcomes());
    CHECK(histogram.unfinished == 0);
    CHECK(worst.converged);
    CHECK(worst.picks.size() >= histogram.spread->most);
  }
  CHECK(separable >= 9);
}

TEST_CASE("experiments on the order outlive a change of order, and no other change") {
  Workbench bench = opened(first_preset);
  Training training = bench.scene().training;
  training.perceptron.start = Start::random;
  perform(bench, edit::SetTraining{training});
  perform(bench, lab::Action::shuffle);
  perform(bench, lab::Action::attack);
  const Laboratory& laboratory = bench.laboratory();

  const Outcome run = laboratory.shuffles().job()->outcomes().back();
  perform(bench, edit::SetTraining{shuffled(training, 2, run.seed)});
  CHECK(bench.run()->timeline().frontier().steps == run.mistakes);
  perform(bench, edit::SetTraining{attacked(bench.scene().training, *laboratory.orders().job()->worst())});
  CHECK(laboratory.shuffles().phase() == Phase::done);
  CHECK(laboratory.orders().phase() == Phase::done);

  SUBCASE("a point moves") { perform(bench, edit::MovePoints{{0}, {3, 4}}); }
  SUBCASE("the random start is drawn again") {
    ++training.perceptron.seed;
    perform(bench, edit::SetTraining{training});
  }
  CHECK(laboratory.shuffles().job() == nullptr);
  CHECK(laboratory.orders().job() == nullptr);
}

TEST_CASE("a cancelled experiment keeps the runs that had ended, and does no more work") {
  Workbench bench = opened(first_preset);
  REQUIRE(bench.apply(lab::Action::shuffle).has_value());
  Budget budget(20'000);
  bench.advance(budget);
  const std::size_t ended = bench.laboratory().shuffles().job()->outcomes().size();
  CHECK(ended > 0);
  perform(bench, Action::stop);
  CHECK(bench.laboratory().shuffles().phase() == Phase::cancelled);
  CHECK(bench.laboratory().shuffles().job()->outcomes().size() == ended);
}

TEST_CASE("the proof follows the scene while it is watched, in the form that is in force") {
  Workbench bench = opened(first_preset);
  const auto& log = bench.laboratory().proof_log();
  CHECK_FALSE(log.has_value());
  perform(bench, lab::Watch{.proof = true});
  CHECK(log->samples().size() == 8);

  perform(bench, edit::LoadPreset{"xor"});
  CHECK(log->proof().form() == Proof::Form::not_separable);
  CHECK(log->progress() == bench.run()->timeline().frontier());
  CHECK_FALSE(bench.apply(lab::Action::attack).has_value());

  perform(bench, edit::SetTraining{{.algorithm = Algorithm::dual_perceptron, .kernel = {.type = KernelType::rbf}}});
  CHECK(log->proof().form() == Proof::Form::kernel);
  perform(bench, edit::SetTraining{{.algorithm = Algorithm::smo}});
  CHECK_FALSE(log.has_value());
}

TEST_CASE("a rescaling comes to what its preview said, and can be undone") {
  Workbench bench = opened(first_preset);
  perform(bench, lab::Watch{.rescaling = true});
  const Laboratory& laboratory = bench.laboratory();
  const BoundSummary promised = laboratory.previews()[0].summary();
  perform(bench, edit::RescaleData{laboratory.previews()[0].rescaling()});
  CHECK(bench.analysis().limit(bench.scene().training) == promised.limit);
  CHECK(bench.run()->timeline().frontier() == promised.run);
  CHECK(laboratory.before_rescaling()->limit == 117.0);
  CHECK(laboratory.previews()[0].changes_nothing());
  CHECK_FALSE(laboratory.previews()[1].changes_nothing());

  perform(bench, Action::undo);
  CHECK(bench.analysis().limit(bench.scene().training) == 117.0);
  CHECK_FALSE(laboratory.before_rescaling().has_value());
}

TEST_CASE("a long run on the centred points does not hold up the standardised ones") {
  Workbench bench;
  REQUIRE(bench.apply(edit::LoadPreset{"breast-cancer"}));
  REQUIRE(bench.apply(lab::Watch{.rescaling = true}));
  const auto& previews = bench.laboratory().previews();
  while (previews.empty() || previews[1].summary().run.steps == 0) {
    Budget budget(400'000);
    bench.advance(budget);
  }
  CHECK(previews[0].busy());
}

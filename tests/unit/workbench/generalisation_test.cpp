#include <doctest.h>

#include "core/experiments/disagreement.hpp"
#include "core/experiments/trial_tables.hpp"
#include "settled.hpp"
#include "workbench/judging/judging.hpp"
#include "workbench/lab/generalisation.hpp"

using namespace novikoff;

namespace {

const lab::Command watch_all = lab::Watch{.repeat = true, .step_curves = true, .learning_curve = true};

edit::SetExperiments few(Fresh fresh = Fresh::data, std::uint32_t trials = 12) {
  return {{.repeat = {.fresh = fresh, .trials = trials, .test_points = 50},
           .step_curves = {.samples = 10, .test_points = 50},
           .learning_curve = {.sizes = {4, 8}, .repeats = 3, .test_points = 50}}};
}

edit::Generate random_line(double noise = 0) { return {{.shape = Shape::target, .points = 20, .noise = noise}}; }

/// Which of the three still have results: r, s and l.
std::string kept(const Workbench& bench) {
  const Generalisation& all = bench.generalisation();
  CHECK((all.repeat().job() != nullptr) == (all.report() != nullptr));
  CHECK((all.learning_curve().job() == nullptr) == all.by_size().empty());
  return std::string(all.repeat().job() ? "r" : "") + (all.step_curves().job() ? "s" : "") +
         (all.learning_curve().job() ? "l" : "");
}

void check_run_is(const Player& player, const TrialRun& trial) {
  const Run& run = *player.run();
  CHECK(run.progress().stop == trial.stop);
  if (const auto updates = trial[Measure::updates]) CHECK(static_cast<double>(run.progress().steps) == *updates);
  const auto plane = plane_in_x(run.model(), player.fitted().feature_map);
  REQUIRE(plane);
  CHECK(*Disagreement::of(*target_of(*player.scene().recipe), *plane).error ==
        doctest::Approx(*trial[Measure::test_error]).epsilon(1e-9));
}

}  // namespace

TEST_CASE("a loaded trial is that trial's very runs, and the results outlast it, its undo and a link to it") {
  Training own{.perceptron = {.order = Order::random, .start = Start::random}};
  Training pinned{.algorithm = Algorithm::hard_margin_svm};
  Fresh fresh = Fresh::data;
  double noise = 0;
  SUBCASE("on fresh data") {}
  SUBCASE("in fresh orders") { fresh = Fresh::orders; }
  SUBCASE("in fresh orders, for the pinned run alone") {
    fresh = Fresh::orders;
    std::swap(own, pinned);
  }
  SUBCASE("from a later first point, with noise and scaling") {
    own = {.algorithm = Algorithm::pocket, .perceptron = {.max_epochs = 7}, .scale = Scale::standard};
    own.perceptron.first_point = 3;
    pinned = {.algorithm = Algorithm::pegasos, .perceptron = {.order = Order::shuffled, .max_epochs = 5}};
    noise = 0.2;
  }
  Workbench bench;
  send(bench, {random_line(noise), edit::SetTraining{own}, edit::Pin{pinned}, few(fresh), watch_all});
  const Generalisation& all = bench.generalisation();
  REQUIRE(all.repeat().finished());
  const std::vector<Trial> trials = all.repeat().job()->trials();
  const Scene start = bench.scene();

  for (const std::size_t trial : {7U, 2U}) {
    REQUIRE(bench.apply(all.loading(trial)));
    REQUIRE(all.repeat().finished());
    CHECK(all.loaded_trial(bench.scene()) == trial);
    send(bench, {Action::run_to_end});
    check_run_is(bench.player(), trials[trial].runs[0]);
    check_run_is(*bench.pinned(), trials[trial].runs[1]);
  }
  Workbench reopened;
  send(reopened, {edit::ReplaceScene{bench.scene()}, watch_all});
  CHECK(reopened.generalisation().repeat().job()->trials() == trials);

  REQUIRE(bench.apply(Action::undo));
  CHECK(all.loaded_trial(bench.scene()) == 7U);
  REQUIRE(bench.apply(Action::undo));
  CHECK(bench.scene() == start);
  CHECK(all.repeat().finished());
}

TEST_CASE("each experiment is dropped by what it depends on, and by nothing else") {
  const auto after = [](Fresh fresh, const Command& command) {
    Workbench bench;
    send(bench, {random_line(), few(fresh), watch_all});
    REQUIRE(kept(bench) == "rsl");
    REQUIRE(bench.apply(command));
    return kept(bench);
  };
  edit::Generate reseeded = random_line();
  reseeded.recipe.seed = 99;
  CHECK(after(Fresh::data, Action::step) == "rsl");
  CHECK(after(Fresh::data, edit::SetQueries{{{0, 0}}}) == "rsl");
  CHECK(after(Fresh::data, reseeded) == "rl");
  CHECK(after(Fresh::orders, reseeded) == "l");
  CHECK(after(Fresh::data, edit::SetSplit{0.3, 1}) == "rl");
  CHECK(after(Fresh::orders, edit::SetSplit{0.3, 1}) == "l");
  CHECK(after(Fresh::data, edit::Pin{Training()}) == "s");
  CHECK(after(Fresh::data, few(Fresh::data, 13)) == "sl");
  CHECK(after(Fresh::data, random_line(0.1)).empty());
  CHECK(after(Fresh::data, edit::FlipPoints{{0}}).empty());
  CHECK(after(Fresh::data, edit::SetTraining{{.algorithm = Algorithm::voted}}).empty());
}

TEST_CASE("trials run only while they are watched, and go on after a stop to the same results") {
  Workbench whole;
  send(whole, {random_line(), few(Fresh::data, 60)});
  CHECK(kept(whole).empty());
  send(whole, {watch_all});

  Workbench bench;
  send(bench, {random_line(), few(Fresh::data, 60)});
  const Generalisation& all = bench.generalisation();
  REQUIRE(bench.apply(lab::Command(lab::Watch{.repeat = true})));
  while (all.report() == nullptr || all.report()->summaries.trials() < 25) {
    Budget budget(5000);
    bench.advance(budget);
  }
  send(bench, {Action::stop});
  CHECK(all.repeat().phase() == Phase::cancelled);
  CHECK(all.repeat().job()->trials().size() < 60);
  CHECK(all.report()->summaries.trials() == all.repeat().job()->trials().size());
  send(bench, {lab::Command(lab::Action::resume_trials)});
  CHECK(all.report()->summaries.trials() == 60);
  CHECK(csv_of(*all.repeat().job()) == csv_of(*whole.generalisation().repeat().job()));
}

TEST_CASE("an experiment that does not apply says why, and one with bad settings is refused") {
  Workbench bench;
  send(bench, {watch_all});
  CHECK(bench.generalisation().repeat().obstacle);
  CHECK(bench.generalisation().step_curves().finished());
  send(bench, {few(), random_line()});
  CHECK(kept(bench) == "rsl");
  CHECK_FALSE(bench.generalisation().repeat().obstacle);
  CHECK_FALSE(bench.apply(few(Fresh::data, 0)));
  CHECK_FALSE(bench.apply(edit::SetExperiments{{.learning_curve = {.sizes = {8, 4}}}}));
}

TEST_CASE("a shuffle's test error is that of its run when it is loaded, on the problem that is shown") {
  Workbench bench;
  const Training training{.algorithm = Algorithm::averaged, .perceptron = {.max_epochs = 2}, .scale = Scale::standard};
  send(bench,
       {edit::LoadPreset{"iris"}, edit::SetSplit{0.8, 1}, edit::SetTraining{training}, edit::ChooseProblem{{2, 1}}});
  send(bench, {lab::Command(lab::Action::shuffle)});
  const Outcome run = bench.laboratory().shuffles().job()->outcomes()[4];
  send(bench, {edit::SetTraining{shuffled(training, 4, run.seed)}, Action::run_to_end});
  const Dataset& data = *bench.scene().data;
  double wrong = 0;
  double tested = 0;
  for (const std::size_t i : bench.analysis().test_points()) {
    if (data.class_of(i) == 0) continue;
    const double score = bench.run()->model().score(bench.analysis().feature_map()(data.point(i)));
    ++tested;
    wrong += (score >= 0) != (data.class_of(i) == 2) ? 1 : 0;
  }
  CHECK(wrong > 0);
  CHECK(run.test_error == wrong / tested);
}

TEST_CASE("every learner can be tested, validated, tuned and repeated, on two classes and on three") {
  for (const char* preset : {"iris-setosa-versicolor", "iris"}) {
    for (std::uint8_t algorithm = std::to_underlying(Algorithm::voted); algorithm < learners().size(); ++algorithm) {
      const Training training{
          .algorithm = Algorithm{algorithm}, .perceptron = {.max_epochs = 10}, .scale = Scale::standard};
      CAPTURE(std::string(preset) + ", " + training.learner().id);
      edit::SetExperiments settings = few(Fresh::orders, 2);
      settings.experiments.learning_curve.draw = Draw::subsets;
      Workbench bench;
      send(bench,
           {edit::LoadPreset{preset}, edit::SetSplit{0.6, 1}, edit::SetTraining{training}, settings, Action::run_to_end,
            lab::Command(lab::Watch{.assessment = true,
                                    .validation = true,
                                    .penalties = true,
                                    .repeat = true,
                                    .step_curves = true,
                                    .learning_curve = true})});
      const Judging& judging = bench.judging();
      CHECK(judging.on_test().finished());
      CHECK(judging.validated_accuracy() > 0.7);
      CHECK(kept(bench) == "rsl");
      CHECK(bench.generalisation().report()->summaries.of(0, Measure::test_error)->mean < 0.3);
      REQUIRE(bench.apply(lab::Command(lab::Action::tune)).has_value() == training.learner().uses("C"));
      settle(bench);
      if (training.learner().uses("C")) CHECK(judging.tuning().job()->best()->accuracy > 0.7);
    }
  }
}

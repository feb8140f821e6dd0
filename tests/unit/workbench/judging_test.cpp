#include "workbench/judging/tables.hpp"

#include <algorithm>

#include "core/numeric/random.hpp"
#include "settled.hpp"

using namespace novikoff;

namespace {

/// Overlapping squares along a line, all stretched by so much.
SharedData squares(std::size_t classes, std::size_t each, std::uint32_t seed, double stretch = 1) {
  Random random(seed, Random::Stream::order);
  Dataset data(2);
  data.set_classes(classes);
  for (std::size_t i = 0; i < classes * each; ++i) {
    const double x = 1.5 * static_cast<double>(i % classes) + random.uniform(-1, 1);
    data.add_of_class(Vector{stretch * x, stretch * random.uniform(-5, 5)}, i % classes);
  }
  return share(std::move(data));
}

Training rbf_smo() { return {.algorithm = Algorithm::smo, .kernel = {.type = KernelType::rbf}, .scale = Scale::range}; }

Workbench opened(std::size_t classes, const Training& training, lab::Watch watch) {
  Workbench bench;
  const Schema schema{.classes = classes > 2 ? std::vector<std::string>{"a", "=b", "c, \"d\""} : Schema().classes};
  send(bench, {edit::ReplaceData{squares(classes, 12, 1), share(schema)}, edit::SetTraining{training},
               Action::run_to_end, watch});
  return bench;
}

Edit with_penalty(const Workbench& bench, double penalty) {
  return change_of_setting(bench.scene(), setting_with_key("C"), penalty);
}

}  // namespace

TEST_CASE("the assessment agrees with the run at every step, and is dropped with its classifier") {
  Workbench bench = opened(2, {.perceptron = {.max_epochs = 3}}, {.assessment = true});
  const Judging& judging = bench.judging();
  CHECK(judging.on_test().job() == nullptr);
  REQUIRE(bench.apply(edit::SetSplit{0.5, 1}));
  CHECK(judging.on_training().job() == nullptr);
  for (std::uint64_t step = 0; step < 4; ++step) {
    send(bench, {Seek{{.steps = step}}});
    REQUIRE(judging.on_test().finished() != nullptr);
    const Confusion counted = bench.run()->test_confusion().value_or(Confusion());
    CHECK(judging.on_test().finished()->confusion().count(1, 1) == counted.true_positive);
    CHECK(judging.on_test().finished()->confusion().count(0, 1) == counted.false_positive);
    CHECK(judging.on_training().finished()->confusion().correct() == bench.run()->metrics().confusion.correct());
  }
}

TEST_CASE("many classes are always assessed, and a cell names its points among the scene's") {
  Workbench bench = opened(3, rbf_smo(), {});
  send(bench, {edit::SetTestFile{squares(3, 20, 2), "test.csv"}});
  const Assessment* test = bench.judging().on_test().finished();
  REQUIRE(test != nullptr);
  CHECK(test->confusion().total() == 60);
  CHECK(bench.judging().on_training().finished()->confusion().total() == 36);
  REQUIRE(test->mistakes().size() > 1);
  std::size_t last = 60;
  std::size_t wrong = 0;
  for (const Assessment::Cell cell : test->mistakes()) {
    const Indices points = test->points_in(cell);
    CHECK(points.size() <= std::exchange(last, points.size()));
    wrong += points.size();
    for (const std::size_t i : points) {
      CHECK(i >= 36);
      CHECK(bench.scene().data->class_of(i) == cell.actual);
      CHECK(bench.classifier()->decide(*bench.scene().data, i).predicted == cell.predicted);
    }
  }
  CHECK(wrong + test->confusion().correct() == 60);

  const std::string csv = confusion_csv(*test, bench.scene().schema->classes);
  CHECK(csv.contains("\n'=b,"));
  CHECK(csv.contains("\n\"c, \"\"d\"\"\","));
}

TEST_CASE("no test point influences the scaling, the cross-validation or any cell of the search") {
  const auto outcome = [](const SharedData& test_points) {
    Workbench bench = opened(3, rbf_smo(), {.validation = true});
    send(bench, {edit::SetValidation{{.folds = 2}}, edit::SetTestFile{test_points, "test.csv"}, lab::Action::tune});
    REQUIRE(bench.judging().tuning().finished() != nullptr);
    return std::pair(bench.classifier()->feature_map,
                     csv_of(*bench.judging().tuning().job()) + csv_of(*bench.judging().validation().job()));
  };
  const auto alone = outcome(nullptr);
  CHECK(alone.first.scaling());
  CHECK(outcome(squares(3, 30, 2, 1000)) == alone);

  // The same for a share that is held out, when its points are moved far away.
  Workbench bench = opened(2, rbf_smo(), {});
  send(bench, {edit::SetSplit{0.25, 1}, lab::Action::tune});
  const Indices held_out = bench.analysis().test_points();
  Workbench moved = opened(2, rbf_smo(), {});
  send(moved,
       {edit::SetSplit{0.25, 1}, edit::MovePoints{held_out, Vector(2 * held_out.size(), 1e6)}, lab::Action::tune});
  CHECK(moved.classifier()->feature_map == bench.classifier()->feature_map);
  CHECK(csv_of(*moved.judging().tuning().job()) == csv_of(*bench.judging().tuning().job()));
}

TEST_CASE("the search outlives the loading of a cell, its undo and a test file, and nothing else") {
  Workbench bench = opened(2, rbf_smo(), {.validation = true});
  send(bench, {lab::Action::tune});
  const Judging& judging = bench.judging();
  const Tuning::Cell* best = judging.tuning().job()->best();
  CHECK(judging.present_cell() == nullptr);
  REQUIRE(bench.apply(edit::SetTraining{judging.tuning().job()->at(*best, bench.scene().training)}));
  CHECK(judging.validation().job() == nullptr);
  CHECK(judging.present_cell() == best);
  CHECK(judging.validated_accuracy() == best->accuracy);
  settle(bench);
  CHECK(judging.validation().finished()->evaluation().confusion().accuracy() == best->accuracy);
  send(bench, {Action::undo, edit::SetTestFile{squares(2, 3, 2), "test.csv"}});
  CHECK(judging.tuning().phase() == Phase::done);

  Training unscaled = rbf_smo();
  unscaled.scale = Scale::none;
  for (const Edit& change : std::initializer_list<Edit>{edit::FlipPoints{{0}}, edit::SetValidation{{.seed = 2}},
                                                        edit::SetTraining{unscaled}}) {
    REQUIRE(bench.apply(lab::Action::tune));
    REQUIRE(bench.apply(change));
    CHECK(judging.tuning().job() == nullptr);
    CHECK_FALSE(judging.validated_accuracy());
  }
}

TEST_CASE("a finished search comes back with its points, folds and settings") {
  Workbench bench = opened(2, rbf_smo(), {});
  send(bench, {lab::Action::tune});
  const Experiment<Tuning>& search = bench.judging().tuning();
  const std::string found = csv_of(*search.job());
  Training unscaled = rbf_smo();
  unscaled.scale = Scale::none;
  send(bench, {edit::FlipPoints{{0}}, edit::SetValidation{{.seed = 2}}, edit::SetTraining{unscaled}});
  for (int undone = 0; undone < 3; ++undone) {
    CHECK(search.job() == nullptr);
    send(bench, {Action::undo});
  }
  REQUIRE(search.finished() != nullptr);
  CHECK(csv_of(*search.job()) == found);
}

TEST_CASE("work that is stopped keeps what it has, and goes on to the same end") {
  Workbench whole = opened(2, rbf_smo(), {});
  send(whole, {lab::Action::tune});
  Workbench bench = opened(2, rbf_smo(), {});
  REQUIRE(bench.apply(lab::Action::tune));
  const Experiment<Tuning>& search = bench.judging().tuning();
  while (search.job()->cells_done() < 3) {
    Budget budget(5000);
    bench.advance(budget);
  }
  send(bench, {Action::stop});
  CHECK(search.phase() == Phase::cancelled);
  CHECK(search.job()->cells_done() == 3);
  send(bench, {lab::Action::tune});
  CHECK(csv_of(*search.job()) == csv_of(*whole.judging().tuning().job()));
}

TEST_CASE("work has parts to lend only while it runs, and does those that never come back") {
  Workbench bench = opened(2, rbf_smo(), {});
  const auto lending = [&] {
    std::vector<DividedWork*> found;
    for (DividedWork* work : bench.divided_work()) {
      if (work != nullptr) found.push_back(work);
    }
    return found;
  };
  REQUIRE(bench.apply(lab::Action::tune));
  REQUIRE(lending().size() == 1);
  CHECK(lending()[0]->lend(40).last == 40);
  REQUIRE(bench.apply(Action::stop));
  CHECK(lending().empty());
  send(bench, {lab::Action::tune});
  CHECK(bench.judging().tuning().finished()->cells_done() == 110);

  bench = opened(2, rbf_smo(), {});
  REQUIRE(bench.apply(lab::Action::tune));
  REQUIRE(bench.apply(edit::SetTraining{}));
  CHECK(lending().empty());
}

TEST_CASE("too few points, or nothing to tune, is refused with a reason") {
  Workbench bench;
  send(bench, {lab::Watch{.assessment = true, .validation = true, .penalties = true}});
  CHECK(bench.judging().obstacle());
  CHECK_FALSE(bench.apply(lab::Action::tune));
  send(bench, {edit::SetTraining{rbf_smo()}, edit::Clear{}});
  CHECK_FALSE(bench.apply(lab::Action::tune));
  send(bench, {edit::ReplaceData{squares(2, 5, 1)}});
  CHECK_FALSE(bench.judging().obstacle());
  CHECK(bench.judging().validated_accuracy());
}

TEST_CASE("the path along C agrees with the run, outlives a change of C, and follows the problem") {
  Workbench bench = opened(3, {.algorithm = Algorithm::soft_svm, .scale = Scale::standard}, {.penalties = true});
  const Experiment<PenaltyPath>& path = bench.judging().penalties();
  REQUIRE(path.finished() != nullptr);
  const std::vector<PenaltyPath::Sample> samples = path.finished()->samples();
  for (std::size_t i = 1; i < samples.size(); ++i) {
    REQUIRE(samples[i].solved);
    CHECK(samples[i].margin <= samples[i - 1].margin * (1 + 1e-9));
    CHECK(samples[i].slack <= samples[i - 1].slack + 1e-9);
  }
  const PenaltyPath::Sample& sample = samples[15];
  REQUIRE(bench.apply(with_penalty(bench, sample.penalty)));
  CHECK(path.finished() != nullptr);
  settle(bench);
  CHECK(bench.run()->model().support().size() == sample.support_vectors);
  CHECK(1 / norm(bench.run()->model().plane().value_or(Plane()).w) == doctest::Approx(sample.margin));

  REQUIRE(bench.apply(edit::ChooseProblem{{2, 0}}));
  CHECK(path.job() == nullptr);
  settle(bench);
  CHECK(path.finished()->samples()[15].margin != sample.margin);
}

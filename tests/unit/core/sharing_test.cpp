// Work that is divided among copies of itself comes to the same as work that is done in one place.
#include <doctest.h>

#include <algorithm>

#include "core/classify/block_scorer.hpp"
#include "core/classify/tuning.hpp"
#include "core/experiments/trial_tables.hpp"
#include "core/numeric/random.hpp"
#include "core/sharing/borrowed_work.hpp"

using namespace novikoff;

namespace {

/// Squares along a line, which overlap if they are less than 2 apart.
Dataset squares(std::size_t classes, double apart = 1.5) {
  Random random(1, Random::Stream::order);
  Dataset data(2);
  data.set_classes(classes);
  for (std::size_t i = 0; i < 9 * classes; ++i) {
    const std::size_t c = i % classes;
    data.add_of_class(Vector{apart * static_cast<double>(c) + random.uniform(-1, 1), random.uniform(-1, 1)}, c);
  }
  return data;
}

Training rbf_smo() { return {.algorithm = Algorithm::smo, .kernel = {.type = KernelType::rbf}}; }

BorrowedWork copy_of(const DividedWork& work) {
  Archive description;
  work.describe(description);
  return BorrowedWork(Archive(description.bytes()));
}

void work_for(DividedWork& lender, BorrowedWork& copy, DividedWork::Range range) {
  Budget budget = Budget::unlimited();
  for (std::size_t part = range.first; part < range.last; ++part) REQUIRE(copy.advance(part, budget));
  Archive outcomes(copy.take_outcomes().bytes());
  lender.accept(outcomes);
}

/// Lends all that it can to three copies, and takes the outcomes in from the last to the first.
template <class Job>
Job done_elsewhere(Job job) {
  std::array copies{copy_of(job), copy_of(job), copy_of(job)};
  std::vector<DividedWork::Range> loans;
  for (auto range = job.lend(2); range.first < range.last; range = job.lend(2)) loans.push_back(range);
  for (std::size_t k = loans.size(); k-- > 0;) work_for(job, copies[k % copies.size()], loans[k]);
  return finished(std::move(job));
}

/// The lender works too, while its parts come back late, twice, or never.
template <class Job>
Job done_in_disorder(Job job, std::uint32_t seed) {
  Random random(seed, Random::Stream::order);
  BorrowedWork copy = copy_of(job);
  std::vector<DividedWork::Range> loans;
  for (Budget budget(0); !job.advance(budget); budget = Budget(3000)) {
    const double choice = random.uniform(0, 1);
    if (choice < 0.5 || loans.empty()) {
      loans.push_back(job.lend(3, choice < 0.2));
      continue;
    }
    const auto range = loans[static_cast<std::size_t>(random.uniform(0, static_cast<double>(loans.size())))];
    choice < 0.6 ? job.recall(range) : work_for(job, copy, range);
  }
  return job;
}

/// `check(alone, shared)` for each way of sharing the work that `start` gives.
void compare_ways(const auto& start, const auto& check) {
  const auto alone = finished(start());
  check(alone, done_elsewhere(start()));
  for (std::uint32_t seed = 1; seed <= 2; ++seed) check(alone, done_in_disorder(start(), seed));
}

Packed packed(const Trained& run) {
  Archive archive;
  if (run.separation.svm) archive.put(run.separation.svm->alpha);
  if (run.separation.witness) archive.put(run.separation.witness->weights);
  if (run.kkt) archive.put(run.kkt->roles, run.kkt->primal, run.kkt->dual);
  for (const Warning& warning : run.warnings) archive.put(warning.kind, warning.values);
  return archive.bytes();
}

void check_same_classifier(const ClassifierJob& alone, const ClassifierJob& shared) {
  const TrainedClassifier expected = alone.result();
  const TrainedClassifier found = shared.result();
  CHECK(found.classifier.models == expected.classifier.models);
  REQUIRE(found.runs.size() == expected.runs.size());
  for (std::size_t p = 0; p < found.runs.size(); ++p) {
    CHECK(found.runs[p].end == expected.runs[p].end);
    CHECK(found.runs[p].end.progress.mistakes == expected.runs[p].end.progress.mistakes);
    CHECK(packed(found.runs[p]) == packed(expected.runs[p]));
  }
}

std::string fault_of(const auto& job) { return job.fault() ? job.fault()->english() : ""; }

void check_same_validation(const CrossValidation& alone, const CrossValidation& shared) {
  CHECK(shared.accuracies() == alone.accuracies());
  CHECK(shared.unconverged() == alone.unconverged());
  CHECK(shared.support_vectors() == alone.support_vectors());
  CHECK(fault_of(shared) == fault_of(alone));
  REQUIRE(shared.points() == alone.points());
  CHECK(shared.evaluation().predicted() == alone.evaluation().predicted());
  for (std::size_t k = 0; k < alone.points().size(); ++k) {
    CHECK(shared.evaluation().class_score(k, 1) == alone.evaluation().class_score(k, 1));
  }
}

void check_same_tuning(const Tuning& alone, const Tuning& shared) {
  CHECK(shared.cells_done() == alone.cells().size());
  CHECK(fault_of(shared) == fault_of(alone));
  for (std::size_t k = 0; k < alone.cells().size(); ++k) {
    CHECK(shared.cells()[k].accuracy == alone.cells()[k].accuracy);
    CHECK(shared.cells()[k].converged == alone.cells()[k].converged);
  }
}

}  // namespace

TEST_CASE("every learner's runs come back whole from another instance") {
  for (const Learner& learner : learners()) {
    for (const KernelType kernel : {KernelType::linear, KernelType::rbf}) {
      if (kernel == KernelType::rbf && !learner.uses("kernel")) continue;
      CAPTURE(learner.id);
      const SharedData data = share(squares(4, learner.exact() ? 3 : 1.5));
      const Training training{
          .algorithm = Algorithm{static_cast<std::uint8_t>(&learner - learners().data())},
          .perceptron = {.rate = 0.3, .order = Order::shuffled, .max_epochs = 5},
          .kernel = {.type = kernel},
          .scale = Scale::range,
          .multiclass = kernel == KernelType::rbf ? Multiclass::one_vs_rest : Multiclass::one_vs_one,
          .averages_with_kernel = true};
      REQUIRE(training.check(*data));
      compare_ways([&] { return ClassifierJob(data, training); }, check_same_classifier);
    }
  }
}

TEST_CASE("a classifier ends at its first problem without a hard margin, though later ones were solved sooner") {
  const SharedData data = share(squares(4, 1));
  const auto start = [&] { return ClassifierJob(data, {.algorithm = Algorithm::hard_margin_svm}); };
  compare_ways(start, check_same_classifier);
  const TrainedClassifier trained = done_elsewhere(start()).result();
  CHECK(trained.stop() == Stop::not_separable);
  CHECK(trained.runs.back().end.progress.stop == Stop::stopped);
}

TEST_CASE("folds give the same wherever they are worked out, with formulas, weights and missing values") {
  Dataset points = squares(3);
  points.allow_missing();
  points.set_missing(4, 1, true);
  const SharedData data = share(std::move(points));
  Training fitting = rbf_smo();
  fitting.feature_map = FeatureMap::parse("x1, x2^2, x1*x2").value();
  fitting.scale = Scale::standard;
  fitting.smo.weighting = Weighting::balanced;
  for (const Training& training :
       {fitting, Training{.algorithm = Algorithm::hard_margin_svm}, Training{.perceptron = {.max_epochs = 3}}}) {
    for (const std::size_t folds : {std::size_t{4}, data->size()}) {
      compare_ways([&] { return CrossValidation(data, training, seeded_folds(*data, folds, 1).value()); },
                   check_same_validation);
    }
  }
}

TEST_CASE("cells give the same wherever they are worked out, and each is its own cross-validation") {
  const SharedData data = share(squares(2, 1));
  const Training training{.algorithm = Algorithm::smo, .smo = {.max_steps = 12}};
  for (const std::size_t count : {std::size_t{3}, data->size()}) {
    const Indices folds = seeded_folds(*data, count, 1).value();
    const auto start = [&] { return Tuning(data, training, {{0.01, 100, hard_margin}, {}}, folds); };
    compare_ways(start, check_same_tuning);
    const Tuning tuning = done_elsewhere(start());
    CHECK(tuning.fault());
    for (const Tuning::Cell& cell : tuning.cells()) {
      const auto plain = finished(CrossValidation(data, tuning.at(cell, training), folds));
      CHECK(cell.accuracy == (plain.fault() ? std::nullopt : plain.evaluation().confusion().accuracy()));
      CHECK(cell.converged == (plain.unconverged() == 0));
    }
  }
}

TEST_CASE("trials give the same wherever they are worked out, and keep the caps of the first") {
  const Recipe recipe{.shape = Shape::target, .points = 12, .noise = 0.2};
  const ExperimentData data{.train = share(generate(recipe)), .recipe = recipe};
  const std::vector<Training> learners{{}, {.algorithm = Algorithm::soft_svm}};
  for (const Fresh fresh : {Fresh::data, Fresh::orders}) {
    compare_ways([&] { return Repeat(data, learners, {.fresh = fresh, .trials = 9}, {}, 1e-5); },
                 [](const Repeat& alone, const Repeat& shared) {
                   CHECK(shared.trials() == alone.trials());
                   CHECK(shared.imposed_cap(0) == alone.imposed_cap(0));
                   CHECK(shared.imposed_cap(0));
                 });
  }
  for (const Draw draw : {Draw::generated, Draw::subsets}) {
    compare_ways(
        [&] { return LearningCurve(data, learners, {.draw = draw, .sizes = {4, 8}, .repeats = 4}); },
        [](const LearningCurve& alone, const LearningCurve& shared) { CHECK(csv_of(shared) == csv_of(alone)); });
  }
}

TEST_CASE("trials end at the first whose points cannot be used, with its reason") {
  const ExperimentData data{.recipe = Recipe{.shape = Shape::target, .points = 5}};
  const std::vector<Training> learners{
      {.perceptron = {.max_epochs = 2}, .feature_map = FeatureMap::parse("sqrt(x1 + 0.97), x2").value()}};
  compare_ways([&] { return Repeat(data, learners, {.trials = 60}); },
               [](const Repeat& alone, const Repeat& shared) {
                 CHECK(alone.trials().size() > 1);
                 CHECK(fault_of(alone).contains("gives no number"));
                 CHECK(fault_of(shared) == fault_of(alone));
                 CHECK(shared.trials() == alone.trials());
               });
}

TEST_CASE("no part is lent twice, and one that is recalled is lent again") {
  const SharedData data = share(squares(2));
  CrossValidation job(data, rbf_smo(), seeded_folds(*data, 6, 1).value());
  const auto lent = [&](std::size_t most, bool even_own = false) {
    const auto [first, last] = job.lend(most, even_own);
    return first < last ? Indices{first, last} : Indices{};
  };
  Budget budget(1);
  job.advance(budget);
  CHECK(job.parts_to_spare() == 5);
  CHECK(lent(2, true) == Indices{1, 3});
  CHECK(lent(9) == Indices{3, 6});
  CHECK(lent(1).empty());
  job.recall({2, 4});
  CHECK(job.parts_to_spare() == 2);
  CHECK(lent(9) == Indices{2, 4});
  CHECK(lent(1, true) == Indices{0, 1});
  CHECK(lent(1, true).empty());
  CHECK(finished(std::move(job)).accuracies().size() == 6);
}

TEST_CASE("models that share support vectors score a block as each would score its points") {
  const SharedData data = share(squares(5));
  for (const Algorithm algorithm : {Algorithm::smo, Algorithm::dual_perceptron, Algorithm::voted}) {
    for (const KernelType kernel : {KernelType::linear, KernelType::polynomial, KernelType::rbf}) {
      const Training training{algorithm, {.rate = 0.3, .max_epochs = 4}, {}, {.type = kernel, .scale = 0.3}};
      const Classifier classifier = finished(ClassifierJob(data, training)).result().classifier;
      const std::vector<Vector> scores = BlockScorer(classifier, data->size()).scores(*data);
      std::vector<Vector> plain(scores.size());
      for (std::size_t i = 0; i < data->size(); ++i) {
        for (std::size_t p = 0; p < plain.size(); ++p) plain[p].push_back(classifier.models[p].score(data->point(i)));
      }
      CHECK(scores == plain);
    }
  }
}

// Deciding among many classes, judging a classifier, and choosing its settings.
#include <doctest.h>

#include <algorithm>

#include "core/classify/tuning.hpp"
#include "core/data/generators.hpp"
#include "core/numeric/random.hpp"

using namespace novikoff;

namespace {

/// Overlapping squares along a line, the later classes with more points.
SharedData squares(std::size_t classes, std::size_t least, std::uint32_t seed) {
  Random random(seed, Random::Stream::order);
  Dataset data(2);
  data.set_classes(classes);
  for (std::size_t c = 0; c < classes; ++c) {
    for (std::size_t i = 0; i < least + 3 * c; ++i) {
      data.add_of_class(Vector{1.5 * static_cast<double>(c) + random.uniform(-1, 1), random.uniform(-1, 1)}, c);
    }
  }
  return share(std::move(data));
}

Training rbf_smo() { return {.algorithm = Algorithm::smo, .kernel = {.type = KernelType::rbf}}; }

template <class Job>
Job in_small_slices(Job job) {
  for (bool done = false; !done;) {
    Budget budget(300);
    done = job.advance(budget);
  }
  return job;
}

}  // namespace

TEST_CASE("a ROC curve slants through tied scores, and keeps only its corners") {
  const RocCurve curve =
      RocCurve::of({{4, true}, {3, true}, {2, true}, {2, false}, {1, true}, {0, false}}).value_or(RocCurve());
  CHECK(curve.corners == std::vector<std::array<double, 2>>{{0, 0}, {0, 0.5}, {0.5, 0.75}, {0.5, 1}, {1, 1}});
  CHECK(curve.area == 6.5 / 8);
  CHECK(RocCurve::of({{1, true}, {1, false}}).value_or(RocCurve()).area == 0.5);
  CHECK_FALSE(RocCurve::of({{1, true}, {2, true}}));
}

TEST_CASE("the ROC area is the share of pairs that are ranked right, a tie counting half") {
  for (std::uint32_t seed = 1; seed <= 20; ++seed) {
    Random random(seed, Random::Stream::order);
    std::vector<std::pair<double, bool>> points(40);
    for (std::size_t i = 0; i < points.size(); ++i) points[i] = {std::round(random.uniform(0, 6)), i % 4 == 0};
    double right = 0;
    for (const auto& [high, positive] : points) {
      for (const auto& [low, also_positive] : points) {
        if (positive && !also_positive && high >= low) right += high > low ? 1 : 0.5;
      }
    }
    CHECK(RocCurve::of(points).value_or(RocCurve()).area == right / (10 * 30));
  }
}

TEST_CASE("precision is by column and recall by row, and 0/0 is neither") {
  ConfusionTable table(3);
  for (const auto& [actual, predicted] : {std::pair{0U, 0U}, {0, 0}, {0, 1}, {1, 1}, {2, 1}})
    table.add(actual, predicted);
  CHECK(table.accuracy() == 0.6);
  CHECK(table.recall(0) == 2.0 / 3);
  CHECK(table.precision(0) == 1);
  CHECK(table.precision(1) == 1.0 / 3);
  CHECK(table.recall(2) == 0);
  CHECK_FALSE(table.precision(2));
  CHECK_FALSE(ConfusionTable(3).accuracy());
}

TEST_CASE("pairs vote, the rest are outscored, and a tie goes to the earlier class") {
  const SharedData data = squares(3, 2, 1);
  const Classifier pairs{.classes = 3, .problems = binary_problems(*data, Multiclass::one_vs_one)};
  CHECK(pairs.decide_by({0.1, -9, -0.1}).predicted == 1);  // two narrow votes beat one wide one
  CHECK(pairs.decide_by({-1, 1, 1}).predicted == 2);
  CHECK(pairs.decide_by({5, -1, 9}).predicted == 0);  // one vote each
  CHECK(pairs.decide_by({0, 0, 0}).predicted == 2);   // f = 0 is a vote for +1

  const Classifier rest{.classes = 3, .problems = binary_problems(*data, Multiclass::one_vs_rest)};
  CHECK(rest.decide_by({-3, -2, -1}).predicted == 2);
  CHECK(rest.decide_by({0, 1, 1}).predicted == 1);
}

TEST_CASE("seeded folds share each class evenly, and are refused where a class would be lost") {
  const SharedData data = squares(4, 6, 1);
  const Indices folds = seeded_folds(*data, 5, 7).value();
  CHECK(folds == seeded_folds(*data, 5, 7).value());
  CHECK(folds != seeded_folds(*data, 5, 8).value());
  std::vector<Indices> counts(5, Indices(5));  // each class's, and then all of the points'
  for (std::size_t i = 0; i < data->size(); ++i) {
    ++counts[data->class_of(i)][folds[i]];
    ++counts[4][folds[i]];
  }
  for (const Indices& each : counts) CHECK(std::ranges::max(each) - std::ranges::min(each) <= 1);

  CHECK_FALSE(seeded_folds(*data, 1, 1));
  CHECK_FALSE(seeded_folds(*data, data->size() + 1, 1));
  CHECK_FALSE(seeded_folds(*squares(2, 1, 1), 2, 1));
}

TEST_CASE("each fold is predicted by a classifier that is scaled and trained on the others alone") {
  const SharedData data = squares(3, 8, 2);
  Training training = rbf_smo();
  training.scale = Scale::standard;
  const Indices folds = seeded_folds(*data, 3, 1).value();
  const CrossValidation validation = in_small_slices(CrossValidation(data, training, folds));
  REQUIRE(validation.points().size() == data->size());
  for (std::size_t k = 0; k < data->size(); ++k) {
    const std::size_t i = validation.points()[k];
    Indices others = data->complement({});
    std::erase_if(others, [&](std::size_t j) { return folds[j] == folds[i]; });
    const Classifier alone = finished(ClassifierJob(share(data->subset(others)), training)).result().classifier;
    const Decision decision = alone.decide(*data, i);
    CHECK(validation.evaluation().predicted()[k] == decision.predicted);
    CHECK(validation.evaluation().class_score(k, 1) == decision.class_scores[1]);
  }
}

TEST_CASE("a fold that SMO solves in rounds has the scores of the textbook's run, to the tolerance") {
  const SharedData data = squares(2, 110, 2);
  Training training = rbf_smo();
  training.smo = {.penalty = 50, .tolerance = 1e-9};
  const Indices folds = seeded_folds(*data, 2, 1).value();
  const CrossValidation validation = in_small_slices(CrossValidation(data, training, folds));
  Indices others = data->complement({});
  std::erase_if(others, [&](std::size_t i) { return folds[i] == 0; });
  const Model plain = train(share(data->subset(others)), training).end.model();
  for (std::size_t k = 0; k < data->size() - others.size(); ++k) {
    const double score = plain.score(data->point(validation.points()[k]));
    CHECK(validation.evaluation().class_score(k, 1) == doctest::Approx(score).epsilon(1e-6));
  }
}

TEST_CASE("leave-one-out errs only on support vectors") {
  std::size_t errors = 0;
  for (std::uint32_t seed = 1; seed <= 6; ++seed) {
    CAPTURE(seed);
    const SharedData data = squares(2 + seed % 2, 9, seed);
    Training training = seed <= 3 ? rbf_smo() : Training{.algorithm = Algorithm::soft_svm};
    training.smo.penalty = 10;
    const auto validation = finished(CrossValidation(data, training, seeded_folds(*data, data->size(), 1).value()));
    const Indices support = finished(ClassifierJob(data, training)).result().support_vectors(*data);
    CHECK(validation.bound_is_proved());
    CHECK(validation.support_vectors() == support.size());
    CHECK(support.size() < data->size());
    for (std::size_t k = 0; k < data->size(); ++k) {
      if (validation.evaluation().actual()[k] == validation.evaluation().predicted()[k]) continue;
      CHECK(std::ranges::contains(support, validation.points()[k]));
      ++errors;
    }
  }
  CHECK(errors > 0);
}

TEST_CASE("a fold without a hard margin ends the cross-validation with its reason") {
  const SharedData data = squares(2, 30, 1);
  const auto validation =
      finished(CrossValidation(data, {.algorithm = Algorithm::hard_margin_svm}, seeded_folds(*data, 5, 1).value()));
  CHECK(validation.done());
  CHECK(validation.fault());
}

TEST_CASE("the search tries each cell once, and the coarse ones first") {
  const SharedData data = squares(2, 5, 1);
  const Tuning tuning(data, rbf_smo(), Grid::usual(rbf_smo()), seeded_folds(*data, 2, 1).value());
  REQUIRE(tuning.cells().size() == 110);
  Indices tried(110);
  for (std::size_t k = 0; k < 110; ++k) {
    const Tuning::Cell& cell = tuning.cells()[k];
    ++tried[cell.column * 10 + cell.row];
    CHECK((k < 9) == (cell.column % 4 == 1 && cell.row % 4 == 1));
    CHECK((k < 25) == (cell.column % 2 == 1 && cell.row % 2 == 1));
  }
  CHECK(tried == Indices(110, 1));
}

TEST_CASE("a cell is its own cross-validation however the work is sliced, and a tie goes to the smaller C") {
  const SharedData data = squares(3, 8, 3);
  const Indices folds = seeded_folds(*data, 4, 1).value();
  const Tuning tuning = in_small_slices(Tuning(data, rbf_smo(), {{0.01, 1e3, 1e4}, {1, 30}}, folds));
  const Tuning::Cell* best = tuning.best();
  REQUIRE(best != nullptr);
  std::size_t ties = 0;
  for (const Tuning::Cell& cell : tuning.cells()) {
    const auto alone = finished(CrossValidation(data, tuning.at(cell, rbf_smo()), folds));
    CHECK(cell.accuracy == alone.evaluation().confusion().accuracy());
    CHECK(cell.accuracy <= best->accuracy);
    if (&cell == best || cell.accuracy != best->accuracy) continue;
    CHECK(std::pair(best->column, best->row) < std::pair(cell.column, cell.row));
    ++ties;
  }
  CHECK(ties > 0);
}

TEST_CASE("the best is on the edge only where the accuracy is still rising at the grid's end") {
  const SharedData data = squares(3, 8, 3);
  const Indices folds = seeded_folds(*data, 4, 1).value();
  const auto on_edge = [&](Vector gammas) {
    return finished(Tuning(data, rbf_smo(), {{10}, std::move(gammas)}, folds)).best_on_edge();
  };
  // So narrow a kernel scores every test point alike.
  CHECK(on_edge({1, 1e8, 1e9}));
  CHECK_FALSE(on_edge({1, 1e8}));
  CHECK_FALSE(on_edge({1e7, 1e8, 1e9}));
  CHECK_FALSE(on_edge({1e-12, 1, 1e8}));
}

TEST_CASE("leave-one-out meets both classes early, so that one that is stopped is a fair sample") {
  const Dataset data = generate({.points = 200});
  const Indices fold_of = seeded_folds(data, data.size(), 1).value();
  std::size_t positive = 0;
  for (std::size_t i = 0; i < data.size(); ++i) positive += fold_of[i] < 40 && data.label(i) > 0 ? 1U : 0U;
  CHECK(positive > 10);
  CHECK(positive < 30);
}

#include <doctest.h>

#include <algorithm>

#include "core/classify/classifier_job.hpp"
#include "core/experiments/cycle.hpp"
#include "core/experiments/disagreement.hpp"
#include "core/experiments/tables.hpp"
#include "core/experiments/trial_tables.hpp"
#include "lab_problems.hpp"

using namespace novikoff;
using doctest::Approx;
using lab_problems::in_slices;

namespace {

const Training random_mistake{.perceptron = {.order = Order::random}};
const Kernel rbf{.type = KernelType::rbf};

ExperimentData generated(const Recipe& recipe) { return {.train = share(generate(recipe)), .recipe = recipe}; }

Repeat repeated(const ExperimentData& data, const std::vector<Training>& learners, const RepeatOptions& options) {
  REQUIRE(Repeat::check(data, learners, options));
  return finished(Repeat(data, learners, options));
}

double share_wrong(const Classifier& classifier, const Dataset& points) {
  double wrong = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (classifier.decide(points, i).predicted != points.class_of(i)) ++wrong;
  }
  return wrong / static_cast<double>(points.size());
}

double share_wrong(const Model& model, const Dataset& points) {
  return share_wrong(Classifier{.problems = {BinaryProblem()}, .models = {model}}, points);
}

/// Three clouds that overlap a little.
SharedData three_classes(std::size_t points, std::uint32_t seed) {
  Random random(seed, Random::Stream::data);
  Dataset data;
  data.set_classes(3);
  for (std::size_t i = 0; i < points; ++i) {
    const auto angle = static_cast<double>(2 * (i % 3));
    data.add_of_class(Vector{2 * std::cos(angle) + random.normal(), 2 * std::sin(angle) + random.normal()}, i % 3);
  }
  return share(std::move(data));
}

}  // namespace

TEST_CASE("the target labels its points, which lie in its region and have both classes") {
  for (const Shape shape : {Shape::target, Shape::two_sides, Shape::clusters}) {
    for (std::uint32_t seed = 1; seed <= 50; ++seed) {
      const Recipe recipe{.shape = shape, .points = 2 + seed % 9, .offset = seed % 2 * 7.25, .seed = seed};
      const Target target = *target_of(recipe);
      Dataset data = generate(recipe);
      CHECK(data.has_both_classes());
      CHECK(norm(target.line.w) == Approx(1));
      data.append(generate_test_points(recipe, 20));
      for (std::size_t i = 0; i < data.size(); ++i) {
        const Point x = data.point(i);
        const auto holds = [&](const Polygon& part) {
          // The triangles from a point to the edges are all anticlockwise just if it is inside, up to its rounding.
          for (std::size_t k = 0; k < part.size(); ++k) {
            if (area_of({{x[0], x[1]}, part[k], part[(k + 1) % part.size()]}) < -0.004) return false;
          }
          return true;
        };
        REQUIRE(sign(target.line.score(x)) == data.label(i));
        REQUIRE(std::ranges::any_of(target.region, holds));
      }
    }
  }
  CHECK_FALSE(target_of({.shape = Shape::moons}));
}

TEST_CASE("the disagreement is the area worked out by hand") {
  const Target target{.line = {{0, 1}}, .region = {{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}}};
  const auto area = [&](const Plane& line) { return Disagreement::of(target, line).area; };
  CHECK(area({{0, 3}}) == 0);
  CHECK(area({{0, -1}}) == 4);
  CHECK(area({{0, 1}, -0.25}) == 0.5);  // a strip
  CHECK(area({{1, 0}}) == 2);           // two quadrants
  CHECK(area({{0, 0}}) == 2);           // sign(0) = +1 everywhere
  CHECK(area({{0, 0}, -1}) == 2);
  CHECK(area({{0, 1}, 9}) == 2);

  const Target slanted = *target_of({.shape = Shape::target, .seed = 3});
  CHECK(Disagreement::of(slanted, slanted.line).polygons.empty());

  Target noisy = target;
  noisy.noise = 0.25;
  const auto wedges = Disagreement::of(noisy, {{-1, 1}});
  REQUIRE(wedges.polygons.size() == 2);
  CHECK(wedges.polygons[0].size() == 3);
  CHECK(wedges.share == 0.25);
  CHECK(wedges.error == 0.375);
}

TEST_CASE("the exact error agrees with sampling, with noise, an offset and scaling") {
  for (std::uint32_t seed = 1; seed <= 8; ++seed) {
    const Recipe recipe{seed % 2 == 0 ? Shape::target : Shape::two_sides, 12, 0.3, 5, seed % 4 < 2 ? 0.1 : 0, seed};
    const Training training{.perceptron = {.max_epochs = 1}, .scale = Scale::standard};
    const Classifier classifier = finished(ClassifierJob(share(generate(recipe)), training)).result().classifier;
    const double exact =
        *Disagreement::of(*target_of(recipe), *plane_in_x(classifier.models[0], classifier.feature_map)).error;
    const Dataset test = generate_test_points(recipe, 20'000);
    const double sampled = finished(error_share(classifier, test)).result();
    CHECK(std::abs(sampled - exact) <= 4 * std::sqrt(exact * (1 - exact) / 20'000));
  }
  CHECK_FALSE(Disagreement::of(*target_of({.shape = Shape::clusters}), {{1, 0}}).error);
}

TEST_CASE("a summary has the mean, its standard error and the median") {
  const Summary found = *Summary::of({9, 1, 2, 4});
  CHECK(found.mean == 4);
  CHECK(*found.standard_error == Approx(std::sqrt(38.0 / 3 / 4)));
  CHECK(found.median == 3);
  CHECK_FALSE(Summary::of({1})->standard_error);
  CHECK(Summary::of({0.1, 0.1, 0.1})->standard_error == 0);
}

TEST_CASE("repeated trials give the known figures for the perceptron on a random line") {
  struct Known {
    std::size_t points;
    double mean, median, error;
  };
  for (const Known known : {Known{10, 10, 6, 0.107}, Known{100, 120, 63, 0.013}}) {
    const Repeat job = repeated({.recipe = Recipe{Shape::target, known.points}}, {random_mistake}, {});
    const Summary mistakes = *job.summary(0, Measure::mistakes);
    const Summary error = *job.summary(0, Measure::test_error);
    CHECK(job.tested_on() == TestedOn::area);
    CHECK(job.ended(0, Stop::converged) == 1000);
    CHECK(job.summary(0, Measure::training_error)->most == 0);
    // The known mean is an estimate with a heavy tail too, so the error of the difference has two such terms.
    CHECK(std::abs(mistakes.mean - known.mean) <= 3 * std::numbers::sqrt2 * *mistakes.standard_error);
    // The known error has three decimals.
    CHECK(std::abs(error.mean - known.error) <= 3 * *error.standard_error + 0.0005);
    // The count on each side of a true median is at most 500, with a standard deviation of 16.
    const auto on_side = [&](double side) {
      return std::ranges::count_if(job.trials(), [&](const Trial& trial) {
        return side * (*trial.runs[0][Measure::mistakes] - known.median) > 0;
      });
    };
    CHECK(std::max(on_side(1), on_side(-1)) <= 548);
  }
}

TEST_CASE("each trial can be run again from its setup, whatever the learner, and slices change nothing") {
  const Recipe recipe{.shape = Shape::target, .points = 14, .noise = 0.1};
  for (std::size_t row = 0; row < learners().size(); ++row) {
    const Training first{
        .algorithm = static_cast<Algorithm>(row), .perceptron = {.max_epochs = 20}, .scale = Scale::range};
    const Training second{.algorithm = row % 2 == 0 ? Algorithm::voted : Algorithm::pocket, .kernel = rbf};
    for (const Fresh fresh : {Fresh::data, Fresh::orders}) {
      CAPTURE(row);
      const RepeatOptions options{.fresh = fresh, .trials = 3, .seed = 2, .test_points = 50};
      const Repeat job = repeated(generated(recipe), {first, second}, options);
      CHECK(in_slices(Repeat(generated(recipe), {first, second}, options)).trials() == job.trials());
      const TrialSetup setup = job.setup(2);
      const Recipe own = setup.recipe.value_or(recipe);
      const SharedData data = share(generate(own));
      CHECK(job.trials()[2].seed == 100'003);
      for (std::size_t learner = 0; learner < 2; ++learner) {
        const TrialRun& run = job.trials()[2].runs[learner];
        const TrainedClassifier again = finished(ClassifierJob(data, setup.learners[learner])).result();
        const Progress& end = again.runs[0].end.progress;
        CHECK(run.stop == end.stop);
        if (end.stop == Stop::not_separable) continue;
        CHECK(run[Measure::updates].value_or(end.steps) == end.steps);
        CHECK(run[Measure::mistakes].value_or(end.mistakes) == end.mistakes);
        if (again.fitted.has_alpha()) CHECK(run[Measure::support_vectors] > 0);
        CHECK(run[Measure::training_error] == share_wrong(again.classifier, *data));
        if (job.tested_on() == TestedOn::area) continue;
        CHECK(run[Measure::test_error] == share_wrong(again.classifier, generate_test_points(own, 50)));
      }
    }
  }
}

TEST_CASE("two learners are compared trial by trial, and a histogram holds every trial in its own bin") {
  const Repeat job = repeated({.recipe = Recipe{Shape::target, 10}},
                              {random_mistake, {.algorithm = Algorithm::hard_margin_svm}}, {.trials = 300});
  const HeadToHead found = *job.head_to_head(Measure::test_error);
  const auto wins = std::ranges::count_if(job.trials(), [](const Trial& trial) {
    return trial.runs[0][Measure::test_error] < trial.runs[1][Measure::test_error];
  });
  CHECK(found.wins == wins);
  CHECK(found.wins + found.ties + found.losses == 300);
  CHECK(found.losses > found.wins);
  CHECK(found.difference->mean ==
        Approx(job.summary(0, Measure::test_error)->mean - job.summary(1, Measure::test_error)->mean));
  CHECK(job.head_to_head(Measure::training_error)->ties == 300);
  CHECK_FALSE(job.head_to_head(Measure::mistakes));
  CHECK(job.summary(1, Measure::support_vectors)->most == 3);
  CHECK(job.histogram(Measure::updates).open_ended);

  for (const Measure measure : {Measure::updates, Measure::training_error, Measure::test_error}) {
    const TrialHistogram histogram = job.histogram(measure, 12);
    CHECK(histogram.bins.size() <= 12);
    std::size_t total = 0;
    for (const TrialHistogram::Bin& bin : histogram.bins) {
      const auto inside = [&](const Trial& trial) {
        return trial.runs[0][measure] >= bin.from && trial.runs[0][measure] < bin.to;
      };
      CHECK(bin.groups[0].trials == std::ranges::count_if(job.trials(), inside));
      if (bin.groups[0].trials > 0) CHECK(inside(job.trials()[bin.groups[0].example]));
      total += bin.groups[0].trials;
    }
    CHECK(total == 300);
  }
  CHECK(std::ranges::count(csv_of(job), '\n') == 601);
}

TEST_CASE("trials that cannot converge share one lower cap, unless they ask for their own") {
  const ExperimentData data{.recipe = Recipe{.shape = Shape::target, .points = 100, .noise = 0.1}};
  const auto begun = [&](std::vector<Training> learners) {
    Repeat job(data, std::move(learners), {.trials = most_trials});
    Budget budget = Budget::unlimited();
    job.advance_to(2, budget);
    return job;
  };
  const Repeat job = begun({{}, {.algorithm = Algorithm::pocket}});
  REQUIRE(job.imposed_cap(0));
  CHECK(job.imposed_cap(0) < 20);
  CHECK(job.imposed_cap(0) == job.imposed_cap(1));
  CHECK(job.setup(1).learners[1].perceptron.max_epochs == job.imposed_cap(0));
  CHECK(job.ended(0, Stop::cap) == 2);
  CHECK(job.head_to_head(Measure::updates)->ties == 2);
  CHECK_FALSE(begun({{.perceptron = {.max_epochs = 30}}}).imposed_cap(0));
}

TEST_CASE("fresh orders take many classes and their test points") {
  const ExperimentData data{three_classes(30, 1), three_classes(21, 2)};
  const Training pairs{.perceptron = {.max_epochs = 5}};
  const Training whole{.algorithm = Algorithm::multiclass_perceptron, .perceptron = {.max_epochs = 5}};
  const Repeat job = repeated(data, {pairs, whole}, {.fresh = Fresh::orders, .trials = 4});
  CHECK(job.tested_on() == TestedOn::test_points);
  for (std::size_t learner = 0; learner < 2; ++learner) {
    const TrainedClassifier again = finished(ClassifierJob(data.train, job.setup(3).learners[learner])).result();
    std::uint64_t updates = 0;
    for (std::size_t p = 0; p < (learner == 0 ? 3U : 1U); ++p) updates += again.runs[p].end.progress.steps;
    CHECK(job.trials()[3].runs[learner][Measure::updates] == updates);
    CHECK(job.trials()[3].runs[learner][Measure::test_error] == share_wrong(again.classifier, *data.test));
    CHECK(job.summary(learner, Measure::updates)->standard_error > 0);
  }
}

TEST_CASE("a formula with no value at a generated point ends the trials with its reason") {
  const Recipe recipe{.shape = Shape::target, .points = 2, .offset = 0.9};
  const Repeat job = finished(Repeat({.recipe = recipe}, {{.feature_map = *FeatureMap::parse("sqrt(x1), x2")}}, {}));
  CHECK(job.fault());
  CHECK(job.trials().size() < 1000);
}

TEST_CASE("the step curves are the errors of each learner's own model at each step") {
  const Recipe recipe{.shape = Shape::target, .points = 25, .noise = 0.12};
  const ExperimentData data = generated(recipe);
  const Dataset test = generate_test_points(recipe, 60);
  constexpr std::array algorithms{Algorithm::dual_perceptron, Algorithm::pocket, Algorithm::averaged, Algorithm::voted};
  for (const Kernel kernel : {Kernel{}, rbf}) {
    for (const Order order : {Order::shuffled, Order::random}) {
      const PerceptronOptions options{.rate = 0.3, .order = order, .max_epochs = 30};
      Training training{
          .algorithm = Algorithm::voted, .perceptron = options, .kernel = kernel, .averages_with_kernel = true};
      const StepCurves job = finished(StepCurves(data, training, {.samples = 12, .test_points = 60}));
      CHECK(csv_of(in_slices(StepCurves(data, training, job.options()))) == csv_of(job));
      CHECK(job.series().size() == (kernel.linear() ? 4 : 3));
      CHECK(job.steps().size() <= 12);
      CHECK(job.steps().front() == 1);
      CHECK(job.steps().back() == job.end().steps);
      for (const StepCurves::Series& series : job.series()) {
        training.algorithm = algorithms[std::to_underlying(series.predictor)];
        const auto trainer = make_trainer(data.train, training, {});
        for (std::size_t k = 0; k < job.steps().size(); ++k) {
          trainer->run(k + 1 < job.steps().size() ? Goal{.steps = job.steps()[k]} : Goal{});
          CHECK(series.training_error[k] == share_wrong(trainer->snapshot().model(), *data.train));
          CHECK(series.test_error[k] == share_wrong(trainer->snapshot().model(), test));
        }
      }
    }
  }
}

TEST_CASE("every learner's step curve ends at its trained model") {
  const ExperimentData two = generated({.shape = Shape::target, .points = 20, .offset = 3});
  const ExperimentData three{three_classes(30, 1), three_classes(21, 2)};
  for (std::size_t row = 0; row < learners().size(); ++row) {
    const Training training{
        .algorithm = static_cast<Algorithm>(row), .perceptron = {.max_epochs = 2}, .scale = Scale::standard};
    const bool many = training.learner().all_classes();
    const ExperimentData& data = many ? three : two;
    const StepCurves job = finished(StepCurves(data, training, {.samples = 5, .test_points = 200}));
    const Classifier classifier = finished(ClassifierJob(data.train, training)).result().classifier;
    const double expected = share_wrong(classifier, many ? *data.test : generate_test_points(*data.recipe, 200));
    CAPTURE(row);
    CHECK(job.share_done() == 1);
    CHECK(std::ranges::any_of(job.series(), [&](const auto& series) { return series.test_error.back() == expected; }));
  }
  const Training svm{.algorithm = Algorithm::hard_margin_svm};
  CHECK(finished(StepCurves(generated({.shape = Shape::xor_quadrants}), svm, {})).fault());

  // One binary problem of the three is the same as its points alone.
  const BinaryProblem problem{2, 0};
  const Training brief{.perceptron = {.max_epochs = 3}};
  const auto alone = [&](const SharedData& points) {
    const SharedData own = problem.points(points);
    Dataset result;
    for (std::size_t i = 0; i < own->size(); ++i) result.add(own->point(i), own->label(i));
    return share(std::move(result));
  };
  CHECK(csv_of(finished(StepCurves(three, brief, {}, problem))) ==
        csv_of(finished(StepCurves({alone(three.train), alone(three.test)}, brief, {}))));
}

TEST_CASE("a learning curve is a repeat at each size, and its test error falls") {
  const ExperimentData data{.recipe = Recipe{.shape = Shape::target}};
  const LearningCurve job = finished(LearningCurve(data, {random_mistake}, {.repeats = 20}));
  CHECK(job.options().sizes == Indices{5, 10, 20, 50, 100, 200});
  CHECK(job.rows()[1].trials() ==
        repeated({.recipe = Recipe{Shape::target, 10}}, {random_mistake}, {.trials = 20}).trials());
  CHECK(job.rows()[5].summary(0, Measure::test_error)->mean < job.rows()[0].summary(0, Measure::test_error)->mean / 5);
  CHECK(std::ranges::count(csv_of(job), '\n') == 7);
}

TEST_CASE("subsets have every class, and are tested on the points that they leave out") {
  const ExperimentData data{three_classes(30, 1)};
  const std::vector<Training> svm{{.algorithm = Algorithm::smo, .smo = {.penalty = 1000}, .kernel = rbf}};
  const LearningCurveOptions options{.draw = Draw::subsets, .sizes = {3, 29}, .repeats = 5};
  REQUIRE(LearningCurve::check(data, svm, options));
  CHECK_FALSE(LearningCurve::check(data, svm, {.draw = Draw::subsets, .sizes = {30}}));
  CHECK_FALSE(LearningCurve::check(data, svm, {.draw = Draw::generated}));
  const LearningCurve job = finished(LearningCurve(data, svm, options));
  CHECK(csv_of(in_slices(LearningCurve(data, svm, options))) == csv_of(job));
  CHECK(job.tested_on() == TestedOn::unused_points);
  CHECK(job.rows()[0].summary(0, Measure::support_vectors)->least == 3);
  CHECK(job.rows()[0].summary(0, Measure::test_error)->standard_error > 0);
  for (const Trial& trial : job.rows()[1].trials()) {
    CHECK((trial.runs[0][Measure::test_error] == 0 || trial.runs[0][Measure::test_error] == 1));
  }
  CHECK(LearningCurve(data, svm, {.draw = Draw::subsets}).options().sizes == Indices{5, 10, 20, 24});
}

TEST_CASE("shuffles test each learner's own model, and keep its kernel") {
  const Recipe recipe{.shape = Shape::target, .points = 20, .noise = 0.1};
  const SharedData data = share(generate(recipe));
  const SharedData test = share(generate_test_points(recipe, 40));
  for (const Algorithm algorithm : {Algorithm::perceptron, Algorithm::pocket, Algorithm::averaged, Algorithm::voted}) {
    const Training training{
        .algorithm = algorithm, .perceptron = {.max_epochs = 9}, .kernel = rbf, .averages_with_kernel = true};
    const Shuffles job = in_slices(Shuffles(data, training, 9, 3, test));
    const Shuffles untested = finished(Shuffles(data, training, 9, 3));
    double sum = 0;
    for (const Outcome& run : job.outcomes()) {
      const Snapshot end = train(data, shuffled(training, 2, run.seed)).end;
      CHECK(run.mistakes == end.progress.mistakes);
      CHECK(run.mistakes == untested.outcomes()[run.seed - 1].mistakes);
      CHECK(run.test_error == share_wrong(end.model(), *test));
      sum += *run.test_error;
    }
    CHECK(job.test_error()->mean == Approx(sum / 3));
    CHECK_FALSE(untested.test_error());
    CHECK(csv_of(job, {}).starts_with("seed,mistakes,stop,bound,test_error\n"));
  }
}

TEST_CASE("a cycle is that of the run from its first point") {
  const SharedData data = share(*Dataset::make(2, {0, 0, 1, 1, 0, 1, 1, 0, 2, 1}, Vector{-1, -1, 1, 1, 1}));
  for (std::size_t first_point = 0; first_point < data->size(); ++first_point) {
    const Training training{.perceptron = {.first_point = first_point}};
    const Cycle cycle = *finished(Cycle::find(data, training)).result();
    const auto trainer = make_trainer(data, training, {});
    for (std::uint64_t k = 0; k < 3 * cycle.period; ++k) {
      trainer->run({.steps = cycle.first + k});
      CHECK(*trainer->snapshot().working.plane() == cycle.loop[static_cast<std::size_t>(k % cycle.period)]);
    }
  }
  for (const Algorithm other : {Algorithm::margin_perceptron, Algorithm::passive_aggressive, Algorithm::pegasos,
                                Algorithm::multiclass_perceptron}) {
    CHECK_FALSE(Cycle::can_find(*data, {.algorithm = other}));
  }
}

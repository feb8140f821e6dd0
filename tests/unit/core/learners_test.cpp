// The learners besides the plain perceptron, each against a plain loop and against its own theorem.
#include <functional>

#include "core/bounds/analysis.hpp"
#include "core/experiments/threshold_sweep.hpp"
#include "core/learn/train.hpp"
#include "problems.hpp"

using namespace novikoff;
using doctest::Approx;
using problems::example;

namespace {

Training with(Algorithm algorithm, const PerceptronOptions& options = {}, double penalty = 1) {
  return {.algorithm = algorithm, .perceptron = options, .smo = {.penalty = penalty}};
}

Vector weights_of(const Snapshot& end) { return end.working.plane()->augmented(); }

/// Visits the points in turn from `first`, with a = y·x̂, until a pass changes nothing. `visit` says if it updated.
Progress plain_loop(const Dataset& data, const PerceptronOptions& options, Vector& w,
                    const std::function<bool(const Vector& a, double margin)>& visit) {
  w.assign(data.features() + 1, 0);
  Progress done;
  for (bool changed = true; changed && done.epochs < *options.max_epochs; ++done.epochs) {
    changed = false;
    for (std::size_t k = 0; k < data.size(); ++k, ++done.visits) {
      const std::size_t i = (options.first_point + k) % data.size();
      Vector a(std::from_range, data.point(i));
      a.push_back(options.bias ? 1 : 0);
      for (double& value : a) value *= data.label(i);
      const double margin = dot(a, w);
      if (margin <= 0) ++done.mistakes;
      if (!visit(a, margin)) continue;
      ++done.steps;
      changed = true;
    }
  }
  return done;
}

/// Noisy or not, with a bias or not, from any first point.
void on_seeded_sets(const std::function<void(const SharedData&, const PerceptronOptions&)>& check) {
  for (std::uint32_t seed = 1; seed <= 200; ++seed) {
    CAPTURE(seed);
    const SharedData data =
        problems::seeded(seed, {.noise = seed % 3 == 0 ? 0.2 : 0, .grain = seed % 5 == 0 ? 0.25 : 0});
    check(data, {.bias = seed % 4 != 0, .max_epochs = 12, .first_point = seed % data->size()});
  }
}

void check_same(const Snapshot& end, const Progress& plain, const Vector& w) {
  CHECK(end.progress.steps == plain.steps);
  CHECK(end.progress.mistakes == plain.mistakes);
  CHECK(end.progress.visits == plain.visits);
  problems::check_near(weights_of(end), w, 1e-13);
}

/// Each count is within its limit, and a margin that is promised is reached. Gives whether the run converged.
bool keeps_guarantee(const SharedData& data, const Training& training, const BoundAnalysis& analysis) {
  const Guarantee promised = *analysis.guarantee(training);
  const auto trainer = make_trainer(data, training, analysis.separation());
  const bool converged = trainer->run().stop == Stop::converged;
  const Snapshot end = trainer->snapshot();
  CHECK(promised.count_in(end) <= promised.limit);
  CHECK(static_cast<double>(end.progress.mistakes) <= promised.count_in(end));
  if (converged && promised.least_margin) {
    const double reached = augmented_margin(*data, *end.working.plane());
    CHECK(reached >= *promised.least_margin);
    CHECK(reached <= analysis.separation().bound->gamma * (1 + 1e-12));
  }
  return converged;
}

}  // namespace

TEST_CASE("the margin perceptron on Example 2.1") {
  const Training small = with(Algorithm::margin_perceptron);
  const Snapshot first = train(example(), small).end;
  CHECK(first.progress.steps == 14);
  CHECK(first.progress.mistakes == 12);
  CHECK(weights_of(first) == Vector{2, 2, -6});
  const Guarantee promised = *finished(BoundAnalysis(example(), small, {})).guarantee(small);
  CHECK(promised.limit == Approx(126).epsilon(1e-15));
  CHECK(*promised.least_margin == Approx(std::sqrt(2.0 / 9) / 28).epsilon(1e-15));

  const Snapshot second = train(example(), with(Algorithm::margin_perceptron, {.threshold = 10})).end;
  CHECK(second.progress.steps == 54);
  CHECK(second.progress.mistakes == 20);
  CHECK(weights_of(second) == Vector{6, 6, -24});
}

TEST_CASE("passive-aggressive on Example 2.1") {
  const Snapshot end = train(example(), with(Algorithm::passive_aggressive, {.max_epochs = 5000}, hard_margin)).end;
  CHECK(end.progress.mistakes == 12);
  CHECK(std::round(1e4 * end.squared_losses) == 472'358);
  problems::check_near(weights_of(end), {0.5, 0.5, -2}, 1e-9);
}

TEST_CASE("the margin perceptron matches a plain loop") {
  on_seeded_sets([](const SharedData& data, PerceptronOptions options) {
    options.rate = 0.25;
    options.threshold = 0.5;
    Vector w;
    const Progress plain = plain_loop(*data, options, w, [&](const Vector& a, double margin) {
      if (margin <= 0.5) add_scaled(w, 0.25, a);
      return margin <= 0.5;
    });
    check_same(train(data, with(Algorithm::margin_perceptron, options)).end, plain, w);
  });
}

TEST_CASE("passive-aggressive matches a plain loop, whatever rate and start another learner left") {
  for (const double penalty : {0.3, hard_margin}) {
    on_seeded_sets([&](const SharedData& data, PerceptronOptions options) {
      options.rate = 0.1;
      options.start = Start::random;
      Vector w;
      double squared_losses = 0;
      const Progress plain = plain_loop(*data, options, w, [&](const Vector& a, double margin) {
        if (margin >= 1) return false;
        squared_losses += square(1 - margin);
        if (dot(a, a) > 0) add_scaled(w, std::min(penalty, (1 - margin) / dot(a, a)), a);
        return true;
      });
      const Snapshot end = train(data, with(Algorithm::passive_aggressive, options, penalty)).end;
      check_same(end, plain, w);
      CHECK(end.squared_losses == squared_losses);
    });
  }
}

TEST_CASE("Pegasos matches a plain loop") {
  on_seeded_sets([](const SharedData& data, const PerceptronOptions& options) {
    Vector w;
    double t = 0;
    const Progress plain = plain_loop(*data, options, w, [&](const Vector& a, double margin) {
      ++t;
      for (std::size_t j = 0; j < data->features(); ++j) w[j] *= 1 - 1 / t;
      if (margin < 1) add_scaled(w, 2 * static_cast<double>(data->size()) / t, a);
      return true;
    });
    check_same(train(data, with(Algorithm::pegasos, options, 2)).end, plain, w);
  });
}

TEST_CASE("Pegasos nears the soft margin's optimum from above, in each order that it takes") {
  const SharedData data = problems::exercise_7_2();
  for (const Order order : {Order::cyclic, Order::shuffled, Order::random}) {
    for (const bool bias : {true, false}) {
      const double optimum = bias ? 16.0 / 9 : 2;
      const Training training = with(Algorithm::pegasos, {.bias = bias, .order = order, .max_epochs = 40'000});
      const auto trainer = make_trainer(data, training, {});
      const auto excess = [&] { return *StepMetrics::of(*trainer, *data, training).objective / optimum - 1; };
      trainer->run({.epochs = 40});
      const double early = excess();
      CHECK(trainer->run().stop == Stop::cap);
      CHECK(excess() >= 0);
      CHECK(excess() < early / 2);
      // The objective is not strongly convex in b, so a bias slows the descent.
      CHECK(excess() < (bias ? 0.02 : 0.002));
      CHECK(train(data, as_soft_margin(training)).kkt->primal == Approx(optimum));
    }
  }
  CHECK_FALSE(with(Algorithm::pegasos, {.order = Order::worst}).check(*data));
  CHECK_FALSE(with(Algorithm::pegasos, {}, hard_margin).check(*data));
}

TEST_CASE("the vote matches a plain loop, on the training points and on others") {
  on_seeded_sets([](const SharedData& data, const PerceptronOptions& options) {
    Vector w;
    std::vector<Vector> after_each_visit;
    const Progress plain = plain_loop(*data, options, w, [&](const Vector& a, double margin) {
      if (margin <= 0) add_scaled(w, 1, a);
      after_each_visit.push_back(w);
      return margin <= 0;
    });
    const auto votes_at = [&](Point x) {
      double votes = 0;
      for (const Vector& each : after_each_visit) votes += dot(x, each) + each.back() >= 0 ? 1 : -1;
      return votes;
    };
    const Snapshot end = train(data, with(Algorithm::voted, options)).end;
    check_same(end, plain, w);
    const Vector scores = end.model().scores(*data);
    CHECK(scores == end.kept_scores);
    for (std::size_t i = 0; i < data->size(); ++i) CHECK(scores[i] == votes_at(data->point(i)));
    const Vector other(data->features(), 0.125);
    CHECK(end.model().score(other) == votes_at(other));
  });
}

TEST_CASE("with a kernel, the vote and the average match a plain loop") {
  const Kernel kernel{.type = KernelType::rbf, .scale = 2};
  on_seeded_sets([&](const SharedData& data, const PerceptronOptions& options) {
    const Dataset probes = data->with_coordinates(data->features(), Vector(data->size() * data->features(), 0.3));
    Indices wrong;
    const auto f = [&](Point x) {
      double sum = 0;
      for (const std::size_t i : wrong) sum += data->label(i) * (kernel(data->point(i), x) + (options.bias ? 1 : 0));
      return sum;
    };
    Training training{.algorithm = Algorithm::voted, .perceptron = options, .kernel = kernel};
    const Snapshot voted = train(data, training).end;
    training.algorithm = Algorithm::averaged;
    training.averages_with_kernel = true;
    const Snapshot averaged = train(data, training).end;

    const std::array places{probes.point(0), data->point(1)};
    std::array<double, 2> votes{};
    std::array<double, 2> sums{};
    for (std::size_t visit = 0; visit < voted.progress.visits; ++visit) {
      const std::size_t i = (options.first_point + visit) % data->size();
      if (data->label(i) * f(data->point(i)) <= 0) wrong.push_back(i);
      for (std::size_t k = 0; k < 2; ++k) {
        votes[k] += sign(f(places[k]));
        sums[k] += f(places[k]) / static_cast<double>(voted.progress.visits);
      }
    }
    CHECK(voted.progress.mistakes == wrong.size());
    for (std::size_t k = 0; k < 2; ++k) {
      CHECK(voted.model().score(places[k]) == votes[k]);
      CHECK(averaged.model().score(places[k]) == Approx(sums[k]).epsilon(1e-11));
    }
    CHECK(voted.kept_scores == voted.model().scores(*data));
    problems::check_near(averaged.kept_scores, averaged.model().scores(*data), 1e-11);
  });
}

TEST_CASE("the averaged perceptron ignores a kernel that another learner left") {
  const Training left{.algorithm = Algorithm::averaged, .kernel = {.type = KernelType::rbf}};
  CHECK(train(example(), left).end == train(example(), with(Algorithm::averaged)).end);
}

TEST_CASE("a vote stays as it was while its run, or a copy of it, goes on") {
  const auto trainer = make_trainer(problems::exclusive_or(), with(Algorithm::voted), {});
  trainer->run({.steps = 5});
  const Snapshot early = trainer->snapshot();
  const auto copy = trainer->clone();
  trainer->run({.steps = 50});
  CHECK(copy->snapshot() == early);
  CHECK(early.model().scores(*problems::exclusive_or()) == early.kept_scores);
  copy->run({.steps = 80});
  trainer->run({.steps = 80});
  CHECK(copy->snapshot() == trainer->snapshot());
}

TEST_CASE("by default a vote is short where the run cannot end, and whole where it must") {
  const Progress endless = train(problems::exclusive_or(), with(Algorithm::voted)).end.progress;
  CHECK(endless.stop == Stop::cap);
  CHECK(endless.visits <= 10'000);
  const SharedData narrow = problems::make(1, {40, 41}, {-1, 1});
  const Progress whole = train(narrow, with(Algorithm::voted)).end.progress;
  CHECK(whole.epochs > short_epoch_cap);
  CHECK(whole == train(narrow, {}).end.progress);
}

TEST_CASE("each learner keeps its guarantee on 2,000 seeded sets, in every order") {
  for (std::uint32_t seed = 1; seed <= 2000; ++seed) {
    CAPTURE(seed);
    const bool bias = seed % 4 != 0;
    const SharedData data = problems::seeded(seed, {.bias = bias, .grain = seed % 5 == 0 ? 0.25 : 0});
    const BoundAnalysis analysis = finished(BoundAnalysis(data, {.perceptron = {.bias = bias}}, {}));
    for (const Order order : problems::orders) {
      PerceptronOptions options = problems::in_order(order, *data, seed);
      options.bias = bias;
      options.first_point = seed % data->size();
      options.rate = seed % 3 == 0 ? 0.3 : 1;
      options.threshold = std::array{0.0, 0.2, 1.0, 4.0}[seed / 4 % 4];
      for (const Algorithm algorithm : {Algorithm::margin_perceptron, Algorithm::voted}) {
        CHECK((keeps_guarantee(data, with(algorithm, options), analysis) || order == Order::manual));
      }
      options.max_epochs = 100;
      keeps_guarantee(data, with(Algorithm::passive_aggressive, options, seed % 2 == 0 ? hard_margin : 0.1), analysis);
    }
  }
}

TEST_CASE("a cyclic run from any point is the run on the points in that order") {
  const SharedData data = problems::exercise_7_2();
  for (const Algorithm algorithm : {Algorithm::perceptron, Algorithm::dual_perceptron}) {
    const Snapshot end = train(data, with(algorithm, {.first_point = 3})).end;
    const Snapshot moved = train(share(data->subset({3, 4, 0, 1, 2})), with(algorithm)).end;
    CHECK(end.progress == moved.progress);
    CHECK(weights_of(end) == weights_of(moved));
  }
  CHECK_FALSE(with(Algorithm::perceptron, {.first_point = 5}).check(*data));
}

TEST_CASE("as θ grows the margin stays between its guarantee and γ, and nears γ") {
  const MistakeBound bound = *separate(example()).bound;
  const ThresholdSweep sweep = finished(ThresholdSweep(example(), with(Algorithm::margin_perceptron), bound));
  REQUIRE(sweep.samples().size() == sweep.thresholds().size());
  for (const ThresholdSweep::Sample& each : sweep.samples()) {
    CHECK(each.margin >= *each.guarantee.least_margin);
    CHECK(each.margin <= bound.gamma * (1 + 1e-15));
    CHECK(static_cast<double>(each.updates) <= each.guarantee.limit);
  }
  CHECK(std::ranges::find(sweep.samples(), 10.0, &ThresholdSweep::Sample::threshold)->updates == 54);
  CHECK(sweep.samples().back().margin > 0.99 * bound.gamma);
}

// The paths that only large data takes, each beside the plain one that it stands for.
#include <algorithm>

#include "core/margin/attempt.hpp"
#include "core/margin/gram/block_search.hpp"
#include "core/margin/gram/gram_attempt.hpp"
#include "core/margin/search.hpp"
#include "core/numeric/row_products.hpp"
#include "problems.hpp"

using namespace novikoff;
using namespace novikoff::problems;

namespace {

constexpr std::array margin_kinds{MarginKind::free_bias, MarginKind::augmented, MarginKind::through_origin};

/// Uniform in [−1, 1]ⁿ but for the grain, and labelled by the first two coordinates but for the noise.
Dataset slanted(std::size_t points, std::size_t features, Kind kind = {}) {
  Random random(1, Random::Stream::data);
  Dataset data(features);
  for (Vector x(features); data.size() < points;) {
    for (double& value : x) value = random.uniform(-1, 1);
    for (double& value : x) value = kind.grain > 0 ? std::round(value / kind.grain) * kind.grain : value;
    const double side = x.front() + x.back();
    if (side != 0) data.add(x, sign(random.uniform() < kind.noise ? -side : side));
  }
  return data;
}

MarginProblem margin_problem(const Dataset& data, MarginKind kind) {
  return finished(MarginProblem::of(share(data), kind)).result();
}

MarginCertificate by_blocks(const MarginProblem& problem, Indices hints = {}, std::int64_t slice = 1'000'000'000) {
  MarginCertificate found;
  Task<> task = attempt_from_gram(problem, hints, found);
  for (Budget budget(slice); !task.advance(budget);) budget = Budget(slice);
  return found;
}

std::size_t plain_errors(const Dataset& data, const Plane& plane) {
  std::size_t errors = 0;
  for (std::size_t i = 0; i < data.size(); ++i) errors += is_mistake(data.label(i), plane.score(data.point(i))) ? 1 : 0;
  return errors;
}

}  // namespace

TEST_CASE("products and sums of rows in tiles are those of one row at a time") {
  for (const std::size_t length : {1U, 2U, 255U, 515U}) {
    const Dataset data = slanted(9, length, {.grain = 0.125});  // so that no sum is rounded
    std::vector<const double*> rows(data.size());
    for (std::size_t i = 0; i < rows.size(); ++i) rows[i] = data.point(i).data();
    for (std::size_t split = 1; split < rows.size(); ++split) {
      const std::size_t others = rows.size() - split;
      Vector products(split * others, 7);
      row_products(RowList(rows).first(split), RowList(rows).subspan(split), length, products);
      for (std::size_t k = 0; k < products.size(); ++k)
        REQUIRE(products[k] == dot(data.point(k / others), data.point(split + k % others)));

      Vector sum(length, 1);
      Vector expected = sum;
      add_rows(sum, RowList(rows).first(split), products);
      for (std::size_t i = 0; i < split; ++i) add_scaled(expected, products[i], data.point(i));
      CHECK(sum == expected);
    }
  }
}

TEST_CASE("a scan finds just the points that are not above their level, even those exactly on it") {
  for (const std::size_t features : {1U, 2U, 3U, 9U}) {
    const Dataset data = slanted(1003, features, {.noise = 0.01, .grain = 0.125});
    for (const MarginKind kind : margin_kinds) {
      const MarginProblem problem = margin_problem(data, kind);
      Vector v(problem.dimension(), 0.125);
      v[0] = v[features - 1] = 1;
      Vector scores(data.size());
      problem.score(data.complement({}), v, scores.data());
      for (const std::array<double, 2> levels : {std::array{0.125, 0.25}, {-0.5, 0.1}, {0, HUGE_VAL}, {-1e300, 0.25}}) {
        Indices expected;
        for (std::size_t i = 0; i < data.size(); ++i) {
          if (scores[i] <= levels[problem.group_of(i)]) expected.push_back(i);
        }
        Indices found;
        const auto note = [&](std::size_t i, double /*score*/) { found.push_back(i); };
        static_cast<void>(finished(problem.scan(v, levels, note)));
        CHECK(found == expected);
      }
    }
  }
}

TEST_CASE("the search by blocks proves the answer of the search by QR, from any hints and in any slices") {
  for (const auto& [points, features] : {std::pair{1100U, 20U}, {150U, 70U}, {45U, 300U}}) {
    const Dataset data = slanted(points, features);
    for (const MarginKind kind : margin_kinds) {
      const MarginProblem problem = margin_problem(data, kind);
      MarginCertificate plain;
      Indices support;
      static_cast<void>(finished(attempt(problem, problem, Arithmetic<double>(), support, plain)));
      REQUIRE(plain.optimal());
      for (const MarginCertificate& found :
           {by_blocks(problem), by_blocks(problem, support, 100), by_blocks(problem, data.complement({})),
            by_blocks(problem, {3, 3, 9999})}) {
        REQUIRE(found.optimal());
        CHECK(found.points() == plain.points());
        CHECK(found.shares == plain.shares);
        CHECK(found.floor() == plain.floor());
      }
    }
  }
}

TEST_CASE("what the search by blocks cannot settle is left to the search by QR") {
  const auto search = [](const MarginProblem& problem) { return finished(search_margin(problem)).result(); };
  const MarginProblem noisy = margin_problem(slanted(2048, 32, {.noise = 0.05}), MarginKind::free_bias);
  REQUIRE(BlockSearch::suits(noisy));
  CHECK_FALSE(by_blocks(noisy).separates());
  CHECK(search(noisy).overlap);

  // Either copy of a point may have its α.
  Dataset twice = slanted(40, 900);
  const double margin = search(margin_problem(twice, MarginKind::free_bias)).floor();
  twice.append(Dataset(twice));
  const MarginProblem tied = margin_problem(twice, MarginKind::free_bias);
  REQUIRE(BlockSearch::suits(tied));
  CHECK_FALSE(by_blocks(tied).separates());
  CHECK(search(tied).floor() == margin);

  for (std::size_t i = 0; i < twice.size(); ++i) add_scaled(twice.coordinates(i), 1e6, Vector(twice.features(), 1));
  CHECK_FALSE(BlockSearch::suits(margin_problem(twice, MarginKind::free_bias)));
}

TEST_CASE("errors counted in whole numbers are those of a plain loop, at any scale and with scores of 0") {
  Random random(1, Random::Stream::start);
  for (const std::size_t features : {1U, 2U, 7U, 50U}) {
    for (const double scale : {1.0, 1e-250, 1e-30, 1e90}) {
      Dataset data = slanted(203, features, {.noise = 0.1, .grain = scale == 1 ? 0.1 : 0});
      for (std::size_t i = 0; i < data.size(); ++i) data.coordinates(i)[0] *= scale;
      ErrorCounter counter(share(data), data.magnitudes());
      Budget budget = Budget::unlimited();
      for (int round = 0; round < 60; ++round) {
        Plane plane{Vector(features)};
        for (double& weight : plane.w)
          weight = std::round(random.uniform(-1, 1) * round) * (round % 7 == 0 ? 1e-220 : 1);
        if (round % 2 == 1) plane.b = -dot(plane.w, data.point(random.below(data.size())));
        const std::size_t errors = plain_errors(data, plane);
        REQUIRE(counter.count(plane, data.size() + 1, budget) == errors);
        REQUIRE(counter.count(plane, errors / 2, budget) == errors / 2);
      }
    }
  }
}

TEST_CASE("the greatest sums that whole numbers meet do not overflow") {
  for (const std::size_t features : {1U, 2U, 3U, 999U}) {
    Dataset data(features);
    for (int i = 0; i < 32; ++i) data.add(Vector(features, 3), i % 4 == 0 ? -1 : 1);
    ErrorCounter counter(share(data), data.magnitudes());
    Budget budget = Budget::unlimited();
    CHECK(counter.count({Vector(features, 1), 3}, 100, budget) == 8);
    CHECK(counter.count({Vector(features, -1), -3}, 100, budget) == 24);
  }
}

TEST_CASE("on many points the pocket keeps the first weights with the fewest errors, and so does a copy of it") {
  for (const double noise : {0.0, 0.1}) {
    const SharedData data = share(slanted(1101, 9, {.noise = noise, .grain = 0.1}));
    Perceptron pocket(data, {.max_epochs = 2}, Keep::pocket);
    const auto copy = pocket.clone();
    Snapshot best = pocket.snapshot();
    std::size_t fewest = data->size();
    while (pocket.step().stop == Stop::running) {
      const Snapshot now = pocket.snapshot();
      if (const std::size_t errors = plain_errors(*data, *now.working.plane()); errors < fewest) {
        fewest = errors;
        best = now;
      }
      REQUIRE(now.kept_step == best.progress.steps);
      REQUIRE(now.kept == best.working);
    }
    copy->run();
    CHECK(copy->snapshot() == pocket.snapshot());
  }
}

TEST_CASE("on many points the linear dual perceptron makes the run that the Gram matrix gives") {
  // In quarters, neither form rounds a score.
  const SharedData data = share(slanted(1001, 5, {.noise = 0.02, .grain = 0.25}));
  for (const Order order : orders) {
    Training training{.algorithm = Algorithm::dual_perceptron, .perceptron = in_order(order, *data, 1)};
    training.perceptron.rate = 0.3;
    training.perceptron.max_epochs = 3;
    training.perceptron.bias = order != Order::shuffled;
    auto lazy = make_trainer(data, training, {});
    DualTrainer plain(data, training.perceptron, training.kernel);
    for (const Goal goal : {Goal{.steps = 0}, {.steps = 2}, {.visits = 300}, {}}) {
      lazy = lazy->clone();
      lazy->run(goal);
      plain.run(goal);
      CHECK(lazy->snapshot() == plain.snapshot());
      CHECK(lazy->scores() == plain.scores());
      CHECK(std::ranges::equal(lazy->corrections(), plain.corrections()));
    }
  }
}

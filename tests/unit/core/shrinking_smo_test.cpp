#include "core/learn/svm/shrinking/shrinking_smo.hpp"

#include <ranges>

#include "core/data/generators.hpp"
#include "core/learn/svm/shrinking/decay.hpp"
#include "core/learn/svm/shrinking/free_step.hpp"
#include "core/learn/svm/shrinking/working_points.hpp"
#include "core/learn/svm/smo.hpp"
#include "core/learn/train.hpp"
#include "svm_variants.hpp"

using namespace novikoff;
using namespace novikoff::problems;

namespace {

constexpr std::array kernels{Kernel{}, Kernel{KernelType::polynomial, 0.3}, Kernel{KernelType::rbf, 0.3}};

/// Noisy points whose later features are more and more often 0, with a few repeats.
SharedData mixed(std::uint32_t seed, std::size_t points, std::size_t features, double offset = 0) {
  Random random(seed, Random::Stream::data);
  Dataset data(features);
  Vector x(features);
  for (std::size_t i = 0; i < points; ++i) {
    for (std::size_t j = 0; j < features && i % 40 != 39; ++j)
      x[j] = offset + (random.below(1 + j / 2) == 0 ? random.normal() : 0);
    data.add(x, x.front() - x.back() + 0.3 * random.normal() > 0 ? 1 : -1);
  }
  return share(std::move(data));
}

/// The six variants that have a bias.
SmoOptions with_bias(std::uint32_t number, double penalty) {
  SmoOptions options = variant(number % 2 + 4 * (number / 2), penalty);
  options.tolerance = 1e-8;
  return options;
}

TEST_CASE("packed points give the kernel's values, and the same digits in any subset and either way round") {
  for (const auto& [features, offset] : {std::pair{1U, 0.0}, {4U, 0.0}, {30U, 0.0}, {30U, 1e3}}) {
    for (const Kernel& kernel : kernels) {
      const SharedData data = mixed(features, 45, features, offset);
      const PackedPoints all = finished(PackedPoints::of(data, kernel, {})).result();
      const Indices members{1, 2, 17, 38, 39};
      const PackedPoints some = finished(all.subset(members)).result();
      const Vector diagonal = all.diagonal();
      const double allowed = all.roundings() * epsilon<double> * std::ranges::max(diagonal);
      std::vector<Vector> rows(data->size(), Vector(PackedPoints::padded(data->size())));
      Vector part(PackedPoints::panel);
      for (std::size_t i = 0; i < data->size(); ++i) {
        all.row(i, rows[i]);
        some.row(i, part);
        for (std::size_t k = 0; k < members.size(); ++k) CHECK(part[k] == rows[i][members[k]]);
        CHECK(rows[i][i] == diagonal[i]);
        for (std::size_t k = 0; k <= i; ++k) {
          CHECK(rows[i][k] == rows[k][i]);
          CHECK(std::abs(rows[i][k] - kernel(data->point(i), data->point(k))) <= allowed);
        }
      }
    }
  }
}

TEST_CASE("the quick exponential is within a few roundings of 1, at any scale") {
  Random random(1, Random::Stream::data);
  for (const double scale : {1e-200, 0.37, 1.0, 1e200}) {
    Vector distances{0, 1e200, 700 / scale, 1e-300};
    while (distances.size() < 4000) distances.push_back(std::exp2(random.uniform(-30, 8)) / scale);
    Vector values = distances;
    decay_quickly(values, scale);
    CHECK(values[0] == 1);
    double worst = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
      worst = std::max(worst, std::abs(values[i] - std::exp(-scale * distances[i])));
    }
    CHECK(worst <= 4.5e-16);
  }
}

TEST_CASE("a cache of rows never gives another point's, holds a pair, and keeps to its limit") {
  Random random(1, Random::Stream::order);
  RowCache cache(100, 1);
  std::size_t hits = 0;
  for (const std::size_t limit : {60U, 2U, 7U}) {
    cache.limit_to(limit);
    const auto row_of = [&](std::size_t point) {
      const auto [row, filled] = cache.find(point);
      if (!filled) row[0] = static_cast<double>(point);
      hits += filled ? 1 : 0;
      return row;
    };
    for (int step = 0; step < 1000; ++step) {
      const std::array<std::size_t, 2> pair{random.below(100), random.below(100)};
      const Point first = row_of(pair[0]);
      const Point second = row_of(pair[1]);
      REQUIRE(first[0] == static_cast<double>(pair[0]));
      REQUIRE(second[0] == static_cast<double>(pair[1]));
      REQUIRE(cache.values() <= limit);
      if (step % 2 == 0) cache.spare(pair[0]);
    }
  }
  CHECK(hits > 1000);
}

TEST_CASE("the quick search chooses the plain one's pairs, ties included") {
  for (std::uint32_t seed = 1; seed <= 200; ++seed) {
    CAPTURE(seed);
    // Small whole numbers, so that both are exact.
    Random random(seed, Random::Stream::data);
    const std::size_t size = 2 + random.below(60);
    const auto whole = [&](std::uint32_t count) { return static_cast<double>(random.below(count)); };
    std::vector<std::int8_t> labels;
    Vector alpha;
    Vector g;
    Vector row(PackedPoints::padded(size));
    for (std::size_t i = 0; i < size; ++i) {
      labels.push_back(i % 2 == 0 ? 1 : -1);
      alpha.push_back(i == 0 ? 1 : whole(3));
      g.push_back(whole(9));
      row[i] = 4 - std::exp2(whole(3));
    }
    const Indices members(std::from_range, std::views::iota(std::size_t{0}, size));
    const Vector diagonal(size, 4);
    const PairSelection plain{labels, alpha, g, 2};
    PairSearch search(plain, diagonal, members);
    CHECK(search.first() == plain.first().point);
    search.update(3, row, -1, row);
    add_scaled(g, 2, Point(row).first(size));
    const auto [first, gap, bias] = plain.first();
    REQUIRE(search.first() == first);
    CHECK(search.gap() == gap);
    row[first] = 4;
    CHECK(search.second(row) == plain.second(first, row, diagonal));
  }
}

TEST_CASE("a padded row of the Gram matrix is as long as the quick search reads") {
  for (std::size_t size = 2; size <= 40; ++size) {
    const SharedData data = mixed(1, size, 2);
    GramMatrix gram(data, {});
    const Vector zeros(size);
    const PairSearch search({data->labels(), zeros, zeros, 1}, gram.diagonal(), data->complement({}));
    Budget budget = Budget::unlimited();
    CHECK(gram.padded_row(0, budget).size() >= search.implied_bias().size());
  }
}

TEST_CASE("a run of SMO's steps is, to the last bit, those steps taken one at a time") {
  for (std::uint32_t seed = 0; seed < 36; ++seed) {
    CAPTURE(seed);
    const SharedData data = mixed(seed, 41 + seed, seed % 5 < 2 ? 12 : 2, seed % 7 == 0 ? 10 : 0);
    SmoOptions options = with_bias(seed / 3, std::array{0.001, 0.5, 8.0, 100.0}[seed % 4]);
    options.max_steps = 400;
    Smo singly(data, options, kernels[seed % 3]);
    Smo at_once = singly;
    for (std::uint64_t steps = 1; singly.progress().stop == Stop::running; ++steps) {
      Budget budget = Budget::unlimited();
      singly.advance({.steps = steps}, budget);
      if (steps % 25 != 0 && singly.progress().stop == Stop::running) continue;
      at_once.advance({.steps = steps}, budget);
      REQUIRE(at_once.snapshot() == singly.snapshot());
      REQUIRE(at_once.scores() == singly.scores());
    }
  }
}

TEST_CASE("a working set has every free point and the worst of each direction, however many tie") {
  const std::vector<std::int8_t> labels(300, 1);
  Vector alpha(300);
  Vector g(300, 1);
  alpha[7] = 0.5;
  alpha[100] = 1;
  g[250] = 2;
  CHECK(working_points({labels, alpha, g, 1}, 0, 4) == Indices{0, 1, 2, 7, 100, 250});
  CHECK(working_points({labels, alpha, g, 1}, 0, 290).size() == 300);
}

TEST_CASE("SMO in rounds ends on the plain one's optimum, by the same steps however it is sliced, copied or watched") {
  for (std::uint32_t seed = 0; seed < 18; ++seed) {
    CAPTURE(seed);
    const SharedData data = mixed(seed, 150, seed % 5 < 2 ? 12 : 2);
    const SmoOptions options = with_bias(seed / 3, seed % 4 == 0 ? 0.5 : 8);
    const Kernel kernel = kernels[seed % 3];
    ShrinkingSmo smo(data, options, kernel);
    const Snapshot sliced =
        in_least_slices(std::make_unique<ShrinkingSmo>(data, options, kernel, ShrinkingSmo::Watched::no));
    REQUIRE(smo.run().stop == Stop::converged);
    CHECK(sliced == smo.snapshot());
    check_kkt(*data, sliced.working, options, options.tolerance);
    check_near(smo.scores(), sliced.working.scores(*data), 1e-10);

    Smo plain(data, options, kernel);
    plain.run();
    CHECK(report_on(*data, sliced.working, options).dual ==
          doctest::Approx(report_on(*data, plain.snapshot().working, options).dual).epsilon(1e-12));
  }
}

TEST_CASE("a Newton step goes to the best place on Σd = 0, and holds a point at the bound in its way") {
  const Vector gram{1, 0, 0, 0, 1, 0, 0, 0, 1};
  check_near(newton_changes({gram, {3, 0, 0}, {-9, -9, -9}, {9, 9, 9}}), {2, -1, -1}, 1e-9);
  const Vector held = newton_changes({gram, {3, 0, 0}, {-9, -0.25, -9}, {9, 9, 9}});
  check_near(held, {1.625, -0.25, -1.375}, 1e-9);
  CHECK(held[1] == -0.25);
  CHECK(newton_changes({Vector(9), {3, 0, 0}, {-9, -9, -9}, {9, 9, 9}}).empty());
}

TEST_CASE("with Newton steps, a large C reaches the same optimum in far fewer steps") {
  std::array<std::uint64_t, 2> steps{};
  for (std::uint32_t seed = 0; seed < 18; ++seed) {
    CAPTURE(seed);
    const SharedData data = mixed(seed, 120, 2 + seed % 2);
    SmoOptions options = with_bias(seed / 3, 100);
    ShrinkingSmo by_pairs(data, options, kernels[seed % 3]);
    options.any_steps = true;
    ShrinkingSmo smo(data, options, kernels[seed % 3]);
    const Snapshot sliced = in_least_slices(smo.clone());
    REQUIRE(smo.run().stop == Stop::converged);
    CHECK(sliced.working == smo.snapshot().working);
    check_kkt(*data, sliced.working, options, options.tolerance);
    steps[0] += by_pairs.run().steps;
    steps[1] += smo.progress().steps;
    CHECK(report_on(*data, sliced.working, options).dual ==
          doctest::Approx(report_on(*data, by_pairs.snapshot().working, options).dual).epsilon(1e-12));
  }
  CHECK(5 * steps[1] < steps[0]);
}

TEST_CASE("at any step of a round, the scores, the errors and the gain are true") {
  for (std::uint32_t seed = 0; seed < 6; ++seed) {
    CAPTURE(seed);
    const SharedData data = mixed(seed, 250, 3);
    const SmoOptions options = with_bias(seed, 30);
    ShrinkingSmo smo(data, options, kernels[seed % 3]);
    std::size_t looks = 0;
    for (std::uint64_t step = 1; smo.run({.steps = step}).stop == Stop::running; step += 1 + step / 2, ++looks) {
      const Snapshot now = smo.snapshot();
      check_near(smo.scores(), now.working.scores(*data), 1e-9);
      const double gain = check_pair(*data, options, now.before, std::get<PairStep>(now.step));
      CHECK(report_on(*data, now.before, options).dual + gain ==
            doctest::Approx(report_on(*data, now.working, options).dual).epsilon(1e-10));
    }
    CHECK(looks > 10);
  }
}

TEST_CASE("SMO in rounds stops at its cap, at numbers out of range, and on one place with both labels") {
  const SharedData data = mixed(1, 200, 3);
  ShrinkingSmo capped(data, {.penalty = 100, .max_steps = 700}, kernels[2]);
  CHECK(capped.run({.steps = 700}) == Progress{700, 700, 0, Stop::cap});
  check_near(capped.scores(), capped.snapshot().working.scores(*data), 1e-9);

  CHECK(ShrinkingSmo(make(1, {1e5, -1e5}, {1, -1}), {}, {.type = KernelType::polynomial, .degree = 100}).run().stop ==
        Stop::range);
  Dataset conflict = *mixed(2, 30, 8);
  conflict.add(Vector(std::from_range, conflict.point(3)), -conflict.label(3));
  CHECK(ShrinkingSmo(share(conflict), {.penalty = hard_margin}, kernels[2]).run().stop == Stop::not_separable);
}

TEST_CASE("a tolerance that running sums cannot vouch for is checked against α, and one beyond doubles does no harm") {
  const SharedData data = mixed(3, 120, 2);
  for (const Kernel& kernel : kernels) {
    for (const double tolerance : {1e-12, 1e-18}) {
      const SmoOptions options{.penalty = 10, .tolerance = tolerance, .max_steps = 50'000};
      ShrinkingSmo smo(data, options, kernel);
      const Stop stop = smo.run().stop;
      CHECK((stop == Stop::converged || (stop == Stop::cap && tolerance < epsilon<double>)));
      CHECK(report_on(*data, smo.snapshot().working, options).violation() <= 1e-12);
    }
  }
}

TEST_CASE("on many points, the page's trainer and the library's make the same run, to the optimum of them all") {
  const SharedData data = share(generate({.shape = Shape::moons, .points = 1200, .noise = 0.02}));
  const Training training{.algorithm = Algorithm::smo, .smo = {.penalty = 30}, .kernel = {KernelType::rbf, 0.2}};
  const auto trainer = make_trainer(data, training, {});
  REQUIRE(trainer->run().stop == Stop::converged);
  CHECK(train(data, training).end == trainer->snapshot());
  CHECK(report_on(*data, trainer->snapshot().working, training.smo).violation() <= training.smo.tolerance);
}

}  // namespace

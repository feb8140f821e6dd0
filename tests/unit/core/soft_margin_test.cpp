#include <cstdlib>
#include <fstream>
#include <string>

#include "core/learn/soft_margin/narrowing.hpp"
#include "core/learn/train.hpp"
#include "svm_variants.hpp"

using namespace novikoff;
using namespace novikoff::problems;

namespace {

/// A file of `tests/data/cases`: a header, and then the features and a label of ±1 on each line.
SharedData reference(const std::string& name) {
  std::ifstream file("tests/data/cases/" + name + ".csv");
  std::string line;
  REQUIRE(std::getline(file, line));
  Dataset data(static_cast<std::size_t>(std::ranges::count(line, ',')));
  while (std::getline(file, line)) {
    Vector x(data.features());
    char* rest = line.data();
    for (double& value : x) {
      value = std::strtod(rest, &rest);
      ++rest;
    }
    data.add(x, std::strtod(rest, nullptr) > 0 ? 1 : -1);
  }
  return share(std::move(data));
}

/// Each feature times its factor, plus the offset.
SharedData stretched(const Dataset& data, FunctionRef<double(std::size_t)> factor, double offset = 0) {
  Dataset result = data;
  for (std::size_t j = 0; j < data.features(); ++j) {
    const double each = factor(j);
    for (std::size_t i = 0; i < data.size(); ++i) result.coordinates(i)[j] = data.point(i)[j] * each + offset;
  }
  return share(std::move(result));
}

SharedData times(const Dataset& data, double factor) {
  return stretched(data, [&](std::size_t) { return factor; });
}

/// Each value to its own size, however small that is.
void check_digits(Point got, const Vector& want, double tolerance) {
  REQUIRE(got.size() == want.size());
  for (std::size_t j = 0; j < want.size(); ++j) CHECK(std::abs(got[j] - want[j]) <= tolerance * std::abs(want[j]));
}

}  // namespace

TEST_CASE("the soft margin of Exercise 7.2 is the nearest double to each fraction") {
  const auto check = [](const SmoOptions& options, const Plane& plane, double objective) {
    const Model model = solved_directly(exercise_7_2(), options);
    CHECK(*model.plane() == plane);
    const KktReport kkt = report_on(*exercise_7_2(), model, options);
    check_near(Vector{kkt.primal, kkt.dual}, {objective, objective}, 1e-15);
  };
  check({}, {{-2.0 / 3, 4.0 / 3}, -1}, 16.0 / 9);
  check({.bias = false}, {{-1, 1}, 0}, 2);
  check({.loss = Loss::squared_hinge}, {{-12.0 / 19, 20.0 / 19}, -13.0 / 19}, 24.0 / 19);
  check({.penalty = 1e30}, {{-1, 2}, -2}, 2.5);
  CHECK(solved_directly(exercise_7_2(), {.penalty = 1e30}).alphas() == Vector{0.5, 0, 2, 0, 2.5});
}

TEST_CASE("the soft margin closes its gap on the reference files, unscaled") {
  const SharedData cancer = reference("breast-cancer");
  CHECK(report_on(*cancer, solved_directly(cancer, {}), {}).primal == doctest::Approx(48.87572571).epsilon(1e-10));
  for (const char* name : {"breast-cancer", "far-from-origin", "four-on-the-margin", "iris-versicolor-virginica",
                           "one-huge-column", "repeated-point", "same-point-both-labels", "wide", "wine-1-2", "xor"}) {
    CAPTURE(name);
    const SharedData data = reference(name);
    for (const SmoOptions& options : {variant(0, 1), variant(5, 1e-3), variant(2, 1), variant(8, 1000)}) {
      CHECK(report_on(*data, solved_directly(data, options), options).gap() < 1e-9);
    }
  }
}

TEST_CASE("every kind of soft margin meets the KKT conditions, and SMO finds the same") {
  for (std::uint32_t seed = 1; seed <= 120; ++seed) {
    CAPTURE(seed);
    const SharedData data = seeded(seed, {.noise = 0.2, .grain = seed % 7 < 3 ? 0.5 : 0});
    const SmoOptions options = variant(seed, std::pow(10, static_cast<int>(seed % 5) - 2));
    const Model model = solved_directly(data, options);
    check_kkt(*data, model, options, 1e-11);
    const KktReport kkt = report_on(*data, model, options);
    CHECK(kkt.gap() < 1e-11);
    CHECK(std::ranges::count(kkt.roles, Role::violating) == 0);

    Smo smo(data, options, {});
    REQUIRE(smo.run().stop == Stop::converged);
    check_near(smo.snapshot().working.plane()->w, model.plane()->w, 1e-7);
  }
}

TEST_CASE("narrowed to the points near the margin, the search puts each α where it does on them all") {
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    // Separable, noisy, nearly all noise, and with a rare class; some with the classes one after the other.
    const double noise = std::array{0.0, 0.3, 5.0, 0.3}[seed % 4];
    const double offset = seed % 4 == 3 ? 3.5 : 0.2;
    Random random(seed, Random::Stream::data);
    Dataset points(3);
    for (int i = 0; i < 5000; ++i) {
      const Vector x{random.normal(), 100 * random.normal(), random.normal()};
      points.add(x, x[0] + x[1] / 100 + noise * random.normal() > offset ? 1 : -1);
    }
    Indices order = points.complement({});
    if (seed >= 6) std::ranges::stable_sort(order, {}, [&](std::size_t i) { return points.label(i); });
    const SharedData data = share(points.subset(order));
    const SmoOptions options = variant(2 * seed, std::pow(30, static_cast<int>(seed % 3) - 1));
    const TemperedProblem problem = finished(TemperedProblem::of(*data, options)).result();
    const Model model = solved_directly(data, options);
    CHECK(report_on(*data, model, options).gap() < 1e-11);
    if (norm(model.plane()->w) == 0) continue;  // then α is not unique
    const auto narrowed = finished(narrow_to_the_margin(problem, options.loss, options.bias)).result();
    CHECK(narrowed.places == finished(follow_central_path(problem, options.loss, options.bias)).result().places);
  }
}

TEST_CASE("where every point of a class is on the margin, narrowing takes them all in") {
  Random random(1, Random::Stream::data);
  Dataset data(2);
  for (int i = 0; i < 1300; ++i) data.add(Vector{random.normal(), random.normal()}, i % 5 == 0 ? 1 : -1);
  const Plane plane = *solved_directly(share(data), {}).plane();
  CHECK(plane == Plane{{0, 0}, -1});
}

TEST_CASE("on many points, a binary problem of several classes has the soft margin of its labels alone") {
  Random random(1, Random::Stream::data);
  Dataset all(2);
  all.set_classes(4);
  for (std::size_t i = 0; i < 2600; ++i)
    all.add_of_class(Vector{static_cast<double>(i % 4) + random.normal(), random.normal()}, i % 4);
  for (const BinaryProblem problem : {BinaryProblem{3, 2}, BinaryProblem{0, std::nullopt}}) {
    const SharedData data = problem.points(share(all));
    Dataset labelled(2);
    for (std::size_t i = 0; i < data->size(); ++i) labelled.add(data->point(i), data->label(i));
    CHECK(solved_directly(data, {}).plane() == solved_directly(share(labelled), {}).plane());
  }
}

TEST_CASE("with more features than points, some of them constant, the soft margin meets the KKT conditions") {
  for (std::uint32_t seed = 1; seed <= 12; ++seed) {
    Random random(seed, Random::Stream::data);
    Dataset data(30);
    for (int i = 0; i < 12; ++i) {
      Vector x(data.features(), 2);
      for (double& value : std::span(x).subspan(5)) value = random.normal();
      data.add(x, i % 3 == 0 ? 1 : -1);
      if (i < 2) data.add(x, 1);  // a repeat, and a conflict
    }
    const SmoOptions options = variant(seed, seed % 5 < 2 ? 0.02 : 10);
    check_kkt(data, solved_directly(share(data), options), options, 1e-11);
  }
}

TEST_CASE("the soft margin follows a change of scale, or of origin") {
  for (std::uint32_t seed = 1; seed <= 24; ++seed) {
    CAPTURE(seed);
    const SharedData data = seeded(seed, {.noise = 0.2, .grain = 0x1p-8});
    const Vector w = solved_directly(data, variant(seed, 1)).plane()->w;
    for (const double factor : {0x1p-48, 0x1p18}) {
      const Model model = solved_directly(times(*data, factor), variant(seed, 1 / square(factor)));
      check_near(model.plane()->scaled(factor).w, w, 1e-13);
    }
    if (!variant(seed, 1).bias) continue;
    const SharedData far = stretched(*data, [](std::size_t) { return 1.0; }, 0x1p26);
    check_near(solved_directly(far, variant(seed, 1)).plane()->w, w, 1e-6);
  }
}

TEST_CASE("a C above every α gives the hard margin, at mixed scales from 1e-10 to 1e50") {
  for (std::uint32_t seed = 1; seed <= 30; ++seed) {
    CAPTURE(seed);
    Random random(seed, Random::Stream::order);
    const bool bias = seed % 3 > 0;
    const SharedData data =
        stretched(*seeded(seed, {.bias = bias}), [&](std::size_t) { return std::pow(10, random.uniform(-10, 50)); });
    const Model hard = solved_directly(data, {.penalty = hard_margin, .bias = bias});
    const Model soft = solved_directly(data, {.penalty = 1e30, .bias = bias});
    check_digits(soft.plane()->w, hard.plane()->w, 1e-11);
    CHECK(soft.support() == hard.support());
  }
}

TEST_CASE("tiny features keep the support vectors of a small C, and w keeps its digits") {
  for (std::uint32_t seed = 1; seed <= 12; ++seed) {
    const SharedData data = seeded(seed, {.noise = 0.2});
    const Model small = solved_directly(data, {.penalty = 0x1p-20});
    const Model tiny = solved_directly(times(*data, 0x1p-166), {.penalty = 0x1p-40});
    check_digits(tiny.plane()->scaled(0x1p186).w, small.plane()->w, 1e-13);
  }
}

TEST_CASE("any C at any mixture of scales closes the gap") {
  for (std::uint32_t seed = 1; seed <= 96; ++seed) {
    CAPTURE(seed);
    Random random(seed, Random::Stream::order);
    const SharedData data = stretched(*seeded(seed, {.noise = 0.2, .grain = seed % 5 < 2 ? 0.1 : 0}),
                                      [&](std::size_t) { return std::pow(10, random.uniform(-50, 50)); });
    const SmoOptions options = variant(seed, std::pow(10, random.uniform(-12, 30)));
    const KktReport kkt = report_on(*data, solved_directly(data, options), options);
    CHECK(kkt.gap() < 1e-9);
    CHECK(kkt.violation() < 1e-9);
  }
}

TEST_CASE("one place with both labels costs 2C, and however large that is, the other points still fix w") {
  Dataset data = *exercise_7_2();
  for (const int label : {1, -1}) data.add(Vector{2, 2}, label);
  const Model model = solved_directly(share(data), {.penalty = 1e30});
  CHECK(*model.plane() == Plane{{-1, 2}, -2});
  CHECK(model.alphas() == Vector{0.5, 0, 2, 0, 2.5, 1e30, 1e30});
}

TEST_CASE("where w = 0, b is the middle of its range") {
  CHECK(*solved_directly(exclusive_or(), {}).plane() == Plane{{0, 0}, 0});
  CHECK(solved_directly(exclusive_or(), {}).alphas() == Vector(4, 1));
  CHECK(*solved_directly(make(1, {-1, 2, 0.3, 0.5}, {-1, -1, 1, -1}), {.penalty = 50}).plane() == Plane{{0}, -1});
  // The weights 5/3 and 5/7 balance only to within rounding.
  const SharedData one_place = make(1, Vector(10, 7), {1, 1, 1, -1, -1, -1, -1, -1, -1, -1});
  CHECK(*solved_directly(one_place, {}).plane() == Plane{{0}, -1});
  CHECK(*solved_directly(one_place, {.weighting = Weighting::balanced}).plane() == Plane{{0}, 0});
}

TEST_CASE("the direct solver takes one step, and its slices change nothing") {
  for (std::uint32_t seed = 1; seed <= 12; ++seed) {
    const SharedData data = seeded(seed, {.noise = 0.2});
    const Training training{.algorithm = Algorithm::soft_svm, .smo = variant(seed, seed % 3 == 0 ? 1e25 : 1)};
    const std::unique_ptr<Trainer> whole = make_trainer(data, training, {});
    CHECK(whole->run({.steps = 0}) == Progress{});
    const Snapshot start = whole->snapshot();
    CHECK(*start.working.plane() == Plane{Vector(data->features())});
    const Snapshot sliced = in_least_slices(make_trainer(data, training, {}));
    whole->step();
    CHECK(whole->snapshot() == sliced);
    CHECK(sliced.before == start.working);
    CHECK(std::get<DirectSolution>(sliced.step).iterations > 0);
    CHECK(train(data, training).end == sliced);
  }
}

TEST_CASE("the direct solver says when there is no answer, or none that doubles can hold") {
  const Training hard{.algorithm = Algorithm::soft_svm, .smo = {.penalty = hard_margin}};
  CHECK(train(exclusive_or(), hard).end.progress == Progress{.stop = Stop::not_separable});
  CHECK(make_trainer(exclusive_or(), hard, {})->run() == Progress{.stop = Stop::not_separable});
  CHECK(*train(example(), hard).end.working.plane() == Plane{{0.5, 0.5}, -2});

  // b is about 10¹⁵, so every score is a multiple of 1/8.
  const SharedData far = stretched(*seeded(3, {.noise = 0.2}), [](std::size_t) { return 3.0; }, 1e15);
  const Trained rounded = train(far, {.algorithm = Algorithm::soft_svm});
  CHECK(rounded.kkt->gap() > 1e-6);
  CHECK(rounded.end.progress.stop == Stop::range);
  CHECK(DirectSvm(example(), {.penalty = 1e-320}).run().stop == Stop::range);
}

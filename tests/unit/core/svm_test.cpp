#include <algorithm>

#include "core/learn/svm/kkt.hpp"
#include "core/learn/svm/support_search.hpp"
#include "core/model/metrics.hpp"
#include "problems.hpp"

using namespace novikoff;
using namespace novikoff::problems;

namespace {

constexpr SmoOptions hard{.penalty = hard_margin, .tolerance = 1e-11};
constexpr std::array kernels{Kernel{}, Kernel{.type = KernelType::polynomial}, Kernel{.type = KernelType::rbf}};

KktReport kkt_of(const Dataset& data, const Trainer& trainer, const SmoOptions& options) {
  return KktReport::of(data, trainer.snapshot().working, trainer.scores(), options.penalty, options.tolerance);
}

void check_both_solvers(const SharedData& data, const Plane& plane, const Vector& alpha) {
  const HardMarginSvm svm = *separate(data).svm;
  CHECK(svm.plane == plane);
  CHECK(svm.alpha == alpha);
  Smo smo(data, hard, {});
  CHECK(smo.run().stop == Stop::converged);
  check_near(smo.snapshot().working.plane()->augmented(), plane.augmented(), 1e-9);
  check_near(smo.snapshot().working.alphas(), alpha, 1e-9);
}

}  // namespace

TEST_CASE("both solvers give Examples 7.1 and 7.2") {
  check_both_solvers(example(), {{0.5, 0.5}, -2}, {0.25, 0, 0.25});
  const Separation found = separate(example());
  CHECK(found.svm->margin == std::numbers::sqrt2);
  CHECK(found.svm->support == Indices{0, 2});
  CHECK(found.bound->limit == 117);
  CHECK(hull_point(*example(), found.svm->alpha, -1) == Vector{1, 1});
}

TEST_CASE("both solvers give Exercise 7.2") {
  check_both_solvers(exercise_7_2(), {{-1, 2}, -2}, {0.5, 0, 2, 0, 2.5});
  CHECK(separate(exercise_7_2()).bound->limit == 123.5);
}

TEST_CASE("hard-margin SMO agrees with the exact solver, far from the origin too") {
  for (std::uint32_t seed = 1; seed <= 40; ++seed) {
    Dataset moved = *seeded(seed, {.grain = seed % 2 == 0 ? 0.25 : 0});
    for (std::size_t i = 0; i < moved.size() && seed % 3 == 0; ++i) moved.coordinates(i)[0] += 1e6;
    const SharedData data = share(moved);
    const HardMarginSvm svm = *separate(data).svm;
    Smo smo(data, hard, {});
    REQUIRE(smo.run().stop == Stop::converged);
    check_near(smo.snapshot().working.plane()->w, svm.plane.w, 1e-7);
    check_near(smo.snapshot().working.scores(*data), Model(svm.plane).scores(*data), 1e-7);
    CHECK(kkt_of(*data, smo, hard).dual == doctest::Approx(0.5 / square(svm.margin)).epsilon(1e-9));
  }
}

TEST_CASE("each step of SMO is the textbook's, and raises the dual by its gain") {
  for (std::uint32_t seed = 1; seed <= 12; ++seed) {
    const SharedData data = seeded(seed, {.noise = 0.2});
    const Kernel kernel = kernels[seed % 3];
    const SmoOptions options{.penalty = seed % 2 == 0 ? 0.5 : 10.0, .max_steps = 40};
    for (Smo smo(data, options, kernel); smo.progress().stop == Stop::running;) {
      const double dual = kkt_of(*data, smo, options).dual;
      smo.step();
      const Snapshot now = smo.snapshot();
      const auto step = std::get<PairStep>(now.step);
      const Point x = data->point(step.points[0]);
      const Point z = data->point(step.points[1]);
      const int y = data->label(step.points[1]);
      check_near(step.errors, {now.before.score(x) - data->label(step.points[0]), now.before.score(z) - y}, 1e-9);
      CHECK(step.curvature == doctest::Approx(kernel(x, x) + kernel(z, z) - 2 * kernel(x, z)));
      CHECK(step.unclipped == doctest::Approx(step.before[1] + y * (step.errors[0] - step.errors[1]) / step.curvature));
      CHECK(step.after[1] == doctest::Approx(std::min(std::max(step.unclipped, step.low), step.high)));

      const KktReport kkt = kkt_of(*data, smo, options);
      CHECK(kkt.dual == doctest::Approx(dual + step.gain).epsilon(1e-10));
      CHECK(kkt.dual <= kkt.primal + 1e-10);
      CHECK(kkt.box == 0);
      CHECK(kkt.balance < 1e-12);
    }
  }
}

TEST_CASE("SMO ends with the KKT conditions met, and the gap closed") {
  for (std::uint32_t seed = 1; seed <= 30; ++seed) {
    const SharedData data = seeded(seed, {.noise = 0.2, .grain = seed % 2 == 0 ? 0.5 : 0});
    const SmoOptions options{.penalty = std::pow(10, static_cast<int>(seed % 5) - 2), .tolerance = 1e-8};
    Smo smo(data, options, kernels[seed % 3]);
    REQUIRE(smo.run().stop == Stop::converged);
    const Model model = smo.snapshot().working;
    const KktReport kkt = KktReport::of(*data, model, model.scores(*data), options.penalty, 2e-8);
    CHECK(std::max({kkt.stationarity, kkt.balance, kkt.feasibility, kkt.complementarity}) < 2e-8);
    CHECK(std::ranges::count(kkt.roles, Role::violating) == 0);
    CHECK(kkt.primal == doctest::Approx(kkt.dual).epsilon(1e-6));
  }
}

TEST_CASE("the KKT report names each point's role, and measures each fault") {
  const SharedData data = make(1, {3, 1, 1, 0.5, -0.5, -1, 0.25}, {1, 1, 1, 1, 1, -1, -1});
  const Model model(data, {}, Vector{0, 0, 1, 2, 2, 2.5, 0}, {{1}, 0});
  const KktReport kkt = KktReport::of(*data, model, model.scores(*data), 2, 1e-9);
  CHECK(kkt.roles == std::vector{Role::outside, Role::touching, Role::support, Role::bounded, Role::wrong_side,
                                 Role::bounded, Role::violating});
  CHECK(kkt.box == 0.5);
  CHECK(kkt.balance == 2.5);
  CHECK(kkt.feasibility == 1.25);
  CHECK(kkt.slack == 3.25);
  CHECK(kkt.primal == 7);
  CHECK(kkt.dual == 7);

  const Model long_w(example(), {}, Vector{0.25, 0, 0.25}, {{1, 0.5}, -2});
  const KktReport off = KktReport::of(*example(), long_w, long_w.scores(*example()), hard_margin, 1e-9);
  CHECK(off.stationarity == 0.5);
  CHECK(off.complementarity == 1.5);
}

TEST_CASE("any support vector gives the same b") {
  const HardMarginSvm svm = *separate(exercise_7_2()).svm;
  const Model model(exercise_7_2(), {}, svm.alpha, svm.plane);
  for (const std::size_t j : svm.support) CHECK(BiasFromPoint::of(*exercise_7_2(), model, j).b == -2);
}

TEST_CASE("each step of the search takes in the worst point, and is SMO's answer on it and the support vectors") {
  std::uint64_t steps = 0;
  for (std::uint32_t seed = 1; seed <= 25; ++seed) {
    const SharedData data = seeded(seed, {.grain = seed % 2 == 0 ? 0.5 : 0});
    const auto check_against_smo = [&](const Model& model, const SharedData& points) {
      Smo smo(points, hard, {});
      REQUIRE(smo.run().stop == Stop::converged);
      check_near(model.plane()->augmented(), smo.snapshot().working.plane()->augmented(), 1e-8);
    };
    SupportSearch search(data, HardMarginSvm{});  // it is told only that there is an answer
    for (search.step(); search.progress().stop == Stop::running; ++steps) {
      search.step();
      const Snapshot now = search.snapshot();
      const auto step = std::get<Admission>(now.step);
      const Margins before = Margins::of(*data, *now.before.plane());
      check_near(Vector{step.functional_margin, before.functional[step.point], 1 - step.slack},
                 Vector(3, before.functional[before.closest]), 1e-12);
      CHECK(step.margin_after < step.margin_before);
      Indices chosen = now.before.support();
      chosen.push_back(step.point);
      check_against_smo(now.working, share(data->subset(chosen)));
    }
    CHECK(search.progress().stop == Stop::converged);
    check_against_smo(search.snapshot().working, data);
  }
  CHECK(steps > 25);
  CHECK(SupportSearch(exclusive_or(), {}).run().stop == Stop::not_separable);
}

TEST_CASE("a step of the search that has no solution stops the run") {
  SupportSearch search(exclusive_or(), HardMarginSvm{});
  CHECK(search.run().stop == Stop::range);
  CHECK(search.progress().steps == 2);
}

TEST_CASE("SMO ends on its model's own scores, in slices as in one go") {
  for (std::uint32_t seed = 1; seed <= 12; ++seed) {
    const SharedData data = seeded(seed, {.noise = 0.2});
    const SmoOptions options{.penalty = 100, .max_steps = seed % 2 == 0 ? 20U : 100'000U};
    Smo whole(data, options, kernels[seed % 3]);
    std::unique_ptr<Trainer> sliced = whole.clone();
    whole.run();
    const Model model = whole.snapshot().working;
    const Vector scores = whole.scores();
    for (const std::size_t i : model.support()) CHECK(scores[i] == model.score(data->point(i)));
    for (Budget budget(1); sliced->progress().stop == Stop::running; budget = Budget(1)) {
      sliced->advance({}, budget);
      sliced = sliced->clone();
    }
    CHECK(sliced->snapshot() == whole.snapshot());
    CHECK(sliced->scores() == scores);
  }
}

TEST_CASE("the models before and after a step share their support vectors, unless the step has changed those") {
  const SharedData data = seeded(3, {.noise = 0.2});
  Smo smo(data, {.penalty = 10, .max_steps = 200}, kernels[2]);
  std::array<int, 2> seen{};
  while (smo.step().stop == Stop::running) {
    const Snapshot now = smo.snapshot();
    const bool same = now.before.support() == now.working.support();
    ++seen[same ? 1 : 0];
    CHECK((&now.before.support_vectors() == &now.working.support_vectors()) == same);
    CHECK(now.before.support_vectors() == data->subset(now.before.support()));
  }
  CHECK(std::ranges::min(seen) > 0);
}

TEST_CASE("an infinite α is not at C, and a far point excuses no other's residual") {
  const SharedData data = make(1, {1, -1, 0.99, 1e15}, {1, -1, 1, 1});
  const Model model(data, {}, Vector{hard_margin, hard_margin, 0, 0}, {{1}, 0});
  CHECK(KktReport::of(*data, model, model.scores(*data), hard_margin, 0).roles ==
        std::vector{Role::support, Role::support, Role::violating, Role::outside});
}

TEST_CASE("a small cache gives the same Gram matrix, and keeps a pair of rows") {
  const SharedData data = seeded(5);
  for (const Kernel& kernel : kernels) {
    GramMatrix whole(data, kernel);
    GramMatrix small(data, kernel, 0);
    Budget budget = Budget::unlimited();
    Random random(1, Random::Stream::order);
    for (int k = 0; k < 100; ++k) {
      const std::size_t i = random.below(data->size());
      const std::size_t j = random.below(data->size());
      const Point first = small.row(i, budget);
      CHECK(std::ranges::equal(small.row(j, budget), whole.row(j, budget)));
      CHECK(std::ranges::equal(first, whole.row(i, budget)));
    }
    CHECK(small.rows_kept() == 2);
    CHECK(whole.rows_kept() == data->size());
  }
}

TEST_CASE("repeated points and conflicting labels end with an answer or a named stop") {
  const SharedData repeated = make(1, {1, 1, 1, -1, -1}, {1, 1, 1, -1, -1});
  const SharedData conflicting = make(1, {2, 0, 0, -2, 1}, {1, 1, -1, -1, 1});
  const SharedData one_place = make(1, {7, 7, 7}, {1, -1, 1});
  for (const Kernel& kernel : kernels) {
    for (const SharedData& data : {repeated, conflicting, one_place}) {
      for (const double penalty : {1.0, 1e6, hard_margin}) {
        const SmoOptions options{.penalty = penalty, .max_steps = 10'000};
        Smo smo(data, options, kernel);
        CHECK(smo.run().stop == (penalty == hard_margin && data != repeated ? Stop::not_separable : Stop::converged));
        CHECK(std::isfinite(kkt_of(*data, smo, options).dual));
        CHECK(std::ranges::all_of(smo.scores(), [](double score) { return std::isfinite(score); }));
      }
    }
  }
}

TEST_CASE("SMO stops at once on an overflowing kernel or a hopeless hard margin, and otherwise at its cap") {
  Smo overflowing(make(1, {1e5, -1e5}, {1, -1}), {}, {.type = KernelType::polynomial, .degree = 100});
  CHECK(overflowing.run() == Progress{.stop = Stop::range});
  CHECK(overflowing.snapshot().working.score(Vector{1}) == 0);

  const Training training{.algorithm = Algorithm::smo, .smo = {.penalty = hard_margin, .max_steps = 50}};
  CHECK(make_trainer(exclusive_or(), training, separate(exclusive_or()))->run() ==
        Progress{.stop = Stop::not_separable});
  CHECK(make_trainer(exclusive_or(), training, {})->run() == Progress{50, 50, 0, Stop::cap});
}

TEST_CASE("a split holds out a share of each class, and leaves each a point to train on") {
  Dataset data(1);
  for (int i = 0; i < 50; ++i) data.add(Vector{0}, i < 40 ? 1 : -1);
  const Split split = Split::of(data, 0.3, 1);
  CHECK(data.subset(split.test).count(1) == 12);
  CHECK(data.subset(split.test).count(-1) == 3);
  CHECK(data.complement(split.train) == split.test);
  CHECK(Split::of(data, 0.3, 1).test == split.test);
  CHECK(Split::of(data, 0.3, 2).test != split.test);
  CHECK(Split::of(data, 0, 1).test.empty());
  CHECK(data.subset(Split::of(data, 1, 1).train).has_both_classes());
}

TEST_CASE("a score of 0 predicts +1, yet is a training error for either label") {
  const SharedData data = make(1, {0, 0, 0, 0, 0}, {1, -1, 1, -1, -1});
  const Vector scores{0, 0, -2, -1, 3};
  const Confusion confusion = Confusion::of(*data, scores);
  CHECK(confusion.true_positive == 1);
  CHECK(confusion.false_positive == 2);
  CHECK(confusion.false_negative == 1);
  CHECK(confusion.accuracy() == 0.4);
  CHECK(Fit::of(*data, scores).errors == 4);
  CHECK(Fit::of(*data, scores).loss == 5);
}

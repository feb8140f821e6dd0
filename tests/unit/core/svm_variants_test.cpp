#include "svm_variants.hpp"

#include "core/bounds/analysis.hpp"
#include "core/data/generators.hpp"
#include "core/learn/train.hpp"

using namespace novikoff;
using namespace novikoff::problems;

namespace {

constexpr std::array kernels{Kernel{}, Kernel{.type = KernelType::polynomial}, Kernel{.type = KernelType::rbf}};

Training through_origin(Algorithm algorithm, Kernel kernel = {}) {
  return {.algorithm = algorithm, .smo = {.penalty = hard_margin, .tolerance = 1e-11, .bias = false}, .kernel = kernel};
}

double check_single(const Dataset& data, const SmoOptions& options, const Model& before, const SingleStep& step) {
  const Point x = data.point(step.point);
  const double ridge = ridge_of(data, options, step.point);
  CHECK(step.before == before.alpha(step.point));
  check_near(Vector{step.gradient, step.curvature, step.unclipped, step.after},
             {1 - data.label(step.point) * before.score(x) - ridge * step.before, before.kernel()(x, x) + ridge,
              step.before + step.gradient / step.curvature, std::clamp(step.unclipped, 0.0, step.high)},
             1e-9);
  return step.gain;
}

}  // namespace

TEST_CASE("SMO meets the KKT conditions with weights, the squared hinge or no bias, in slices as in one go") {
  for (std::uint32_t seed = 1; seed <= 36; ++seed) {
    CAPTURE(seed);
    const SharedData data = seeded(seed, {.noise = 0.2, .grain = seed % 5 < 2 ? 0.5 : 0});
    const SmoOptions options = variant(seed, seed % 7 < 3 ? 0.3 : 5);
    Smo smo(data, options, kernels[seed / 12 % 3]);
    const Snapshot sliced = in_least_slices(smo.clone());
    REQUIRE(smo.run().stop == Stop::converged);
    CHECK(sliced == smo.snapshot());
    check_kkt(*data, sliced.working, options, 1e-9);
    const KktReport kkt = KktReport::of(*data, sliced.working, smo.scores(), options);
    CHECK(kkt.gap() < 1e-8);
    CHECK((kkt.stationary && kkt.balanced && kkt.feasible && kkt.complementary));
  }
}

TEST_CASE("each of those steps follows its formulas, and raises the dual by its gain") {
  for (std::uint32_t seed = 1; seed <= 36; ++seed) {
    CAPTURE(seed);
    const SharedData data = seeded(seed, {.noise = 0.2});
    const SmoOptions options = variant(seed, 2);
    Smo smo(data, options, kernels[seed / 12 % 3]);
    for (double dual = 0; smo.progress().steps < 15 && smo.step().stop == Stop::running;) {
      const Snapshot now = smo.snapshot();
      dual += options.bias ? check_pair(*data, options, now.before, std::get<PairStep>(now.step))
                           : check_single(*data, options, now.before, std::get<SingleStep>(now.step));
      const KktReport kkt = KktReport::of(*data, now.working, smo.scores(), options);
      CHECK(kkt.dual == doctest::Approx(dual).epsilon(1e-10));
      CHECK(kkt.dual <= kkt.primal + 1e-10);
      CHECK(kkt.box == 0);
    }
  }
}

TEST_CASE("the KKT report gives each point its own C, and knows the squared hinge") {
  const SharedData data = make(1, {0.5, -0.5, 3}, {1, -1, 1});
  const Model model(data, {}, Vector{1.5, 0.5, 0}, {{1}, 0});
  SmoOptions options{.bias = false, .weighting = Weighting::typed, .typed_weights = {0.5, 1.5}};
  const KktReport hinge = report_on(*data, model, options);
  CHECK(hinge.limits == Vector{1.5, 0.5, 1.5});
  CHECK(hinge.roles == std::vector{Role::bounded, Role::bounded, Role::outside});
  CHECK(Vector{hinge.balance, hinge.primal, hinge.dual, hinge.gap()} == Vector{0, 1.5, 1.5, 0});

  options.loss = Loss::squared_hinge;  // α = 2Cξ holds too
  const KktReport squared = report_on(*data, model, options);
  CHECK(squared.limits == Vector(3, hard_margin));
  CHECK(squared.roles == hinge.roles);
  CHECK(Vector{squared.violation(), squared.primal, squared.dual} == Vector{0, 1, 1});

  options.penalty = 2;
  CHECK(report_on(*data, model, options).feasibility == 0.25);
  options.bias = true;
  CHECK_FALSE(report_on(*data, model, options).balanced);
}

TEST_CASE("the gap takes its dual from α, whatever w says") {
  const SharedData data = make(1, {1, -1}, {1, -1});
  // The primal is 1/2. This α would give w = 2, so its dual is 0.
  const Model model(data, {}, Vector{1, 1}, {{1}, 0});
  CHECK(report_on(*data, model, {}).gap() == 1);
  CHECK(report_on(*data, Model(data, {}, Vector{0.5, 0.5}, {{1}, 0}), {}).gap() == 0);
}

TEST_CASE("without a bias, every solver finds the band whose margin is γ") {
  for (std::uint32_t seed = 1; seed <= 20; ++seed) {
    CAPTURE(seed);
    const SharedData data = seeded(seed, {.bias = false, .grain = seed % 2 == 0 ? 0.25 : 0});
    const Training exact = through_origin(Algorithm::hard_margin_svm);
    const Trained trained = train(data, exact);
    const Plane plane = *trained.end.working.plane();
    CHECK(plane.b == 0);
    CHECK(trained.separation.svm->margin == doctest::Approx(separate(data, {.bias = false}).bound->gamma));
    check_kkt(*data, trained.end.working, exact.smo, 1e-11);

    const std::unique_ptr<Trainer> search = make_trainer(data, exact, trained.separation);
    CHECK(search->run().stop == Stop::converged);
    CHECK(StepMetrics::of(*search, *data, exact).kkt->gap() < 1e-14);
    check_near(search->snapshot().working.plane()->augmented(), plane.augmented(), 1e-14);
    CHECK(*train(data, through_origin(Algorithm::soft_svm)).end.working.plane() == plane);
    check_near(train(data, through_origin(Algorithm::smo)).end.working.plane()->augmented(), plane.augmented(), 1e-8);
  }
}

TEST_CASE("a hard margin through the origin is refused where there is none") {
  for (const Algorithm algorithm : {Algorithm::hard_margin_svm, Algorithm::smo, Algorithm::soft_svm}) {
    const Trained trained = train(example(), through_origin(algorithm));
    CHECK(trained.end.progress == Progress{.stop = Stop::not_separable});
    CHECK(trained.separation.witness->through_origin);
    CHECK_FALSE(train(exclusive_or(), through_origin(algorithm)).separation.witness->through_origin);
  }
  const SharedData conflicting = make(1, {2, 1, 1}, {1, 1, -1});
  for (const Kernel& kernel : kernels) {
    CHECK(train(conflicting, through_origin(Algorithm::smo, kernel)).end.progress.stop == Stop::not_separable);
  }
}

TEST_CASE("the SVM beside a perceptron keeps its bias, and an SVM's own does not") {
  const Training perceptron{.perceptron = {.bias = false}};
  const Training svm = through_origin(Algorithm::hard_margin_svm);
  const BoundAnalysis beside = finished(BoundAnalysis(exercise_7_2(), perceptron, {}));
  const BoundAnalysis own = finished(BoundAnalysis(exercise_7_2(), svm, {}));
  CHECK(beside.linear().svm->plane == Plane{{-1, 2}, -2});
  CHECK(own.linear().svm->plane == Plane{{-5.0 / 3, 2}, 0});
  CHECK(own.linear().bound->limit == beside.linear().bound->limit);
  CHECK_FALSE(beside.serves(svm));
  CHECK_FALSE(own.serves(perceptron));
}

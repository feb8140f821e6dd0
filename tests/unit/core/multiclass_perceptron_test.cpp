#include "core/bounds/analysis.hpp"
#include "core/classify/classifier_job.hpp"
#include "problems.hpp"

using namespace novikoff;
using doctest::Approx;

namespace {

Training multiclass(const PerceptronOptions& options = {}) {
  return {.algorithm = Algorithm::multiclass_perceptron, .perceptron = options};
}

SharedData three_classes() {
  return share(*Dataset::make_with_classes(2, {0, 2, 1, 3, 3, 1, 4, 1, -1, -1, -2, 0}, Vector{0, 0, 1, 1, 2, 2}, 3));
}

/// As the workbench hands them over: every point, with the first class as +1.
SharedData labelled(const SharedData& data) { return binary_problems(*data, Multiclass::one_vs_rest)[0].points(data); }

/// 3 to 5 classes in 2 or 3 dimensions. Each point has the class that scores it highest, unless it is `noisy`.
SharedData seeded_classes(std::uint32_t seed, bool noisy = false) {
  Random random(seed, Random::Stream::data);
  Dataset data(2 + random.below(2));
  data.set_classes(3 + random.below(3));
  const auto draw = [&] {
    Vector x(data.features());
    for (double& value : x) value = std::round(random.uniform(-4, 4));
    return x;
  };
  for (const std::size_t points = 5 + random.below(8); classes_present(data).size() < 2;) {
    std::vector<Vector> weights(data.classes());
    std::ranges::generate(weights, draw);
    data = data.subset({});
    for (int tries = 0; tries < 200 && data.size() < points; ++tries) {
      const Vector x = draw();
      Vector scores;
      for (const Vector& w : weights) scores.push_back(dot(w, x));
      const auto best = static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin());
      const auto is_close = [&](double score) { return score > scores[best] - 2; };
      if (std::ranges::count_if(scores, is_close) == 1)
        data.add_of_class(x, noisy ? random.below(data.classes()) : best);
    }
  }
  return share(std::move(data));
}

}  // namespace

TEST_CASE("the multi-class perceptron on three classes, with its exact γ") {
  const TrainedClassifier trained = finished(ClassifierJob(three_classes(), multiclass())).result();
  CHECK(trained.runs[0].end.progress.mistakes == 4);
  const std::vector<Model>& models = trained.classifier.models;
  REQUIRE(models.size() == 3);
  CHECK(models[0].plane() == Plane{{0, 2}, -2});
  CHECK(models[1].plane() == Plane{{3, -1}, 0});
  CHECK(models[2].plane() == Plane{{-3, -1}, 2});
  for (std::size_t i = 0; i < 6; ++i) CHECK(trained.classifier.decide(*three_classes(), i).predicted == i / 2);

  const BoundAnalysis analysis = finished(BoundAnalysis(labelled(three_classes()), multiclass(), {}));
  const MistakeBound& bound = *analysis.separation().bound;
  CHECK(static_cast<double>(bound.radius.squared) == 18);
  CHECK(1 / square(bound.gamma) == Approx(431.0 / 681).epsilon(1e-14));
  CHECK(*analysis.limit(multiclass()) == Approx(2 * 18 * 431.0 / 681).epsilon(1e-14));
}

TEST_CASE("with two classes it makes the perceptron's mistakes, under the same bound") {
  const Snapshot end = train(problems::example(), multiclass()).end;
  CHECK(end.progress.mistakes == 7);
  CHECK(end.model().plane() == Plane{{2, 2}, -6});
  CHECK(*finished(BoundAnalysis(problems::example(), multiclass(), {})).limit(multiclass()) ==
        Approx(117).epsilon(1e-14));
}

TEST_CASE("the multi-class perceptron matches a plain loop") {
  for (std::uint32_t seed = 1; seed <= 200; ++seed) {
    CAPTURE(seed);
    const SharedData data = seeded_classes(seed, seed % 2 == 0);
    const Snapshot end = train(labelled(data), multiclass({.rate = 0.5, .max_epochs = 9})).end;
    std::vector<Plane> planes(data->classes(), Plane{Vector(data->features())});
    std::uint64_t mistakes = 0;
    for (std::size_t visit = 0; visit < 9 * data->size(); ++visit) {
      const Point x = data->point(visit % data->size());
      const std::size_t y = data->class_of(visit % data->size());
      Indices others = classes_present(*data);
      std::erase(others, y);
      const std::size_t r = *std::ranges::max_element(others, {}, [&](std::size_t c) { return planes[c].score(x); });
      if (planes[y].score(x) > planes[r].score(x)) continue;
      ++mistakes;
      add_scaled(planes[y].w, 0.5, x);
      add_scaled(planes[r].w, -0.5, x);
      planes[y].b += 0.5;
      planes[r].b -= 0.5;
    }
    CHECK(end.progress.mistakes == mistakes);
    for (std::size_t c = 0; c < planes.size(); ++c) CHECK(end.classes.after[c].plane() == planes[c]);
  }
}

TEST_CASE("2(R/γ)² holds on 2,000 seeded sets, in every order, and the separators reach γ") {
  for (std::uint32_t seed = 1; seed <= 2000; ++seed) {
    CAPTURE(seed);
    const SharedData data = labelled(seeded_classes(seed));
    const bool bias = seed % 3 != 0;
    const BoundAnalysis analysis = finished(BoundAnalysis(data, multiclass({.bias = bias}), {}));
    REQUIRE(analysis.separation().bound);
    const std::vector<Plane>& best = analysis.kesler()->separators;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < data->size(); ++i) {
      for (const std::size_t c : classes_present(*data)) {
        const double lead = best[data->class_of(i)].score(data->point(i)) - best[c].score(data->point(i));
        if (c != data->class_of(i)) least = std::min(least, lead);
      }
    }
    CHECK(least == Approx(analysis.separation().bound->gamma).epsilon(1e-12));
    for (const Order order : problems::orders) {
      PerceptronOptions options = problems::in_order(order, *data, seed);
      options.bias = bias;
      const Progress end = make_trainer(data, multiclass(options), analysis.separation())->run();
      CHECK(static_cast<double>(end.mistakes) <= *analysis.limit(multiclass(options)));
      CHECK((end.stop == Stop::converged || order == Order::manual));
    }
  }
}

TEST_CASE("where no weights separate the classes, the witness's leads cancel") {
  std::size_t witnesses = 0;
  for (std::uint32_t seed = 1; seed <= 100; ++seed) {
    CAPTURE(seed);
    const SharedData data = seeded_classes(seed, true);
    const KeslerSeparation found = finished(KeslerSeparation::of(data, true)).result();
    REQUIRE(found.separation.bound.has_value() != found.separation.witness.has_value());
    if (found.separation.bound) continue;
    ++witnesses;
    std::vector<Vector> sums(data->classes(), Vector(data->features() + 1));
    double total = 0;
    for (const auto& [point, rival, weight] : found.constraints) {
      const Vector x = Plane{Vector(std::from_range, data->point(point)), 1}.augmented();
      add_scaled(sums[data->class_of(point)], weight, x);
      add_scaled(sums[rival], -weight, x);
      total += weight;
      CHECK(weight > 0);
    }
    CHECK(total == Approx(1).epsilon(1e-12));
    for (const Vector& sum : sums) CHECK(norm(sum) < 1e-12);
  }
  CHECK(witnesses > 40);
}

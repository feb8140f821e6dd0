// Each loop that works on several numbers at once, beside the plain formula that it stands for.
#include <algorithm>

#include "core/bounds/squared_hinge.hpp"
#include "core/learn/svm/support_search.hpp"
#include "core/margin/active_set/columns.hpp"
#include "core/margin/problem.hpp"
#include "core/numeric/exponential.hpp"
#include "problems.hpp"

using namespace novikoff;
using namespace novikoff::problems;

namespace {

/// Uniform in [−1, 1]ⁿ and labelled by the first coordinate, with this share of the labels flipped.
SharedData cloud(std::size_t points, std::size_t features, double noise) {
  Random random(1, Random::Stream::data);
  Dataset data(features);
  for (Vector x(features); data.size() < points; data.add(x, sign(random.uniform() < noise ? -x[0] : x[0]))) {
    for (double& value : x) value = random.uniform(-1, 1);
  }
  return share(std::move(data));
}

}  // namespace

TEST_CASE("the exponential is within a unit in the last place of the library's, down to 0") {
  Random random(1, Random::Stream::data);
  for (int k = 0; k < 20'000; ++k) {
    const Lanes x{-750 * random.uniform(), -std::ldexp(random.uniform(), -k % 60)};
    for (const int lane : {0, 1}) {
      const double expected = std::exp(x[lane]);
      REQUIRE(std::abs(exponential(x)[lane] - expected) <= std::nextafter(expected, 2) - expected);
    }
  }
  const Lanes ends = exponential(Lanes{0, -std::numeric_limits<double>::infinity()});
  CHECK(ends[0] == 1);
  CHECK(ends[1] == 0);
}

TEST_CASE("a row of kernel values, and a model's scores, are those of one point at a time") {
  for (const KernelType type : {KernelType::linear, KernelType::polynomial, KernelType::rbf}) {
    for (std::size_t features = 1; features <= 5; ++features) {
      const Kernel kernel{.type = type, .scale = 0.7};
      const SharedData data = cloud(8 + features, features, 0.2);
      Vector row(data->size());
      kernel.against(data->point(1), data->rows(0, data->size()), row);
      Smo smo(data, {}, kernel);
      smo.run();
      const Model model = smo.snapshot().working;
      const Vector scores = model.scores(*data);
      for (std::size_t i = 0; i < data->size(); ++i) {
        CHECK(row[i] == kernel(data->point(1), data->point(i)));
        CHECK(scores[i] == model.score(data->point(i)));
      }
    }
  }
}

TEST_CASE("columns and scores taken four at a time in doubles are those of one at a time in 32 digits") {
  using Long = std::vector<DoubleDouble>;
  const auto rounded = [](const Long& values) { return Vector(values.begin(), values.end()); };
  for (std::size_t count = 1; count <= 10; ++count) {
    const SharedData data = cloud(count, 8 + count, 0);
    std::vector<Vector> q;
    std::vector<Long> long_q;
    Vector z(data->features(), 1);
    Long long_z(z.begin(), z.end());
    Vector c(count);
    Long long_c(count);
    for (std::size_t i = 0; i < count; ++i) {
      Long column(data->point(i).begin(), data->point(i).end());
      Columns<DoubleDouble>::project_out(long_q, column, Long(count).data());
      const DoubleDouble length = sqrt(Columns<DoubleDouble>::inner(column, column));
      for (DoubleDouble& value : column) value /= length;
      q.push_back(rounded(long_q.emplace_back(column)));
    }
    Columns<double>::project_out(q, z, c.data());
    Columns<DoubleDouble>::project_out(long_q, long_z, long_c.data());
    check_near(c, rounded(long_c), 1e-12);
    check_near(z, rounded(long_z), 1e-12);

    const MarginProblem problem = finished(MarginProblem::of(data, MarginKind::augmented)).result();
    Columns<double>::add_product(z, q, c.data());
    check_near(z, Vector(z.size(), 1), 1e-12);
    z.push_back(0.5);
    problem.score(data->complement({}), z, c.data());
    problem.score(data->complement({}), Long(z.begin(), z.end()), long_c.data());
    check_near(c, rounded(long_c), 1e-12);
  }
}

TEST_CASE("the perceptron ends on the very weights of the textbook's loop") {
  constexpr std::size_t epochs = 60;
  for (const std::size_t features : {1U, 2U, 3U, 17U, 50U}) {
    // In tenths, many scores are 0 but for rounding.
    for (const bool tenths : {false, true}) {
      Dataset data = *cloud(403, features, 0.005);
      for (std::size_t i = 0; i < data.size() && tenths; ++i) {
        const std::span<double> x = data.coordinates(i);
        for (double& value : x) value = std::round(value) / 10;
        x[0] = data.label(i) * (i % 8 == 0 ? 0.001 : 0.1);
      }
      Plane plane{Vector(features)};
      for (std::size_t visit = 0; visit < epochs * data.size(); ++visit) {
        const std::size_t i = visit % data.size();
        if (!is_mistake(data.label(i), plane.score(data.point(i)))) continue;
        add_scaled(plane.w, data.label(i), data.point(i));
        plane.b += data.label(i);
      }
      Perceptron perceptron(share(data), {.max_epochs = epochs});
      perceptron.run();
      CHECK(perceptron.snapshot().working.plane() == plane);
    }
  }
}

TEST_CASE("the prefilter's sums are within its error, at any scale") {
  Random random(1, Random::Stream::start);
  for (const double scale : {1e-60, 1e-42, 1e-20, 1.0, 1e18}) {
    const SharedData data = cloud(4, 301, 0);
    Float32Prefilter prefilter = *Float32Prefilter::of(data, norm(data->magnitudes()));
    for (Budget budget(1); !prefilter.fill(budget);) budget = Budget(1);
    Vector w(data->features());
    for (std::size_t j = 0; j < w.size(); ++j) w[j] = scale * random.uniform(0.9, 1) * data->point(0)[j];
    prefilter.set_weights(w);
    const Four<double> rough = prefilter.rough_dots({0, 1, 2, 3});
    for (std::size_t i = 0; i < 4; ++i) CHECK(std::abs(rough[i] - dot(w, data->point(i))) <= prefilter.error());
    prefilter.set_weights(Vector(w.size(), 1e30));
    CHECK_FALSE(prefilter.has_weights());
  }
}

TEST_CASE("a bad coordinate or label is found wherever it is") {
  for (std::size_t at = 0; at < 11; ++at) {
    Vector values(11, 1);
    values[at] = at % 2 == 0 ? std::numeric_limits<double>::quiet_NaN() : -1e101;
    CHECK(Dataset::make(1, values, Vector(11, 1)).error().message.starts_with("x[" + std::to_string(at) + "]"));
    CHECK(Dataset::make(1, Vector(11), values).error().message.starts_with("y[" + std::to_string(at) + "]"));
  }
}

TEST_CASE("Newton's method in the plane and coordinate descent find the same least squared hinge") {
  // The last are enough for Newton's method to start from a sample.
  for (const auto& [points, noise] : {std::pair{201U, 0.0}, {200U, 0.02}, {200U, 0.3}, {1801U, 0.02}}) {
    const SharedData flat = cloud(points, 2, noise);
    const double ridge = points / 400.0;
    Dataset lifted(3);
    for (std::size_t i = 0; i < flat->size(); ++i)
      lifted.add(Vector{flat->point(i)[0], flat->point(i)[1], 0}, flat->label(i));
    for (const bool bias : {true, false}) {
      const Plane newton = finished(least_squared_hinge(*flat, bias, ridge)).result();
      const Plane descent = finished(least_squared_hinge(lifted, bias, ridge)).result();
      check_near(descent.augmented(), {newton.w[0], newton.w[1], 0, newton.b}, 1e-3);
    }
  }
}

TEST_CASE("a search for support vectors that is copied in the middle of a step ends as the original does") {
  const SharedData data = cloud(40, 6, 0);
  SupportSearch search(data, separate(data).svm);
  for (Budget budget(1); search.progress().steps < 2; budget = Budget(1)) search.advance({}, budget);
  Budget little(2000);
  search.advance({}, little);
  REQUIRE(search.progress().steps == 2);
  const auto copy = search.clone();
  CHECK(copy->step() == search.step());
  CHECK(copy->snapshot() == search.snapshot());
}

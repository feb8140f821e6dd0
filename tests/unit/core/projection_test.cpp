#include "core/geometry/pca.hpp"

#include <doctest.h>

#include "core/numeric/random.hpp"

using namespace novikoff;
using doctest::Approx;

namespace {

/// ± each of some directions at right angles, about a centre: the principal components are those directions.
Dataset cross_of(const std::vector<Vector>& arms, double centre) {
  Dataset data(arms[0].size());
  for (const Vector& arm : arms) {
    for (const int side : {1, -1}) {
      Vector x(arm.size(), centre);
      add_scaled(x, side, arm);
      data.add(x, side);
    }
  }
  return data;
}

void check_direction(const Coordinate& found, const Vector& expected) {
  for (std::size_t j = 0; j < expected.size(); ++j) CHECK(found.direction[j] == Approx(expected[j]).epsilon(1e-9));
}

}  // namespace

TEST_CASE("the principal components are the widest directions, measured from the mean") {
  const Pca spread(cross_of({{0, 0, 1}, {3, 4, 0}, {1.6, -1.2, 0}}, 1000));
  check_direction(spread.principal(0), {0.6, 0.8, 0});
  check_direction(spread.principal(1), {0.8, -0.6, 0});
  CHECK(spread.share(spread.principal(0).direction) == Approx(25.0 / 30));
  CHECK(spread.share(spread.principal(1).direction) == Approx(4.0 / 30));
  CHECK(spread.principal(0).of(Vector{1003, 1004, 1000}) == Approx(5));
  check_direction(spread.remaining(Vector{0.6, 0.8, 0}), {0.8, -0.6, 0});
  check_direction(spread.remaining(Vector{0, 0, 1}), {0.6, 0.8, 0});
}

TEST_CASE("the two directions are unit vectors at right angles, whatever the points") {
  Random random(1, Random::Stream::data);
  for (const double scale : {0.0, 1e-300, 1.0, 1e99}) {
    for (const std::size_t points : {0U, 1U, 2U, 50U}) {
      Dataset data(40);
      Vector x(40);
      for (std::size_t i = 0; i < points; ++i) {
        for (double& value : x) value = scale * random.uniform(-1, 1);
        data.add(x, 1);
      }
      const Pca spread(data);
      const Vector& first = spread.principal(0).direction;
      for (const Vector& second : {spread.principal(1).direction, spread.remaining(first).direction}) {
        CHECK(norm(first) == Approx(1));
        CHECK(norm(second) == Approx(1));
        CHECK(std::abs(dot(first, second)) < 1e-12);
      }
    }
  }
}

TEST_CASE("the distance from a plane is signed, and does not depend on the length of w") {
  CHECK(distance_from({{3, 0, 4}, -5})->of(Vector{0, 9, 0}) == Approx(-1));
  CHECK(distance_from({{3e-200, 0, 4e-200}, -5e-200})->of(Vector{5, 9, 0}) == Approx(2));
  CHECK_FALSE(distance_from({{0, 0, 0}, 1}));
}

#include <doctest.h>

#include <algorithm>

#include "core/data/generators.hpp"
#include "core/geometry/hull.hpp"
#include "core/geometry/lines.hpp"
#include "core/model/kernel.hpp"

using namespace novikoff;

TEST_CASE("a hull keeps corners only, each once") {
  const Dataset data =
      *Dataset::make(2, {0, 0, 1, 0, 2, 0, 2, 2, 1, 1, 0, 2, 2, 2, 5, 5}, Vector{1, 1, 1, 1, 1, 1, 1, -1});
  const Indices hull = convex_hulls(data)[0];
  REQUIRE(hull.size() == 4);
  CHECK(data.subset(hull) == data.subset({0, 2, 3, 5}));
  CHECK(convex_hulls(data)[1] == Indices{7});
  CHECK(convex_hulls(data.subset({0, 1, 2}))[0] == Indices{0, 2});
}

TEST_CASE("every point of a large class is on the inner side of each edge of its hull") {
  // The last has so many points that a sample sifts them first.
  for (const Recipe& recipe : {Recipe{Shape::clusters, 5000}, Recipe{Shape::circles, 5000}, Recipe{Shape::moons, 5000},
                               Recipe{Shape::two_sides, 25'000}}) {
    const Dataset data = generate(recipe);
    const auto hulls = convex_hulls(data);
    std::size_t outside = 0;
    for (std::size_t i = 0; i < data.size(); ++i) {
      const Indices& hull = hulls[data.label(i) > 0 ? 0 : 1];
      for (std::size_t k = 0; k < hull.size(); ++k) {
        const Point a = data.point(hull[k]);
        const Point b = data.point(hull[(k + 1) % hull.size()]);
        const Point x = data.point(i);
        outside += (b[0] - a[0]) * (x[1] - a[1]) < (b[1] - a[1]) * (x[0] - a[0]) - 1e-12 ? 1U : 0U;
      }
    }
    CHECK(std::min(hulls[0].size(), hulls[1].size()) > 5);
    CHECK(outside == 0);
  }
}

TEST_CASE("with one feature a hull is an interval") {
  const auto hulls = convex_hulls(*Dataset::make(1, {2, 5, 3, -1, 0}, Vector{1, 1, 1, -1, 1}));
  CHECK(hulls[0] == Indices{4, 1});
  CHECK(hulls[1] == Indices{3});
}

TEST_CASE("a line drawn by hand faces the positive class whichever way it was drawn") {
  const Dataset data = *Dataset::make(2, {3, 0, 1, 0}, Vector{1, -1});
  CHECK(line_through(Vector{2, 0}, Vector{2, 4}, data) == Plane{{1, 0}, -2});
  CHECK(line_through(Vector{2, 4}, Vector{2, 0}, data) == Plane{{1, 0}, -2});
  CHECK(foot_on({{2, 0}, -4}, Vector{7, 3}, 1) == Vector{2.5, 3});
}

TEST_CASE("an RBF width comes back as it was typed") {
  CHECK(rbf_scale(1) == 0.5);
  for (const double width : {0.01, 0.3, 1.5, 7.0, 100.0}) CHECK(rbf_width(rbf_scale(width)) == width);
}

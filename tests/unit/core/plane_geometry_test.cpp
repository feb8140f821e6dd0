#include <doctest.h>

#include "core/hull.hpp"
#include "core/line_geometry.hpp"
#include "core/rbf_width.hpp"

using namespace novikoff;

TEST_CASE("a hull keeps corners only, each once") {
  const Dataset data =
      *Dataset::make(2, {0, 0, 1, 0, 2, 0, 2, 2, 1, 1, 0, 2, 2, 2, 5, 5}, Vector{1, 1, 1, 1, 1, 1, 1, -1});
  const Indices hull = convex_hull(data, 1);
  REQUIRE(hull.size() == 4);
  CHECK(data.subset(hull) == data.subset({0, 2, 3, 5}));
  CHECK(convex_hull(data, -1) == Indices{7});
  CHECK(convex_hull(data.subset({0, 1, 2}), 1) == Indices{0, 2});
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

#include "ui/kit/equation.hpp"

#include <doctest.h>

#include "ui/kit/text.hpp"

using namespace novikoff::ui;

TEST_CASE("terms that nearly cancel get the digits that their sum needs") {
  CHECK(Precision::of({{{{1}, {-3}}, -2}}, 4).digits == 4);
  CHECK(Precision::of({{{{1.0 / 3, 2}, {1.0 / 3}}, 1}}, 4).digits == 4);
  const double sum = -1.0000458512345;
  const Precision precision = Precision::of({{{{-1}, {-sum}}, -1 - sum}}, 4);
  CHECK(number(sum, precision.digits) == "−1.00004585");
  CHECK(precision.equals == std::string("="));
}

TEST_CASE("a result that is only rounding error is not said to be equal") {
  CHECK(Precision::of({{{{0.1, 3}, {-0.3}}, 0.1 * 3 - 0.3}}, 6).equals == std::string("≈"));
  CHECK(Precision::of({{{{0.1, 3}, {-0.3}}, 0}}, 6).equals == std::string("="));
}

TEST_CASE("numbers that differ look different") {
  CHECK(apart_from(1, 0.9999972) == "0.999997");
  CHECK(apart_from(1, 1) == "1");
  CHECK(apart_from(1, 0.123456) == "0.1235");
}

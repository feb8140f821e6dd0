#include "ui/kit/text.hpp"
#include "core/text/fraction.hpp"

#include <doctest.h>

#include "ui/kit/glossary.hpp"

#include "core/numeric/random.hpp"
#include "ui/paint/ticks.hpp"

using namespace novikoff;
using namespace novikoff::ui;

TEST_CASE("numbers are written as in a book") {
  CHECK(number(-0.47140452) == "−0.4714");
  CHECK(number(-0.0) == "0");
  CHECK(number(123456) == "123456");
  CHECK(number(12345.6) == "12346");
  CHECK(number(7.1206e14) == "7.121×10¹⁴");
  CHECK(number(1e-7) == "10⁻⁷");
  CHECK(count(1234567) == "1,234,567");
  CHECK(indexed("x", 9) == "x₁₀");
  CHECK(percent(0.99999) == "99.999%");
}

TEST_CASE("a limit is rounded up, and a count within it down") {
  CHECK(upper_limit(117) == "117");
  CHECK(upper_limit(123.5) == "123.5");
  CHECK(upper_limit(150.5407) == "150.6");
  CHECK(upper_limit(2550.2) == "2,551");
  CHECK(upper_limit(7.1201e14) == "7.121×10¹⁴");
  CHECK(whole_limit(123.5) == "123");
}

TEST_CASE("typed numbers") {
  CHECK(parse_number(" 1.5 ") == 1.5);
  CHECK(parse_number("1,5") == 1.5);
  CHECK(parse_number("0,125") == 0.125);
  CHECK(parse_number("−3/4") == -0.75);
  CHECK(parse_number("+1e-3") == 0.001);
  for (const char* refused : {"", "1,500", "1,2,3", "1 2", "nan", "inf", "0x10", "1/0", "1e999", "3 cm"}) {
    CHECK_FALSE(parse_number(refused));
  }
  Random random(1, Random::Stream::data);
  for (int i = 0; i < 500; ++i) {
    const double value = random.normal() * std::pow(10, random.uniform(-30, 30));
    CHECK(parse_number(typed_text(value)) == value);
  }
}

TEST_CASE("ticks are round, and their labels differ far from the origin") {
  CHECK(round_step(0.31) == 0.5);
  CHECK(ticks(-0.15, 0.35, 0.1) == Vector{-0.1, 0, 0.1, 0.2, 0.3});
  CHECK(tick_label(1000000.25, 0.05) == "1000000.25");
}

TEST_CASE("a brief number takes a power of ten from a million up") {
  CHECK(brief(120'246'787, 2) == "1.2×10⁸");
  CHECK(brief(-1e8, 1) == "−10⁸");
  CHECK(brief(123'456, 2) == "123456");
}

TEST_CASE("a symbol means the same with any subscript") {
  CHECK(std::string_view(meaning_of("α₁₂")).contains("multiplier"));
  CHECK(std::string_view(meaning_of("point")).empty());
}

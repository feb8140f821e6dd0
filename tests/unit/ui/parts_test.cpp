#include "ui/parts.hpp"

#include <doctest.h>

using namespace novikoff::ui;

TEST_CASE("only the parts that are named show") {
  const Parts parts = *Parts::named("bound  legend", "step tolerance", false);
  for (const Part part : {Part::bound, Part::legend, Part::step}) CHECK(parts.has(part));
  CHECK(parts.has("tolerance"));
  CHECK_FALSE(parts.has("penalty"));
  CHECK_FALSE(parts.has_any({Part::charts, Part::laboratory, Part::rewind, Part::tools}));
  CHECK_FALSE(Parts::named("none", "", false)->has_any({Part::legend, Part::step}));
}

TEST_CASE("read-only leaves out the controls that change the scene, unless they are named") {
  const Parts parts = *Parts::named("all", "all rate", true);
  for (const Part part : {Part::points, Part::appearance}) CHECK(parts.has(part));
  CHECK(parts.has("rate"));
  CHECK_FALSE(parts.has("tolerance"));
  CHECK_FALSE(parts.has_any({Part::tools, Part::undo, Part::preset}));
}

TEST_CASE("a name from the wrong list is refused, with the right ones") {
  CHECK(Parts::named("step", "all", false).error().message ==
        "“step” is not one of: legend charts bound explanation details points laboratory.");
}

#include "workbench/document/presets.hpp"

#include <doctest.h>

#include <map>

using namespace novikoff;

namespace {

/// Changes with any coordinate, any label, and their order.
double fingerprint(const Dataset& data) {
  double sum = 0;
  double weight = 1;
  for (std::size_t i = 0; i < data.size(); ++i) {
    const double label = 2 * static_cast<double>(data.class_of(i)) - 1;
    for (const double value : data.point(i)) sum += std::sqrt(++weight) * label * (value + 0.125);
  }
  return sum;
}

}  // namespace

TEST_CASE("a preset's points never change, since links and embedded figures only name it") {
  const std::map<std::string_view, double> frozen{
      {"li-hang-2-1", 19.33764240018},
      {"li-hang-2-2", 19.33764240018},
      {"li-hang-7-1", 19.33764240018},
      {"li-hang-exercise-7-2", 6.116585939098},
      {"li-hang-exercise-2-1", -1.098292212381},
      {"two-sides", 564.2478536958},
      {"target", 366.5436471006},
      {"clusters", 396.1006736471},
      {"xor", -49.47983998806},
      {"circles", 235.2170274074},
      {"moons", -399.8609389752},
      {"iris-setosa-versicolor", 7701.978423953},
      {"iris-versicolor-virginica", 8251.85014442},
      {"iris-three-features", 5730.865108351},
      {"penguins", 9361730.614631},
      {"breast-cancer", -2916932.077194},
      {"iris", 66826.8162036},
      {"penguins-three", 63771874.45782},
      {"wine", 5311398.470094},
      {"svm-margin-is-not-gamma", 10.12771066071},
      {"bound-is-reached", -0.9580798660714},
      {"long-run", 506.7391818195},
  };
  CHECK(frozen.size() == presets().size());
  for (const auto& entry : frozen) {
    CAPTURE(entry.first);
    const Preset* preset = find_preset(entry.first);
    REQUIRE(preset != nullptr);
    CHECK(fingerprint(preset->load().data) == doctest::Approx(entry.second).epsilon(1e-11));
  }
}

TEST_CASE("the breast cancer data is known by its checksum") {
  Dataset data = real::breast_cancer().data;
  CHECK(real::is_breast_cancer(data));
  data.flip(7);
  CHECK_FALSE(real::is_breast_cancer(data));
}

TEST_CASE("nor do a recipe's, since a link holds only the recipe") {
  const Recipe recipe{.shape = Shape::moons, .points = 500, .margin = 0.3, .offset = 7, .noise = 0.1, .seed = 9};
  CHECK(fingerprint(generate(recipe)) == doctest::Approx(1713.607535591).epsilon(1e-11));
}

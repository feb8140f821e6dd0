#include "core/data/generators.hpp"

#include <doctest.h>

#include "core/margin/separation.hpp"

using namespace novikoff;

TEST_CASE("two sides has the margin asked for, wherever it is") {
  for (std::uint32_t seed = 1; seed <= 10; ++seed) {
    for (const double margin : {0.001, 0.05, 0.5, 2.0}) {
      const Separation found = separate(share(generate({.margin = margin, .offset = 20.0 * seed, .seed = seed})));
      REQUIRE(found.svm);
      CHECK(found.svm->margin / margin == doctest::Approx(1).epsilon(1e-4));
    }
  }
}

TEST_CASE("clusters are separable, and the curved shapes are not") {
  CHECK(separate(share(generate({.shape = Shape::clusters}))).bound);
  for (const Shape shape : {Shape::xor_quadrants, Shape::circles, Shape::moons}) {
    CHECK(separate(share(generate({.shape = shape, .points = 100}))).witness);
  }
}

TEST_CASE("more points keep the earlier ones, and noise only flips its share of labels") {
  const Dataset few = generate({.points = 3});
  const Dataset clean = generate({.points = 50});
  CHECK(clean.subset({0, 1, 2}) == few);
  CHECK(clean != generate({.points = 50, .seed = 2}));

  Dataset noisy = generate({.points = 50, .noise = 0.2});
  int flipped = 0;
  for (std::size_t i = 0; i < noisy.size(); ++i) {
    if (noisy.label(i) == clean.label(i)) continue;
    noisy.flip(i);
    ++flipped;
  }
  CHECK(flipped == 10);
  CHECK(noisy == clean);
}

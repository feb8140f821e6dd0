#include "workbench/document/presets.hpp"

#include <algorithm>

namespace novikoff {

NamedData Preset::load() const {
  if (recipe) return {generate(*recipe)};
  NamedData result = measured ? measured() : NamedData{Dataset()};
  if (measured) result.schema.source = name;
  for (const Row& row : rows) result.data.add(std::array{row.x1, row.x2}, row.label);
  return result;
}

const std::vector<Preset>& presets() {
  static const std::vector<Preset::Row> three{{3, 3, 1}, {4, 3, 1}, {1, 1, -1}};
  constexpr const char* iris = "Fisher; UCI Machine Learning Repository, CC BY 4.0";
  constexpr const char* penguins = "Kristen Gorman and Palmer Station Antarctica LTER, CC0";
  static const std::vector<Preset> all{
      {"li-hang-2-1",
       Shelf::textbook,
       "Li Hang, Example 2.1",
       "Three points for the perceptron.",
       three,
       {},
       Algorithm::perceptron},
      {"li-hang-2-2",
       Shelf::textbook,
       "Li Hang, Example 2.2",
       "The same three points, in the dual form.",
       three,
       {},
       Algorithm::dual_perceptron},
      {"li-hang-7-1",
       Shelf::textbook,
       "Li Hang, Examples 7.1 and 7.2",
       "The widest margin for the same three points.",
       three,
       {},
       Algorithm::hard_margin_svm},
      {.id = "li-hang-exercise-7-2",
       .shelf = Shelf::textbook,
       .name = "Li Hang, Exercise 7.2",
       .about = "Five points, three of them support vectors.",
       .rows = {{1, 2, 1}, {2, 3, 1}, {3, 3, 1}, {2, 1, -1}, {3, 2, -1}},
       .algorithm = Algorithm::hard_margin_svm,
       .algorithm_only_from_menu = true},
      {"li-hang-exercise-2-1",
       Shelf::textbook,
       "Li Hang, Exercise 2.1 (XOR)",
       "Four points that no line separates.",
       {{0, 0, -1}, {0, 1, 1}, {1, 0, 1}, {1, 1, -1}}},

      {"two-sides", Shelf::generated, "Two sides of a line", "", {}, Recipe{}},
      {"target",
       Shelf::generated,
       "Random line",
       "Uniform points in a square, labelled by a line that you can see.",
       {},
       Recipe{.shape = Shape::target, .points = 100}},
      {"clusters", Shelf::generated, "Two clusters", "", {}, Recipe{.shape = Shape::clusters, .margin = 0.2}},
      {"xor", Shelf::generated, "XOR", "", {}, Recipe{.shape = Shape::xor_quadrants, .points = 80}},
      {"circles", Shelf::generated, "Circles", "", {}, Recipe{.shape = Shape::circles, .points = 80}},
      {"moons", Shelf::generated, "Moons", "", {}, Recipe{.shape = Shape::moons, .points = 80}},

      {.id = "iris-setosa-versicolor",
       .shelf = Shelf::real,
       .name = "Iris: setosa, versicolor",
       .about = "Four measurements of 100 flowers. A plane separates them with room to spare.",
       .measured = real::iris_setosa_versicolor,
       .credit = iris},
      {.id = "iris-versicolor-virginica",
       .shelf = Shelf::real,
       .name = "Iris: versicolor, virginica",
       .about = "Four measurements of 100 flowers. No plane separates them.",
       .measured = real::iris_versicolor_virginica,
       .credit = iris},
      {.id = "iris-three-features",
       .shelf = Shelf::real,
       .name = "Iris, in three features",
       .about = "Setosa and versicolor without the petals' width, so that the plane can be seen whole.",
       .measured = real::iris_in_three_features,
       .credit = iris},
      {.id = "penguins",
       .shelf = Shelf::real,
       .name = "Palmer penguins",
       .about = "Adélie against Gentoo. They are far apart, but body mass in grams dwarfs the other features.",
       .measured = real::penguins,
       .credit = penguins},
      {.id = "breast-cancer",
       .shelf = Shelf::real,
       .name = "Breast cancer",
       .about = "Wisconsin diagnostic data: 30 features, unscaled. It is separable, but only just.",
       .measured = real::breast_cancer,
       .credit = "Wolberg, Mangasarian and Street; UCI Machine Learning Repository, CC BY 4.0"},

      {.id = "iris",
       .shelf = Shelf::many_classes,
       .name = "All three irises",
       .about = "Four measurements of 150 flowers. Only setosa stands wholly apart.",
       .measured = real::iris,
       .credit = iris},
      {.id = "penguins-three",
       .shelf = Shelf::many_classes,
       .name = "All three penguins",
       .about = "Adélie, Chinstrap and Gentoo: 342 birds, in classes of unequal size.",
       .measured = real::three_penguins,
       .credit = penguins},
      {.id = "wine",
       .shelf = Shelf::many_classes,
       .name = "Wine",
       .about = "Thirteen chemical measurements of 178 wines, from three cultivars. It needs scaling.",
       .measured = real::wine,
       .credit = "Aeberhard and Forina; UCI Machine Learning Repository, CC BY 4.0"},

      {"svm-margin-is-not-gamma",
       Shelf::bound,
       "The SVM's margin is not γ",
       "Put the SVM's margin in place of γ, and this run breaks the “bound”.",
       {{4, 1, -1}, {5, 1, 1}, {4, 2, -1}, {5, 2, 1}},
       {},
       Algorithm::perceptron},
      {"bound-is-reached",
       Shelf::bound,
       "The bound is reached",
       "Orthonormal points and no bias: k = (R/γ)² exactly.",
       {{1, 0, 1}, {0, 1, -1}},
       {},
       Algorithm::perceptron,
       false},
      {"long-run",
       Shelf::bound,
       "Millions of mistakes",
       "Two close points, far from the origin.",
       {{1, 1000, -1}, {2, 1000, 1}},
       {},
       Algorithm::perceptron},
  };
  return all;
}

const Preset* find_preset(std::string_view id) {
  const auto found = std::ranges::find(presets(), id, &Preset::id);
  return found == presets().end() ? nullptr : &*found;
}

const Preset* preset_behind(const Schema& schema) {
  const auto found = std::ranges::find(presets(), schema.source, &Preset::name);
  return found == presets().end() || found->measured == nullptr ? nullptr : &*found;
}

}  // namespace novikoff

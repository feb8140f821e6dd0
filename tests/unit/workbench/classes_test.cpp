// Many classes, scaling, test files and missing values in a scene.
#include <doctest.h>

#include "abc_classes.hpp"
#include "settled.hpp"

using namespace novikoff;

namespace {

const Training soft_and_scaled{.algorithm = Algorithm::soft_svm, .scale = Scale::standard};

Dataset on_a_line(const Vector& x, const Vector& y) { return Dataset::make(1, x, y).value(); }

}  // namespace

TEST_CASE("each binary problem has its own points and its own bound") {
  Workbench bench;
  send(bench, {edit::LoadPreset{"iris-setosa-versicolor"}});
  const double alone = bench.analysis().limit(bench.scene().training).value_or(0);
  send(bench, {edit::LoadPreset{"iris"}});
  CHECK(bench.analysis().problems().size() == 3);
  CHECK(bench.analysis().limit(bench.scene().training) == alone);

  const auto classifier = bench.classifier();
  send(bench, {edit::ChooseProblem{{2, 1}}});
  CHECK(bench.analysis().form(bench.scene().training) == BoundForm::not_separable);
  CHECK(bench.analysis().scene_index(0) == 50);
  CHECK_FALSE(bench.analysis().train_index(0));
  CHECK(bench.classifier() == classifier);

  send(bench, {edit::SetTraining{{.multiclass = Multiclass::one_vs_rest}}});
  CHECK(bench.analysis().problem() == BinaryProblem{2, std::nullopt});
  CHECK(bench.analysis().train()->count(-1) == 100);
}

TEST_CASE("the run that is stepped through ends on the classifier's own model") {
  Training training{
      .algorithm = Algorithm::smo, .kernel = {KernelType::rbf}, .scale = Scale::range, .gamma_from_data = true};
  training.smo.weighting = Weighting::balanced;
  Workbench bench;
  send(bench, {edit::LoadPreset{"wine"}, edit::SetSplit{0.3, 1}, edit::SetTraining{training}});
  for (std::size_t p = 0; p < 3; ++p) {
    send(bench, {edit::ChooseProblem{bench.analysis().problems()[p]}, Action::run_to_end});
    CHECK(bench.run()->model() == bench.classifier()->models[p]);
  }
}

TEST_CASE("with one pair of classes that overlap there is no hard-margin classifier") {
  Workbench bench;
  send(bench, {edit::LoadPreset{"iris"}, edit::SetTraining{{.algorithm = Algorithm::hard_margin_svm}}});
  CHECK(bench.run()->progress().stop == Stop::converged);
  CHECK(bench.classification()->trained()->stop() == Stop::not_separable);
  CHECK_FALSE(bench.classifier());
}

TEST_CASE("the multi-class perceptron's run is its classifier, and is not made a second time") {
  Workbench bench;
  send(bench, {abc_classes(), edit::SetTraining{{.algorithm = Algorithm::multiclass_perceptron}}, Action::run_to_end});
  CHECK(bench.classification()->trained() == nullptr);
  CHECK(bench.classifier()->decide(Vector{4, 1}).predicted == 1);
}

TEST_CASE("the multi-class perceptron's classifier knows every class, even where only two have points") {
  Workbench bench;
  send(bench, {abc_classes(), edit::DeletePoints{{0, 1}},
               edit::SetTraining{{.algorithm = Algorithm::multiclass_perceptron}}, Action::run_to_end});
  const Dataset& data = *bench.scene().data;
  REQUIRE(data.class_sizes() == Indices{0, 2, 2});
  REQUIRE(bench.classifier()->classes == 3);
  for (std::size_t i = 0; i < data.size(); ++i)
    CHECK(bench.classifier()->decide(data.point(i)).predicted == data.class_of(i));
}

TEST_CASE("a class can be added and removed, and keeps its weight meanwhile") {
  Training weighted{.algorithm = Algorithm::soft_svm};
  weighted.smo.weighting = Weighting::typed;
  weighted.smo.typed_weights = {2, 3};
  Workbench bench;
  send(bench, {edit::SetTraining{weighted}, edit::AddClass{}, edit::AddPoint{{9, 0}, 1, 2}});
  CHECK(bench.scene().schema->classes == std::vector<std::string>{"A", "B", "C"});
  CHECK(bench.scene().training.smo.typed_weights == Vector{2, 3, 1});
  CHECK(bench.classifier()->decide(Vector{10, 0}).predicted == 2);
  send(bench, {edit::RemoveClass{0}});
  CHECK(bench.scene().data->class_sizes() == Indices{2, 1});
  CHECK(bench.scene().schema->positive == "C");
  CHECK(bench.scene().training.smo.typed_weights == Vector{3, 1});
  send(bench, {edit::LoadPreset{"wine"}});
  CHECK(bench.scene().training.smo.weighting == Weighting::equal);
}

TEST_CASE("a test file's points stay test points, and change neither the scaling nor the means") {
  Dataset train = on_a_line({0, 2, 99, 10}, {-1, -1, 1, 1});
  train.allow_missing();
  train.set_missing(2, 0, true);
  Dataset test = on_a_line({1000, 7}, {1, -1});
  test.allow_missing();
  test.set_missing(1, 0, true);
  Workbench bench;
  send(bench, {edit::ReplaceData{share(train)}, edit::SetTraining{soft_and_scaled}});
  const Model model = bench.run()->model();
  const FeatureMap scaling = bench.analysis().feature_map();
  CHECK(bench.scene().data->point(2)[0] == 4);

  send(bench, {edit::SetTestFile{share(test), "test.csv"}});
  CHECK(bench.scene().data->point(5)[0] == 4);
  CHECK(bench.analysis().feature_map() == scaling);
  CHECK(bench.run()->model() == model);

  send(bench, {edit::DeletePoints{{1}}, edit::AddPoint{{-1}, -1}});
  CHECK(bench.analysis().test_points() == Indices{3, 4});
  CHECK(bench.scene().data->point(4)[0] == 3);
  send(bench, {edit::SetTestFile{}});
  CHECK(bench.scene().data->size() == 4);
  CHECK(bench.scene().test_source.empty());
}

TEST_CASE("scaling can be turned off again, and leaves the points as they were") {
  Workbench bench;
  send(bench, {edit::LoadPreset{"penguins"}, edit::SetTraining{{.algorithm = Algorithm::soft_svm}}});
  const Model unscaled = bench.run()->model();
  const SharedData points = bench.scene().data;
  send(bench, {edit::SetTraining{soft_and_scaled}});
  CHECK(bench.run()->model() != unscaled);
  CHECK(bench.scene().data == points);
  send(bench, {edit::SetTraining{{.algorithm = Algorithm::soft_svm}}});
  CHECK(bench.run()->model() == unscaled);
}

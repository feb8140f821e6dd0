// The panels on real data: scaling, the soft margin and its variants, and many classes.
#include "user.hpp"

using namespace novikoff;

TEST_CASE("data that is not separable is offered the soft-margin SVM") {
  User user;
  user.load(edit::LoadPreset{"iris-versicolor-virginica"});
  user.click("step.soften");
  CHECK(user.scene().training.algorithm == Algorithm::soft_svm);
  CHECK(User::text("step.status").starts_with("Solved: the duality gap is"));
  CHECK(User::text("result.accuracy") == "99%");
}

TEST_CASE("SMO points to the direct solver when it struggles") {
  User user;
  user.load(edit::LoadPreset{"breast-cancer"});
  user.load(edit::SetTraining{{.algorithm = Algorithm::smo, .smo = {.max_steps = 500}}});
  user.press("End");
  user.click("step.direct");
  user.click("fold.step");
  CHECK(User::text("step.primal").starts_with("48.87572"));
}

TEST_CASE("scaling is suggested beside the data, and only while it is wanted") {
  User user({1440, 900});
  CHECK_FALSE(User::find("scale"));
  user.load(edit::LoadPreset{"wine"});
  CHECK(User::text("data.advice").contains("about 2,600 times"));
  user.click("scale");
  user.click("scale.range");
  CHECK(user.scene().training.scale == Scale::range);
  CHECK_FALSE(User::find("data.advice"));
}

TEST_CASE("a kernel that learns the points by heart is warned of") {
  User user;
  user.load(edit::LoadPreset{"iris-versicolor-virginica"});
  user.load(edit::SetTraining{{.algorithm = Algorithm::smo, .kernel = {KernelType::rbf, 40}}});
  user.press("End");
  CHECK(User::find("step.warning.mostly-support"));
}

TEST_CASE("many classes have one card for the whole, and a menu of the binary problems") {
  User user;
  user.load(edit::LoadPreset{"iris"});
  user.load(edit::SetTraining{{.algorithm = Algorithm::soft_svm}});
  CHECK(User::text("classes.accuracy") == "99.3%");
  CHECK(User::text("problem") == "versicolor against setosa");
  user.click("problem");
  user.click("problem.2");
  CHECK(User::text("problem") == "virginica against versicolor");
  CHECK(User::text("result.accuracy") == "99%");
  user.load(edit::SetTraining{{.perceptron = {.order = Order::manual}}});
  CHECK(User::find("classes.cyclic"));
  user.load(edit::SetTraining{{.algorithm = Algorithm::hard_margin_svm}});
  CHECK(User::text("classes.fault").contains("virginica against versicolor"));
}

TEST_CASE("each variant of the SVM shows its own conditions, and they hold") {
  User user;
  user.load(edit::LoadPreset{"li-hang-exercise-7-2"});
  for (const Algorithm algorithm : {Algorithm::smo, Algorithm::soft_svm}) {
    user.load(edit::SetTraining{{.algorithm = algorithm, .smo = {.bias = false}}});
    user.press("End");
    CHECK(User::text("result.model") == "w = (−1, 1),  b = 0");
    user.click("tab.kkt");
    CHECK(User::text("kkt.verdict") == "Every condition holds.");
    CHECK_FALSE(User::find("kkt.balance"));

    user.load(edit::SetTraining{{.algorithm = algorithm, .smo = {.loss = Loss::squared_hinge}}});
    CHECK(User::text("result.model") == "w = (−0.6316, 1.053),  b = −0.6842");  // (−12, 20, −13)/19
    CHECK(User::text("kkt.verdict") == "Every condition holds.");
    CHECK_FALSE(User::find("kkt.complementarity"));
  }
}

// The menu of learners, the settings that came with the later ones, and the charts of the losses and of θ.
#include "user.hpp"

using namespace novikoff;

namespace {

void choose(User& user, const std::string& menu, const std::string& option) {
  user.click(menu);
  user.click(menu + "." + option);
}

}  // namespace

TEST_CASE("the menu has every learner, with those of a group together") {
  User user;
  user.click("algorithm");
  const auto height_of = [](const Learner& each) { return User::on(std::string("algorithm.") + each.id).y; };
  std::vector<Learner> listed(std::from_range, learners());
  std::ranges::sort(listed, {}, height_of);
  const auto repeats =
      std::ranges::unique(listed, {}, [](const Learner& each) { return std::string_view(each.group); });
  CHECK(repeats.begin() - listed.begin() == 4);
}

TEST_CASE("Pegasos can be chosen after a hard margin and an order that searches") {
  User user;
  user.load(edit::SetTraining{{.perceptron = {.order = Order::worst}, .smo = {.penalty = hard_margin}}});
  choose(user, "algorithm", "pegasos");
  CHECK(user.scene().training.algorithm == Algorithm::pegasos);
  CHECK(user.scene().training.smo.penalty == 1);
  CHECK(User::text("order") == "Cyclic");
  user.click("order");
  CHECK_FALSE(User::find("order.worst"));
}

TEST_CASE("the averaged perceptron has a kernel only once it is given one") {
  User user;
  user.load(edit::SetTraining{{.algorithm = Algorithm::dual_perceptron, .kernel = {.type = KernelType::rbf}}});
  choose(user, "algorithm", "averaged");
  CHECK(User::text("kernel") == "Linear");
  CHECK(User::find("start"));
  choose(user, "kernel", "rbf");
  CHECK(user.app.bench().run()->model().kernel().type == KernelType::rbf);
  CHECK(User::find("tab.gram"));
  CHECK_FALSE(User::find("start"));
}

TEST_CASE("a cyclic run starts at the point that is typed, until the points are others") {
  User user;
  user.type("first", "3");
  user.click("transport.step");
  CHECK(user.app.bench().run()->model().plane() == Plane{{-1, -1}, -1});
  user.type("first", "4");
  CHECK(user.app.screen().notice.contains("number of a point"));
  CHECK(user.scene().training.perceptron.first_point == 2);
  user.load(edit::Generate{});
  CHECK(user.scene().training.perceptron.first_point == 0);
}

TEST_CASE("the losses are those of the model at the cursor") {
  User user;
  user.load(Seek{{.steps = 2}});  // w = (2, 2) and b = 0, so y·f(x) is 12, 14 and −4
  user.click("tab.losses");
  CHECK(User::text("losses.zero_one") == "0–1: 1");
  CHECK(User::text("losses.perceptron") == "Perceptron: 4");
  CHECK(User::text("losses.hinge") == "Hinge: 5");
  CHECK(User::text("losses.squared_hinge") == "Squared hinge: 25");
  CHECK(User::text("losses.squared") == "Squared: 315");
  CHECK(User::text("losses.outside").starts_with("2 points"));
  user.drag({User::on("losses.chart", 0.02F)});
  CHECK(user.app.screen().editing.selection == Indices{2});
}

TEST_CASE("the chart against θ sets it, and goes when the points can no longer be separated") {
  User user;
  choose(user, "algorithm", "margin-perceptron");
  user.click("tab.threshold");
  CHECK(User::text("threshold.gamma") == "γ = 0.4714");
  const ThresholdSweep* sweep = user.app.bench().player().thresholds();
  user.drag({User::on("threshold.chart", 0.6F)});
  CHECK(user.scene().training.perceptron.threshold == 10);
  CHECK(user.app.bench().run()->progress().steps == 54);
  CHECK(user.app.bench().player().thresholds() == sweep);
  user.load(edit::Generate{{.shape = Shape::xor_quadrants}});
  CHECK(User::find("threshold.why"));
}

#include "user.hpp"

using namespace novikoff;

TEST_CASE("a pinned run is compared with the main one, over it or beside it") {
  User user;
  user.click("pin");
  user.click("pin.this");
  user.type("rate", "0.5");
  user.click("transport.end");
  CHECK(User::text("compare.rate.own") == "0.5");
  CHECK(User::text("compare.w.own") == "(0.5, 0.5)");
  CHECK(User::text("compare.w.pinned") == "(1, 1)");
  CHECK(User::find("legend.pinned"));
  CHECK(User::find("curve.pinned"));

  user.click("pin");
  user.click("pin.beside");
  user.click("pin.swap");
  CHECK(User::text("compare.w.own") == "(1, 1)");
  CHECK_FALSE(User::find("legend.pinned"));
  auto& [first, second] = user.app.screen().plots;
  const Window before = first.view.window();
  user.drag({second.view.middle() + ImVec2(0, 150), second.view.middle() + ImVec2(40, 170)});
  CHECK(first.view.window() != before);
  CHECK(first.view.window() == second.view.window());

  user.click("pin");
  user.click("pin.remove");
  CHECK_FALSE(User::find("pinned.plot"));
  CHECK_FALSE(user.app.viewpoint().side_by_side);
}

TEST_CASE("the two forms of the perceptron go in lock step") {
  User user;
  user.load(edit::LoadPreset{"li-hang-exercise-7-2"});
  user.click("pin");
  user.click("pin.forms");
  CHECK(User::text("compare.algorithm.own") == "Dual perceptron");
  CHECK(User::text("compare.algorithm.pinned") == "Perceptron");
  while (user.app.bench().run()->progress().stop == Stop::running) {
    user.click("transport.step");
    REQUIRE(User::text("compare.remark") == "At this step they have the same w and b.");
  }
}

TEST_CASE("one click sets the perceptron's α against the SVM's, and one undo takes it back") {
  User user;
  user.load(edit::LoadPreset{"li-hang-2-2"});
  user.click("tab.alpha");
  user.click("alpha.compare");
  for (const auto& [i, own, pinned] : {std::tuple("0", "2", "0.25"), {"1", "0", "0"}, {"2", "5", "0.25"}}) {
    CHECK(User::text(ui::widget_name("compare.alpha.{}.own", i)) == own);
    CHECK(User::text(ui::widget_name("compare.alpha.{}.pinned", i)) == pinned);
  }
  user.press("z", true);
  CHECK_FALSE(user.scene().pinned);
}

TEST_CASE("the laboratory proves the worst order, and a click on a state leads to it") {
  User user;
  user.app.look({.laboratory = LabTab::orders});
  user.wait();
  user.click("lab.orders.run");
  CHECK(User::text("lab.orders.own") == "7");
  CHECK(User::text("lab.orders.most") == "11");
  CHECK(User::text("lab.orders.bound") == "117");
  CHECK(User::text("lab.states") == "23 states");
  user.click("lab.orders.best");
  CHECK(User::text("bound.outcome") == "This run makes 4 mistakes. The worst possible order makes 11.");
  user.drag({User::on("lab.states", 1 / 24.0F)});
  CHECK(user.app.bench().run()->progress().steps == 0);
}

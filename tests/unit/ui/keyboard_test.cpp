#include "ui/kit/keyboard.hpp"

#include "user.hpp"

using namespace novikoff;

namespace {

bool offers(std::string_view name) {
  return std::ranges::contains(ui::keyboard::controls(), name, &ui::keyboard::Control::name);
}

void operate(User& user, const std::string& name, const std::string& value = "") {
  REQUIRE_MESSAGE(offers(name), name);
  user.app.operate(name, value);
  user.wait();
}

}  // namespace

TEST_CASE("the form reaches the generators, the tabs, the menus and the laboratory") {
  User user;
  ui::keyboard::set_listing(true);
  user.load(edit::LoadPreset{"two-sides"});
  operate(user, "recipe.points", "12");
  CHECK(user.scene().data->size() == 12);
  operate(user, "timeline", "2");
  CHECK(User::text("step.title") == "Step 2");

  operate(user, "tab.predict");
  operate(user, "predict.add");
  operate(user, "predict.x2", "7");
  CHECK(user.scene().queries.at(0).at(1) == 7);
  operate(user, "tab.margins");
  operate(user, "margins.hand");
  operate(user, "margins.handle.1.x1", "3");
  CHECK(user.app.screen().panels.hand_line->back().x == 3);

  operate(user, "layers");
  CHECK_FALSE(offers("fit"));
  operate(user, "layers.hulls");
  operate(user, "menu.close");
  CHECK(User::find("legend.hulls"));

  operate(user, "lab.open");
  operate(user, "lab.tab.orders");
  operate(user, "lab.shuffles.run");
  operate(user, "lab.bar", "1");
  CHECK(user.scene().training.perceptron.order == Order::shuffled);
  for (const auto& control : ui::keyboard::controls()) CHECK_MESSAGE(!control.label.empty(), control.name);
}

TEST_CASE("a hidden control is not in the form") {
  User user("step", true);
  ui::keyboard::set_listing(true);
  user.wait();
  CHECK(offers("transport.step"));
  for (const char* name : {"timeline", "zoom.in", "pan.left", "present", "rate"}) CHECK_MESSAGE(!offers(name), name);
  CHECK_FALSE(user.press("p"));
}

TEST_CASE("the arrows and Enter pick the next point") {
  User user;
  CHECK_FALSE(user.press("ArrowDown"));
  user.load(edit::SetTraining{{.perceptron = {.order = Order::manual}}});
  for (const char* key : {"ArrowDown", "Enter", "ArrowUp", "Enter"}) user.press(key);
  CHECK(user.scene().training.perceptron.picks == Indices{0, 2});
}

TEST_CASE("only the edits that are named can be made") {
  User user;
  user.app.screen().host.parts = *ui::Parts::named("all", "all", false, "move");
  user.wait();
  user.drag({user.at(2, 4)});
  user.drag({user.at(1, 1), user.at(1, 2)});
  user.press("Delete");
  user.press("f");
  CHECK(user.scene().data->size() == 3);
  CHECK(user.scene().data->point(2)[1] == doctest::Approx(2).epsilon(0.01));
  CHECK(user.scene().data->label(2) == -1);
  CHECK_FALSE(User::find("tool.erase"));
}

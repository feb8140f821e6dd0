// Words that could be misread.
#include "ui/names.hpp"
#include "ui/narration.hpp"
#include "ui/panels/setting_control.hpp"
#include "user.hpp"

using namespace novikoff;

TEST_CASE("a class that is named by a number is called a class") {
  const Schema two{.positive = "1", .negative = "0"};
  User user;
  CHECK(ui::class_name(two, -1, 100) == "y = −1: class 0");
  CHECK(ui::class_name(two, 1, 100) == "y = +1");
  user.load(edit::LoadPreset{"iris"});
  user.load(edit::ReplaceData{user.scene().data, share(Schema{.classes = {"1", "2", "other"}})});
  CHECK(User::text("legend.class.0") == "y = −1: class 1");
  CHECK(User::text("legend.class.2") == "other");
  CHECK(User::text("plot.problem") == "This run: class 2 against class 1");
}

TEST_CASE("scaled components of all the training points are not called a sample") {
  User user;
  user.load(edit::LoadPreset{"iris"});
  user.load(edit::SetSplit{0.2, 1});
  user.load(edit::SetTraining{{.scale = Scale::standard}});
  CHECK(User::text("plot.up").ends_with("after scaling"));
  CHECK(User::text("plot.projection").starts_with("Principal components of 4 features."));
}

TEST_CASE("the first point goes by its number on the screen, also when some are held out") {
  User user;
  user.load(edit::LoadPreset{"two-sides"});
  user.load(edit::SetSplit{0.5, 1});
  const ui::Context ui = user.app.context();
  const auto number = [](std::size_t index) { return static_cast<double>(index + 1); };
  CHECK(ui::first_point_number(ui) == number(ui.analysis().scene_index(0)));
  CHECK(ui::first_point_from_number(ui, number(ui.analysis().scene_index(5))).value_or(0) == 5);
  CHECK_FALSE(ui::first_point_from_number(ui, number(ui.analysis().test_points().front())));
  CHECK_FALSE(ui::first_point_from_number(ui, 0));
}

TEST_CASE("no space follows a Chinese full stop") {
  User user;
  user.load(Action::step);
  ui::set_catalogue({{"{}.", "{}。"}, {"{}: {}.", "{}：{}。"}, {"Step {}.", "第 {} 步。"}});
  CHECK(ui::narrate_step(user.app.context().player()).starts_with("第 1 步。Point 1 was a mistake. w ="));
  user.app.look({.practice = Practice::steps});
  user.wait();
  CHECK(User::text("practice.settings") == "Perceptron。Rate η：1。Order：Cyclic。");
  ui::set_catalogue({});
}

TEST_CASE("only a page that has the lessons offers them") {
  User user;
  CHECK_FALSE(User::find("lessons"));
  user.app.screen().host.has_lessons = true;
  user.wait();
  CHECK(User::find("lessons"));
}

TEST_CASE("where a support vector gives another b than the model's, the tab says why") {
  User user;
  user.load(edit::LoadPreset{"moons"});
  for (const double tolerance : {0.1, 1e-10}) {
    user.load(edit::SetTraining{
        {.algorithm = Algorithm::smo, .smo = {.penalty = 10, .tolerance = tolerance}, .kernel = {KernelType::rbf}}});
    user.press("End");
    user.app.look({.detail = Detail::support});
    user.wait();
    REQUIRE(User::find("support.b"));
    CHECK(User::find("support.mean").has_value() == (tolerance == 0.1));
  }
}

TEST_CASE("the shortest segment between the hulls is left out where α is beyond doubles") {
  User user;
  for (const double size : {1.0, 1e-300}) {
    user.load(edit::ReplaceData{share(*Dataset::make(1, {size, -size}, Vector{1, -1}))});
    user.app.look({.layers = {.hulls = true}});
    user.wait();
    CHECK(User::find("legend.gap").has_value() == (size == 1));
  }
}

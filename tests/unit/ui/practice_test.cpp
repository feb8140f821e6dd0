// What practice hides, and which numbers take an exact form.
#include "user.hpp"

using namespace novikoff;

namespace {

/// All that is drawn in a frame.
std::string screen_text(User& user) {
  std::string all;
  ui::read_shown([&](std::string_view words) { all.append(words).append("\n"); });
  user.wait();
  ui::read_shown({});
  return all;
}

}  // namespace

TEST_CASE("practice shows nothing of the outcome, whatever was open") {
  User user;
  user.load(edit::LoadPreset{"li-hang-exercise-7-2"});
  user.load(edit::Pin{Training{.algorithm = Algorithm::hard_margin_svm}});
  user.load(Action::run_to_end);
  Viewpoint view{.layers = {.radius = true, .gamma = true, .hulls = true, .other = true},
                 .laboratory = LabTab::proof,
                 .space = SpaceViewpoint{},
                 .side_by_side = true};
  const std::array telling{"123.5", "4.359", "0.3922", "wrong now", "fixes R", "boundary", "pinned", "step 21"};
  user.app.look(view);
  const std::string before = screen_text(user);
  CHECK(std::ranges::count_if(telling, [&](const char* words) { return before.contains(words); }) >= 6);

  view.practice = Practice::steps;
  user.app.look(view);
  CHECK_FALSE(user.press("Home"));
  CHECK_FALSE(user.press("v"));
  const std::string during = screen_text(user);
  for (const char* words : telling) CHECK_MESSAGE(!during.contains(words), words);

  user.click("practice.leave");
  CHECK(screen_text(user).contains("123.5"));
}

TEST_CASE("in practice a click chooses a point, and neither it nor a key changes the problem") {
  User user;
  user.app.look({.practice = Practice::steps});
  user.wait();
  const Scene before = user.scene();
  user.drag({user.at(2, 1)});
  user.drag({user.at(1, 1), user.at(2, 2)});
  user.drag({user.at(4, 3)});
  CHECK(User::text("practice.point.field") == "x₂");
  for (const char* key : {"Backspace", "f", "Enter"}) user.press(key);
  CHECK(user.scene() == before);
}

TEST_CASE("the card states every setting that the answer depends on, and keeps each question's fields") {
  User user;
  Training training{.algorithm = Algorithm::dual_perceptron,
                    .perceptron = {.rate = 1.0 / 3, .bias = false},
                    .kernel = {.type = KernelType::polynomial},
                    .feature_map = *FeatureMap::parse("x1*x2")};
  user.load(edit::SetTraining{training});
  user.app.look({.practice = Practice::steps});
  user.wait();
  CHECK(User::text("practice.settings") ==
        "Dual perceptron. K(x, z) = (x·z + 1)². Rate η: 1/3. Order: Cyclic. Learn a bias b: no. Features φ: x1*x2.");
  user.type("practice.point.field", "2");
  user.app.paste("1/3");
  user.click("practice.model");
  CHECK(User::text("practice.alpha.field").empty());
  user.click("practice.steps");
  CHECK(User::text("practice.point.field") == "2");
  CHECK(User::text("practice.alpha.field") == "1/3");
}

TEST_CASE("a form is shown only for its own result, its own scene, and the steps before the runs part") {
  User user;
  user.load(Action::run_to_end);
  ui::HomeworkView& homework = user.app.screen().homework;
  homework.fractions.steps.add(std::sqrt(26.0), "√26");
  user.wait();
  CHECK(User::text("bound.radius") == "5.099");
  user.press("x");
  CHECK(User::text("bound.radius") == "√26");
  CHECK(User::text("bound.gamma") == "0.4714");
  homework.fractions.parting = 7;
  user.wait();
  CHECK(User::text("bound.radius") == "5.099");
  CHECK(User::text("exact.why").contains("at update 7"));
  user.press("ArrowLeft");
  CHECK(User::find("exact.why"));  // the run in doubles may stop at the tie
  user.press("ArrowLeft");
  CHECK(User::text("bound.radius") == "√26");
  user.load(edit::MovePoints{{0}, {2, 3}});
  CHECK(User::text("bound.radius") == "5.099");
}

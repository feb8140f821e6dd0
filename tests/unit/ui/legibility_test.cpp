// The plot's words and marks, over all presets and sizes.
#include "user.hpp"
#include "workbench/document/presets.hpp"

using namespace novikoff;

namespace {

using ui::probe::Widget;

float distance(const Widget& words, ImVec2 at) {
  return std::hypot(std::clamp(at.x, words.min.x, words.max.x) - at.x,
                    std::clamp(at.y, words.min.y, words.max.y) - at.y);
}

/// Gives how many labels it checked.
int check_words(User& user) {
  const Dataset& data = *user.scene().data;
  const Widget plot = *User::find("plot");
  int labels = 0;
  for (const Widget& words : ui::probe::widgets()) {
    CAPTURE(words.name);
    if (lists("plot.up plot.across plot.caption plot.projection", words.name) || words.name.starts_with("legend.")) {
      CHECK((words.max.y <= plot.min.y || words.min.y >= plot.max.y));
      CHECK(words.max.y - words.min.y >= 12);
    }
    if (data.features() != 2 || !(words.name.starts_with("plot.name.") || words.name.starts_with("plot.alpha.")))
      continue;
    ++labels;
    const auto away = [&](std::size_t i) { return distance(words, user.at(data.point(i)[0], data.point(i)[1])); };
    const float own = away(std::stoul(words.name.substr(words.name.rfind('.') + 1)));
    float nearest = own;
    for (std::size_t i = 0; i < data.size(); ++i) nearest = std::min(nearest, away(i));
    CHECK(nearest > 4);
    CHECK((own <= nearest + 1 || User::find("plot.leader." + words.name.substr(5))));
  }
  return labels;
}

}  // namespace

TEST_CASE("a label is nearest its own point or has a leader, and no words cover a point") {
  User user({1440, 900});
  int labels = 0;
  for (const Preset& preset : presets()) {
    CAPTURE(preset.id);
    user.load(edit::LoadPreset{std::string(preset.id)});
    for (const Algorithm algorithm : {Algorithm::perceptron, Algorithm::hard_margin_svm}) {
      user.app.look({.layers = {.radius = true, .gamma = true}});
      user.load(edit::SetTraining{{.algorithm = algorithm, .perceptron = {.max_epochs = 3}}});
      user.press(algorithm == Algorithm::perceptron ? "Home" : "End");
      for (const ImVec2 size : {ImVec2(1440, 900), ImVec2(1280, 720), ImVec2(390, 664), ImVec2(844, 390)}) {
        CAPTURE(size.x);
        user.app.screen().appearance.touch = size.x < 900;
        user.resize(size);
        labels += check_words(user);
      }
    }
  }
  CHECK(labels > 250);
}

TEST_CASE("the point that fixes R is named, and the view takes in the origin only for R") {
  User user;
  user.load(edit::LoadPreset{"svm-margin-is-not-gamma"});
  CHECK_FALSE(user.app.screen().plot().view.shows({}));
  user.press("ArrowRight");
  user.click("bound.radius");
  CHECK(user.app.screen().plot().view.shows({}));
  CHECK(User::text("plot.name.3") == "x₄ fixes R");
}

TEST_CASE("on a phone, a label that needs a leader does not stand over the next point") {
  User user;
  user.app.screen().appearance.touch = true;
  user.app.look({.layers = {.radius = true}});
  int leaders = 0;
  for (const float width : {300.0F, 320.0F, 360.0F, 390.0F}) {
    CAPTURE(width);
    user.resize({width, 664});
    if (User::find("plot.leader.name.1")) ++leaders;
    const Widget words = *User::find("plot.name.1");
    const ImVec2 middle = (words.min + words.max) / 2;
    CHECK(ui::length_of(middle - user.at(4, 3)) < ui::length_of(middle - user.at(3, 3)));
  }
  CHECK(leaders > 0);
}

TEST_CASE("among hundreds of points the marks thin out, and the legend says so") {
  User user;
  user.load(edit::Generate{{.shape = Shape::moons, .points = 500, .noise = 0.15}});
  user.load(edit::SetTraining{{.algorithm = Algorithm::smo, .smo = {.tolerance = 1e-3}}});
  user.press("End");
  const std::string all = ui::count(user.app.bench().run()->model().support().size());
  CHECK(User::text("legend.support").ends_with(" of " + all + " ringed)"));
  CHECK(User::text("legend.slack").starts_with("slack (the 40 largest of "));
  CHECK(User::text("legend.alpha") == "too many to show α");
}

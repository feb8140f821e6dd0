// The other pictures in use: turning, pointing, dragging, typing formulas, and the way out where one does not apply.
#include "ui/spaces/spaces.hpp"

#include "all_finite.hpp"
#include "random_points.hpp"
#include "rounds.hpp"
#include "user.hpp"

using namespace novikoff;

namespace {

void open(User& user, const char* name) {
  user.click("spaces");
  user.click(ui::widget_name("spaces.{}", name));
}

void point_at(User& user, ImVec2 pixel) {
  ImGui::GetIO().AddMousePosEvent(pixel.x, pixel.y);
  user.wait();
}

}  // namespace

TEST_CASE("a 3-D picture turns by a drag and by keys, and that is kept in the viewpoint") {
  User user;
  open(user, "lifted");
  const Direction opening = user.app.screen().space.direction.value();
  CHECK_FALSE(user.app.viewpoint().space.value().camera.direction);
  const ImVec2 start = User::on("space", 0.1F);
  user.drag({start, start + ImVec2(40, 20)});
  user.press("d");
  const Direction turned = user.app.viewpoint().space.value().camera.direction.value();
  CHECK(turned.azimuth == doctest::Approx(opening.azimuth - 18 - 10));
  CHECK(turned.elevation == doctest::Approx(opening.elevation + 9));
  CHECK(user.scene().data->size() == 3);
  user.click("space.fit");
  CHECK(user.app.screen().space.direction == opening);
}

TEST_CASE("a point that is pointed at or clicked in one picture is so in the other") {
  User user;
  user.load(edit::ReplaceData{share(*Dataset::make(1, {1, 2, 4, 5}, Vector{-1, -1, 1, 1}))});
  open(user, "lifted");
  const ImVec2 third = user.app.screen().space.view.to_screen({4, 1});
  point_at(user, third);
  CHECK(User::text("plot.pointed") == "x₃");
  user.drag({third});
  CHECK(user.app.screen().editing.selection == Indices{2});
  point_at(user, user.at(2, -10));
  CHECK(user.app.screen().pointed.point == 1);
}

TEST_CASE("dragging ŵ sets the start, in one step of undo") {
  User user;
  user.load(edit::ReplaceData{share(*Dataset::make(1, {1, 2, 4, 5}, Vector{-1, -1, 1, 1}))});
  user.load(Seek{{.steps = 3}});
  open(user, "weights");
  const ui::View view = user.app.screen().space.view;
  user.drag({User::on("space.handle"), view.to_screen({3, -1}), view.to_screen({1, -3})});
  CHECK(user.scene().training.perceptron.typed_start == Plane{{1}, -3});
  CHECK(User::text("space.caption") == "L = 0");
  user.press("z", true);
  CHECK(user.scene().training.perceptron.start == Start::zero);
}

TEST_CASE("sliding the points from the origin shrinks γ, and leaves the SVM's margin") {
  User user;
  open(user, "lifted");
  const Separation before = user.app.bench().analysis().linear();
  user.drag({User::on("space.slide.track", 0.9F)});
  const Separation& after = user.app.bench().analysis().linear();
  CHECK(after.bound.value().gamma < before.bound->gamma / 3);
  CHECK(after.svm.value().margin == doctest::Approx(before.svm->margin).epsilon(1e-12));
}

TEST_CASE("a formula that is refused stays in its field, with the place of its fault") {
  User user;
  user.load(edit::LoadPreset{"li-hang-exercise-2-1"});
  user.type("features", "x1, x2, x1*");
  CHECK(User::text("features") == "x1, x2, x1*");
  CHECK(User::text("features.fault").ends_with("x1, x2, x1*▸"));
  user.click("features");
  user.press("End");
  user.app.paste("x2");
  user.press("Enter");
  CHECK_FALSE(User::find("features.fault"));
  user.click("transport.end");
  CHECK(User::text("result.equation") == "2·x1 + 2·x2 − 5·(x1*x2) − 1 = 0");
}

TEST_CASE("a picture that does not apply says why, and its offer leads to one that does") {
  User user;
  const Training with_kernel{.algorithm = Algorithm::dual_perceptron, .kernel = {.type = KernelType::rbf}};
  const std::vector<std::vector<Command>> scenes{
      {edit::Clear{}},
      {edit::LoadPreset{"li-hang-2-1"}},
      {edit::LoadPreset{"li-hang-7-1"}},
      {edit::LoadPreset{"iris-setosa-versicolor"}},
      {edit::LoadPreset{"li-hang-exercise-7-2"}, edit::SetTraining{with_kernel}}};
  std::size_t offers = 0;
  for (std::size_t space = 0; space < space_names.size(); ++space) {
    for (const std::vector<Command>& scene : scenes) {
      CAPTURE(space_names[space]);
      for (const Command& command : scene) REQUIRE(user.app.apply(command));
      user.app.look({.space = SpaceViewpoint{static_cast<Space>(space)}});
      user.wait();
      if (!User::find("space.why")) continue;
      user.click("space.remedy");
      CHECK(User::text("space.why").empty());
      ++offers;
    }
  }
  CHECK(offers > 20);
}

TEST_CASE("a read-only figure can be turned, and offers nothing that changes its scene") {
  User user("none", true);
  user.app.look({.space = SpaceViewpoint{Space::weights, true}});
  user.wait();
  CHECK(User::size_of("plot").x == User::size_of("space").x);
  CHECK_FALSE(User::find("space.handle"));
  CHECK(user.press("w"));
  CHECK_FALSE(user.press("v"));
  user.app.look({.space = SpaceViewpoint{Space::dual}});
  user.wait();
  CHECK(User::find("space.why"));
  CHECK_FALSE(User::find("space.remedy"));
}

TEST_CASE("every picture stays finite on points of any scale, with any learner, at any zoom") {
  User user({1100, 700});
  for (const std::uint32_t seed : seeds(140)) {
    CAPTURE(seed);
    Random random(seed, Random::Stream::data);
    const Space space{static_cast<std::uint8_t>(seed % space_names.size())};
    SharedData data = random_points(random);
    if (space == Space::dual && data->size() > 3) data = share(data->subset({0, 1, 2}));
    const bool for_smo = space == Space::dual || space == Space::pair;
    Training training{.algorithm = for_smo ? Algorithm::smo : static_cast<Algorithm>(random.below(learners().size())),
                      .perceptron = {.bias = random.below(4) > 0, .max_epochs = 20},
                      .smo = {.penalty = std::array{1.0, 1e-9, hard_margin}[random.below(3)], .max_steps = 50},
                      .kernel = {.type = static_cast<KernelType>(random.below(3)), .offset = seed % 2 * 1.0},
                      .scale = static_cast<Scale>(seed % 3)};
    REQUIRE(user.app.apply(
        edit::ReplaceScene{{.data = data, .training = training, .pinned = Training{.perceptron = {.max_epochs = 5}}}}));
    training.feature_map = *FeatureMap::parse(std::array{"", "", "x1, 1/x1", "x1, sqrt(x1 + 4), 0"}[random.below(4)]);
    std::ignore = user.app.apply(edit::SetTraining{training});
    const double zoom = std::array{1.0, 1.0, Camera::least_zoom, Camera::most_zoom}[random.below(4)];
    user.app.look({.space = SpaceViewpoint{space, true, {.zoom = zoom}}});
    user.load(Seek{{.steps = 1 + random.below(4)}});
    check_all_is_finite();
  }
}

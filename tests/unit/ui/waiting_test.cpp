// On many points, a command from the user waits while it is prepared.
#include "user.hpp"

using namespace novikoff;

namespace {

/// Just too many values to copy at once. One class only, so that there is no margin to solve for.
edit::ReplaceData many_points() {
  Dataset data(100);
  Vector x(data.features());
  for (std::size_t i = 0; i < 5004; ++i) {
    x[i % x.size()] = static_cast<double>(i % 17);
    data.add(x, 1);
  }
  return {share(std::move(data)), share(Schema())};
}

void prepare(ui::App& app) {
  while (app.catch_up() || app.waiting()) {
    Budget budget(400'000);
    app.advance(budget);
  }
}

}  // namespace

TEST_CASE("the screen keeps the old scene while a change waits, and whatever comes next starts from the new one") {
  User user;
  ui::App& app = user.app;
  REQUIRE(app.apply(many_points()));
  const auto label = [&](std::size_t i) { return user.scene().data->label(i); };

  REQUIRE(app.request(edit::FlipPoints{{0}}));
  app.frame(0.1F);
  CHECK(app.waiting());
  CHECK(app.wants_frame());
  CHECK(label(0) == 1);
  prepare(app);
  CHECK(label(0) == -1);

  SUBCASE("a script's command") {
    REQUIRE(app.request(edit::FlipPoints{{1}}));
    REQUIRE(app.apply(edit::FlipPoints{{2}}));
    CHECK_FALSE(app.waiting());
    CHECK(user.scene().data->count(-1) == 3);
  }
  SUBCASE("a press") {
    REQUIRE(app.request(edit::FlipPoints{{1}}));
    ImGui::GetIO().AddMouseButtonEvent(0, true);
    app.frame(0.1F);
    CHECK(label(1) == -1);
  }
  SUBCASE("undo") {
    REQUIRE(app.request(edit::FlipPoints{{1}}));
    CHECK(app.key({"z", true}));
    CHECK_FALSE(app.key({"Tab"}));
    CHECK_FALSE(app.key({"r", true}));
    CHECK(app.waiting());
    CHECK(label(1) == 1);
    prepare(app);
    CHECK(label(0) == -1);
    CHECK(label(1) == 1);
  }
  SUBCASE("the form's commands, in their order") {
    REQUIRE(app.request(edit::DeletePoints{{9}}));
    REQUIRE(app.request(edit::FlipPoints{{1}}));
    REQUIRE(app.request(edit::DeletePoints{{0}}));
    CHECK(user.scene().data->size() == 5004);
    prepare(app);
    CHECK(user.scene().data->count(-1) == 1);
    CHECK(label(0) == -1);
  }
  SUBCASE("the eraser's strokes, which name the points on the screen") {
    const SharedData before = user.scene().data;
    for (const Indices& stroke : {Indices{2}, {2, 5}, {1, 5}}) {
      app.context().send(edit::DeletePoints{stroke});
      app.frame(0.1F);
    }
    CHECK(user.scene().data == before);
    prepare(app);
    CHECK(*user.scene().data == before->subset(before->complement({1, 2, 5})));
  }
  SUBCASE("a refusal") {
    CHECK_FALSE(app.request(edit::SetSplit{2, 1}));
    CHECK_FALSE(app.waiting());
  }
  SUBCASE("a drag's moves, of which the last counts, in one step of undo") {
    const Scene before = user.scene();
    app.context().send(Action::begin_gesture);
    for (const double to : {1.0, 2.0, 3.0, 4.0}) {
      app.context().send(edit::MovePoints{{5}, Vector(100, to)});
      app.frame(0.1F);
    }
    CHECK(app.context().outbox.size() == 2);
    app.context().send(Action::end_gesture);
    prepare(app);
    CHECK(user.scene().data->point(5)[0] == 4);
    REQUIRE(app.apply(Action::undo));
    CHECK(user.scene() == before);
  }
}

#include <set>

#include "ui/kit/controls.hpp"
#include "user.hpp"

using namespace novikoff;

namespace {

bool all_apart_and_in_view(User& user) {
  const Dataset& data = *user.scene().data;
  std::set<Vector> places;
  for (std::size_t i = 0; i < data.size(); ++i) {
    if (user.app.screen().plot().view.shows(ui::Place::of(data.point(i))))
      places.emplace(std::from_range, data.point(i));
  }
  return places.size() == data.size();
}

}  // namespace

TEST_CASE("undoing a deletion does not leave another point selected") {
  User user;
  user.drag({user.at(3, 3)});
  user.press("Delete");
  user.drag({user.at(1, 1)});
  user.press("z", true);
  user.press("Delete");
  CHECK(user.scene().data->size() == 3);
}

TEST_CASE("the user's own line and its scale do not carry over to other points") {
  User user;
  user.app.screen().panels.hand_line = {{{0, 4}, {4, 0}}};
  user.app.screen().panels.plane_scale = 3;
  user.load(edit::MovePoints{{0}, {3, 4}});
  CHECK(user.app.screen().panels.hand_line);
  user.load(edit::LoadPreset{"moons"});
  CHECK_FALSE(user.app.screen().panels.hand_line);
  CHECK(user.app.screen().panels.plane_scale == 1);
}

TEST_CASE("a share may be typed in any usual way") {
  for (const char* typed : {"20", "20%", "20 %", "20％", "0.2", "1/5"}) CHECK(ui::parse_share(typed) == 0.2);
  CHECK(ui::parse_share("0.5%") == 0.005);
  CHECK_FALSE(ui::parse_share("20%x"));
}

TEST_CASE("every algorithm can hold points out, and the bound card says so") {
  User user;
  user.load(edit::LoadPreset{"two-sides"});
  for (std::uint8_t algorithm = 0; algorithm < 6; ++algorithm) {
    CAPTURE(algorithm);
    user.load(edit::SetSplit{0, 1});
    user.load(edit::SetTraining{{.algorithm = Algorithm{algorithm}}});
    user.click("tab.predict");
    user.type("split.share", "30");
    CHECK(User::text("bound.points") == "This is on 28 of 40 points: the rest are held out for testing.");
  }
  user.type("split.share", "95");
  CHECK(User::text("notice") == "Hold out goes from 0% to 90%.");
  CHECK(User::text("split.share") == "30%");
}

TEST_CASE("the hold-out follows a drag while its points are still being solved") {
  User user;
  user.load(edit::LoadPreset{"two-sides"});
  user.click("tab.predict");
  user.drag(
      {User::on("split.share.track", 0.2F), User::on("split.share.track", 0.5F), User::on("split.share.track", 1)});
  CHECK(user.scene().test_share == 0.9);
}

TEST_CASE("added rows and sprayed points are in view, and on no other point") {
  User user;
  for (int row = 0; row < 60; ++row) user.click("points.add");
  CHECK(user.scene().data->size() == 63);
  CHECK(all_apart_and_in_view(user));

  user.load(edit::LoadPreset{"li-hang-2-1"});
  user.click("snap");
  user.click("tool.spray");
  for (int stroke = 0; stroke < 10; ++stroke) user.drag({user.at(2, 2), user.at(2.2, 2), user.at(2, 2)});
  CHECK(user.scene().data->size() > 3);
  CHECK(all_apart_and_in_view(user));
}

TEST_CASE("a point that is dragged off the plot stays at its edge") {
  User user;
  user.drag({user.at(1, 1), user.at(0.5, 0.5), {2, 1190}});
  CHECK(user.scene().data->point(2)[0] < 0.5);
  CHECK(all_apart_and_in_view(user));
}

TEST_CASE("a quick sweep erases every point on its way") {
  User user;
  user.click("tool.erase");
  user.drag({user.at(2, 3), user.at(4.4, 3)});
  CHECK(user.scene().data->size() == 1);
}

TEST_CASE("Tab from the last cell finishes typing") {
  User user;
  user.type("point.2.x2", "2", "Tab");
  user.app.paste("7");
  user.press("Enter");
  CHECK(user.scene().data->point(0)[0] == 3);
  CHECK(user.scene().data->point(2)[1] == 2);
}

TEST_CASE("choosing the kernel that is chosen changes nothing") {
  User user;
  user.load(edit::SetTraining{{.algorithm = Algorithm::smo, .kernel = {KernelType::rbf, 0.07}}});
  user.click("kernel");
  user.click("kernel.rbf");
  CHECK(user.scene().training.kernel.scale == 0.07);
}

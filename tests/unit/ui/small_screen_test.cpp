// What must be in view without a scroll, on a phone and on a small laptop.
#include "drawn.hpp"
#include "ui/kit/language.hpp"
#include "user.hpp"

using namespace novikoff;

namespace {

constexpr ImVec2 phone(390, 664);
/// In the font that these tests have.
constexpr float whole_button = 39;

}  // namespace

TEST_CASE("on a phone, the words about many classes leave Step in view") {
  User user(phone, true);
  for (const std::string preset : {"iris", "penguins-three"}) {
    CAPTURE(preset);
    user.load(edit::LoadPreset{preset});
    user.load(Seek{{.steps = 1}});
    CHECK(User::size_of("transport.step").y == whole_button);
    CHECK(User::size_of("plot").y >= 170);
  }
}

TEST_CASE("on a phone, a slice leaves Step in view") {
  for (const std::string preset : {"iris-setosa-versicolor", "iris", "wine"}) {
    CAPTURE(preset);
    User user(phone, true);
    user.load(edit::LoadPreset{preset});
    user.click("axes.slice");
    user.load(Seek{{.steps = 1}});
    CHECK(User::size_of("transport.step").y == whole_button);
    CHECK(User::size_of("plot").y >= 170);
  }
}

TEST_CASE("on a phone, a question is in view as far as Check, and the settings follow it") {
  User user(phone, true);
  user.app.look({.practice = Practice::steps});
  user.wait();
  CHECK(User::size_of("practice.check").y == whole_button);
  user.type("practice.b.field", "-13/4");
  CHECK(User::text("practice.b.field") == "-13/4");
  user.resize({390, 1400});
  CHECK(User::on("preset").y > User::on("practice.leave").y);
}

TEST_CASE("a section that is chosen at the foot of a phone comes into view") {
  User user(phone, true);
  user.click("section.settings");
  CHECK(User::size_of("preset").y == whole_button);
}

TEST_CASE("at 1280 × 720, the table of Example 2.1 ends with six rows in view") {
  User user({1280, 720});
  user.load(Action::run_to_end);
  CHECK(User::size_of("steps.row.2").y >= 18);
  user.load(edit::LoadPreset{"two-sides"});
  user.load(Action::run_to_end);
  CHECK(User::find("judge.open"));
}

TEST_CASE("a plot that is scrolled out of view is still fitted, added to and exported") {
  User user(phone, true);
  const ui::Drawing seen = figure_of(user);
  user.app.screen().arrangement.set_open("points", true);
  user.click("section.settings");
  user.scroll_to_the_end();
  REQUIRE(User::size_of("plot").y == 0);

  const ui::Drawing unseen = figure_of(user);
  CHECK(unseen.max - unseen.min == seen.max - seen.min);
  CHECK(unseen.items.size() == seen.items.size());
  user.type("point.0.x1", "2");
  CHECK(user.scene().data->point(0)[0] == 2);
  CHECK(user.app.screen().plot().view.window().span < 20);
  user.click("points.add");
  CHECK(user.scene().data->size() == 4);
}

TEST_CASE("a question is asked at the top of a phone, wherever it was scrolled to") {
  User user(phone, true);
  user.scroll_to_the_end();
  REQUIRE(User::size_of("plot").y < 50);
  user.app.screen().practise(Practice::model);
  user.wait();
  CHECK(User::size_of("plot").y >= 100);
}

TEST_CASE("a field that must round its value coarsely says so") {
  User user({1280, 720});
  user.app.screen().arrangement = ui::Arrangement::of("settings=1 points=1");
  user.load(edit::MovePoints{{0}, {-0.000'000'123'456, 3}});
  std::vector<std::string> drawn;
  ui::read_shown([&](std::string_view words) { drawn.emplace_back(words); });
  user.wait();
  ui::read_shown({});
  CHECK(std::ranges::any_of(drawn, [](const std::string& words) { return words.starts_with("≈−1"); }));
}

TEST_CASE("a presenter's tab is in view, and the clicker leaves a field and an experiment") {
  User user({1440, 900});
  user.app.screen().host.scenes = {.size = 2, .number = 1, .title = "Example 2.1"};
  user.app.look({.detail = Detail::steps});
  user.press("p");
  user.press("ArrowRight");
  CHECK(User::size_of("steps.row.1").y >= 18);

  auto& requests = user.app.screen().host.requests;
  const auto turns = [&] {
    requests.clear();
    user.press("PageDown");
    return std::ranges::contains(requests, "scenes.next");
  };
  CHECK_FALSE(turns());
  user.app.look({.laboratory = LabTab::validate});
  CHECK(turns());
  user.app.look({.practice = Practice::steps});
  user.wait();
  user.click("practice.b.field");
  CHECK(turns());
}

// What must be in view without a scroll, on a phone and on a small laptop.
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

#include "user.hpp"

using namespace novikoff;

TEST_CASE("two plots show two runs, and the panels follow the one that was clicked") {
  constexpr RunId second = 2;
  User user;
  ui::Screen& screen = user.app.screen();
  REQUIRE(user.app.apply(OpenRun{{.algorithm = Algorithm::hard_margin_svm}}, second));
  screen.plots.push_back({.run = second});
  screen.editing.tool = ui::Tool::select;
  user.wait();
  user.click("transport.step");
  CHECK(User::text("step.title") == "Step 1");

  const ImVec2 in_first = screen.plots[0].view.middle();
  const ImVec2 in_second = screen.plots[1].view.middle();
  CHECK(in_first.x < in_second.x);
  user.drag({in_second});
  CHECK(User::text("step.status") == "Solved: no point is inside the band.");
  user.click("transport.rewind");
  CHECK(user.app.bench().player(second).run()->progress().steps == 0);
  CHECK(user.app.bench().run()->progress().steps == 1);

  user.drag({in_first});
  CHECK(User::text("step.title") == "Step 1");
  REQUIRE(user.app.apply(CloseRun{}, second));
  CHECK(screen.plots[1].run == main_run);
}

#include "ui/kit/wrap.hpp"
#include "user.hpp"

using namespace novikoff;

namespace {

float plot_share() {
  const ImVec2 plot = User::size_of("plot");
  return plot.x * plot.y / (ImGui::GetIO().DisplaySize.x * ImGui::GetIO().DisplaySize.y);
}

}  // namespace

TEST_CASE("the plot gets its share of a laptop, a phone held sideways, an embed and a presentation") {
  User user({1280, 720});
  CHECK(plot_share() >= 0.35F);
  user.click("settings");
  CHECK(User::find("rate"));
  CHECK(plot_share() >= 0.35F);
  user.click("settings");
  user.app.screen().appearance.text_scale = 1.25F;
  user.wait();
  CHECK(plot_share() >= 0.35F);
  user.app.screen().appearance.text_scale = 1;

  user.press("p");
  user.press("PageDown");
  for (const ImVec2 size : {ImVec2(1280, 720), ImVec2(1024, 768), ImVec2(1920, 1080)}) {
    user.resize(size);
    CHECK(plot_share() >= 0.55F);
    CHECK(user.app.screen().appearance.scale > 1.1F);
    for (const char* name : {"step.b", "bound.limit", "bound.gamma"}) CHECK(User::size_of(name).y >= 13);
  }
  user.press("Escape");

  user.app.screen().host.whole_page = false;
  user.app.screen().arrangement = {};
  for (const float width : {660.0F, 800.0F, 1100.0F, 1440.0F}) {
    user.resize({width, 640});
    CHECK(plot_share() > 0.5F);
  }
  user.app.screen().appearance.touch = true;
  user.resize({844, 390});
  CHECK(User::size_of("plot").y >= 220);
  CHECK(User::size_of("transport.step").y >= 39);
}

TEST_CASE("on a phone held sideways, a slice of many features is no sliver") {
  User user({844, 390}, true);
  user.load(edit::LoadPreset{"wine"});
  user.click("axes.slice");
  CHECK(user.app.screen().plot().view.max().y - user.app.screen().plot().view.min().y >= 200);
}

TEST_CASE("at 1366 × 650, Example 2.1's table shows its current row at every step") {
  User user({1366, 650});
  for (int step = 0; step <= 7; ++step) {
    CAPTURE(step);
    CHECK(User::size_of("steps.row." + std::to_string(step)).y >= 18);
    user.press("ArrowRight");
  }
}

TEST_CASE("a side folds and is resized, and that comes back from its text") {
  User user({1440, 900});
  const float before = User::size_of("plot").x;
  const ImVec2 edge = User::on("splitter.results");
  user.drag({edge, edge - ImVec2(50, 0), edge - ImVec2(100, 0)});
  CHECK(User::size_of("plot").x == doctest::Approx(before - 100).epsilon(0.003));
  user.click("settings");
  CHECK_FALSE(User::find("rate"));
  CHECK(User::find("algorithm"));
  const float arranged = User::size_of("plot").x;

  const std::string kept = user.app.screen().arrangement.text();
  user.app.screen().arrangement = ui::Arrangement::of("nonsense =1 results=x " + kept);
  user.wait();
  CHECK(User::size_of("plot").x == arranged);
  user.app.screen().arrangement = ui::Arrangement::of("results.width=99999 settings.width=-5");
  user.wait();
  CHECK(User::size_of("plot").x >= 250);
}

TEST_CASE("an embed unfolds what its page or its scene names") {
  User user({900, 640});
  ui::Screen& screen = user.app.screen();
  screen.host.whole_page = false;
  user.wait();
  CHECK_FALSE(User::find("bound.outcome"));
  CHECK(User::text("transport.summary").starts_with("Press Step."));
  user.app.look({.detail = Detail::margins});
  user.wait();
  CHECK(User::find("margins.functional"));
  user.app.look({});
  screen.host.parts = *ui::Parts::named("all charts bound", "all bias", false);
  user.wait();
  for (const char* name : {"bound.outcome", "chart.loss", "bias"}) CHECK_MESSAGE(User::find(name), name);
}

TEST_CASE("a setting that has been changed is never folded away") {
  User user({1440, 900});
  CHECK_FALSE(User::find("bias"));
  user.load(edit::SetTraining{{.perceptron = {.bias = false}}});
  CHECK(User::text("bias") == "off");
  CHECK_FALSE(User::find("cap"));
}

TEST_CASE("a clicker steps, and past either end of the run asks for the next scene") {
  User user({1280, 720});
  CHECK_FALSE(user.press("PageDown"));
  user.press("p");
  auto& requests = user.app.screen().host.requests;
  user.press("PageUp");
  CHECK(requests == std::vector<std::string_view>{"screen.fill", "scenes.previous"});
  requests.clear();
  for (int press = 0; press < 7; ++press) user.press("PageDown");
  CHECK(user.app.bench().run()->progress().steps == 7);
  CHECK(requests.empty());
  user.press("PageDown");
  CHECK(requests == std::vector<std::string_view>{"scenes.next"});
}

TEST_CASE("the header turns through a list of scenes, and still fits a phone") {
  for (const ImVec2 size : {ImVec2(1280, 720), ImVec2(360, 664), ImVec2(844, 390)}) {
    CAPTURE(size.x);
    User user(size, size.x < 1000);
    ui::Host& host = user.app.screen().host;
    CHECK_FALSE(User::find("scenes.place"));
    host.scenes = {.size = 12, .number = 10, .title = "XOR"};
    user.wait();
    CHECK(User::text("scenes.place") == "10/12");
    CHECK(User::find("scenes.place")->max.x <= User::find("file")->min.x);
    CHECK(User::size_of("more").x == User::size_of("undo").x);
    if (size.x < 1000) user.click("scenes.place");
    user.click("scenes.next");
    CHECK(host.requests == std::vector<std::string_view>{"scenes.next"});
  }
}

TEST_CASE("a figure without a toolbar has a way back once it is panned") {
  User user("step", true);
  CHECK_FALSE(User::find("fit"));
  const ImVec2 origin = user.at(0, 0);
  user.drag({origin, origin + ImVec2(90, 40)});
  CHECK(user.at(0, 0).x == doctest::Approx(origin.x + 90));
  user.click("fit");
  CHECK(user.at(0, 0).x == doctest::Approx(origin.x));
  CHECK_FALSE(User::find("fit"));
}

TEST_CASE("on a phone the summary is never cut off, and its room does not shrink from step to step") {
  User user({390, 844}, true);
  user.load(edit::LoadPreset{"iris"});
  user.load(edit::SetTraining{{.algorithm = Algorithm::passive_aggressive}});
  float gap = 0;
  for (int step = 0; step < 4; ++step) {
    const std::string words = User::text("transport.summary");
    const ImVec2 shown = User::size_of("transport.summary");
    CHECK(shown.y >= ui::text_size(ui::wrapped(words, shown.x + 1, ui::Font::small), ui::Font::small).y);
    const float to_buttons = User::find("transport.step")->min.y - User::find("transport.summary")->min.y;
    CHECK(to_buttons >= gap);
    gap = to_buttons;
    user.press("ArrowRight");
  }
  CHECK(gap > 48);
}

TEST_CASE("a number that the edge of a wide table cuts ends in an ellipsis") {
  User user;
  user.load(edit::LoadPreset{"penguins"});
  user.load(edit::SetTraining{{.algorithm = Algorithm::passive_aggressive}});
  user.load(Seek{{.steps = 3}});
  user.app.look({.detail = Detail::steps});
  user.wait();
  REQUIRE(User::find("table.cut"));
  CHECK(User::find("table.cut")->max.x == doctest::Approx(User::find("steps.row.1")->max.x).epsilon(0.01));
}

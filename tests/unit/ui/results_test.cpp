// What the screen says at the start of a run, and at its end.
#include "user.hpp"

using namespace novikoff;

TEST_CASE("the opening says what to do, and counts nothing yet") {
  User user({1440, 900});
  CHECK(User::text("step.opening").starts_with("Press Step."));
  CHECK(User::text("bound.outcome").contains("at most 117 mistakes"));
  for (const char* name : {"legend.wrong", "legend.radius", "bound.k", "step.errors", "curve.loss", "cap"}) {
    CHECK_MESSAGE(!User::find(name), name);
  }
  user.click("transport.step");
  for (const char* name : {"legend.wrong", "legend.boundary", "bound.k", "step.errors"})
    CHECK_MESSAGE(User::find(name), name);
}

TEST_CASE("XOR leads with its not being separable") {
  User user({1440, 900});
  user.load(edit::LoadPreset{"li-hang-exercise-2-1"});
  CHECK(User::text("bound.form") == "Not separable");
  CHECK_FALSE(User::find("bound.limit"));
  user.press("End");
  CHECK(User::text("step.status").starts_with("Not separable"));
  user.click("fold.weaker");
  CHECK(User::text("bound.k") == "4,000");
}

TEST_CASE("a finished run has a result, and a solver's last step is one click away") {
  User user({1440, 900});
  user.load(edit::LoadPreset{"li-hang-exercise-7-2"});
  user.load(edit::SetTraining{{.algorithm = Algorithm::smo, .smo = {.penalty = 100}}});
  user.press("End");
  CHECK(User::text("result.accuracy") == "100%");
  CHECK(User::text("result.support") == "3");
  CHECK(User::text("result.margin") == "0.4472");  // 1/√5
  CHECK(User::text("result.model") == "w = (−1, 2),  b = −2");
  CHECK_FALSE(User::find("step.gain"));
  user.click("fold.step");
  CHECK(User::find("step.gain"));
}

TEST_CASE("the largest weights are given by name, and a long sum by its largest terms") {
  Dataset data(6);
  data.add(std::array{1.0, -2.0, 3.0, -6.0, 5.0, 4.0}, 1);
  data.add(std::array{-1.0, 2.0, -3.0, 6.0, -5.0, -4.0}, -1);
  User user;
  user.load(edit::ReplaceData{share(data), share(Schema{.features = {"a", "b", "c", "d", "e", "f"}})});
  user.press("End");
  CHECK(User::text("result.weight.0") == "d: −6");
  CHECK(User::text("result.weight.3") == "c: 3");
  CHECK_FALSE(User::find("result.weight.4"));

  // With this kernel a point's own term is by far the largest, and the last point's is not among the first.
  Dataset row(1);
  for (int i = 0; i < 8; ++i) row.add(std::array{3.0 * i}, i % 2 == 0 ? 1 : -1);
  user.load(edit::ReplaceData{share(row)});
  user.load(edit::SetTraining{{.algorithm = Algorithm::dual_perceptron, .kernel = {.type = KernelType::rbf}}});
  user.load(edit::SetQueries{{{21}}});
  user.press("End");
  user.click("tab.predict");
  CHECK(User::text("predict.query.0").starts_with("(21):  f = −1×1 + 1×0.0001234 "));
}

TEST_CASE("one quantity has one precision") {
  User user;
  user.type("rate", "1/3");
  user.press("ArrowRight");
  user.press("ArrowRight");
  CHECK(User::text("step.w").ends_with("= (0.6667, 0.6667)"));
  CHECK(User::text("steps.row.2").contains("(0.6667, 0.6667)"));
}

TEST_CASE("the width σ and LIBSVM's gamma set each other") {
  User user;
  user.load(edit::SetTraining{{.algorithm = Algorithm::smo, .kernel = {.type = KernelType::rbf}}});
  user.type("kernel.width", "2");
  CHECK(User::text("kernel.gamma") == "0.125");
  user.type("kernel.gamma", "０．５");
  CHECK(User::text("kernel.width") == "1");
}

TEST_CASE("an update moves the line from old to new, unless motion is off") {
  User user;
  const auto frames_of_pull = [&](Action action) {
    REQUIRE(user.app.apply(action));
    settle(user.app.bench());
    int frames = 0;
    for (int frame = 0; frame < 20; ++frame) {
      user.app.frame(0.05F);
      frames += User::find("plot.pull") ? 1 : 0;
    }
    CHECK_FALSE(user.app.wants_frame());
    return frames;
  };
  CHECK(frames_of_pull(Action::step) == 0);
  user.app.screen().appearance.motion = true;
  CHECK(frames_of_pull(Action::step) >= 8);
  CHECK(frames_of_pull(Action::step_back) == 0);
  CHECK(frames_of_pull(Action::run_to_end) == 0);
}

#include <doctest.h>

#include "ui/experiments/tabs.hpp"
#include "user.hpp"

using namespace novikoff;

namespace {

edit::SetExperiments few() {
  return {{.repeat = {.trials = 40},
           .step_curves = {.samples = 20, .test_points = 100},
           .learning_curve = {.sizes = {5, 20}, .repeats = 10}}};
}

void open_on_random_line(User& user, LabTab tab) {
  user.load(few());
  user.load(edit::LoadPreset{"target"});
  user.app.look({.laboratory = tab});
  user.wait();
}

void operate(User& user, const std::string& control, const std::string& value = "") {
  ui::keyboard::set_listing(true);
  user.wait();
  user.app.operate(control, value);
  user.wait();
}

std::size_t lines_saved(User& user, const std::string& menu) {
  user.click(menu);
  user.click(menu + ".csv");
  return static_cast<std::size_t>(std::ranges::count(user.app.screen().host.downloads.back().contents, '\n'));
}

}  // namespace

TEST_CASE("a mean goes as far as the first digit of its standard error") {
  const auto text = [](double mean, std::optional<double> error, Measure measure = Measure::updates) {
    return ui::mean_text(Summary{.mean = mean, .standard_error = error}, measure);
  };
  CHECK(text(118.24, 12.34) == "118 ± 12");
  CHECK(text(10.123, 0.456) == "10.1 ± 0.5");
  CHECK(text(317.345, 0.234) == "317.3 ± 0.2");
  CHECK(text(12345.6, 678.9) == "12346 ± 679");
  CHECK(text(7, 0) == "7 ± 0");
  CHECK(text(7, {}) == "7");
  CHECK(text(0.013456, 0.000312, Measure::test_error) == "1.35% ± 0.03%");
}

TEST_CASE("from the first screen, Repeat leads to a known target, a second learner and any one trial") {
  User user;
  user.load(few());
  for (const char* name : {"lab.open", "lab.section.experiments"}) user.click(name);
  CHECK(User::text("repeat.why").contains("generator"));
  user.click("repeat.target");
  CHECK(user.app.viewpoint().layers.target);
  CHECK(User::text("repeat.status") == "40 trials");
  CHECK(User::text("repeat.tested").contains("exact"));
  CHECK(User::text("repeat.measure.trainingError") == "Training error: 0% ± 0%; 0%");
  CHECK_FALSE(User::find("repeat.measure.mistakes"));

  user.click("repeat.against");
  user.click("repeat.against.svm");
  const Generalisation& all = user.app.bench().generalisation();
  const HeadToHead contest = *all.repeat().job()->head_to_head(Measure::test_error);
  CHECK(User::text("repeat.contest").contains("SVM in " + ui::percent(static_cast<double>(contest.losses) / 40)));
  CHECK(lines_saved(user, "repeat.save") == 81);

  user.click("repeat.measure.updates");
  CHECK(user.app.viewpoint().measure == Measure::updates);
  const std::string key = User::text("repeat.key.0");
  const std::size_t example = all.report()->histograms[0].bins[0].groups[0].example;
  user.click("repeat.bar.0.0");
  CHECK(User::text("repeat.trial") == std::to_string(example + 1));
  CHECK(static_cast<double>(user.app.bench().run()->progress().steps) ==
        all.repeat().job()->trials()[example].runs[0][Measure::updates]);
  CHECK(User::text("repeat.key.0") == key);
  user.press("z", true);
  CHECK(user.scene().recipe->seed == 1);

  operate(user, "repeat.trial", "40");
  CHECK(user.scene().recipe->seed == 40);
  operate(user, "repeat.trial", "41");
  CHECK(user.app.screen().notice == "Trial goes from 1 to 40.");
  operate(user, "repeat.bar", "1");
  CHECK(all.loaded_trial(user.scene()) == example);
  operate(user, "repeat.against", "0");
  CHECK_FALSE(user.scene().pinned);
  user.load(edit::LoadPreset{"xor"});
  CHECK_FALSE(user.app.viewpoint().layers.target);
}

TEST_CASE("a read-only figure shows the trials, and loads none") {
  User user("all", true);
  open_on_random_line(user, LabTab::repeat);
  const Scene before = user.scene();
  user.click("repeat.bar.0.1");
  CHECK(user.scene() == before);
  CHECK_FALSE(User::find("repeat.trial"));
  CHECK_FALSE(User::find("repeat.against"));
}

TEST_CASE("the step curves show four predictors, and a press goes to its step") {
  User user;
  open_on_random_line(user, LabTab::step_curves);
  CHECK(User::text("curves.series.last").starts_with("Last weights: 0%; "));
  for (const char* name : {"curves.series.pocket", "curves.series.average", "curves.series.vote"})
    CHECK(User::find(name));
  user.drag({User::on("curves.test", 0.999F)});
  CHECK(user.app.bench().run()->progress().steps == user.app.bench().run()->timeline().frontier().steps);
  CHECK(lines_saved(user, "curves.save") == user.app.bench().generalisation().step_curves().job()->steps().size() + 1);
  user.click("curves.errors.training");
  CHECK_FALSE(User::find("curves.test"));

  user.load(edit::LoadPreset{"iris-setosa-versicolor"});
  CHECK(User::text("curves.tested").contains("no test"));
  user.click("curves.hold-out");
  CHECK(User::text("curves.tested").contains("held out"));
}

TEST_CASE("the learning curve takes typed sizes, and subsets of points that are not generated") {
  User user;
  open_on_random_line(user, LabTab::learning_curve);
  operate(user, "sizes.list", "4, 9 30");
  CHECK(User::find("sizes.row.30"));
  CHECK(lines_saved(user, "sizes.save") == 4);
  operate(user, "sizes.list", "9, four");
  CHECK(user.app.screen().notice.starts_with("The sizes must"));
  user.load(edit::LoadPreset{"iris-setosa-versicolor"});
  user.click("sizes.subsets");
  CHECK(User::text("sizes.status") == "10 trials at each N");
  CHECK(User::text("sizes.tested").contains("leaves out"));
}

TEST_CASE("every learner reaches the experiments, and the bound's tabs say whose theorem they follow") {
  for (const Algorithm algorithm : {Algorithm::smo, Algorithm::margin_perceptron, Algorithm::multiclass_perceptron}) {
    User user;
    user.load(few());
    user.load(edit::SetTraining{{.algorithm = algorithm}});
    user.click("lab.open");
    CHECK(user.app.viewpoint().laboratory == LabTab::repeat);
    user.click("lab.section.bound");
    CHECK(User::text("lab.why").contains("of its own") == (algorithm != Algorithm::smo));
    if (algorithm == Algorithm::smo) continue;
    user.click("lab.repeat");
    CHECK(User::text("repeat.status") == "40 trials");
  }
}

TEST_CASE("on a phone, the sections take one line and each one's tabs another") {
  User user({360, 664}, true);
  for (const auto& [tab, first, last] : {std::tuple{LabTab::penalty, "lab.tab.test", "lab.tab.penalty"},
                                         {LabTab::repeat, "lab.tab.repeat", "lab.tab.learning-curve"}}) {
    user.app.look({.laboratory = tab});
    user.app.screen().panels.lab.reveal_frames = 4;
    user.wait();
    user.wait();
    CHECK(User::size_of(last).y >= 39);
    CHECK(User::on(first).y == User::on(last).y);
    CHECK(User::on("lab.section.bound").y == User::on("lab.section.experiments").y);
    CHECK(User::find("lab.section.experiments")->max.x <= User::find("lab.close")->min.x);
  }
}

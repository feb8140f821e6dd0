// The tabs that judge and choose a model, as a user works them.
#include "workbench/judging/judging.hpp"
#include "user.hpp"

using namespace novikoff;

namespace {

void open_iris(User& user) {
  user.load(edit::LoadPreset{"iris"});
  user.load(edit::SetTraining{{.algorithm = Algorithm::soft_svm, .smo = {.penalty = 0.01}}});
  user.click("judge.open");
}

void operate(User& user, const std::string& control, const std::string& value = "") {
  ui::keyboard::set_listing(true);
  user.app.operate(control, value);
  user.wait();
}

}  // namespace

TEST_CASE("the Test tab says which points it is about, and a cell selects its own") {
  User user;
  open_iris(user);
  CHECK(User::find("test.flatters"));
  user.type("split.share", "40");
  CHECK_FALSE(User::find("test.flatters"));
  CHECK(User::text("accuracy.test").ends_with("of 60)"));
  const std::string accuracy = User::text("accuracy.test");

  user.click("test.cell.2.1");
  const Indices selection = user.app.screen().editing.selection;
  REQUIRE_FALSE(selection.empty());
  CHECK(User::text("test.cell.2.1") == std::to_string(selection.size()));
  CHECK(User::text("test.selected").starts_with("virginica taken for versicolor"));
  CHECK(std::ranges::includes(user.app.bench().analysis().test_points(), selection));
  user.click("test.classes.row.1");
  CHECK(User::text("test.roc.area").ends_with("versicolor against the rest"));
  user.click("test.points.training");
  CHECK(User::text("test.cell.0.0") == "30");
  operate(user, "test.cell", "1");
  CHECK(user.app.screen().editing.selection != selection);

  user.click("tab.predict");
  CHECK(std::ranges::count(ui::probe::widgets(), "split.share", &ui::probe::Widget::name) == 1);
  user.click("lab.close");
  CHECK(User::text("accuracy.test") == accuracy);
  user.app.screen().editing.selection = {149};
  user.wait();
  CHECK(User::text("predict.selected").contains("class virginica"));
}

TEST_CASE("a test file is asked of the page, named, and removed") {
  User user;
  user.click("judge.open");
  user.click("test.open");
  CHECK(user.app.screen().host.requests == std::vector<std::string_view>{"test-file"});
  user.load(edit::SetTestFile{user.scene().data, "same.csv"});
  CHECK(User::text("test.source") == "same.csv");
  CHECK_FALSE(User::find("split.share"));
  user.click("test.end");
  CHECK(User::text("accuracy.test") == "100%  (3 of 3)");
  user.click("test.remove");
  CHECK(user.scene().data->size() == 3);
}

TEST_CASE("the two buttons open their own tabs") {
  User user;
  user.click("judge.open");
  user.click("lab.tab.validate");
  CHECK(User::text("validate.why").starts_with("The folds must be"));
  user.click("lab.open");
  CHECK(User::find("lab.tab.proof"));
  CHECK_FALSE(User::find("lab.tab.test"));
  user.click("judge.open");
  CHECK(user.app.viewpoint().laboratory == LabTab::validate);
}

TEST_CASE("leave-one-out stands beside its bound, which scaling leaves unproved") {
  User user;
  open_iris(user);
  user.load(edit::SetSplit{0.8, 1});
  user.click("lab.tab.validate");
  CHECK(User::text("validate.accuracy").ends_with("of 30)"));
  user.click("validate.kind.one");
  CHECK(User::find("validate.bound"));
  CHECK(User::text("validate.proof").starts_with("Leaving out"));
  user.load(edit::SetTraining{{.algorithm = Algorithm::soft_svm, .scale = Scale::range}});
  CHECK(User::text("validate.proof").contains("not proved"));
}

TEST_CASE("from the perceptron, the Tune tab leads to a scaled and tuned model") {
  User user;
  user.load(edit::LoadPreset{"two-sides"});
  user.click("judge.open");
  for (const char* name : {"lab.tab.tune", "tune.rbf", "tune.scale", "tune.run", "tune.cell.2.7"}) user.click(name);
  CHECK(user.scene().training.scale == Scale::range);
  CHECK(user.scene().training.smo.penalty == 0.5);
  CHECK(user.scene().training.kernel.scale == 0.5);
  CHECK(user.app.bench().run()->progress().stop == Stop::converged);
  operate(user, "tune.cell", "1");
  CHECK(user.scene().training.smo.penalty == 1.0 / 32);
  user.press("z", true);
  CHECK(user.scene().training.smo.penalty == 0.5);
  user.click("tune.load");
  CHECK(user.app.bench().judging().present_cell() == user.app.bench().judging().tuning().job()->best());

  const std::string best = User::text("tune.best");
  user.click("tune.save");
  user.click("tune.save.csv");
  CHECK(std::ranges::count(user.app.screen().host.downloads.at(0).contents, '\n') == 111);
  user.click("lab.tab.validate");
  CHECK(User::text("validate.accuracy").starts_with(best));
}

TEST_CASE("a click on a chart against C sets it, unless the figure is read-only") {
  for (const bool read_only : {false, true}) {
    User user("all", read_only);
    user.load(edit::SetTraining{{.algorithm = Algorithm::soft_svm}});
    user.click("judge.open");
    CHECK(User::find("test.open").has_value() == !read_only);
    user.click("lab.tab.penalty");
    CHECK(User::text("penalty.margin.key") == "margin: 1.414");
    user.drag({User::on("penalty.slack", 0.25F)});
    CHECK(user.scene().training.smo.penalty == (read_only ? 1 : 0.01));
  }
}

TEST_CASE("on a phone, the pane comes into view when it is opened") {
  User user({390, 664}, true);
  operate(user, "judge.open");
  user.wait();
  CHECK(User::size_of("lab.tab.penalty").y >= 39);
  CHECK(User::size_of("split.share").y >= 39);
}

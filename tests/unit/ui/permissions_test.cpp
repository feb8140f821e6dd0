// A control that the embedding page hides is off.
#include "user.hpp"

using namespace novikoff;

TEST_CASE("a key works only where its control shows") {
  User user("step");
  for (const char* key : {"End", " ", "Home", "ArrowLeft"}) CHECK_FALSE(user.press(key));
  CHECK(user.app.bench().run()->progress().steps == 0);
  CHECK(user.press("ArrowRight"));
  CHECK(user.app.bench().run()->progress().steps == 1);

  user.load(edit::FlipPoints{{0}});
  CHECK_FALSE(user.press("z", true));
  CHECK(user.scene().data->label(0) == -1);
}

TEST_CASE("a read-only figure keeps its scene, whatever the user does") {
  User user("all", true);
  const Scene before = user.scene();
  user.press("a", true);
  for (const char* key : {"f", "Delete"}) CHECK_FALSE(user.press(key));
  user.click("tab.predict");
  CHECK_FALSE(User::find("split.share"));
  CHECK_FALSE(User::find("predict.place"));
  for (const Edit& change : std::initializer_list<Edit>{
           edit::SetSplit{0.3, 1}, edit::SetQueries{{{1, 1}}}, edit::LoadPreset{"xor"}, edit::Clear{},
           edit::ReplaceData{share(Dataset())}, edit::SetTraining{{.algorithm = Algorithm::smo}},
           edit::SetTraining{{.perceptron = {.rate = 0.5}}}}) {
    CHECK_FALSE(user.app.request(change));
  }
  CHECK(user.scene() == before);
}

TEST_CASE("a setting whose control is named may be changed, and no other") {
  User user("rate", true);
  CHECK(user.app.request(edit::SetTraining{{.perceptron = {.rate = 0.5}}}));
  CHECK_FALSE(user.app.request(edit::SetTraining{{.perceptron = {.rate = 0.5, .bias = false}}}));
}

// A label of one word in lower case looks like a widget's name in the source, so only the screen shows it untranslated.
#include <doctest.h>

#include <algorithm>
#include <fstream>
#include <iomanip>
#include <set>
#include <sstream>

#include "every_tab.hpp"
#include "ui/kit/language.hpp"

using namespace novikoff;

namespace {

/// The file has one entry on each line.
ui::Catalogue chinese() {
  ui::Catalogue catalogue;
  std::ifstream file("web/language/zh.json");
  for (std::string line; std::getline(file, line);) {
    std::string english;
    std::string translation;
    char colon = 0;
    std::istringstream entry(line);
    if (entry >> std::quoted(english) >> colon >> std::quoted(translation))
      catalogue.emplace_back(english, translation);
  }
  return catalogue;
}

/// Has no ideograph, and has a word that is not notation.
bool is_english(std::string_view text) {
  if (std::ranges::any_of(text, [](unsigned char byte) { return byte >= 0xe4 && byte <= 0xe9; })) return false;
  static const std::set<std::string> notation{"exp", "max", "min", "sign", "ovikoff"};
  std::string word;
  for (const char each : std::string(text) + ' ') {
    if (each >= 'a' && each <= 'z') {
      word += each;
      continue;
    }
    if (word.size() > 2 && !notation.contains(word)) return true;
    word.clear();
  }
  return false;
}

}  // namespace

TEST_CASE("in Chinese, nothing is drawn in English") {
  const ui::Catalogue catalogue = chinese();
  REQUIRE(catalogue.size() > 500);
  std::set<std::string> drawn;
  ui::App app;
  ui::set_catalogue(catalogue);
  ui::read_shown([&](std::string_view text) { drawn.emplace(text); });
  for (const char* preset : {"li-hang-7-1", "li-hang-exercise-2-1", "iris-three-features"}) {
    CHECK(app.apply(edit::LoadPreset{preset}));
    // A data set's own names stay as they are, so here it goes without them.
    if (const Scene scene = app.bench().scene(); !scene.schema->features.empty()) {
      CHECK(app.apply(edit::ReplaceData{scene.data, share(Schema{.source = scene.schema->source})}));
    }
    for (std::uint8_t algorithm = 0; algorithm < learners().size(); ++algorithm) {
      Training training = app.bench().scene().training;
      training.algorithm = Algorithm{algorithm};
      CHECK(app.apply(edit::Pin{app.bench().scene().training}));
      CHECK(app.apply(edit::SetTraining{training}));
      CHECK(app.apply(Seek{Goal{.steps = 3}}));
      show_every_tab(app, [] {});
    }
  }
  ui::read_shown({});
  ui::set_catalogue({});

  CHECK(drawn.contains("函数间隔"));
  for (const std::string& text : drawn) {
    if (is_english(text)) FAIL_CHECK("Not translated: " << text);
  }
}

#include "ui/kit/browser_text.hpp"

#include <set>

#include "ui/kit/glyphs.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/kit/wrap.hpp"
#include "user.hpp"

using namespace novikoff;

TEST_CASE("a name that our fonts lack is drawn whole by the browser, and takes the room that it says") {
  const std::string arabic = "طول السبلة (سم)";
  std::set<std::string> painted;
  User user;
  ui::browser_text::set_painter(
      {[](const std::string&, float em, bool) { return 5 * em; },
       [&](const std::string& words, float, bool, ui::browser_text::Painter::Bitmap bitmap) {
         painted.insert(words);
         return std::string(static_cast<std::size_t>(bitmap.width) * static_cast<std::size_t>(bitmap.height), 'x');
       }});
  user.load(edit::ReplaceData{user.scene().data, share(Schema{.features = {arabic, "a 😀"}})});
  ui::glyphs::add_slice(0x600, "");
  user.wait();
  CHECK(painted.contains(arabic));
  CHECK(painted.contains("😀"));
  CHECK(ui::text_size(arabic).x == doctest::Approx(5 * 18 / 1.21));
  CHECK(ui::font(ui::Font::body)->CalcTextSizeA(18, 1e9F, 0, ui::shown(arabic).c_str()).x > 70);
  ui::browser_text::set_painter({});
}

TEST_CASE("a line never breaks inside a vector that fits on one") {
  const User user;
  const std::string sum = "(1, 2) + 1×(−1)×(30, 40) = (−29, −38)";
  for (int characters = 19; characters < 40; ++characters) {
    const std::string lines = ui::wrapped(sum, static_cast<float>(characters) * ui::text_size("0").x, ui::Font::body);
    CHECK_MESSAGE(!lines.contains(",\n"), lines);
  }
}

TEST_CASE("a line is not broken inside an inequality") {
  const User user;
  for (int characters = 9; characters < 30; ++characters) {
    const float width = static_cast<float>(characters) * ui::text_size("0").x;
    const std::string lines = ui::wrapped("The mistakes are 7 ≤ 117, the bound.", width, ui::Font::body);
    CHECK_MESSAGE(lines.contains("7 ≤ 117"), lines);
  }
}

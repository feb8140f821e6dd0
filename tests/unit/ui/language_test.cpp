#include "ui/kit/language.hpp"

#include <doctest.h>

#include "ui/kit/glyphs.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/kit/wrap.hpp"
#include "ui/names.hpp"
#include "workbench/document/edits.hpp"

using namespace novikoff;
using namespace novikoff::ui;

namespace {

/// Dear ImGui's own font, in which every character is as wide as any other.
class Speaking {
 public:
  explicit Speaking(const Catalogue& catalogue = {}) {
    ImGui::CreateContext();
    build_fonts(none_, 1);
    set_catalogue(catalogue);
  }
  Speaking(const Speaking&) = delete;
  Speaking& operator=(const Speaking&) = delete;
  ~Speaking() {
    set_catalogue({});
    ImGui::DestroyContext();
  }

 private:
  FontFiles none_;
};

std::string in_columns(const std::string& words, float columns) {
  return wrapped(words, columns * text_size("x").x, Font::body);
}

}  // namespace

TEST_CASE("a pattern and its parts are translated, and a widget's name is not") {
  const Speaking chinese({{"{} of its {} rows", "共 {1} 行中的 {0} 行"}, {"margin", "间隔"}, {"{}/s", "{} 步/秒"}});
  CHECK(phrase("{} of its {} rows", 64U, 1000U) == "共 1,000 行中的 64 行");
  CHECK(phrase("{} = {}", "margin", 2.0) == "间隔 = 2");
  CHECK(phrase("{}/s", 2.0) == "2 步/秒");
  CHECK(widget_name("{}.{}", "lab.sweep", "margin") == "lab.sweep.margin");
}

TEST_CASE("the user's text is neither translated nor a pattern") {
  const Speaking chinese({{"Data", "数据"}, {"There is no preset named “{}”.", "没有名为“{}”的预设。"}});
  const std::string name = "Data";
  CHECK(Text("Data").string() == "数据");
  CHECK(Text(name).string() == "Data");
  CHECK(phrase("{} = {}", name, "Data") == "Data = 数据");
  CHECK(phrase("{} = {}", std::string("a {} {0}"), "b") == "a {} {0} = b");
  CHECK(fitted_name("two\r\nlines", 500) == "two lines");
  CHECK(text_size(std::string("a##b")).x == text_size("abcd").x);
  const Error error = edited({}, edit::LoadPreset{name}).error();
  CHECK(error.message == "There is no preset named “Data”.");
  CHECK(text_of(error.translatable) == "没有名为“Data”的预设。");
}

TEST_CASE("lines break at spaces and between Chinese characters") {
  const Speaking english;
  CHECK(in_columns("a bound of 123.5 here\nand", 13) == "a bound of\n123.5 here\nand");
  CHECK(in_columns("误分类次数有上界", 3) == "误分类\n次数有\n上界");
  CHECK(in_columns("已收敛。没有（误分类）", 3) == "已收\n敛。没\n有（误\n分类）");
  CHECK(in_columns("上界（k）", 3) == "上界\n（k）");
  CHECK(in_columns("上界是 1,234.5 次", 8) == "上界是\n1,234.5\n次");
  CHECK(in_columns("所以 k = 117 成立", 8) == "所以\nk = 117\n成立");
  CHECK(in_columns("和 1 + 2 + 3 + 4", 7) == "和 1 + 2\n+ 3 + 4");
}

TEST_CASE("a slice is asked for once, and only for so many glyphs in a frame") {
  const Speaking english;
  const auto frame = [](std::string_view words) {
    glyphs::ask_for(words);
    glyphs::end_frame();
    return glyphs::take_wanted_slices();
  };
  frame("");
  CHECK(frame("plain é").empty());
  CHECK(frame("한 할") == std::vector<unsigned>{0xd500});
  CHECK(frame("한 합").empty());

  std::string many;
  for (unsigned code = 0xb000; code < 0xd000; ++code) {
    for (const unsigned byte : {0xe0 | code >> 12U, 0x80 | (code >> 6U & 63U), 0x80 | (code & 63U)}) {
      many += static_cast<char>(byte);
    }
  }
  CHECK(frame(many).size() == (glyphs::most_on_demand + glyphs::slice_size - 1) / glyphs::slice_size);
}

#pragma once

#include <imgui.h>

#include <string>
#include <string_view>
#include <vector>
#include "ui/kit/language.hpp"

/// A canvas has no DOM, so each frame lists what it drew under stable names, for tests and for host pages.
namespace novikoff::ui::probe {

struct Widget {
  std::string name;
  std::string text;
  ImVec2 min, max;  ///< the part that is in view; empty if it is scrolled away
  bool enabled;
};

void begin_frame();
/// The item just drawn.
void record(std::string_view name, Text text = {});
void record_area(std::string_view name, Text text, ImVec2 min, ImVec2 max);
const std::vector<Widget>& widgets();

}  // namespace novikoff::ui::probe

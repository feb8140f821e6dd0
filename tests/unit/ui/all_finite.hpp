#pragma once

#include <doctest.h>

#include <cmath>

#include "ui/kit/probe.hpp"

namespace novikoff {

/// Nothing that the last frame wrote or drew is NaN.
inline void check_all_is_finite() {
  for (const ui::probe::Widget& widget : ui::probe::widgets()) {
    if (widget.text.contains("NaN") || widget.text.contains(" nan")) FAIL_CHECK(widget.name << ": " << widget.text);
  }
  std::size_t lost_vertices = 0;
  for (const ImDrawList* list : ImGui::GetDrawData()->CmdLists) {
    for (const ImDrawVert& vertex : list->VtxBuffer)
      lost_vertices += std::isfinite(vertex.pos.x + vertex.pos.y) ? 0U : 1U;
  }
  CHECK(lost_vertices == 0);
}

}  // namespace novikoff

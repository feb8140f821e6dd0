#include "ui/plot/legend.hpp"

#include <algorithm>

namespace novikoff::ui {
namespace {

void draw_sample(ImVec2 at, Legend::Sample sample, Stroke stroke) {
  using enum Legend::Sample;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  stroke.dash = std::min(stroke.dash, 4.0F);
  switch (sample) {
    case positive: draw_marker(at, 5, 1, stroke.colour, 0); break;
    case negative: draw_marker(at + ImVec2(0, 1), 5, -1, stroke.colour, 0); break;
    case hollow: draw_marker(at, 4.5F, 1, 0, stroke.colour); break;
    case line: draw_stroke(at - ImVec2(9, 0), at + ImVec2(9, 0), stroke); break;
    case disc: list.AddCircleFilled(at, 7, stroke.colour); break;
    case ring: draw_ring(at, 7, {stroke.colour, std::min(stroke.width, 2.5F), stroke.dash}); break;
    case area: list.AddRectFilled(at - ImVec2(8, 6), at + ImVec2(8, 6), stroke.colour, 2); break;
    case diamond: draw_diamond(at, 6, 0, stroke.colour); break;
    case cross: draw_cross(at, 5, stroke); break;
  }
}

}  // namespace

void Legend::add(std::string_view name, Sample sample, const Stroke& stroke, std::string label, std::string_view help) {
  if (std::ranges::contains(entries_, name, &Entry::name)) return;
  const auto place =
      sample <= Sample::hollow
          ? std::ranges::find_if(entries_, [](const Entry& entry) { return entry.sample > Sample::hollow; })
          : entries_.end();  // the points come first, though they are drawn last
  entries_.insert(place, {name, sample, stroke, std::move(label), help});
}

void Legend::draw() const {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 3});
  for (const Entry& entry : entries_) {
    const ImVec2 size(23 + text_size(entry.label, Font::small).x, 17);
    if (&entry != entries_.data()) same_line_if_fits(size.x, 13);
    ImGui::Dummy(size);
    draw_sample(ImGui::GetItemRectMin() + ImVec2(9, 8), entry.sample, entry.stroke);
    draw_text(ImGui::GetItemRectMin() + ImVec2(23, 0), entry.label, palette().muted);
    probe::record(phrase("legend.{}", entry.name), entry.label);
    explain(entry.help);
  }
  ImGui::PopStyleVar();
}

void draw_diamond(ImVec2 centre, float radius, Colour fill, Colour edge) {
  const ImVec2 across(radius, 0);
  const ImVec2 down(0, radius);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddQuadFilled(centre - down, centre + across, centre + down, centre - across, fill);
  list.AddQuad(centre - down, centre + across, centre + down, centre - across, edge, 1.6F);
}

void draw_cross(ImVec2 centre, float radius, const Stroke& stroke) {
  draw_stroke(centre - ImVec2(radius, radius), centre + ImVec2(radius, radius), stroke);
  draw_stroke(centre - ImVec2(radius, -radius), centre + ImVec2(radius, -radius), stroke);
}

}  // namespace novikoff::ui

#include "ui/plot/paint/legend.hpp"

#include <algorithm>

namespace novikoff::ui {
namespace {

void draw_sample(const Pen& pen, ImVec2 at, Legend::Sample sample, Stroke stroke, Marker shape) {
  using enum Legend::Sample;
  stroke.dash = std::min(stroke.dash, 4.0F);
  switch (sample) {
    case marker: pen.marker(at + ImVec2(0, shape == Marker::triangle ? 1 : 0), 5, shape, stroke.colour, 0); break;
    case hollow: pen.marker(at, 4.5F, Marker::disc, 0, stroke.colour); break;
    case line: pen.line(at - ImVec2(8, 0), at + ImVec2(8, 0), stroke); break;
    case disc: pen.disc(at, 7, stroke.colour); break;
    case ring: pen.ring(at, 7, {stroke.colour, std::min(stroke.width, 2.5F), stroke.dash}); break;
    case area: pen.box(at - ImVec2(8, 6), at + ImVec2(8, 6), stroke.colour, 2); break;
    case diamond: pen.diamond(at, 6, 0, stroke.colour); break;
    case cross: pen.cross(at, 5, stroke); break;
  }
}

}  // namespace

void Legend::add(std::string_view name, Sample sample, const Stroke& stroke, Text label, Text help) {
  insert({std::string(name), sample, stroke, label.string(), help});
}

void Legend::add_marker(std::string name, Marker marker, Colour colour, Text label, Text help) {
  insert({std::move(name), Sample::marker, {colour}, label.string(), help, marker});
}

void Legend::insert(Entry entry) {
  if (std::ranges::contains(entries_, entry.name, &Entry::name)) return;
  const auto place =
      entry.sample <= Sample::hollow
          ? std::ranges::find_if(entries_, [](const Entry& other) { return other.sample > Sample::hollow; })
          : entries_.end();  // the points come first, though they are drawn last
  entries_.insert(place, std::move(entry));
}

bool Legend::draw(float first_end) const {
  const Pen pen;
  const ImVec2 start = ImGui::GetCursorScreenPos();
  for (const Entry& entry : entries_) {
    const ImVec2 size(22 + text_size(entry.label, Font::small).x, 17);
    if (&entry == entries_.data()) {
      if (start.x + size.x > first_end) ImGui::Dummy({1, size.y});
    } else if (ImGui::GetItemRectMin().y > start.y || ImGui::GetItemRectMax().x + 12 + size.x <= first_end) {
      same_line_if_fits(size.x, 12);
    }
    ImGui::Dummy(size);
    draw_sample(pen, ImGui::GetItemRectMin() + ImVec2(9, 8), entry.sample, entry.stroke, entry.marker);
    draw_text(ImGui::GetItemRectMin() + ImVec2(22, 0), entry.label, palette().muted);
    probe::record(widget_name("legend.{}", entry.name), entry.label);
    explain(entry.help);
  }
  return !entries_.empty();
}

}  // namespace novikoff::ui

#include "ui/kit/drawing.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <utility>

namespace novikoff::ui {
namespace {

Drawing* recorded = nullptr;

std::string decimal(float value) {
  std::array<char, 48> buffer{};
  std::snprintf(buffer.data(), buffer.size(), "%.2f", static_cast<double>(value));
  std::string text = buffer.data();
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

/// XML has no way to write control characters, U+FFFE or U+FFFF, so they are left out.
std::string escaped(std::string_view words) {
  std::string result;
  for (const char each : words) {
    switch (each) {
      case '&': result += "&amp;"; break;
      case '<': result += "&lt;"; break;
      case '>': result += "&gt;"; break;
      default:
        if (static_cast<unsigned char>(each) >= ' ') result += each;
    }
    if (result.ends_with("\xef\xbf\xbe") || result.ends_with("\xef\xbf\xbf")) result.resize(result.size() - 3);
  }
  return result;
}

std::string attribute(const std::string& name, std::string_view value) {
  return " " + name + "=\"" + std::string(value) + "\"";
}

std::string attribute(const std::string& name, float value) { return attribute(name, decimal(value)); }

std::string paint(const std::string& name, Colour colour) {
  const float opacity = static_cast<float>(colour >> IM_COL32_A_SHIFT) / 255;
  if (opacity == 0) return {};
  return attribute(name, colour_code(colour)) + (opacity < 1 ? attribute(name + "-opacity", opacity) : "");
}

std::string rectangle(ImVec2 min, ImVec2 max, Colour fill) {
  return "<rect" + attribute("x", min.x) + attribute("y", min.y) + attribute("width", max.x - min.x) +
         attribute("height", max.y - min.y) + paint("fill", fill) + "/>";
}

std::string shape_of(const Drawing::Item& item) {
  std::string tag = "<path" + attribute("d", item.path) + paint("fill", item.fill);
  if (item.edge.colour != 0) tag += paint("stroke", item.edge.colour) + attribute("stroke-width", item.edge.width);
  if (item.edge.dash > 0) tag += attribute("stroke-dasharray", path_point({item.edge.dash, item.edge.gap()}));
  return tag + "/>\n";
}

std::string text_of(const Drawing::Item& item) {
  std::string tag = "<text" + attribute("x", item.at.x) + attribute("y", item.at.y) + attribute("font-size", item.size);
  if (item.anchor > 0) tag += attribute("text-anchor", item.anchor < 1 ? "middle" : "end");
  if (item.bold) tag += attribute("font-weight", "600");
  return tag + paint("fill", item.fill) + ">" + escaped(item.words) + "</text>\n";
}

}  // namespace

Recording::Recording(Drawing* drawing) : outer_(std::exchange(recorded, drawing)) {}
Recording::~Recording() { recorded = outer_; }
Drawing* Recording::current() { return recorded; }

void Recording::add_text(std::string_view words, ImVec2 corner, ImVec2 size, float anchor, Colour colour, Font face) {
  if (!recorded) return;
  const float height = font(face)->FontSize;
  ImVec2 at = corner + ImVec2(anchor * size.x, baseline_in_lines * height);
  for (std::size_t start = 0; start < words.size(); at.y += height) {
    const std::size_t end = std::min(words.find('\n', start), words.size());
    recorded->items.push_back({.fill = colour,
                               .words = std::string(words.substr(start, end - start)),
                               .at = at,
                               .anchor = anchor,
                               .size = height / line_in_ems,
                               .length = size.x,
                               .bold = face == Font::bold});
    start = end + 1;
  }
}

Clipped::Clipped(ImVec2 min, ImVec2 max) {
  ImGui::GetWindowDrawList()->PushClipRect(min, max, true);
  if (!recorded) return;
  recorded->frame_min = min;
  recorded->frame_max = max;
  recorded->framed_from = recorded->items.size();
}

Clipped::~Clipped() {
  ImGui::GetWindowDrawList()->PopClipRect();
  if (recorded) recorded->framed_to = recorded->items.size();
}

std::string path_point(ImVec2 at) { return decimal(at.x) + " " + decimal(at.y); }

std::string colour_code(Colour colour) {
  const auto channel = [&](unsigned shift) { return (colour >> shift) & 0xffU; };
  std::array<char, 8> buffer{};
  std::snprintf(buffer.data(), buffer.size(), "#%02x%02x%02x", channel(IM_COL32_R_SHIFT), channel(IM_COL32_G_SHIFT),
                channel(IM_COL32_B_SHIFT));
  return buffer.data();
}

std::string svg_of(const Drawing& drawing) {
  const ImVec2 size = drawing.max - drawing.min;
  std::string svg = "<svg" + attribute("xmlns", "http://www.w3.org/2000/svg") + attribute("width", size.x) +
                    attribute("height", size.y) +
                    attribute("viewBox", path_point(drawing.min) + " " + path_point(size)) +
                    attribute("font-family", Drawing::font_family) + attribute("fill", "none") + ">\n";
  const auto write = [&](std::size_t from, std::size_t to) {
    for (std::size_t i = from; i < to; ++i)
      svg += (drawing.items[i].path.empty() ? text_of : shape_of)(drawing.items[i]);
  };
  svg += rectangle(drawing.min, drawing.max, drawing.background) + "\n";
  svg += "<clipPath id=\"frame\">" + rectangle(drawing.frame_min, drawing.frame_max, 0) + "</clipPath>\n";
  write(0, drawing.framed_from);
  svg += "<g clip-path=\"url(#frame)\">\n";
  write(drawing.framed_from, drawing.framed_to);
  svg += "</g>\n";
  write(drawing.framed_to, drawing.items.size());
  return svg + "</svg>\n";
}

}  // namespace novikoff::ui

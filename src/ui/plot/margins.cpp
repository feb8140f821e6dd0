#include "ui/plot/margins.hpp"

#include "ui/kit/wrap.hpp"
#include "ui/names.hpp"

namespace novikoff::ui {
namespace {

using Kind = Picture::Kind;

constexpr float clearance = 4;
/// A narrower plot keeps two lines for its legend from the start, since one step can fill them.
constexpr float least_for_one_line = 720;

/// 0 is across and 1 is up.
std::string axis_name(const Context& ui, const Picture& picture, std::size_t axis) {
  if (picture.kind() == Kind::normal)
    return phrase(axis == 0 ? "distance from the boundary" : "main remaining direction");
  if (picture.kind() == Kind::principal) {
    return phrase("component {}, {} of the variance", axis + 1, percent(picture.variance_shares()[axis]));
  }
  const Schema& schema = *ui.scene().schema;
  const float room = ImGui::GetContentRegionAvail().x - 130;
  const std::string name = feature_name(schema, axis == 0 ? picture.basis().across : picture.basis().up, room);
  return schema.rescalings.empty() ? name : phrase("{}, {}", name, rescaled_as(schema));
}

/// The view along w is asked for, and w = 0.
bool waits_for_w(const Context& ui) {
  const auto plane = ui.has_model() ? ui.run()->model().plane() : std::nullopt;
  return axes_in_use(ui).kind == Axes::Kind::normal && plane && norm(plane->w) == 0;
}

/// What the picture leaves out.
std::string projection_note(const Context& ui, const Picture& picture) {
  const std::size_t features = ui.scene().data->features();
  switch (picture.kind()) {
    case Kind::normal: return phrase("All {} features, with the boundary seen edge-on: it is exact here", features);
    case Kind::principal:
      if (picture.points_sampled() < ui.scene().data->size()) {
        return phrase("Principal components of {} features, from a sample of {} points. No line here is the boundary",
                      features, picture.points_sampled());
      }
      if (waits_for_w(ui)) return phrase("w has no direction yet: principal components of {} features", features);
      return phrase("Principal components of {} features. No line here is the boundary", features);
    case Kind::features: return phrase("2 of the {} features. No line here is the boundary", features);
    default: return ui.screen.plot().view.scales() == Scales::separate ? phrase("The axes have different scales") : "";
  }
}

/// Where the pointer is, and what the model predicts there if that place is a point. It is no part of a figure.
void draw_readout(const Context& ui, const Picture& picture, ImVec2 corner, float room) {
  if (!ui.screen.plot().pointer) return;
  const Vector x = ui.screen.plot().pointer->vector(ui.scene().data->features());
  std::string words = tuple(x, 10);
  const double score = ui.has_model() && picture.whole() ? ui.run()->model().score(x) : std::nan("");
  if (!std::isnan(score)) words += phrase("   f = {} → {}", score, label_text(sign(score)));
  const ImVec2 size = text_size(words, Font::small);
  if (size.x > room) return;
  const Recording none(nullptr);
  draw_text(corner, words, palette().muted, Font::small, {1, 0});
  probe::record_area("plot.readout", words, corner - ImVec2(size.x, 0), corner + ImVec2(0, size.y));
}

void draw_above(const Context& ui, const Picture& picture, const std::string& caption) {
  bool first = true;
  const auto add = [&](std::string_view name, const std::string& words, Colour colour, const char* pattern = "{}") {
    if (words.empty()) return;
    const std::string marked = phrase(pattern, words);
    if (!std::exchange(first, false)) same_line_if_fits(text_size(marked, Font::small).x, 16);
    text(wrapped(marked, ImGui::GetContentRegionAvail().x, Font::small), colour, Font::small);
    probe::record(name, words);
  };
  if (picture.kind() != Kind::line) add("plot.up", axis_name(ui, picture, 1), palette().text, "↑ {}");
  add("plot.caption", caption, palette().text);
  add("plot.projection", projection_note(ui, picture), palette().muted);
  if (first) ImGui::Dummy({1, line_of(Font::small)});
  const float right = ui.screen.plot().view.max().x;
  draw_readout(ui, picture, {right, ImGui::GetItemRectMin().y}, right - ImGui::GetItemRectMax().x - 12);
}

void draw_below(const Context& ui, const Picture& picture, const Legend& legend) {
  const std::string name = axis_name(ui, picture, 0);
  const std::string marked = phrase("{} →", name);
  const ImVec2 size = text_size(marked, Font::small);
  const ImVec2 corner(ui.screen.plot().view.max().x - size.x, ImGui::GetCursorScreenPos().y);
  draw_text(corner, marked, palette().text);
  probe::record_area("plot.across", name, corner, corner + size);
  if (!ui.shows(Part::legend) || !legend.draw(corner.x - 12)) ImGui::Dummy(size);
}

}  // namespace

void PlotMargins::draw(const Context& ui, const Picture& picture, const std::string& caption, const Legend& legend) {
  const View& view = ui.screen.plot().view;
  const auto height_of = [&](float top, const auto& draw_words) {
    ImGui::SetCursorScreenPos({view.min().x, top});
    ImGui::BeginGroup();
    draw_words();
    ImGui::EndGroup();
    return ImGui::GetItemRectSize().y + clearance;
  };
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 2});
  const float above = height_of(view.min().y - above_, [&] { draw_above(ui, picture, caption); });
  float below = height_of(view.max().y + clearance, [&] { draw_below(ui, picture, legend); });
  ImGui::PopStyleVar();

  if (ImGui::IsAnyMouseDown() && above <= above_) return;
  const float width = view.max().x - view.min().x;
  if (width < least_for_one_line && ui.shows(Part::legend)) below = std::max(below, 2 * 17 + 2 + clearance);
  const bool afresh = width != width_ || ui.scene().data_id != data_id_;
  width_ = width;
  data_id_ = ui.scene().data_id;
  if (!afresh && above <= above_ && below <= below_) return;
  above_ = afresh ? above : std::max(above, above_);
  below_ = afresh ? below : std::max(below, below_);
  ui.screen.unfinished = true;
}

}  // namespace novikoff::ui

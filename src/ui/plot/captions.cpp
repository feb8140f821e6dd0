#include "ui/plot/captions.hpp"

#include "ui/kit/wrap.hpp"
#include "ui/names.hpp"
#include "ui/plot/classes.hpp"

namespace novikoff::ui {
namespace {

using Kind = Picture::Kind;

/// The view along w is asked for, and w = 0.
bool waits_for_w(const Context& ui) {
  const auto plane = ui.has_model() ? ui.run()->model().plane() : std::nullopt;
  return axes_in_use(ui).kind == Axes::Kind::normal && plane && norm(plane->w) == 0;
}

/// Scaled components are those of the training points, and all of them are no sample.
bool from_sample(const Context& ui, const Picture& picture) {
  const Dataset& source = picture.of_scaled_features() ? *ui.analysis().all_train() : *ui.scene().data;
  return picture.points_sampled() < source.size();
}

std::string slice_note(const Context& ui, const Picture& picture) {
  const std::size_t features = ui.scene().data->features();
  if (picture.kind() == Kind::principal) {
    return from_sample(ui, picture)
               ? phrase(
                     "Principal components of {} features, from a sample of {} points. The model is a slice through "
                     "the training mean, and the points lie off it",
                     features, picture.points_sampled())
               : phrase(
                     "Principal components of {} features. The model is a slice through the training mean, and the "
                     "points lie off it",
                     features);
  }
  if (axes_in_use(ui).through.empty())
    return phrase("A slice through the training mean, along 2 of the {} features. The points lie off it", features);
  const std::string name = picture.through_point() ? indexed("x", *picture.through_point()) : tuple(picture.through());
  return phrase("A slice through {}, along 2 of the {} features. The other points lie off it", name, features);
}

/// Which of many classes the boundary is between.
std::string problem_note(const Context& ui) {
  if (!ui.scene().data->many_classes() || ui.analysis().problems().empty()) return {};
  if (weighs_each_class(ui)) {
    if (colours_every_class(ui)) return {};
    return phrase("{} classes are too many to colour, so only {} stands out", ui.scene().data->classes(),
                  class_text(ui, ui.analysis().problem().positive, 120));
  }
  const std::string problem = problem_name(ui.scene(), ui.analysis().problem(), 120);
  if (colours_every_class(ui)) return phrase(ui.before_first_step() ? "This run: {}" : "Boundary: {}", problem);
  return phrase("{} classes are too many to colour, so this shows {}", ui.scene().data->classes(), problem);
}

/// What the picture leaves out.
std::string projection_note(const Context& ui, const Picture& picture) {
  const std::size_t features = ui.scene().data->features();
  if (picture.sliced()) return slice_note(ui, picture);
  switch (picture.kind()) {
    case Kind::normal: return phrase("All {} features, with the boundary seen edge-on: it is exact here", features);
    case Kind::principal:
      if (from_sample(ui, picture)) {
        return phrase("Principal components of {} features, from a sample of {} points. No line here is the boundary",
                      features, picture.points_sampled());
      }
      if (waits_for_w(ui)) return phrase("w has no direction yet: principal components of {} features", features);
      return phrase("Principal components of {} features. No line here is the boundary", features);
    case Kind::features: return phrase("2 of the {} features. No line here is the boundary", features);
    default: return ui.screen.plot().view.scales() == Scales::separate ? phrase("The axes have different scales") : "";
  }
}

/// Among many classes, one problem's score does not decide the class.
std::string prediction_at(const Context& ui, Point x) {
  const std::optional<std::size_t> predicted = predicted_class(ui, x);
  if (!predicted) return {};
  const std::string name = class_text(ui, *predicted, 120);
  return ui.scene().data->many_classes() ? phrase("   → {}", name) : phrase("   f = {} → {}", ui.score(x), name);
}

/// Where the pointer is, and what the model predicts there if that place is a point. It is no part of a figure.
void draw_readout(const Context& ui, const Picture& picture, ImVec2 corner, float room) {
  if (!ui.screen.plot().pointer) return;
  const Place place = *ui.screen.plot().pointer;
  std::string words = tuple(place.vector(ui.scene().data->features()), 10);
  if (const auto& slice = picture.slice()) words += prediction_at(ui, slice->at(place));
  const ImVec2 size = text_size(words, Font::small);
  if (size.x > room) return;
  const Recording none(nullptr);
  draw_text(corner, words, palette().muted, Font::small, {1, 0});
  probe::record_area("plot.readout", words, corner - ImVec2(size.x, 0), corner + ImVec2(0, size.y));
}

}  // namespace

std::string axis_name(const Context& ui, const Picture& picture, std::size_t axis) {
  if (!picture.of_features()) {
    const std::string name =
        picture.kind() == Kind::normal
            ? phrase(axis == 0 ? "distance from the boundary" : "main remaining direction")
            : phrase("component {}, {} of the variance", axis + 1, percent(picture.variance_shares()[axis]));
    return picture.of_scaled_features() ? phrase("{}, after scaling", name) : std::string(name);
  }
  const Schema& schema = *ui.scene().schema;
  const float room = ImGui::GetContentRegionAvail().x - 130;
  const std::string name = feature_name(schema, axis == 0 ? picture.basis().across : picture.basis().up, room);
  return schema.rescalings.empty() ? name : phrase("{}, {}", name, rescaled_as(schema));
}

void CaptionLine::add(std::string_view name, const std::string& words, Colour colour, const char* pattern) {
  if (words.empty()) return;
  const std::string marked = phrase(pattern, words);
  if (std::exchange(started_, true)) same_line_if_fits(text_size(marked, Font::small).x, 16);
  text(wrapped(marked, ImGui::GetContentRegionAvail().x, Font::small), colour, Font::small);
  probe::record(name, words);
}

void CaptionLine::finish() const {
  if (!started_) ImGui::Dummy({1, line_of(Font::small)});
}

void draw_captions(const Context& ui, const Picture& picture, const Captions& captions) {
  CaptionLine line;
  if (picture.kind() != Kind::line) line.add("plot.up", axis_name(ui, picture, 1), palette().text, "↑ {}");
  line.add("plot.problem", problem_note(ui), palette().text);
  line.add("plot.caption", captions.model, palette().text);
  line.add("plot.target", captions.target, palette().text);
  line.add("plot.projection", projection_note(ui, picture), palette().muted);
  line.finish();
  const float right = ui.screen.plot().view.max().x;
  draw_readout(ui, picture, {right, ImGui::GetItemRectMin().y}, right - ImGui::GetItemRectMax().x - 12);
}

void draw_legend_line(const Context& ui, const View& view, std::string_view widget, const std::string& name,
                      const Legend& legend) {
  const std::string marked = name.empty() ? "" : phrase("{} →", name);
  const ImVec2 size = text_size(marked, Font::small);
  const ImVec2 corner(view.max().x - size.x, ImGui::GetCursorScreenPos().y);
  draw_text(corner, marked, palette().text);
  probe::record_area(widget, name, corner, corner + size);
  if (!ui.shows(Part::legend) || !legend.draw(corner.x - 12)) ImGui::Dummy(size);
}

}  // namespace novikoff::ui

#include "ui/plot/plot.hpp"

#include <imgui_internal.h>

namespace novikoff::ui {
namespace {

/// Where the pointer is, and what the model predicts there if that place is a point.
void draw_readout(const Context& ui, const Picture& picture) {
  if (!ui.screen.plot().pointer) return;
  const Vector x = ui.screen.plot().pointer->vector(ui.scene().data->features());
  std::string words = tuple(x, 10);
  const double score = ui.has_model() && picture.whole() ? ui.run()->model().score(x) : std::nan("");
  if (!std::isnan(score)) words += phrase("   f = {} → {}", score, label_text(sign(score)));
  const View& view = ui.screen.plot().view;
  const Pen pen;
  Labels(view, pen).backed(view.max() - ImVec2(2, 42), words, palette().muted, {1, 1});
  probe::record_area("plot.readout", words, view.min(), view.max());
}

}  // namespace

/// A fitted view stays fitted as its frame changes or the picture turns, until the user moves it or a point.
void Plot::frame_view(const Context& ui) {
  Screen& screen = ui.screen;
  View& view = screen.plot().view;
  const bool same_places = fitted_revision_ == picture_.revision();
  const bool follows = view == screen.plot().fitted_view && (same_places || fitted_in_part_ || !picture_.of_features());
  view.set_frame(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());

  // A command sent in this frame may be about to change the points.
  const bool settled = ui.outbox.empty();
  const bool lost = settled && std::exchange(screen.plot().fit_if_lost, false) && !picture_.mostly_in(view);
  const bool asked = settled && std::exchange(screen.plot().fit_wanted, false);
  const bool outdated =
      fitted_basis_ != picture_.basis() || (follows && (view != screen.plot().fitted_view || !same_places));
  if (!lost && !asked && !outdated && !screen.plot().window_wanted) return;
  view.fit(picture_.extent());
  screen.plot().fitted_view = view;
  fitted_basis_ = picture_.basis();
  fitted_revision_ = picture_.revision();
  fitted_in_part_ = !picture_.complete();

  // A saved window belongs to the picture at the saved step.
  const bool turning =
      !picture_.of_features() && (ui.solving() || (ui.run() != nullptr && ui.run()->timeline().seeking()));
  if (!screen.plot().window_wanted || turning || fitted_in_part_) return;
  view.show(*std::exchange(screen.plot().window_wanted, std::nullopt));
  screen.plot().fit_wanted = false;
}

void Plot::draw_layers(const Context& ui, const Pen& pen, Legend& legend) {
  const View& view = ui.screen.plot().view;
  const Painter paint(view, pen);
  Labels labels(view, pen);
  std::string caption;
  const Canvas canvas{ui, picture_, view, pen, paint, labels, legend, caption};
  if (hulls_.of != ui.analysis().train()) hulls_ = {ui.analysis().train()};
  draw_grid(canvas);
  // A dense cloud goes under the lines, which it would otherwise hide.
  const bool dense = ui.scene().data->size() > 2000;
  if (dense) draw_points(canvas, scatter_);
  draw_model(canvas, regions_);
  draw_hulls(canvas, hulls_);
  draw_bound_geometry(canvas);
  draw_comparisons(canvas);
  if (!dense) draw_points(canvas, scatter_);
  draw_hull_points(canvas, hulls_);
  if (!picture_.complete()) caption = phrase("Placing the points: {} so far", picture_.places().size());
  draw_axis_labels(canvas);
  draw_point_labels(canvas);
}

/// Its room only grows, until the width changes, so the plot holds still while entries come and go.
float Plot::draw_legend(const Context& ui, const Pen& pen, const Legend& legend) {
  const float width = ImGui::GetContentRegionAvail().x;
  ImGui::BeginGroup();
  legend.draw(pen);
  ImGui::EndGroup();
  const float needed = std::max(ImGui::GetItemRectSize().y, 37.0F);
  const bool refit = std::exchange(legend_width_, width) != width;
  if (!ImGui::IsAnyMouseDown() && (needed > legend_height_ || refit)) {
    legend_height_ = needed;
    ui.screen.unfinished = true;
  }
  return ImGui::GetItemRectMax().y;
}

void Plot::draw(const Context& ui, float height) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {10, 8});
  const Card card("plot", {0, height}, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar();
  draw_toolbar(ui);
  if (ui.shows(Part::view)) draw_axes_bar(ui);

  const float below = ui.shows(Part::legend) ? legend_height_ + ImGui::GetStyle().ItemSpacing.y : 0;
  const ImVec2 room = ImGui::GetContentRegionAvail() - ImVec2(0, below);
  ImGui::InvisibleButton(
      "area", {std::max(room.x, 50.0F), std::max(room.y, 50.0F)},
      ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
  ImGui::SetItemKeyOwner(ImGuiKey_MouseWheelY);
  probe::record("plot");
  picture_.update(ui);
  if (!picture_.complete()) ui.screen.unfinished = true;
  frame_view(ui);
  const View& view = ui.screen.plot().view;
  gestures_.read(ui);
  if (ui.screen.input_only && !ui.screen.host.figure_wanted) return;

  Drawing figure{.background = palette().card, .frame_min = view.min(), .frame_max = view.max()};
  const Pen pen(ui.screen.host.figure_wanted ? &figure : nullptr);
  Legend legend;
  ImGui::PushClipRect(view.min(), view.max(), true);
  draw_layers(ui, pen, legend);
  gestures_.draw(ui);
  draw_readout(ui, picture_);
  ImGui::PopClipRect();
  figure.framed = figure.items.size();
  pen.box(view.min(), view.max(), 0, 0, {palette().border, 1});
  const float bottom = ui.shows(Part::legend) ? draw_legend(ui, pen, legend) : view.max().y;

  figure.min = ImFloor(view.min()) - ImVec2(8, 8);
  figure.max = ImFloor(ImVec2(view.max().x, bottom)) + ImVec2(8, 8);
  if (std::exchange(ui.screen.host.figure_wanted, false)) ui.screen.host.figure = std::move(figure);
}

}  // namespace novikoff::ui

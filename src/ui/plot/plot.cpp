#include "ui/plot/plot.hpp"

#include <imgui_internal.h>

namespace novikoff::ui {
namespace {

void draw_caption(const Painter& paint, const std::string& words) {
  if (words.empty()) return;
  const View& view = paint.view();
  paint.label({view.middle().x, view.min().y + 10}, words, palette().text, {0.5F, 0});
  probe::record_area("plot.caption", words, view.min(), view.max());
}

/// Where the pointer is, and what the model predicts there.
void draw_readout(const Context& ui, const Painter& paint) {
  if (!ui.screen.pointer) return;
  const Vector x = ui.screen.pointer->vector();
  std::string words = tuple(x, 10);
  if (const double score = ui.has_model() ? ui.run()->model().score(x) : std::nan(""); !std::isnan(score)) {
    words += phrase("   f = {} → {}", score, label_text(sign(score)));
  }
  paint.label(paint.view().max() - ImVec2(6, 26), words, palette().muted, {1, 1});
  probe::record_area("plot.readout", words, paint.view().min(), paint.view().max());
}

}  // namespace

/// A fitted view stays fitted as its frame changes, until the user moves it or edits the points.
void Plot::frame_view(const Context& ui) {
  View& view = ui.screen.view;
  const bool still_fitted = view == ui.screen.fitted_view && fitted_data_.lock() == ui.scene().data;
  view.set_frame(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
  if (const auto window = std::exchange(ui.screen.window_wanted, std::nullopt)) {
    view.show(*window);
    ui.screen.fit_wanted = false;
    return;
  }
  // A command sent in this frame may be about to change the points.
  const bool asked = ui.outbox.empty() && std::exchange(ui.screen.fit_wanted, false);
  if (!asked && !(still_fitted && view != ui.screen.fitted_view)) return;
  view.fit(*ui.scene().data);
  ui.screen.fitted_view = view;
  fitted_data_ = ui.scene().data;
}

void Plot::draw(const Context& ui, float height) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {10, 8});
  const Card card("plot", {0, height}, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar();
  draw_toolbar(ui);

  const ImVec2 room = ImGui::GetContentRegionAvail() - ImVec2(0, legend_height_ + ImGui::GetStyle().ItemSpacing.y);
  ImGui::InvisibleButton(
      "area", {std::max(room.x, 50.0F), std::max(room.y, 50.0F)},
      ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
  ImGui::SetItemKeyOwner(ImGuiKey_MouseWheelY);
  probe::record("plot");
  frame_view(ui);
  const View& view = ui.screen.view;
  gestures_.read(ui);

  Legend legend;
  const Painter paint(view);
  std::string caption;
  const Canvas canvas{ui, paint, legend, caption};
  ImGui::PushClipRect(view.min(), view.max(), true);
  draw_grid(paint);
  // A dense cloud goes under the lines, which it would otherwise hide.
  const bool dense = ui.scene().data->size() > 2000;
  if (dense) draw_points(canvas);
  draw_model(canvas, regions_);
  draw_hulls(canvas, hulls_);
  draw_bound_geometry(canvas);
  draw_comparisons(canvas);
  draw_tick_labels(paint);
  if (!dense) draw_points(canvas);
  draw_hull_points(canvas);
  gestures_.draw(ui);
  draw_caption(paint, caption);
  draw_readout(ui, paint);
  ImGui::PopClipRect();
  ImGui::GetWindowDrawList()->AddRect(view.min(), view.max(), palette().border);

  // The legend's room only grows, until the width changes, so the plot holds still while entries come and go.
  ImGui::BeginGroup();
  legend.draw();
  ImGui::EndGroup();
  const float needed = std::max(ImGui::GetItemRectSize().y, 37.0F);
  const bool refit = std::exchange(legend_width_, room.x) != room.x;
  if (!ImGui::IsAnyMouseDown() && (needed > legend_height_ || refit)) {
    legend_height_ = needed;
    ui.screen.unfinished = true;
  }
}

}  // namespace novikoff::ui

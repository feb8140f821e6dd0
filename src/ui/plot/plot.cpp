#include "ui/plot/plot.hpp"

#include <imgui_internal.h>
#include "ui/exports.hpp"
#include "ui/panels/comparison.hpp"

namespace novikoff::ui {
namespace {

/// The view has been panned or zoomed, and there is no toolbar to fit it again with.
bool needs_way_back(const Context& ui) {
  return ui.run_id == RunId::main && (!ui.shows(Part::view) || ui.presenting()) &&
         ui.screen.plot().view != ui.screen.plot().fitted_view;
}

/// What dragging the background does.
void offer_panning_to_keyboard(const Context& ui) {
  if (!ui.shows(Part::view)) return;
  View& view = ui.screen.plot().view;
  const ImVec2 stride = (view.max() - view.min()) / 4;
  if (keyboard::button("pan.left", "Look left")) view.pan({stride.x, 0});
  if (keyboard::button("pan.right", "Look right")) view.pan({-stride.x, 0});
  if (keyboard::button("pan.up", "Look up")) view.pan({0, stride.y});
  if (keyboard::button("pan.down", "Look down")) view.pan({0, -stride.y});
}

}  // namespace

/// A fitted view stays fitted as its frame changes or the picture turns, until the user moves it or a point.
void Plot::frame_view(const Context& ui) {
  Screen& screen = ui.screen;
  View& view = screen.plot().view;
  const bool same_places = fitted_revision_ == picture_.revision();
  const bool follows = view == screen.plot().fitted_view && (same_places || fitted_in_part_ || !picture_.of_features());
  const bool untouched = view == screen.plot().fitted_view;
  view.set_frame(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
  if (untouched && !follows) screen.plot().fitted_view = view;  // a new frame is not the user's panning

  // A command sent in this frame may be about to change the points.
  const bool settled = ui.outbox.empty();
  const bool lost = settled && std::exchange(screen.plot().fit_if_lost, false) && !picture_.mostly_in(view);
  const bool asked = settled && std::exchange(screen.plot().fit_wanted, false);
  // It is the layer that counts, and not whether there is a bound just now: the view must hold still under a drag.
  const bool with_origin =
      screen.plot().layers.radius && ui.learner().theorem != Theorem::none && ui.training().linear_in_x();
  const bool with_target = screen.plot().layers.target;
  const bool new_layers = with_origin != fitted_with_origin_ || with_target != fitted_with_target_;
  const bool outdated = (view == screen.plot().fitted_view && new_layers) || fitted_basis_ != picture_.basis() ||
                        (follows && (view != screen.plot().fitted_view || !same_places));
  if (!lost && !asked && !outdated && !screen.plot().window_wanted) return;
  view.fit(picture_.extent(with_origin, target_.corners(ui)));
  fitted_with_target_ = with_target;
  fitted_with_origin_ = with_origin;
  screen.plot().fitted_view = view;
  fitted_basis_ = picture_.basis();
  fitted_revision_ = picture_.revision();
  fitted_in_part_ = !picture_.complete();

  // A saved window belongs to the picture at the saved step.
  const bool turning = !picture_.of_features() && (ui.solving() || (ui.run() != nullptr && ui.run()->on_its_way()));
  if (!screen.plot().window_wanted || turning || fitted_in_part_) return;
  view.show(*std::exchange(screen.plot().window_wanted, std::nullopt));
  screen.plot().fit_wanted = false;
}

Captions Plot::draw_layers(const Context& ui, Legend& legend) {
  const View& view = ui.screen.plot().view;
  const Clipped clipped(view.min(), view.max());
  const Pen pen;
  const Painter paint(view, pen);
  Labels labels = labels_for(ui, picture_);
  Captions captions;
  const Canvas canvas{ui, picture_, view, pen, paint, labels, legend, captions, motion_.advance(ui)};
  if (hulls_.of != ui.analysis().train()) hulls_ = {ui.analysis().train()};
  draw_grid(view, pen);
  draw_class_regions(canvas, class_regions_);
  draw_origin(canvas);
  // A dense cloud goes under the lines, which it would otherwise hide.
  const bool dense = ui.scene().data->size() > 200;
  if (dense) draw_points(canvas, scatter_);
  if (ui.practising()) {
    draw_answer(canvas);
  } else {
    if (weighs_each_class(ui)) draw_class_model(canvas, class_regions_);
    const bool curved = !weighs_each_class(ui) && draw_model(canvas, regions_, working_regions_);
    if (const Target* target = target_.shown(ui)) draw_known_target(canvas, *target, curved ? &regions_ : nullptr);
    draw_hulls(canvas, hulls_);
    draw_bound_geometry(canvas);
    draw_comparisons(canvas, compared_regions_);
  }
  if (!dense) draw_points(canvas, scatter_);
  if (!ui.practising()) draw_hull_points(canvas, hulls_);
  draw_point_labels(canvas);
  draw_tick_labels(view, labels);
  gestures_.draw(ui);
  if (!picture_.complete()) captions.model = phrase("Placing the points: {} so far", picture_.places().size());
  return captions;
}

void Plot::draw_picture(const Context& ui) {
  margins_.place_frame(needs_way_back(ui));
  probe::record(ui.run_id == RunId::main ? "plot" : "pinned.plot");
  picture_.update(ui);
  if (!picture_.complete()) ui.screen.unfinished = true;
  frame_view(ui);
  gestures_.read(ui);
  if (!ui.screen.input_only || ui.screen.host.figure_wanted) draw_contents(ui);
  if (needs_way_back(ui) && way_back_button("fit", ui.screen.plot().view, "Fit the points"))
    ui.screen.plot().fit_wanted = true;
}

void Plot::draw_contents(const Context& ui) {
  Legend legend;
  const Captions captions = draw_layers(ui, legend);
  const View& view = ui.screen.plot().view;
  Pen().box(view.min(), view.max(), 0, 0, {palette().border, 1});
  margins_.draw(
      ui, view, [&] { draw_captions(ui, picture_, captions); },
      [&] { draw_legend_line(ui, view, "plot.across", axis_name(ui, picture_, 0), legend); });
}

void Plot::draw(const Context& ui, float height) {
  const Card card("plot", {.height = height, .padding = {10, 6}, .flags = no_scrolling, .always_laid_out = true});
  if (ui.run_id != RunId::main) {
    draw_pinned_title(ui);
    draw_figure(ui, "pinned", [&] { draw_picture(ui); });
    return;
  }
  keyboard::group("The plot");
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 3});
  if (!ui.presenting() && !ui.practising()) draw_toolbar(ui);
  ImGui::PopStyleVar();
  offer_panning_to_keyboard(ui);
  draw_figure(ui, "plot", [&] { draw_picture(ui); });
}

}  // namespace novikoff::ui

#include "ui/spaces/space_plot.hpp"

#include "ui/exports.hpp"
#include "ui/kit/controls.hpp"
#include "ui/plot/captions.hpp"
#include "ui/plot/layers/layers.hpp"

namespace novikoff::ui {
namespace {

bool has_toolbar(const Context& ui) { return ui.shows(Part::view) && !ui.presenting(); }

/// False if it has closed the picture.
bool draw_space_toolbar(const Context& ui) {
  SpaceView& space = ui.screen.space;
  const float side = ImGui::GetFrameHeight() + 2;
  draw_space_menu(ui, true);
  same_line_if_fits(3 * side, 2);
  align_right(3 * side - 2);
  const bool alone = space.shown->alone;
  if (icon_button("space.beside", icon::beside, "Beside the plot", alone ? Look::quiet : Look::chosen))
    space.shown->alone = !alone;
  ImGui::SameLine(0, 2);
  export_menu_here(ui, "space.save", space.name());
  ImGui::SameLine(0, 2);
  if (icon_button("space.close", icon::close, "Close this picture")) space.show({});
  return space.shown.has_value();
}

/// What dragging and the wheel do.
void offer_camera_to_keyboard(SpaceView& space) {
  Camera& camera = space.shown->camera;
  if (Direction typed = space.direction.value_or(Direction()); space.turns()) {
    const bool turned = keyboard_number("space.azimuth", "Turned round, in degrees", typed.azimuth);
    if (keyboard_number("space.elevation", "Seen from above, in degrees", typed.elevation) || turned) {
      space.direction = typed;
      space.turn({});
    }
  }
  if (double typed = camera.zoom; keyboard_number("space.zoom", "Zoom", typed))
    space.zoom(typed / camera.zoom, space.view.middle());
  keyboard_number("space.right", "Shifted right, in frames", camera.shift[0]);
  keyboard_number("space.up", "Shifted up, in frames", camera.shift[1]);
  for (double& shift : camera.shift) shift = std::clamp(shift, -1e6, 1e6);
}

void draw_obstacle(const Context& ui, const Obstacle& obstacle) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  probe::record_area(ui.screen.shows_plot() ? "space" : "plot", {}, at, at + ImGui::GetContentRegionAvail());
  ImGui::Dummy({1, std::max(0.0F, ImGui::GetContentRegionAvail().y / 2 - 70)});
  ImGui::Indent(14);
  paragraph("space.why", obstacle.why);
  const bool permitted =
      obstacle.instead ? ui.shows(Part::view)
                       : std::ranges::all_of(obstacle.commands, [&](const Command& each) { return ui.permits(each); });
  if (permitted && button("space.remedy", obstacle.remedy, {}, Look::primary)) {
    for (const Command& command : obstacle.commands) ui.send(command);
    ui.screen.space.open(obstacle.instead.value_or(ui.screen.space.shown->space));
  }
  ImGui::Unindent(14);
}

Lit lit_on(const Screen& screen) {
  Lit lit{screen.editing.selection, screen.pointed.model};
  if (screen.pointed.point) lit.points.push_back(*screen.pointed.point);
  std::ranges::sort(lit.points);
  return lit;
}

Labels labels_among_marks(const Diagram& diagram, const Lens& lens) {
  std::vector<ImVec2> markers;
  float radius = 4;
  for (const Primitive& shape : diagram.shapes) {
    if (shape.kind != Primitive::Kind::marker) continue;
    markers.push_back(lens.pixel(shape.corners[0]));
    radius = shape.radius;
  }
  const bool crowd = markers.size() > Scatter::most_smooth;
  return {lens.view, crowd ? std::vector<ImVec2>() : markers, radius, crowd};
}

}  // namespace

void SpacePlot::build(const Context& ui) {
  diagram_ = {};
  order_.reset();
  kind_of(ui.screen.space.shown->space).build({ui, diagram_, memory_, motion_.advance(ui)});
  built_at_ = ui.screen.unfinished || ui.screen.moving ? std::optional<std::uint64_t>() : ui.bench.revision();
}

Projection SpacePlot::project(const Context& ui) {
  SpaceView& space = ui.screen.space;
  space.direction.reset();
  if (diagram_.box.flat()) return {};
  suited_ = best_direction(diagram_, suited_);
  const Direction opening = suited_.value_or(usual_direction);
  space.direction = space.shown->camera.direction.value_or(opening);
  const Projection projection(diagram_, *space.direction);
  space.fit(projection.extent(diagram_, opening.elevation));
  return projection;
}

void SpacePlot::draw_diagram(const Context& ui, const Lens& lens) {
  const View& view = lens.view;
  const Clipped clipped(view.min(), view.max());
  const bool flat = diagram_.box.flat();
  const bool gridded = diagram_.frame == Diagram::Frame::grid;
  Labels labels = labels_among_marks(diagram_, lens);
  if (gridded) flat ? draw_grid(view, Pen()) : draw_walls(diagram_, lens);
  if (diagram_.frame == Diagram::Frame::across) draw_grid(view, Pen(), Ticks::across);
  if (diagram_.sphere) draw_sphere(*diagram_.sphere, lens);
  if (!order_) order_.emplace(diagram_.shapes, diagram_.box);
  draw_shapes(order_->back_to_front(lens.projection), lens, lit_on(ui.screen));
  if (diagram_.handle) {
    const ImVec2 at = lens.pixel(diagram_.handle->at);
    const ImVec2 reach(6, 6);
    Pen().box(at - reach, at + reach, palette().card, 3, {palette().accent, 2.5F});
    probe::record_area("space.handle", {}, at - reach, at + reach);
  }
  if (gridded && !flat) label_walls(diagram_, lens, labels);
  for (const auto& [name, words, at, colour] : diagram_.notes) {
    if (view.shows(lens.projection.place(at)))
      labels.beside(widget_name("space.{}", name), lens.pixel(at), 11, {1, -1}, words, colour);
  }
  if (gridded && flat) draw_tick_labels(view, labels);
  if (diagram_.frame == Diagram::Frame::across) draw_tick_labels(view, labels, Ticks::across);
}

void SpacePlot::draw_picture(const Context& ui) {
  SpaceView& space = ui.screen.space;
  const bool moved = space.shown->camera != Camera();
  margins_.place_frame(moved);
  probe::record("space", kind_of(space.shown->space).label);
  if (!ui.screen.shows_plot()) probe::record("plot");
  space.view.set_frame(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());

  if (!gestures_.turning() || built_at_ != ui.bench.revision()) build(ui);
  Projection projection = project(ui);
  const Lens lens{projection, space.view};
  gestures_.read(ui, diagram_, lens);
  if (space.turns()) projection = project(ui);  // a turn is seen in this very frame
  if (!ui.screen.input_only || ui.screen.host.figure_wanted) draw_diagram(ui, lens);

  const bool flat = diagram_.box.flat();
  const auto draw_above = [&] {
    CaptionLine line;
    if (!has_toolbar(ui)) line.add("space.title", phrase(kind_of(space.shown->space).label), palette().muted);
    if (flat) line.add("space.axis.up", diagram_.axes[1], palette().text, "↑ {}");
    line.add("space.caption", diagram_.caption, palette().text);
    line.add("space.remark", diagram_.remark, palette().muted);
    line.finish();
  };
  Pen().box(space.view.min(), space.view.max(), 0, 0, {palette().border, 1});
  margins_.draw(ui, space.view, draw_above, [&] {
    draw_legend_line(ui, space.view, "space.axis.across", flat ? diagram_.axes[0] : "", diagram_.legend);
  });
  if (moved && way_back_button("space.fit", space.view, "Back to the first view")) space.shown->camera = {};
}

void SpacePlot::draw(const Context& ui, float height) {
  const Card card("space", {.height = height, .padding = {10, 6}, .flags = no_scrolling, .always_laid_out = true});
  SpaceView& space = ui.screen.space;
  keyboard::group(kind_of(space.shown->space).label);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 3});
  const bool open = !has_toolbar(ui) || draw_space_toolbar(ui);
  ImGui::PopStyleVar();
  if (!open) return;
  if (const std::pair subject(space.shown->space, ui.scene().data_id); subject != subject_) {
    *this = {};
    subject_ = subject;
  }

  const SpaceKind& kind = kind_of(space.shown->space);
  const std::optional<Obstacle> obstacle = kind.obstacle(ui);
  if (obstacle) {
    diagram_ = {};
    built_at_.reset();
    space.direction.reset();
  }
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 3});
  if (kind.draw_controls != nullptr) kind.draw_controls(ui, diagram_);
  ImGui::PopStyleVar();
  if (!obstacle) offer_camera_to_keyboard(space);
  draw_figure(ui, space.name(), [&] { obstacle ? draw_obstacle(ui, *obstacle) : draw_picture(ui); });
}

}  // namespace novikoff::ui

#include "ui/layout/layout.hpp"

#include "ui/judging/judging_button.hpp"
#include "ui/kit/wrap.hpp"
#include "ui/layout/columns.hpp"

namespace novikoff::ui {
namespace {

constexpr float gap = 8;
constexpr float least_for_two_columns = 640;
constexpr float least_for_three_columns = 900;
/// From these widths, a column starts unfolded and still leaves the plot its share.
constexpr float least_for_settings = 1400;
constexpr float least_for_embedded_results = 1300;
constexpr float least_plot_width = 280;
constexpr float least_with_axes_bar = 470;

/// A column beside the plot. The arrangement keeps whether it is open, and its width, under these names.
struct Side {
  const char *name, *width_name, *label;
  float least;
  float outwards;  ///< the way that its inner edge moves as it grows
};
constexpr Side settings_side{"settings", "settings.width", "Width of the settings", 232, 1};
constexpr Side results_side{"results", "results.width", "Width of the results", 290, -1};

float width_of(const Context& ui, const Side& side, float usual, float most) {
  return std::clamp(ui.screen.arrangement.size(side.width_name, std::round(usual)), side.least,
                    std::max(side.least, most));
}

/// The gap between a side and the plot. Dragging it resizes the side, and a double click takes that back.
void draw_splitter(const Context& ui, const Side& side, float width) {
  Arrangement& arrangement = ui.screen.arrangement;
  ImGui::SameLine(0, 0);
  const std::string name = widget_name("splitter.{}", side.name);
  ImGui::InvisibleButton(name.c_str(), {gap, std::max(1.0F, ImGui::GetContentRegionAvail().y)});
  probe::record(name);
  const ImVec2 middle = (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) / 2;
  const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
  ImGui::GetWindowDrawList()->AddRectFilled(middle - ImVec2(1.5F, 16), middle + ImVec2(1.5F, 16),
                                            lit ? palette().accent : faded(palette().axis, 0.5F), 2);
  if (lit) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (lit && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
    arrangement.forget(side.width_name);
  } else if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2) && ImGui::IsMousePosValid()) {
    arrangement.set_size(side.width_name, width + side.outwards * std::round(ImGui::GetMousePos().x - middle.x));
  }
  keyboard::group("Layout");
  if (double typed = width; keyboard_number(name, side.label, typed)) {
    arrangement.set_size(side.width_name, static_cast<float>(std::clamp(typed, 0.0, 1e4)));
  }
  ImGui::SameLine(0, 0);
}

/// Without a header there is no button to unfold it with.
bool is_open(const Context& ui, const Side& side, bool usually) {
  return !has_header(ui) || (ui.practising() && &side == &results_side) ||
         ui.screen.arrangement.is_open(side.name, usually);
}

bool results_start_open(const Context& ui) {
  return ui.screen.host.whole_page || asks_for_results(ui) || laboratory_open(ui) ||
         ImGui::GetIO().DisplaySize.x >= least_for_embedded_results;
}

void draw_notice(const Screen& screen) {
  if (screen.notice.empty()) return;
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({display.x / 2, 6}, ImGuiCond_Always, {0.5F, 0});
  ImGui::PushStyleColor(ImGuiCol_WindowBg, palette().text);
  ImGui::Begin("notice", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoInputs |
                   ImGuiWindowFlags_NoFocusOnAppearing);
  const std::string& words = screen.notice;
  text(wrapped(words, std::min(620.0F, display.x - 60), Font::body), palette().card);
  probe::record("notice", words);
  ImGui::End();
  ImGui::PopStyleColor();
}

bool has_axes_bar(const Context& ui) {
  return ui.scene().data->features() > 2 && ui.shows(Part::view) && !ui.practising();
}

/// A slice has a further row of controls.
float slice_height(const Context& ui) {
  return has_axes_bar(ui) && axes_in_use(ui).kind == Axes::Kind::slice ? 70.0F : 0.0F;
}

/// In one column, where `below` is wanted for what follows the plot.
float stacked_plot_height(const Context& ui, ImVec2 room, float below, float transport) {
  const bool many = ui.scene().data->many_classes();
  const float least =
      has_axes_bar(ui) ? least_with_axes_bar : (ui.practising() ? 222.0F : 280.0F) + (many ? 130.0F : 0.0F);
  const float tallest = std::max(room.x + (ui.screen.host.whole_page ? 100.0F : 170.0F), 470.0F);
  // Many classes have a longer legend and caption. For them or a slice, only the timeline may be pushed out of view.
  const float wanted = std::clamp(room.y - below, least, tallest) + (many ? 70.0F : 0.0F) + slice_height(ui);
  const float with_step_in_view = room.y - transport + ImGui::GetFrameHeightWithSpacing();
  const float height = with_step_in_view >= least ? std::min(wanted, with_step_in_view) : least + slice_height(ui);
  return std::max(height, Pictures::least_height(ui, room.x));
}

}  // namespace

void Layout::draw(const Context& ui) {
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({});
  ImGui::SetNextWindowSize(display);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {gap, gap - 1});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::Begin("playground", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus |
                   ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar(3);
  if (ui.presenting()) {
    draw_presentation(ui);
  } else if (!has_results(ui) && !has_settings(ui)) {
    draw_header(ui, {});
    draw_plot_column(ui, 0, 0, false);
  } else if (has_header(ui) && display.y < for_pointer(400, 450) && display.x >= 560) {
    draw_sideways(ui);
  } else if (display.x >= least_for_three_columns && has_results(ui) && has_many_settings(ui)) {
    draw_three_columns(ui);
  } else if (display.x >= least_for_two_columns) {
    draw_two_columns(ui);
  } else {
    draw_stack(ui);
  }
  ImGui::End();
  watch_laboratory(ui);
  draw_notice(ui.screen);
}

void Layout::draw_measured_transport(const Context& ui, TransportRoom room) {
  const float top = ImGui::GetCursorPosY();
  draw_transport(ui, room);
  const float height = ImGui::GetCursorPosY() - top;
  if (std::exchange(transport_height_, height) != height) ui.screen.unfinished = true;
}

void Layout::begin_results_column(const Context& ui, const char* name) {
  if (!std::exchange(practising_, ui.practising()) && practising_) ImGui::SetNextWindowScroll({0, 0});
  ImGui::BeginChild(name);
}

void Layout::draw_plot_column(const Context& ui, float width, float laboratory_height, bool with_summary) {
  ImGui::BeginChild("middle", {width, 0}, 0, no_scrolling);
  const float height = ImGui::GetContentRegionAvail().y;
  pictures_.draw(ui, height - transport_height_ - laboratory_height);
  if (laboratory_height > 0) draw_laboratory(ui, laboratory_height - ImGui::GetStyle().ItemSpacing.y);
  draw_measured_transport(ui, {.for_charts = height >= 420 && laboratory_height == 0, .for_summary = with_summary});
  ImGui::EndChild();
}

void Layout::draw_three_columns(const Context& ui) {
  const bool wide_page = ui.screen.host.whole_page && ImGui::GetIO().DisplaySize.x >= least_for_settings;
  const bool settings = is_open(ui, settings_side, wide_page || asks_for_settings(ui));
  const bool results = is_open(ui, results_side, results_start_open(ui));
  const Folds pressed = draw_header(ui, {settings, ui.practising() ? std::optional<bool>() : results});
  if (pressed.settings) ui.screen.arrangement.set_open(settings_side.name, *pressed.settings);
  if (pressed.results) ui.screen.arrangement.set_open(results_side.name, *pressed.results);

  const ImVec2 room = ImGui::GetContentRegionAvail();
  // The laboratory goes under the plot where both have room, and otherwise among the results.
  const bool laboratory_below = laboratory_open(ui) && room.x >= 1200 && room.y >= 720;
  const bool laboratory_beside = laboratory_open(ui) && !laboratory_below;
  const float spare = room.x - least_plot_width - 2 * gap;
  const float left =
      settings ? width_of(ui, settings_side, std::min(0.18F * room.x, 300.0F), spare - results_side.least) : 0;
  const float usual = std::clamp((laboratory_beside ? 0.34F : 0.25F) * room.x, 322.0F, 440.0F);
  const float right = results ? width_of(ui, results_side, usual, spare - left) : 0;

  if (settings) {
    ImGui::BeginChild("settings", {left, 0});
    draw_settings(ui);
    ImGui::EndChild();
    draw_splitter(ui, settings_side, left);
  }
  draw_plot_column(ui, results ? -right - gap : 0, laboratory_below ? std::min(std::round(0.42F * room.y), 420.0F) : 0,
                   !results);
  if (!results) return;
  draw_splitter(ui, results_side, right);
  begin_results_column(ui, "results");
  draw_results(ui, laboratory_beside);
  ImGui::EndChild();
}

void Layout::draw_two_columns(const Context& ui) {
  const bool open = is_open(ui, results_side, results_start_open(ui) || asks_for_settings(ui));
  bool& on_settings = ui.screen.panels.on_settings;
  const Folds pressed = draw_header(ui, {has_two_tabs(ui) ? open && on_settings : std::optional<bool>(),
                                         ui.practising() ? std::optional<bool>() : open});
  if (pressed.settings) on_settings = *pressed.settings;
  if (pressed.settings == true) ui.screen.arrangement.set_open(results_side.name, true);
  if (pressed.results) ui.screen.arrangement.set_open(results_side.name, *pressed.results);

  const float room = ImGui::GetContentRegionAvail().x;
  const float usual = has_results(ui) ? std::clamp(0.38F * room, 312.0F, 400.0F) : 0;
  const float side = width_of(ui, results_side, usual, room - least_plot_width - gap);
  draw_plot_column(ui, open ? -side - gap : 0, 0, !open);
  if (!open) return;
  draw_splitter(ui, results_side, side);
  begin_results_column(ui, "side");
  draw_in_one_column(ui);
  ImGui::EndChild();
}

void Layout::draw_stack(const Context& ui) {
  draw_header(ui, {});
  begin_results_column(ui, "stack");
  const ImVec2 room = ImGui::GetContentRegionAvail();
  // A few panels are shown whole. Of many, enough is shown to invite a scroll.
  const float glimpse = ui.shows(Part::details) || laboratory_open(ui) ? 340 : under_plot_;
  const bool foldable = has_header(ui) && !asks_for_results(ui) && !asks_for_settings(ui);
  const float below = transport_height_ + (foldable ? ImGui::GetFrameHeightWithSpacing() : glimpse);
  pictures_.draw(ui, stacked_plot_height(ui, room, below, transport_height_));
  draw_measured_transport(ui, {.for_charts = true, .for_summary = foldable});
  const float top = ImGui::GetCursorPosY();
  draw_in_one_column(ui);
  // It only grows, so that the plot holds still from step to step.
  if (std::exchange(stack_size_, room) != room) under_plot_ = 0;
  if (!ImGui::IsAnyMouseDown()) under_plot_ = std::max(under_plot_, ImGui::GetCursorPosY() - top);
  ImGui::EndChild();
}

void Layout::draw_sideways(const Context& ui) {
  const float side = std::min(330.0F, ImGui::GetContentRegionAvail().x / 2 + 30);
  // A slice's controls and caption would leave the points a sliver, so that plot scrolls instead.
  const float least = slice_height(ui) > 0 ? least_with_axes_bar + slice_height(ui) : 0;
  ImGui::BeginChild("middle", {-side - gap, 0}, 0, least > 0 ? 0 : no_scrolling);
  pictures_.draw(ui, std::max(least, ImGui::GetContentRegionAvail().y));
  ImGui::EndChild();
  ImGui::SameLine(0, gap);
  begin_results_column(ui, "side");
  draw_header(ui, {});
  draw_transport(ui, {.for_charts = true});
  draw_in_one_column(ui);
  ImGui::EndChild();
}

void Layout::draw_presentation(const Context& ui) {
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const bool beside = room.x > room.y;
  const ImVec2 plot =
      beside ? ImVec2(room.x - std::clamp(0.3F * room.x, 290.0F, 330.0F) - gap, 0) : ImVec2(0, 0.64F * room.y);
  ImGui::BeginChild("middle", plot, 0, no_scrolling);
  pictures_.draw(ui, ImGui::GetContentRegionAvail().y);
  ImGui::EndChild();
  if (beside) ImGui::SameLine(0, gap);
  ImGui::BeginChild("presenter", {}, 0, no_scrolling);
  draw_presenter_bar(ui);
  // Charts of many runs need the room more than the one run needs its buttons.
  const bool steps = !shows_lab_tab(ui, LabTab::repeat) && !shows_lab_tab(ui, LabTab::learning_curve);
  ImGui::BeginChild("results", {0, std::max(1.0F, ImGui::GetContentRegionAvail().y - (steps ? transport_height_ : 0))});
  draw_results(ui, laboratory_open(ui));
  ImGui::EndChild();
  if (steps) draw_measured_transport(ui, {});
  ImGui::EndChild();
}

}  // namespace novikoff::ui

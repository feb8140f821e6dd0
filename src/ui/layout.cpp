#include "ui/layout.hpp"

#include "ui/kit/wrap.hpp"
#include "ui/panels/panels.hpp"

namespace novikoff::ui {
namespace {

constexpr float gap = 8;
constexpr float least_for_two_columns = 640;
constexpr float least_for_three_columns = 900;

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

void draw_settings(const Context& ui) {
  draw_data_panel(ui);
  draw_algorithm_panel(ui);
  if (ui.shows(Part::points)) draw_points_panel(ui);
}

void draw_run_panels(const Context& ui) {
  if (ui.shows(Part::explanation)) draw_step_card(ui);
  if (ui.shows(Part::details)) draw_details(ui);
}

bool laboratory_open(const Context& ui) { return ui.screen.panels.laboratory && ui.shows(Part::laboratory); }

bool has_results(const Context& ui) {
  return ui.screen.host.parts.has_any({Part::bound, Part::explanation, Part::details}) || laboratory_open(ui);
}

bool has_settings(const Context& ui) {
  const Parts& parts = ui.screen.host.parts;
  return parts.has_any({Part::points, Part::preset, Part::generator, Part::algorithm}) ||
         std::ranges::any_of(settings(), [&](const Setting& setting) { return parts.has(setting); });
}

/// Enough for a column, or a tab, of their own.
bool has_many_settings(const Context& ui) {
  return ui.shows(Part::points) || (ui.shows(Part::preset) && ui.shows(Part::algorithm));
}

/// Every panel but the plot's, one under another.
void draw_in_one_column(const Context& ui) {
  const bool tabbed = has_many_settings(ui) && ui.screen.host.parts.has_any({Part::explanation, Part::details});
  if (!has_many_settings(ui)) draw_settings(ui);
  if (ui.shows(Part::bound)) draw_bound_card(ui);
  if (laboratory_open(ui))
    draw_laboratory(ui, ui.shows(Part::bound) ? 560 : std::max(400.0F, ImGui::GetContentRegionAvail().y));
  static constexpr std::array sections{Option{"run", "This step"}, Option{"settings", "Data and algorithm"}};
  if (tabbed) tabs("section", sections, ui.screen.panels.narrow_tab);
  if (has_many_settings(ui) && (!tabbed || ui.screen.panels.narrow_tab == 1)) {
    draw_settings(ui);
  } else {
    draw_run_panels(ui);
  }
}

}  // namespace

void Layout::draw(const Context& ui) {
  ImGui::SetNextWindowPos({});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {gap, gap - 1});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::Begin("playground", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus |
                   ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar(3);
  draw_header(ui);
  const float width = ImGui::GetIO().DisplaySize.x;
  if (!has_results(ui) && !has_settings(ui)) {
    draw_plot_column(ui, 0, 0);
  } else if (width >= least_for_three_columns && has_results(ui) && has_many_settings(ui)) {
    draw_three_columns(ui);
  } else if (width >= least_for_two_columns) {
    draw_two_columns(ui);
  } else {
    draw_stack(ui);
  }
  ImGui::End();
  watch_laboratory(ui);
  draw_notice(ui.screen);
}

void Layout::draw_measured_transport(const Context& ui, bool room_for_charts) {
  const float top = ImGui::GetCursorPosY();
  draw_transport(ui, room_for_charts);
  const float height = ImGui::GetCursorPosY() - top;
  if (std::exchange(transport_height_, height) != height) ui.screen.unfinished = true;
}

void Layout::draw_plots(const Context& ui, float height) {
  Screen& screen = ui.screen;
  plots_.resize(screen.plots.size());
  if (plots_.size() == 1) {
    plots_.front().draw(ui, height);
    return;
  }
  const auto count = static_cast<float>(plots_.size());
  const float width = (ImGui::GetContentRegionAvail().x - gap * (count - 1)) / count;
  std::size_t chosen = screen.current_plot;
  for (std::size_t k = 0; k < plots_.size(); ++k) {
    if (k > 0) ImGui::SameLine(0, gap);
    ImGui::BeginChild(widget_name("plot.{}", k).c_str(), {width, height}, 0, ImGuiWindowFlags_NoScrollbar);
    screen.current_plot = k;
    plots_[k].draw(ui, height);
    const auto within = ImGuiHoveredFlags_ChildWindows | ImGuiHoveredFlags_AllowWhenBlockedByActiveItem;
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && ImGui::IsWindowHovered(within)) chosen = k;
    ImGui::EndChild();
  }
  screen.current_plot = chosen;
}

void Layout::draw_plot_column(const Context& ui, float width, float laboratory_height) {
  ImGui::BeginChild("middle", {width, 0}, 0, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  const float height = ImGui::GetContentRegionAvail().y;
  draw_plots(ui, height - transport_height_ - laboratory_height);
  if (laboratory_height > 0) draw_laboratory(ui, laboratory_height - ImGui::GetStyle().ItemSpacing.y);
  draw_measured_transport(ui, height >= (ui.screen.host.whole_page ? 560.0F : 440.0F) && laboratory_height == 0);
  ImGui::EndChild();
}

void Layout::draw_three_columns(const Context& ui) {
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const float left = std::clamp(std::round(0.2F * room.x), 238.0F, 320.0F);
  // The laboratory goes under the plot where both have room, and otherwise in place of the step's explanation.
  const bool laboratory_below = laboratory_open(ui) && room.x >= 1200 && room.y >= 680;
  const bool laboratory_beside = laboratory_open(ui) && !laboratory_below;
  const float right = std::clamp(std::round((laboratory_beside ? 0.34F : 0.27F) * room.x), 322.0F, 460.0F);

  ImGui::BeginChild("settings", {left, 0});
  draw_settings(ui);
  ImGui::EndChild();

  ImGui::SameLine(0, gap);
  draw_plot_column(ui, room.x - left - right - 2 * gap,
                   laboratory_below ? std::min(std::round(0.42F * room.y), 420.0F) : 0);

  ImGui::SameLine(0, gap);
  ImGui::BeginGroup();
  if (ui.shows(Part::bound)) draw_bound_card(ui);  // outside the part that scrolls: it is always in view
  ImGui::BeginChild("explanation");
  if (laboratory_beside) {
    draw_laboratory(ui, std::max(260.0F, ImGui::GetContentRegionAvail().y));
  } else {
    draw_run_panels(ui);
  }
  ImGui::EndChild();
  ImGui::EndGroup();
}

void Layout::draw_two_columns(const Context& ui) {
  const float room = ImGui::GetContentRegionAvail().x;
  const float side = has_results(ui) ? std::clamp(std::round(0.42F * room), 312.0F, 420.0F) : 270;
  draw_plot_column(ui, room - side - gap, 0);
  ImGui::SameLine(0, gap);
  ImGui::BeginChild("side");
  draw_in_one_column(ui);
  ImGui::EndChild();
}

void Layout::draw_stack(const Context& ui) {
  ImGui::BeginChild("stack");
  const ImVec2 room = ImGui::GetContentRegionAvail();
  // The first panel shows enough of itself to be read, and to invite a scroll.
  const float height = std::max(280.0F, std::min(room.y - transport_height_ - 190, room.x + 120));
  const bool has_axes_bar = ui.scene().data->features() > 2 && ui.shows(Part::view);
  draw_plots(ui, height + (has_axes_bar ? 70.0F : 0.0F));
  draw_measured_transport(ui, false);
  draw_in_one_column(ui);
  ImGui::EndChild();
}

}  // namespace novikoff::ui

#include "ui/layout/pictures.hpp"

namespace novikoff::ui {
namespace {

constexpr float gap = 8;
constexpr float least_width = 280;
constexpr float least_stacked_height = 330;

bool shows_pinned_plot(const Context& ui) {
  return ui.screen.shows_plot() && ui.screen.side_by_side && ui.bench.pinned() != nullptr && !ui.practising();
}

float count_of(const Context& ui) {
  return (ui.screen.shows_plot() ? 1.0F : 0.0F) + (shows_pinned_plot(ui) ? 1.0F : 0.0F) +
         (ui.screen.space.shown ? 1.0F : 0.0F);
}

}  // namespace

float Pictures::least_height(const Context& ui, float width) {
  const float count = count_of(ui);
  return count > 1 && width < count * least_width ? count * least_stacked_height : 0;
}

/// It shows what the main plot does. Panning or zooming it moves that plot, which it then follows.
void Pictures::draw_pinned_plot(const Context& ui, float height) {
  auto& [first, second] = ui.screen.plots;
  second.axes = first.axes;
  second.layers = first.layers;
  if (first.view != first.fitted_view) {
    second.view.show(first.view.window());
  } else if (second.view != second.fitted_view) {
    second.fit_wanted = true;
  }
  const Window before = second.view.window();
  ui.screen.current_plot = 1;
  pinned_plot_.draw(ui.pinned(), height);
  ui.screen.current_plot = 0;
  if (second.pointer && second.view.window() != before && second.view != second.fitted_view)
    first.view.show(second.view.window());
}

void Pictures::draw(const Context& ui, float height) {
  ui.screen.space.room_beside = ImGui::GetContentRegionAvail().x >= 2 * least_width;
  const ImVec2 room(ImGui::GetContentRegionAvail().x, height);
  const float count = count_of(ui);
  const bool stacked = least_height(ui, room.x) > 0 && room.y > room.x / 1.2F;
  const auto share = [&](float whole) { return std::floor((whole - gap * (count - 1)) / count); };
  const ImVec2 size = stacked ? ImVec2(room.x, share(room.y)) : ImVec2(share(room.x), room.y);
  bool started = false;
  const auto place = [&](const char* name, bool wanted, const auto& draw_picture) {
    if (!wanted) return;
    if (std::exchange(started, true) && !stacked) ImGui::SameLine(0, gap);
    ImGui::BeginChild(name, size, 0, no_scrolling);
    draw_picture();
    ImGui::EndChild();
  };
  // A menu in the first may open or close the others. They wait for the next frame, which has their sizes.
  const bool with_space = ui.screen.space.shown.has_value();
  const bool with_pinned = shows_pinned_plot(ui);
  place("main", ui.screen.shows_plot(), [&] { plot_.draw(ui, size.y); });
  place("pinned", with_pinned, [&] { draw_pinned_plot(ui, size.y); });
  place("space", with_space && ui.screen.space.shown, [&] { space_.draw(ui, size.y); });
}

}  // namespace novikoff::ui

#include "ui/app.hpp"

#include <imgui_internal.h>

#include "ui/kit/controls.hpp"
#include "ui/kit/glyphs.hpp"

namespace novikoff::ui {

App::App(FontFiles fonts) : fonts_(std::move(fonts)) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
}

App::~App() { ImGui::DestroyContext(); }

/// Larger text is the same layout on a smaller, denser display.
bool App::set_display(ImVec2 size, float pixel_ratio) {
  ImGuiIO& io = ImGui::GetIO();
  const float density = pixel_ratio * screen_.text_scale;
  if (io.DisplaySize != size / screen_.text_scale) invalidate();
  io.DisplaySize = size / screen_.text_scale;
  io.DisplayFramebufferScale = {density, density};
  if (std::exchange(density_, density) == density && !glyphs::stale()) return false;
  build_fonts(fonts_, std::min(density, 4.0F));
  invalidate();
  return true;
}

void App::frame(float seconds) {
  if (input_pending() || bench_.busy() || bench_.playing()) invalidate();
  frames_wanted_ = std::max(0, frames_wanted_ - 1);
  const bool dark = screen_.dark;
  apply_theme(dark, screen_.touch);
  ImGui::GetIO().DeltaTime = std::max(seconds, 1e-5F);
  ImGui::NewFrame();
  probe::begin_frame();
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) screen_.notice.clear();
  screen_.in_first_cell = screen_.in_last_cell = false;

  // Whatever one press of the pointer does is one step of undo.
  const bool pressed = ImGui::IsAnyMouseDown();
  if (pressed && !in_gesture_) outbox_.emplace_back(Action::begin_gesture);
  layout_.draw({bench_, screen_, outbox_});
  if (!pressed && in_gesture_) outbox_.emplace_back(Action::end_gesture);
  in_gesture_ = pressed;

  ImGui::Render();
  if (glyphs::end_frame()) invalidate();
  if (auto error = take_typing_error()) screen_.notice = *std::move(error);
  if (std::exchange(screen_.unfinished, false) || screen_.dark != dark || screen_.fit_wanted) invalidate();
  apply_commands();
}

Result<void> App::apply(const Command& command) {
  invalidate();
  const Scene before = bench_.scene();
  return bench_.apply(command).transform([&] {
    screen_.follow(data_change(before, bench_.scene()));
    const std::size_t points = before.data->size();
    if (screen_.select_added && bench_.scene().data->size() > points) screen_.selection = {points};
    const auto* action = std::get_if<Action>(&command);
    if (action != nullptr && (*action == Action::undo || *action == Action::redo)) screen_.fit_if_lost = true;
  });
}

Result<void> App::request(const Command& command) {
  if (permits(screen_.parts, bench_.scene(), command)) return apply(command);
  return fail(ErrorCode::option, "That is turned off in this figure.");
}

void App::apply_commands() {
  for (const Command& command : std::exchange(outbox_, {})) {
    if (!permits(screen_.parts, bench_.scene(), command)) continue;
    if (const auto applied = apply(command); !applied) screen_.notice = applied.error().message;
  }
  screen_.select_added = false;
}

Viewpoint App::viewpoint() const {
  Viewpoint now{screen_.window_wanted, screen_.axes, screen_.layers, screen_.detail};
  if (!now.window && !screen_.fit_wanted && screen_.view != screen_.fitted_view) now.window = screen_.view.window();
  if (screen_.laboratory) now.laboratory = screen_.lab.tab;
  return now;
}

void App::look(const Viewpoint& viewpoint) {
  screen_.window_wanted = viewpoint.window;
  screen_.fit_wanted = !viewpoint.window;
  screen_.axes = viewpoint.axes;
  screen_.layers = viewpoint.layers;
  screen_.detail = viewpoint.detail;
  screen_.laboratory = viewpoint.laboratory.has_value();
  screen_.lab.tab = viewpoint.laboratory.value_or(screen_.lab.tab);
  outbox_.emplace_back(RunRival{viewpoint.layers.other});
  apply_commands();
}

bool App::input_pending() { return !GImGui->InputEventsQueue.empty(); }

void App::drain_input() {
  while (input_pending()) frame(0);
}

/// Keys act at once and in order, however slowly frames are drawn.
bool App::key(const Key& key) {
  drain_input();
  if (ImGui::GetInputTextState(ImGui::GetActiveID())) {
    // Dear ImGui would go round to the table's other end, and what is typed next would overwrite it.
    const bool leaves_table = key.name == "Tab" && (key.shift ? screen_.in_first_cell : screen_.in_last_cell);
    const bool used = type_key(leaves_table ? Key{"Enter"} : key);
    drain_input();
    frame(0);  // Tab reaches the next field a frame later
    return used;
  }
  if (key.name == "Escape" && !GImGui->OpenPopupStack.empty()) {
    ImGui::ClosePopupToLevel(0, true);
    invalidate();
    return true;
  }
  if (!run_shortcut({bench_, screen_, outbox_}, key)) return false;
  screen_.notice.clear();
  invalidate();
  apply_commands();
  return true;
}

void App::paste(const std::string& text) {
  ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, false);
  ImGui::GetIO().AddInputCharactersUTF8(text.substr(0, text.find_first_of("\r\n\t")).c_str());
  drain_input();
}

bool App::wants_frame() const {
  const bool tooltip_due = GImGui->HoverItemDelayId != 0 && GImGui->HoverItemDelayTimer < 1;
  return frames_wanted_ > 0 || input_pending() || bench_.busy() || bench_.playing() || tooltip_due;
}

}  // namespace novikoff::ui

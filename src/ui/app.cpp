#include "ui/app.hpp"

#include <imgui_internal.h>

#include <tuple>
#include "ui/kit/browser_text.hpp"
#include "ui/kit/controls.hpp"
#include "ui/kit/glyphs.hpp"
#include "ui/outbox.hpp"
#include "ui/text_scale.hpp"
#include "workbench/document/presets.hpp"

namespace novikoff::ui {
namespace {

bool waits_for_file(const Command& command) {
  const auto* load = std::get_if<edit::LoadPreset>(std::get_if<Edit>(&command));
  const Preset* preset = load ? find_preset(load->id) : nullptr;
  return preset != nullptr && !preset->available();
}

bool has_random_line(const Scene& scene) { return scene.recipe && scene.recipe->shape == Shape::target; }

bool may_change_scene(const Command& command) {
  const auto* action = std::get_if<Action>(&command);
  return action != nullptr ? *action == Action::undo || *action == Action::redo
                           : !std::holds_alternative<Seek>(command);
}

/// For a key that is put off, whose use is not yet known. Tab, the keys from F1 on and most with Ctrl are the
/// browser's.
bool may_be_ours(const Key& key, bool typing) {
  if (key.command) return key.name.size() == 1 && std::string_view(typing ? "aAcCxXyYzZ" : "aAyYzZ").contains(key.name);
  return key.name == "Tab" ? typing : key.name.size() == 1 || !key.name.starts_with('F');
}

}  // namespace

App::App(FontFiles fonts) : fonts_(std::move(fonts)) {
  keyboard::set_listing(false);
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
}

App::~App() { ImGui::DestroyContext(); }

/// Larger text is the same layout on a smaller, denser display.
bool App::set_display(ImVec2 size, float pixel_ratio) {
  ImGuiIO& io = ImGui::GetIO();
  Appearance& look = screen_.appearance;
  look.scale = look.presenting ? std::max(look.text_scale, presenting_scale(size.x, size.y)) : look.text_scale;
  const float density = pixel_ratio * look.scale;
  if (io.DisplaySize != size / look.scale) invalidate();
  io.DisplaySize = size / look.scale;
  io.DisplayFramebufferScale = {density, density};
  if (std::exchange(density_, density) == density && !glyphs::stale() && !browser_text::stale()) return false;
  build_fonts(fonts_, std::min(density, 4.0F));
  invalidate();
  return true;
}

void App::frame(float seconds) {
  if (input_pending() || busy() || bench_.playing()) invalidate();
  frames_wanted_ = std::max(0, frames_wanted_ - 1);
  const bool dark = screen_.appearance.dark;
  apply_theme(dark, screen_.appearance.touch);
  ImGui::GetIO().DeltaTime = std::max(seconds, 1e-5F);
  ImGui::NewFrame();
  const bool pressed = ImGui::IsAnyMouseDown();
  if (pressed && !in_gesture_) finish_waiting();
  show_classes(bench_.scene().data->classes(), bench_.analysis().problem());
  probe::begin_frame();
  keyboard::begin_frame();
  screen_.begin_frame();
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) screen_.notice.clear();

  // Whatever one press of the pointer does is one step of undo.
  if (pressed && !in_gesture_) outbox_.emplace_back(Action::begin_gesture);
  layout_.draw(context());
  if (!pressed && in_gesture_) outbox_.emplace_back(Action::end_gesture);
  in_gesture_ = pressed;
  if (waiting() && !pressed) ImGui::SetMouseCursor(waiting_cursor);

  ImGui::Render();
  browser_text::end_frame();
  if (glyphs::end_frame() || browser_text::stale()) invalidate();
  if (auto error = take_typing_error()) screen_.notice = *std::move(error);
  if (std::exchange(screen_.unfinished, false) || screen_.appearance.dark != dark ||
      (screen_.plot().fit_wanted && screen_.shows_plot()) || screen_.host.figure_wanted ||
      screen_.pointed != screen_.pointed_at)
    invalidate();
  apply_commands();
}

Result<void> App::apply(const Command& command, std::optional<PreparedChange> prepared) {
  finish_waiting();
  return carry_out(command, std::move(prepared));
}

Result<void> App::carry_out(const Command& command, std::optional<PreparedChange> prepared) {
  invalidate();
  if (waits_for_file(command)) {
    screen_.host.requests.emplace_back("preset.fetch");
    return {};
  }
  if (may_change_scene(command)) ++changes_;
  const Scene before = bench_.scene();
  return (prepared ? bench_.apply(command, *std::move(prepared)) : bench_.apply(command)).transform([&] {
    match_reference_run();
    screen_.follow(data_change(before, bench_.scene()));
    if (before.training != bench_.scene().training || !before.same_points(bench_.scene())) screen_.homework.outdate();
    if (const auto* edit = std::get_if<Edit>(&command); edit && before.data_id != bench_.scene().data_id)
      match_scatter(*edit);
    match_class_of_new_points(command);
    if (has_random_line(before) != has_random_line(bench_.scene()))
      screen_.plot().layers.target = has_random_line(bench_.scene());
    const std::size_t points = before.data->size();
    if (screen_.editing.select_added && bench_.scene().data->size() > points) screen_.editing.selection = {points};
    const auto* action = std::get_if<Action>(&command);
    if (action != nullptr && (*action == Action::undo || *action == Action::redo)) screen_.plot().fit_if_lost = true;
  });
}

Result<void> App::request(const Command& command) {
  if (!context().permits(command)) return fail(ErrorCode::option, "That is turned off in this figure.");
  if (must_put_off()) {
    put_off([this, command] { report(request(command)); });
    return {};
  }
  if (!bench_.takes_long(command)) return carry_out(command, {});
  outbox_.insert(outbox_.begin(), command);
  return begin_preparing();
}

/// A whole scene brings its own view.
void App::match_scatter(const Edit& edit) {
  if (std::holds_alternative<edit::ReplaceScene>(edit) || !screen_.host.parts.has(Part::view)) return;
  const bool three = bench_.scene().data->features() == 3;
  if (three && !screen_.space.shown) screen_.space.open(Space::scatter);
  if (!three && screen_.space.is(Space::scatter)) screen_.space.show({});
}

void App::match_class_of_new_points(const Command& command) {
  const std::size_t classes = bench_.scene().data->classes();
  const auto* edit = std::get_if<Edit>(&command);
  if (edit != nullptr && std::holds_alternative<edit::AddClass>(*edit)) screen_.editing.of_class = classes - 1;
  if (screen_.editing.of_class >= classes) screen_.editing.of_class = 1;
}

void App::match_reference_run() {
  const bool wanted = screen_.plot().layers.other && bench_.scene().training.learner().maximises_margin;
  if (wanted == bench_.is_open(RunId::reference)) return;
  std::ignore = bench_.apply(KeepReference{wanted});  // the default settings suit any points
  invalidate();
}

void App::report(const Result<void>& outcome) {
  if (!outcome) screen_.notice = text_of(outcome.error().translatable);
}

void App::apply_commands() {
  while (!outbox_.empty() && !waiting()) {
    const Command& first = outbox_.front();
    const bool permitted = context().permits(first);
    if (permitted && bench_.takes_long(first)) {
      report(begin_preparing());
    } else {
      if (permitted) report(carry_out(first, {}));
      outbox_.erase(outbox_.begin());
    }
  }
  merge_last(outbox_);
  if (waiting()) return;
  match_reference_run();
  screen_.editing.select_added = false;
}

[[gnu::noinline]] Result<void> App::begin_preparing() {
  invalidate();
  preparing_ = bench_.prepare(outbox_.front());
  Budget moment(200'000);  // most changes of a setting need no more
  return go_on_preparing(moment);
}

[[gnu::noinline]] Result<void> App::go_on_preparing(Budget& budget) {
  if (!preparing_->advance(budget)) return {};
  Result<PreparedChange> prepared = (*std::exchange(preparing_, std::nullopt)).result();
  const Command command = std::move(outbox_.front());
  outbox_.erase(outbox_.begin());
  if (!prepared) return std::unexpected(prepared.error());
  const std::size_t points = bench_.scene().data->size();
  return carry_out(command, *std::move(prepared)).transform([&] {
    if (const auto* deletion = std::get_if<edit::DeletePoints>(std::get_if<Edit>(&command)))
      renumber_strokes(outbox_, *deletion, points);
  });
}

void App::put_off(std::function<void()> input) {
  put_off_.push_back(std::move(input));
  invalidate();
}

bool App::catch_up() {
  if (waiting() || !is_behind()) return false;
  const std::function<void()> input = std::move(put_off_.front());
  put_off_.erase(put_off_.begin());
  catching_up_ = true;
  input();
  catching_up_ = false;
  return true;
}

void App::advance(Budget& budget) {
  if (waiting()) {
    report(go_on_preparing(budget));
    apply_commands();
  } else {
    bench_.advance(budget);
  }
}

void App::finish_waiting() {
  for (Budget budget = Budget::unlimited(); waiting();) advance(budget);
}

Viewpoint App::viewpoint() const {
  Viewpoint now{screen_.plot().window_wanted, screen_.plot().axes, screen_.plot().layers, screen_.panels.detail};
  if (!now.window && !screen_.plot().fit_wanted && screen_.plot().view != screen_.plot().fitted_view)
    now.window = screen_.plot().view.window();
  if (screen_.panels.laboratory) now.laboratory = screen_.panels.lab.tab;
  now.space = screen_.space.shown;
  now.side_by_side = screen_.side_by_side && bench_.pinned() != nullptr;
  now.exact = screen_.homework.exact;
  now.practice = screen_.homework.practice;
  if (now.laboratory == LabTab::repeat) now.measure = screen_.panels.lab.measure;
  return now;
}

void App::look(const Viewpoint& viewpoint) {
  screen_.plot().window_wanted = viewpoint.window;
  screen_.plot().fit_wanted = !viewpoint.window;
  screen_.plot().axes = viewpoint.axes;
  screen_.plot().layers = viewpoint.layers;
  screen_.space.show(viewpoint.space);
  screen_.side_by_side = viewpoint.side_by_side;
  screen_.panels.detail = viewpoint.detail;
  screen_.panels.laboratory = viewpoint.laboratory.has_value();
  screen_.panels.results_wanted = viewpoint.detail || viewpoint.laboratory || bench_.pinned() != nullptr;
  screen_.panels.lab.tab = viewpoint.laboratory.value_or(screen_.panels.lab.tab);
  screen_.panels.lab.measure = viewpoint.measure;
  screen_.homework.exact = viewpoint.exact;
  screen_.practise(viewpoint.practice);
  apply_commands();
}

bool App::input_pending() { return !GImGui->InputEventsQueue.empty(); }

void App::drain_input() {
  while (input_pending()) frame(0);
}

/// Keys act in order, and at once unless a command waits, however slowly frames are drawn.
bool App::key(const Key& key) {
  drain_input();
  const bool typing = ImGui::GetInputTextState(ImGui::GetActiveID()) != nullptr;
  if (must_put_off()) {
    put_off([this, key, name = std::string(key.name)] { this->key({name, key.command, key.shift}); });
    return may_be_ours(key, typing);
  }
  finish_waiting();
  if (typing && screen_.appearance.presenting && (key.name == "PageDown" || key.name == "PageUp")) {
    ImGui::ClearActiveID();  // a clicker has no other way out of a field
  } else if (typing) {
    // Dear ImGui would go round to the table's other end, and what is typed next would overwrite it.
    const bool leaves_table =
        key.name == "Tab" && (key.shift ? screen_.editing.in_first_cell : screen_.editing.in_last_cell);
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
  if (!run_shortcut(context(), key)) return false;
  screen_.notice.clear();
  invalidate();
  apply_commands();
  return true;
}

void App::operate(const std::string& control, const std::string& value) {
  drain_input();
  if (must_put_off()) {
    put_off([this, control, value] { operate(control, value); });
    return;
  }
  finish_waiting();
  screen_.notice.clear();
  keyboard::operate(control, value);
  for (int k = 0; k < settling_frames; ++k) frame(0);
  invalidate();
}

void App::paste(const std::string& text) {
  if (is_behind()) {
    put_off([this, text] { paste(text); });
    return;
  }
  ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, false);
  ImGui::GetIO().AddInputCharactersUTF8(text.substr(0, text.find_first_of("\r\n\t")).c_str());
  drain_input();
}

bool App::wants_frame() const {
  const bool tooltip_due = GImGui->HoverItemDelayId != 0 && GImGui->HoverItemDelayTimer < 1;
  return frames_wanted_ > 0 || input_pending() || busy() || bench_.playing() || screen_.moving || tooltip_due;
}

}  // namespace novikoff::ui

// The playground as JavaScript sees it. Positions are CSS pixels from the canvas's corner.
#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include <algorithm>
#include <cfloat>

#include "renderer.hpp"
#include "state.hpp"

namespace novikoff {
namespace {

using emscripten::val;

class Playground {
 public:
  /// `host` has copy(text) and download(name, text).
  Playground(const std::string& canvas, const val& fonts, val host)
      : app_({fonts["regular"].as<std::string>(), fonts["bold"].as<std::string>(), fonts["symbols"].as<std::string>(),
              fonts["icons"].as<std::string>()}),
        renderer_(canvas),
        host_(std::move(host)) {
    ImGui::GetIO().ClipboardUserData = &host_;
    ImGui::GetIO().SetClipboardTextFn = [](void* to, const char* text) {
      static_cast<val*>(to)->call<void>("copy", val::u8string(text));
    };
  }

  [[nodiscard]] bool usable() const { return renderer_.usable(); }

  /// True if another frame is wanted.
  bool frame(float width, float height, float pixel_ratio, float seconds) {
    if (app_.set_display({width, height}, pixel_ratio)) renderer_.reload();
    const double entered = emscripten_get_now();
    const float scale = app_.screen().text_scale;
    app_.drain_input();
    app_.bench().tick(seconds);
    // Where the browser itself is slow between frames, a longer slice costs little smoothness and saves many frames.
    work(std::clamp(0.4 * (1000 * seconds - own_time_), usual_slice, 30.0));
    const double started = emscripten_get_now();
    app_.frame(seconds);
    // While it is cheap, let the panels settle before anything is shown.
    while (app_.settling() && !app_.bench().busy() && emscripten_get_now() < started + 4) app_.frame(0);
    renderer_.draw();
    if (!app_.bench().run()) work();
    for (const ui::Download& file : std::exchange(app_.screen().downloads, {}))
      host_.call<void>("download", file.name, file.contents);
    own_time_ = emscripten_get_now() - entered;
    return app_.wants_frame() || app_.screen().text_scale != scale;
  }

  void context_restored() {
    renderer_.reload();
    app_.invalidate();
  }

  void move_pointer(float x, float y, bool touch, bool shift) {
    ImGuiIO& io = ImGui::GetIO();
    io.AddMouseSourceEvent(touch ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
    io.AddKeyEvent(ImGuiMod_Ctrl, false);
    io.AddKeyEvent(ImGuiMod_Shift, shift);
    io.AddMousePosEvent(x / app_.screen().text_scale, y / app_.screen().text_scale);
  }

  /// A press or release takes effect before this returns, so `state` is never behind a click.
  void press_pointer(int button, bool down) {
    settle();
    ImGui::GetIO().AddMouseButtonEvent(button, down);
    settle();
  }

  void leave() {
    ImGui::GetIO().AddMousePosEvent(-FLT_MAX, -FLT_MAX);
    app_.invalidate();
  }

  void turn_wheel(float notches) {
    ImGui::GetIO().AddMouseWheelEvent(0, notches);
    app_.invalidate();
  }

  bool key(const std::string& name, bool command, bool shift) {
    const bool used = app_.key({name, command, shift});
    if (used) work();
    return used;
  }

  void paste(const std::string& text) { app_.paste(text); }
  void set_dark(bool dark) {
    app_.screen().dark = dark;
    app_.invalidate();
  }

  /// The reason for a refusal, or nothing.
  std::string open_preset(const std::string& id) {
    const Result<void> opened = app_.bench().apply(edit::LoadPreset{id});
    app_.bench().forget_history();
    ui::Screen& screen = app_.screen();
    screen.notice = opened ? "" : opened.error().message;
    screen.selection.clear();
    screen.fit_wanted = true;
    app_.invalidate();
    work();
    return screen.notice;
  }

  val state() { return state_of(app_.bench()); }
  val widgets() { return widgets_of(app_.screen()); }

  val to_canvas(double x, double y) {
    const ImVec2 at = app_.screen().view.to_screen({x, y}) * app_.screen().text_scale;
    return val::array(std::vector{at.x, at.y});
  }

  [[nodiscard]] static std::string cursor() {
    switch (ImGui::GetMouseCursor()) {
      case ImGuiMouseCursor_TextInput: return "text";
      case ImGuiMouseCursor_Hand: return "pointer";
      case ImGuiMouseCursor_ResizeAll: return "grabbing";
      default: return "default";
    }
  }

 private:
  static constexpr double usual_slice = 8;  ///< ms

  /// Gives the workbench a few milliseconds. The first slice is enough for any small scene, whatever the clock says.
  void work(double milliseconds = usual_slice) {
    const double deadline = emscripten_get_now() + milliseconds;
    for (std::int64_t slice = 1'500'000; app_.bench().busy(); slice = 400'000) {
      Budget budget(slice);
      app_.bench().advance(budget);
      app_.invalidate();
      if (emscripten_get_now() > deadline) break;
    }
  }

  void settle() {
    app_.drain_input();
    if (!app_.bench().run() || app_.bench().run()->timeline().seeking()) work();
  }

  ui::App app_;
  Renderer renderer_;
  val host_;
  double own_time_ = 0;  ///< what the last frame took, in ms
};

}  // namespace

EMSCRIPTEN_BINDINGS(playground) {
  emscripten::class_<Playground>("Playground")
      .constructor<const std::string&, const val&, val>()
      .function("usable", &Playground::usable)
      .function("frame", &Playground::frame)
      .function("contextRestored", &Playground::context_restored)
      .function("movePointer", &Playground::move_pointer)
      .function("pressPointer", &Playground::press_pointer)
      .function("leave", &Playground::leave)
      .function("turnWheel", &Playground::turn_wheel)
      .function("key", &Playground::key)
      .function("paste", &Playground::paste)
      .function("setDark", &Playground::set_dark)
      .function("openPreset", &Playground::open_preset)
      .function("state", &Playground::state)
      .function("widgets", &Playground::widgets)
      .function("toCanvas", &Playground::to_canvas);
  emscripten::function("cursor", &Playground::cursor);
}

}  // namespace novikoff

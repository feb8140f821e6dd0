// The playground as JavaScript sees it. Positions are CSS pixels from the canvas's corner.
#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include <algorithm>
#include <cfloat>

#include "renderer.hpp"
#include "state.hpp"
#include "ui/input/touch.hpp"
#include "ui/kit/browser_text.hpp"
#include "ui/text_scale.hpp"

namespace novikoff::bindings {
namespace {

class Playground : public ui::App {
 public:
  /// `host` has copy(text) and download(name, text), and measures and paints the text that our fonts lack.
  Playground(const val& fonts, val host)
      : App({fonts["regular"].as<std::string>(), fonts["bold"].as<std::string>(), fonts["symbols"].as<std::string>(),
             fonts["icons"].as<std::string>()}),
        host_(std::move(host)) {
    ImGui::GetIO().ClipboardUserData = &host_;
    ImGui::GetIO().SetClipboardTextFn = [](void* to, const char* text) {
      static_cast<val*>(to)->call<void>("copy", val::u8string(text));
    };
    ui::browser_text::set_painter(
        {[this](const std::string& words, float em, bool bold) {
           return host_.call<float>("measureText", words, em, bold);
         },
         [this](const std::string& words, float em, bool bold, ui::browser_text::Painter::Bitmap bitmap) {
           return host_.call<std::string>("paintText", words, em, bold, bitmap.width, bitmap.height, bitmap.baseline);
         }});
  }

  /// Draws on the canvas of that name from now on. False if it gives no WebGL 2 context.
  bool attach(const std::string& canvas) {
    if (!renderer_.emplace(canvas).usable()) detach();
    context_restored();
    return renderer_.has_value();
  }
  /// Frames are then laid out and not drawn.
  void detach() { renderer_.reset(); }
  /// A WebGL canvas can be read only in the task that drew it.
  void repaint() {
    if (renderer_ && !renderer_stale_) renderer_->repaint();
  }

  /// True if another frame is wanted.
  bool frame(float width, float height, float pixel_ratio, float seconds) {
    if (set_display({width, height}, pixel_ratio)) renderer_stale_ = true;
    if (renderer_ && std::exchange(renderer_stale_, false)) renderer_->reload();
    const double entered = emscripten_get_now();
    const float scale = screen().appearance.text_scale;
    const std::uint64_t changes_before = changes();
    take_input_put_off();
    screen().input_only = in_gesture();
    drain_input();
    screen().input_only = false;
    bench().tick(seconds);
    if (!std::exchange(layout_due_, false)) {
      // Where the browser itself is slow between frames, a longer slice costs little smoothness and saves many frames.
      // On many points, the work's last piece and the layout need that time.
      const double longest = few_points() && !many_values() ? 2 * usual_slice : usual_slice;
      in_gesture() ? follow_pointer() : work(std::clamp(0.4 * (1000 * seconds - own_time_), usual_slice, longest));
      // After a change the plot starts afresh, which is the longest layout.
      const bool enough = emscripten_get_now() > entered + (changes() == changes_before ? long_slice : usual_slice);
      layout_due_ = seconds > 0 && enough && may_skip_layout();
      if (layout_due_) return true;
    }
    const double started = emscripten_get_now();
    App::frame(seconds);
    // While it is cheap, let the panels settle before anything is shown.
    while (settling() && !in_gesture() && !busy() && emscripten_get_now() < started + 4) App::frame(0);
    if (renderer_) renderer_->draw();
    if (!bench().run() && !many_values()) work();
    for (const ui::Download& file : std::exchange(screen().host.downloads, {}))
      host_.call<void>("download", file.name, file.contents);
    own_time_ = emscripten_get_now() - entered;
    return wants_frame() || screen().appearance.text_scale != scale;
  }

  void context_restored() {
    renderer_stale_ = true;
    invalidate();
  }

  void move_pointer(float x, float y, bool touch, bool shift) {
    if (is_behind()) {
      put_off([=, this] { move_pointer(x, y, touch, shift); });
      return;
    }
    ImGuiIO& io = ImGui::GetIO();
    io.AddMouseSourceEvent(touch ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
    io.AddKeyEvent(ImGuiMod_Ctrl, false);
    io.AddKeyEvent(ImGuiMod_Shift, shift);
    io.AddMousePosEvent(x / screen().appearance.scale, y / screen().appearance.scale);
  }

  /// Unless a command waits, a press or release takes effect before this returns, so `state` is not behind a click.
  /// True if a widget is held.
  bool press_pointer(int button, bool down) {
    if (down ? must_put_off() : is_behind()) {
      put_off([=, this] { press_pointer(button, down); });
      return true;
    }
    settle();
    ImGui::GetIO().AddMouseButtonEvent(button, down);
    settle();
    return ui::widget_held();
  }

  /// Takes hold of the panel under the pointer, for `scroll`. True if it is a picture.
  bool take_hold() {
    drain_input();
    for (int k = 0; k < 2; ++k) App::frame(0);  // where widgets overlap, hovering takes two frames
    finger_.begin();
    return screen().pointer_on_picture();
  }

  /// After `take_hold`: a finger there drags something on the plot.
  bool takes_finger() { return screen().takes_finger(); }
  [[nodiscard]] bool can_scroll(float pixels) const { return finger_.can_move(pixels); }

  bool scroll(float pixels) {
    invalidate();
    return finger_.move(pixels / screen().appearance.scale);
  }

  /// Moves the view with the midpoint of two fingers, and zooms about it.
  void pinch(double factor, float x, float y, float moved_x, float moved_y) {
    const float scale = screen().appearance.scale;
    screen().pinch(ImVec2(moved_x, moved_y) / scale, factor, ImVec2(x, y) / scale);
    invalidate();
  }

  /// The field being typed in, or null.
  val field() {
    const auto active = ui::active_field();
    if (!active) return val::null();
    const ImVec2 at = active->min * screen().appearance.scale;
    const ImVec2 size = (active->max - active->min) * screen().appearance.scale;
    return object({{"text", active->text}, {"x", at.x}, {"y", at.y}, {"width", size.x}, {"height", size.y}});
  }

  void leave() {
    if (is_behind()) {
      put_off([this] { leave(); });
      return;
    }
    ImGui::GetIO().AddMousePosEvent(-FLT_MAX, -FLT_MAX);
    invalidate();
  }

  /// False if it neither zooms nor scrolls anything here, and so is the page's.
  bool turn_wheel(float notches) {
    if (!take_hold()) return scroll(-90 * notches);
    ImGui::GetIO().AddMouseWheelEvent(0, notches);
    invalidate();
    return true;
  }

  bool key(const std::string& name, bool command, bool shift) {
    const bool used = App::key({name, command, shift});
    if (used && !many_values()) work();
    return used;
  }

  [[nodiscard]] static bool is_typing(const Playground& /*self*/) { return ImGui::GetIO().WantTextInput; }

  /// False if no field is being typed in.
  bool paste_in_field(const std::string& text) {
    drain_input();
    if (!ImGui::GetIO().WantTextInput) return false;
    paste(text);
    return true;
  }

  void set_dark(bool dark) {
    screen().appearance.dark = dark;
    invalidate();
  }
  void set_text_scale(float scale) {
    screen().appearance.text_scale = ui::allowed_text_scale(scale);
    invalidate();
  }
  void set_touch(bool touch) {
    screen().appearance.touch = touch;
    invalidate();
  }
  void set_motion(bool motion) { screen().appearance.motion = motion; }
  void set_presenting(bool presenting) {
    screen().appearance.presenting = presenting;
    invalidate();
  }
  void set_full_screen(bool full) {
    screen().host.full_screen = full;
    invalidate();
  }
  void set_arrangement(const std::string& text) {
    screen().arrangement = ui::Arrangement::of(text);
    invalidate();
  }
  void set_scene_list(std::size_t size, std::size_t number, std::string title) {
    screen().host.scenes = {size, number, std::move(title)};
    invalidate();
  }
  void set_page(bool has_lessons, bool visiting) {
    screen().host.whole_page = true;
    screen().host.has_lessons = has_lessons;
    screen().host.visiting = visiting;
    invalidate();
  }

  /// A slice of work without a frame. True if there is more.
  bool advance() {
    take_input_put_off();
    work();
    return busy();
  }
  val status() { return watcher_.status(*this); }

  val to_canvas(double x, double y) {
    const ImVec2 at = screen().plot().view.to_screen({x, y}) * screen().appearance.scale;
    return val::array(std::vector{at.x, at.y});
  }

  [[nodiscard]] static std::string cursor() {
    switch (ImGui::GetMouseCursor()) {
      case ImGuiMouseCursor_TextInput: return "text";
      case ImGuiMouseCursor_Hand: return "pointer";
      case ImGuiMouseCursor_ResizeEW: return "col-resize";
      case ImGuiMouseCursor_ResizeAll: return "grabbing";
      case waiting_cursor: return "progress";
      default: return "default";
    }
  }

 private:
  static constexpr double usual_slice = 8;  ///< ms
  static constexpr double long_slice = 22;
  static constexpr std::int64_t small_scene = 1'500'000;  ///< all of its work, as a budget

  [[nodiscard]] bool many_values() { return bench().scene().data->bytes() > 4'000'000; }

  /// On many points both a pass of a trainer and the layout are long, so they take a frame each. The canvas keeps its
  /// picture meanwhile, unless it has been resized.
  [[nodiscard]] bool may_skip_layout() {
    const ImDrawData* last = ImGui::GetDrawData();
    return many_values() && last != nullptr && last->DisplaySize == ImGui::GetIO().DisplaySize;
  }

  [[nodiscard]] bool few_points() { return bench().scene().data->size() <= 2000; }

  /// Gives the workbench a few milliseconds. The first slice is enough for any small scene, whatever the clock says.
  void work(double milliseconds = usual_slice, std::int64_t first_slice = small_scene) {
    const double deadline = emscripten_get_now() + milliseconds;
    for (std::int64_t slice = first_slice; waiting() || bench().busy(); slice = 400'000) {
      Budget budget(slice);
      const bool waited = waiting();
      App::advance(budget);
      invalidate();
      if (emscripten_get_now() >= deadline || (waited && !waiting())) break;
    }
  }

  void take_input_put_off() {
    const double deadline = emscripten_get_now() + usual_slice;
    while (catch_up() && emscripten_get_now() < deadline) {
    }
  }

  /// Under a drag the next move discards the work, so only what the plot shows gets more than a moment.
  void follow_pointer() {
    const double deadline = emscripten_get_now() + 12;
    const auto answered = [&] {
      const Classification* regions = bench().classification();
      return !waiting() && !bench().player().on_its_way() && (regions == nullptr || !regions->busy());
    };
    // What is left of the last slice goes to the charts and tables, which only a small scene can finish.
    const std::int64_t slice = few_points() ? small_scene : 200'000;
    do {
      work(0, slice);
    } while (busy() && !answered() && emscripten_get_now() < deadline);
  }

  /// On many values the work is left to the frames, one of which may be in the same task as the event.
  void settle() {
    drain_input();
    if (!many_values() && (!bench().run() || bench().run()->on_its_way())) work();
  }

  std::optional<Renderer> renderer_;
  bool renderer_stale_ = false;
  bool layout_due_ = false;
  Watcher watcher_;
  ui::FingerScroll finger_;
  val host_;
  double own_time_ = 0;  ///< what the last frame took, in ms
};

}  // namespace

EMSCRIPTEN_BINDINGS(playground) {
  emscripten::class_<Playground, emscripten::base<ui::App>>("Playground")
      .constructor<const val&, val>()
      .function("attach", &Playground::attach)
      .function("detach", &Playground::detach)
      .function("repaint", &Playground::repaint)
      .function("frame", &Playground::frame)
      .function("contextRestored", &Playground::context_restored)
      .function("movePointer", &Playground::move_pointer)
      .function("pressPointer", &Playground::press_pointer)
      .function("takeHold", &Playground::take_hold)
      .function("takesFinger", &Playground::takes_finger)
      .function("canScroll", &Playground::can_scroll)
      .function("scroll", &Playground::scroll)
      .function("pinch", &Playground::pinch)
      .function("field", &Playground::field)
      .function("leave", &Playground::leave)
      .function("turnWheel", &Playground::turn_wheel)
      .function("key", &Playground::key)
      .function("isTyping", &Playground::is_typing)
      .function("paste", &Playground::paste_in_field)
      .function("setDark", &Playground::set_dark)
      .function("setTextScale", &Playground::set_text_scale)
      .function("setTouch", &Playground::set_touch)
      .function("setMotion", &Playground::set_motion)
      .function("setPresenting", &Playground::set_presenting)
      .function("setFullScreen", &Playground::set_full_screen)
      .function("setArrangement", &Playground::set_arrangement)
      .function("setSceneList", &Playground::set_scene_list)
      .function("setPage", &Playground::set_page)
      .function("advance", &Playground::advance)
      .function("status", &Playground::status)
      .function("toCanvas", &Playground::to_canvas);
  emscripten::function("cursor", &Playground::cursor);
}

}  // namespace novikoff::bindings

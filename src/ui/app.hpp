#pragma once

#include <functional>

#include "ui/input/keys.hpp"
#include "ui/kit/fonts.hpp"
#include "ui/layout/layout.hpp"

namespace novikoff::ui {

/// The playground without a platform. It owns the Dear ImGui context; the platform feeds that its pointer events,
/// gives the workbench time, and renders the draw data.
class App {
 public:
  /// Dear ImGui has no pointer for waiting, so one that is never used stands for it.
  static constexpr ImGuiMouseCursor waiting_cursor = ImGuiMouseCursor_NotAllowed;

  explicit App(FontFiles fonts = {});
  App(const App&) = delete;
  App& operator=(const App&) = delete;
  ~App();

  /// The size is in CSS pixels. True if the font atlas was rebuilt, and so needs uploading.
  bool set_display(ImVec2 size, float pixel_ratio);
  /// Lays out one frame, and then applies the commands that it sent.
  void frame(float seconds);
  /// Lays out frames until every queued input event has been seen.
  void drain_input();
  /// False if the key is left to the browser.
  bool key(const Key& key);
  void paste(const std::string& text);
  /// Presses, or gives a value to, one of the controls that the keyboard's form lists.
  void operate(const std::string& control, const std::string& value);

  /// A command from the page's script, whichever controls are shown. A refusal changes nothing. What was
  /// `prepared` for it must be for the present count of `changes`, with nothing waiting.
  Result<void> apply(const Command& command, std::optional<PreparedChange> prepared = {});
  /// Goes up with each command that may change the scene.
  [[nodiscard]] std::uint64_t changes() const { return changes_; }
  /// A command from the user, which is refused if its control is hidden. On many points it waits, as a panel's does,
  /// while `advance` prepares it. A refusal that comes as late as that is shown as a notice.
  Result<void> request(const Command& command);
  /// Gives the time to a command that waits, or else to the workbench.
  void advance(Budget& budget);
  [[nodiscard]] bool busy() const { return waiting() || is_behind() || bench_.busy(); }
  /// The screen still shows the scene from before a command, all of which is true of that scene.
  [[nodiscard]] bool waiting() const { return preparing_.has_value(); }
  /// What the user does next must start from the scene that the waiting commands make, so it has to be `put_off`.
  [[nodiscard]] bool must_put_off() const { return !catching_up_ && (waiting() || is_behind()); }
  /// Some input has been put off, and any more must follow it.
  [[nodiscard]] bool is_behind() const { return !catching_up_ && !put_off_.empty(); }
  void put_off(std::function<void()> input);
  /// Takes the oldest input that was put off. False if there is none, or if a command still waits.
  bool catch_up();
  [[nodiscard]] Viewpoint viewpoint() const;
  void look(const Viewpoint& viewpoint);
  /// A pointer is down.
  [[nodiscard]] bool in_gesture() const { return in_gesture_; }

  /// Something outside a frame changed what should be drawn.
  void invalidate() { frames_wanted_ = settling_frames; }
  [[nodiscard]] bool settling() const { return frames_wanted_ > 0 && !bench_.playing(); }
  [[nodiscard]] bool wants_frame() const;

  Workbench& bench() { return bench_; }
  Screen& screen() { return screen_; }
  Context context() { return {bench_, screen_, outbox_}; }

 private:
  /// Panels that fit their content take this many frames to settle.
  static constexpr int settling_frames = 4;

  Result<void> carry_out(const Command& command, std::optional<PreparedChange> prepared);
  /// As far as the first that has to wait.
  void apply_commands();
  Result<void> begin_preparing();
  Result<void> go_on_preparing(Budget& budget);
  void report(const Result<void>& outcome);
  /// For a command that cannot be put off.
  void finish_waiting();
  /// After an edit that brings other points: three features open in 3-D, and any other number closes that picture.
  void match_scatter(const Edit& edit);
  /// A class that has just been added gets the new points, and one that has gone does not.
  void match_class_of_new_points(const Command& command);
  /// Keeps the reference run open just while the plot draws it over an SVM.
  void match_reference_run();
  [[nodiscard]] static bool input_pending();

  FontFiles fonts_;
  float density_ = 0;
  Workbench bench_;
  Screen screen_;
  Layout layout_;
  Outbox outbox_;
  std::optional<Task<Result<PreparedChange>>> preparing_;  ///< the first command of the outbox
  std::vector<std::function<void()>> put_off_;
  bool catching_up_ = false;
  std::uint64_t changes_ = 0;
  bool in_gesture_ = false;
  int frames_wanted_ = settling_frames;
};

}  // namespace novikoff::ui

#include "ui/kit/wrap.hpp"
#include "ui/names.hpp"
#include "ui/narration.hpp"
#include "ui/panels/comparison.hpp"
#include "ui/panels/panels.hpp"

namespace novikoff::ui {
namespace {

/// What is folded away at first.
constexpr std::initializer_list<Part> extras{Part::visit, Part::epoch, Part::speed, Part::charts};
constexpr float charts_height = 118;

/// Lays controls out from left to right, whichever of them are shown.
class Row {
 public:
  explicit Row(const Context& ui) : ui_(ui) {}

  /// Makes room for a control, unless it is left out.
  bool place(Part part, float width, float spacing = 4) {
    if (ui_.shows(part)) next(width, spacing);
    return ui_.shows(part);
  }
  void next(float width, float spacing) {
    if (std::exchange(started_, true)) same_line_if_fits(width, spacing);
  }

 private:
  const Context& ui_;
  bool started_ = false;
};

void draw_buttons(const Context& ui, Row& row) {
  const Run* run = ui.bench.leader().run();
  const float step_width = for_pointer(88, 76);
  const bool back = run != nullptr && run->progress().visits > 0;
  const bool forward = run != nullptr && run->progress().stop == Stop::running;
  const auto action_button = [&](Part part, bool enabled, const char* name, const char* glyph, Text help,
                                 Action action) {
    const EnabledIf scope(enabled);
    if (row.place(part, ImGui::GetFrameHeight()) && icon_button(name, glyph, help, Look::plain)) ui.send(action);
  };
  action_button(Part::rewind, back, "transport.rewind", icon::rewind, "Rewind (Home)", Action::rewind);
  action_button(Part::back, back, "transport.back", icon::back, "Step back (←)", Action::step_back);
  if (row.place(Part::step, step_width)) {
    const EnabledIf enabled(forward);
    if (button("transport.step", phrase("{} {}", "Step", icon::forward), "Make the next update (→)",
               forward ? Look::primary : Look::plain, {step_width, 0})) {
      ui.send(Action::step);
    }
  }
  action_button(Part::play, back || forward, "transport.play", ui.bench.playing() ? icon::pause : icon::play,
                ui.bench.playing() ? "Pause (Space)" : "Play (Space)", Action::play_or_pause);
  action_button(Part::end, forward, "transport.end", icon::end, "Run to the end (End)", Action::run_to_end);
}

void draw_finer_buttons(const Context& ui, Row& row) {
  if (!ui.learner().online()) return;
  const EnabledIf enabled(ui.run() != nullptr && ui.run()->progress().stop == Stop::running);
  if (row.place(Part::visit, 54) &&
      button("transport.visit", "Visit", "Score one more point, mistake or not (Shift + →)")) {
    ui.send(Action::visit);
  }
  if (ui.picking() || !row.place(Part::epoch, 66)) return;
  if (button("transport.epoch", "Epoch", "Finish this pass over the data (E)")) ui.send(Action::epoch);
}

void draw_speed(const Context& ui, Row& row) {
  constexpr float width = 200;
  if (!row.place(Part::speed, width, 12)) return;
  align_right(width);
  ImGui::AlignTextToFramePadding();
  text("Speed", palette().muted, Font::small);
  ImGui::SameLine(0, 6);
  double speed = ui.bench.speed();
  if (range_track("speed", speed, {0.5, 1e6, Range::Scale::logarithmic}, 84)) ui.send(SetSpeed{speed});
  if (keyboard_number("speed", "Steps a second, when playing", speed)) ui.send(SetSpeed{speed});
  ImGui::SameLine(0, 6);
  ImGui::AlignTextToFramePadding();
  paragraph("speed", phrase("{}/s", speed), palette().muted, Font::small);
  explain("Steps a second, when playing");
}

void draw_timeline(const Context& ui, const Run& run) {
  const Run* leader = ui.bench.leader().run();
  const Progress& now = (leader ? *leader : run).progress();
  const Timeline& timeline = run.timeline();
  const auto total = static_cast<double>(timeline.frontier().steps);
  const auto position = [&](std::uint64_t step) {
    return phrase(timeline.explored() ? "step {} of {}" : "step {} of {}+", step, timeline.frontier().steps);
  };
  const float label = text_size(position(timeline.frontier().steps)).x + 14;
  const float width = std::max(20.0F, ImGui::GetContentRegionAvail().x - label);
  if (const auto held = track("timeline", total > 0 ? static_cast<double>(now.steps) / total : 0, width)) {
    const auto step = static_cast<std::uint64_t>(std::round(*held * total));
    if (step != now.steps) ui.send(Seek{{.steps = step}});
  }
  if (auto step = static_cast<double>(now.steps); keyboard_number("timeline", "Go to step", step)) {
    ui.send(Seek{{.steps = static_cast<std::uint64_t>(std::clamp(step, 0.0, static_cast<double>(largest_count)))}});
  }
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  text(position(now.steps));
  probe::record("timeline", position(now.steps));
  if (ui.learner().online()) explain(phrase("Visits so far: {}. Epochs completed: {}.", now.visits, now.epochs));
}

/// While the run's outcome is being worked out.
void draw_progress(const Context& ui, const Run& run) {
  if (button("transport.stop", with_icon(icon::stop, "Stop"), "Stop working (Esc)")) ui.send(Action::stop);
  ImGui::SameLine();
  ImGui::BeginGroup();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 2});
  const std::string words =
      phrase("Working: {} steps, {} of the cap", run.timeline().frontier().steps, percent(run.share_of_cap()));
  // Cut short, the share would read as another number.
  const float room = ImGui::GetContentRegionAvail().x;
  const std::string count = counted(run.timeline().frontier().steps, "{} step", "{} steps");
  text(text_size(words, Font::small).x <= room ? words : fitted_name(count, room, Font::small), palette().muted,
       Font::small);
  probe::record("transport.status", words);
  progress_bar("transport.progress", run.share_of_cap());
  ImGui::PopStyleVar();
  ImGui::EndGroup();
}

void draw_resume_button(const Context& ui, const Run& run) {
  const std::string words =
      phrase("Stopped after {} steps, at {} of the cap", run.timeline().frontier().steps, percent(run.share_of_cap()));
  if (button("transport.resume", "Go on", words)) ui.send(Action::resume);
  probe::record("transport.status", words);
  ImGui::SameLine();
}

/// A part of fixed height, whatever it holds, so that the plot above does not move under a drag.
void draw_strip(const char* name, ImVec2 size, const std::function<void()>& draw) {
  ImGui::BeginChild(name, size, 0, no_scrolling);
  draw();
  ImGui::EndChild();
}

/// Of the main and the pinned run, the one that sets the timeline's length: the longer, or one whose end is not known.
Context longest_run(const Context& ui) {
  if (ui.bench.pinned() == nullptr || !ui.pinned().has_model()) return ui;
  const auto length = [](const Run& run) {
    return std::pair(!run.timeline().explored(), run.timeline().frontier().steps);
  };
  return ui.has_model() && length(*ui.run()) >= length(*ui.pinned().run()) ? ui : ui.pinned();
}

void draw_position(const Context& ui) {
  const Run* run = ui.run();
  if (!ui.has_model()) {
    ImGui::AlignTextToFramePadding();
    if (run || ui.analysis().done()) note("There is no run to show for these points.");
    return;
  }
  const Timeline& timeline = run->timeline();
  if (!timeline.explored() && (!timeline.stopped() || timeline.seeking())) {
    draw_progress(ui, *run);
    return;
  }
  if (!timeline.explored()) draw_resume_button(ui, *run);
  if (ui.shows(Part::timeline)) draw_timeline(ui, *run);
}

/// The buttons and the timeline. Gives whether the rest is unfolded.
bool draw_main_row(const Context& ui, bool with_charts) {
  const Parts& parts = ui.screen.host.parts;
  const bool asked = parts.names_any(extras) && !ui.presenting();
  const bool foldable = parts.has_any(extras) && !asked && !ui.presenting();
  const bool open = asked || (foldable && ui.screen.arrangement.is_open("charts", false));
  const float side = ImGui::GetFrameHeight();
  const bool pins = ui.shows(Part::pin) && !ui.presenting();
  const float buttons = (foldable ? side + 4 : 0) + (pins ? side + 4 : 0);
  Row row(ui);
  draw_buttons(ui, row);
  if (ui.shows(Part::timeline) || (open && with_charts)) {
    row.next(230 + buttons, 12);
    draw_strip("position", {-buttons, side}, [&] { draw_position(longest_run(ui)); });
  }
  if (buttons == 0) return open;
  row.next(buttons - 4, 4);
  align_right(buttons - 4);
  if (pins) draw_pin_menu(ui);
  if (!foldable) return open;
  if (pins) ImGui::SameLine(0, 4);
  if (icon_button("fold.charts", icon::chart, "Charts, smaller steps and the speed",
                  open ? Look::chosen : Look::quiet)) {
    ui.screen.arrangement.set_open("charts", !open);
  }
  return open;
}

/// Long words are set smaller. If that is not enough the strip grows, and then stays so, or each step would move the
/// buttons below it.
void draw_summary(const Context& ui) {
  const std::string words = summary_of(ui);
  const float width = ImGui::GetContentRegionAvail().x;
  const auto height_in = [&](Font face) { return text_size(wrapped(words, width, face), face).y; };
  ImGuiStorage& kept = *ImGui::GetStateStorage();
  const int subject = 100 * static_cast<int>(width) + static_cast<int>(ui.training().algorithm);
  const bool is_new = std::exchange(*kept.GetIntRef(ImGui::GetID("summary.of"), -1), subject) != subject;
  float& height = *kept.GetFloatRef(ImGui::GetID("summary.height"));
  if (is_new) height = width < 560 ? 36 : 18;
  const Font face = height_in(Font::body) <= height ? Font::body : Font::small;
  if (!ImGui::IsAnyMouseDown()) height = std::max(height, height_in(face));
  draw_strip("summary", {0, height}, [&] { paragraph("transport.summary", words, palette().text, face); });
}

}  // namespace

void draw_transport(const Context& ui, TransportRoom room) {
  using enum Part;
  const Parts& parts = ui.screen.host.parts;
  const bool with_charts = room.for_charts && ui.shows(charts);
  const bool with_summary = room.for_summary && parts.has_any({bound, explanation});
  if (!with_charts && !with_summary &&
      !parts.has_any({rewind, back, step, play, end, visit, epoch, speed, timeline, pin}))
    return;
  const Card card("transport", {.padding = {10, 8}});
  keyboard::group("The run");
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 4});
  if (with_summary) draw_summary(ui);
  if (draw_main_row(ui, with_charts)) {
    Row row(ui);
    draw_finer_buttons(ui, row);
    draw_speed(ui, row);
    if (with_charts) {
      draw_strip("charts", {0, charts_height}, [&] {
        if (ui.has_model()) draw_curves(ui, *ui.run());
      });
    }
  }
  ImGui::PopStyleVar();
}

}  // namespace novikoff::ui

#include "ui/panels/panels.hpp"

namespace novikoff::ui {
namespace {

/// Lays controls out from left to right, whichever of them are shown.
class Row {
 public:
  explicit Row(const Context& ui) : ui_(ui) {}

  /// Makes room for a control, unless it is left out.
  bool place(Part part, float width, float spacing = 4) {
    if (!ui_.shows(part)) return false;
    if (std::exchange(started_, true)) same_line_if_fits(width, spacing);
    return true;
  }

 private:
  const Context& ui_;
  bool started_ = false;
};

void draw_buttons(const Context& ui, Row& row) {
  const Run* run = ui.run();
  const bool back = run != nullptr && run->progress().visits > 0;
  const bool forward = run != nullptr && run->progress().stop == Stop::running;
  const auto action_button = [&](Part part, bool enabled, const char* name, const char* glyph, Text help,
                                 Action action) {
    const EnabledIf scope(enabled);
    if (row.place(part, ImGui::GetFrameHeight()) && icon_button(name, glyph, help, Look::plain)) ui.send(action);
  };
  action_button(Part::rewind, back, "transport.rewind", icon::rewind, "Rewind (Home)", Action::rewind);
  action_button(Part::back, back, "transport.back", icon::back, "Step back (←)", Action::step_back);
  if (row.place(Part::step, 96)) {
    const EnabledIf enabled(forward);
    if (button("transport.step", phrase("{} {}", "Step", icon::forward), "Make the next update (→)",
               forward ? Look::primary : Look::plain, {96, 0})) {
      ui.send(Action::step);
    }
  }
  action_button(Part::play, back || forward, "transport.play", ui.player().playing() ? icon::pause : icon::play,
                ui.player().playing() ? "Pause (Space)" : "Play (Space)", Action::play_or_pause);
  action_button(Part::end, forward, "transport.end", icon::end, "Run to the end (End)", Action::run_to_end);
}

void draw_finer_buttons(const Context& ui, Row& row) {
  if (!ui.learner().online()) return;
  const EnabledIf enabled(ui.run() != nullptr && ui.run()->progress().stop == Stop::running);
  if (row.place(Part::visit, 54, 12) &&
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
  ImGui::SameLine(0, 6);
  ImGui::AlignTextToFramePadding();
  paragraph("speed", phrase("{}/s", speed), palette().muted, Font::small);
  explain("Steps a second, when playing");
}

void draw_timeline(const Context& ui, const Run& run) {
  const Progress& now = run.progress();
  const Timeline& timeline = run.timeline();
  const auto total = static_cast<double>(timeline.frontier().steps);
  const auto position = [&](std::uint64_t step) {
    return phrase(timeline.explored() ? "step {} of {}" : "step {} of {}+", step, timeline.frontier().steps);
  };
  const float label = text_size(position(timeline.frontier().steps)).x + 14;
  const float width = ImGui::GetContentRegionAvail().x - label;
  if (const auto held = track("timeline", total > 0 ? static_cast<double>(now.steps) / total : 0, width)) {
    const auto step = static_cast<std::uint64_t>(std::round(*held * total));
    if (step != now.steps) ui.send(Seek{{.steps = step}});
  }
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  text(position(now.steps));
  probe::record("timeline", position(now.steps));
  if (ui.learner().online()) explain(phrase("Visits so far: {}. Epochs completed: {}.", now.visits, now.epochs));
}

/// While the run's outcome is being worked out.
void draw_progress(const Context& ui, const Run& run) {
  const bool stopped = run.timeline().stopped() && !run.timeline().seeking();
  if (stopped) {
    if (button("transport.resume", "Go on", "Work out the rest of the run")) ui.send(Action::resume);
  } else if (button("transport.stop", with_icon(icon::stop, "Stop"), "Stop working (Esc)")) {
    ui.send(Action::stop);
  }
  ImGui::SameLine();
  ImGui::BeginGroup();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 3});
  note(phrase(stopped ? "Stopped after {} steps, at {} of the cap" : "Working: {} steps, {} of the cap",
              run.timeline().frontier().steps, percent(run.share_of_cap())),
       "transport.status");
  progress_bar("transport.progress", run.share_of_cap());
  ImGui::PopStyleVar();
  ImGui::EndGroup();
}

/// It keeps its height whatever it holds, so that the plot above does not move under a drag.
void draw_run(const Context& ui, bool with_charts) {
  const float height = ImGui::GetFrameHeight() + (with_charts ? 112.0F : 0.0F);
  ImGui::BeginChild("run", {0, height}, 0, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  if (const Run* run = ui.run(); ui.has_model()) {
    const bool working = !run->timeline().explored();
    if (ui.shows(Part::timeline) && (with_charts || !working || run->timeline().stopped())) draw_timeline(ui, *run);
    if (working) draw_progress(ui, *run);
    if (with_charts) draw_curves(ui, *run);
  } else if (run || ui.analysis().done()) {
    note("There is no run to show for these points.");
  }
  ImGui::EndChild();
}

}  // namespace

void draw_transport(const Context& ui, bool room_for_charts) {
  using enum Part;
  const bool with_charts = room_for_charts && ui.shows(charts);
  if (!with_charts && !ui.screen.host.parts.has_any({rewind, back, step, play, end, visit, epoch, speed, timeline}))
    return;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {12, 10});
  const Card card("transport");
  ImGui::PopStyleVar();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 4});
  Row row(ui);
  draw_buttons(ui, row);
  draw_finer_buttons(ui, row);
  draw_speed(ui, row);
  if (with_charts || ui.shows(timeline)) draw_run(ui, with_charts);
  ImGui::PopStyleVar();
}

}  // namespace novikoff::ui

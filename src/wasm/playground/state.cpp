#include "state.hpp"

#include <algorithm>

#include "experiments_value.hpp"
#include "ui/kit/probe.hpp"
#include "ui/run_facts.hpp"
#include "workbench/judging/judging.hpp"

namespace novikoff::bindings {
namespace {

bool has_parts_to_spare(const DividedWork* work) { return work != nullptr && work->parts_to_spare() > 0; }

void describe_analysis(val& state, const Workbench& bench) {
  const Separation& found = bench.analysis().separation();
  const bool decided = found.bound || (found.witness && !found.witness->undecided);
  state.set("separable", decided ? val(found.bound.has_value()) : val::null());
  state.set("bound", number_or_null(bench.analysis().limit(bench.scene().training)));
  state.set("radius", number_or_null(found.bound.transform([](const auto& bound) { return bound.radius.length; })));
  state.set("gamma", number_or_null(found.bound.transform([](const auto& bound) { return bound.gamma; })));
  state.set("margin",
            number_or_null(bench.analysis().linear().svm.transform([](const auto& svm) { return svm.margin; })));
}

val support_of(const Workbench& bench) {
  Indices support = ui::multipliers_of(*bench.run()).support();
  for (std::size_t& i : support) i = bench.analysis().scene_index(i);
  return value_of(support);
}

void describe_run(val& state, const Workbench& bench) {
  const Run* run = bench.run();
  const Progress now = run ? run->progress() : Progress{};
  state.set("step", count_of(now.steps));
  state.set("mistakes", count_of(now.mistakes));
  state.set("visits", count_of(now.visits));
  state.set("epochs", count_of(now.epochs));
  state.set("converged", now.stop == Stop::converged);
  state.set("stop", val(name_of(now.stop)));
  state.set("steps", run && run->timeline().explored() ? count_of(run->timeline().frontier().steps) : val::null());
  state.set("errors", run ? count_of(run->metrics().fit.errors) : val::null());
  state.set("loss", run ? val(run->metrics().fit.loss) : val::null());
  state.set("supportVectors", run && ui::multipliers_of(*run).dual() ? support_of(bench) : val::null());
  const std::optional<Plane> plane = run ? ui::plane_of(bench.player()) : std::nullopt;
  state.set("w", plane ? value_of(plane->w) : val::null());
  state.set("b", number_or_null(run ? ui::bias_of(bench.player()) : std::nullopt));
}

/// What the learner's own theorem or objective is about.
void describe_aim(val& state, const Workbench& bench) {
  const Training& training = bench.scene().training;
  const std::optional<Guarantee> guarantee = bench.analysis().guarantee(training);
  state.set("boundOn", guarantee ? val(name_among(counted_names, guarantee->counted)) : val::null());
  state.set("marginGuaranteed", number_or_null(guarantee ? guarantee->least_margin : std::nullopt));
  const Run* run = bench.run();
  state.set("updates", count_of(run && training.learner().online() ? run->progress().steps : 0));
  const bool sums_losses = run != nullptr && training.learner().theorem == Theorem::passive_aggressive;
  state.set("squaredLosses", sums_losses ? val(run->metrics().snapshot.squared_losses) : val::null());
  state.set("marginReached", number_or_null(run ? ui::margin_reached(bench.player()) : std::nullopt));
  state.set("objective", number_or_null(run ? ui::objective_of(bench.player()) : std::nullopt));
  state.set("optimum", number_or_null(run ? ui::optimum_of(*run) : std::nullopt));
}

}  // namespace

val state_of(const Workbench& bench) {
  val state = val::object();
  state.set("points", count_of(bench.scene().data->size()));
  state.set("features", count_of(bench.scene().data->features()));
  state.set("classes", count_of(bench.scene().data->classes()));
  state.set("preset", bench.scene().preset.empty() ? val::null() : val(bench.scene().preset));
  state.set("algorithm", val(bench.scene().training.learner().id));
  state.set("hasModel", bench.classifier() != nullptr);
  state.set("playing", bench.playing());
  describe_aim(state, bench);
  describe_analysis(state, bench);
  describe_run(state, bench);
  state.set("validatedAccuracy", number_or_null(bench.judging().validated_accuracy()));
  state.set("experiment", experiment_state(bench));
  return state;
}

val Watcher::status(ui::App& app) {
  const Workbench& bench = app.bench();
  const Run* run = bench.run();
  if (bench.scene().data != scene_.data) ++points_revision_;
  // Comparing points would cost as much as a frame, and another copy of them means that something was done.
  if (bench.scene().data != scene_.data || bench.scene() != scene_) ++scene_revision_;
  scene_ = bench.scene();
  const Progress progress = run ? run->progress() : Progress{};
  const Viewpoint viewpoint = app.viewpoint();
  // A saved window comes back from its first frame with other rounding, and nobody has moved it.
  const bool window_was_wanted = std::exchange(window_wanted_, app.screen().plot().window_wanted.has_value());
  if (window_was_wanted && !window_wanted_) viewpoint_.window = viewpoint.window;
  if (progress != progress_ || viewpoint != viewpoint_) ++view_state_revision_;
  const ui::HomeworkView& homework = app.screen().homework;
  if (std::exchange(feedback_, homework.attempt.feedback) != homework.attempt.feedback) ++view_state_revision_;
  progress_ = progress;
  viewpoint_ = viewpoint;

  const val requests =
      list_of(std::exchange(app.screen().host.requests, {}), [](std::string_view name) { return std::string(name); });
  const bool arrived = run != nullptr && !run->on_its_way();
  return object({{"dataId", scene_.data_id},
                 {"pointsRevision", points_revision_},
                 {"sceneRevision", scene_revision_},
                 {"viewStateRevision", view_state_revision_},
                 {"homeworkRevision", homework.revision},
                 {"exact", homework.exact},
                 {"practice", homework.practice ? practice_names[std::to_underlying(*homework.practice)] : ""},
                 {"step", arrived ? count_of(progress.steps) : val::null()},
                 {"ended", progress.stop != Stop::running && progress.stop != Stop::waiting},
                 {"busy", app.busy()},
                 {"hasPartsToSpare", std::ranges::any_of(app.bench().divided_work(), has_parts_to_spare)},
                 {"playing", bench.playing()},
                 {"pressed", app.in_gesture()},
                 {"dark", app.screen().appearance.dark},
                 {"textScale", app.screen().appearance.text_scale},
                 {"arrangement", app.screen().arrangement.text()},
                 {"notice", app.screen().notice},
                 {"hostRequests", requests}});
}

val widgets_of(const ui::Screen& screen) {
  return list_of(ui::probe::widgets(), [&](const ui::probe::Widget& widget) {
    const ImVec2 at = widget.min * screen.appearance.scale;
    const ImVec2 size = (widget.max - widget.min) * screen.appearance.scale;
    return object({{"name", widget.name},
                   {"text", widget.text},
                   {"enabled", widget.enabled},
                   {"x", at.x},
                   {"y", at.y},
                   {"width", size.x},
                   {"height", size.y}});
  });
}

}  // namespace novikoff::bindings

#include "state.hpp"

#include "ui/kit/probe.hpp"

namespace novikoff {
namespace {

using emscripten::val;

val number_or_null(std::optional<double> value) { return value ? val(*value) : val::null(); }
double counted(std::uint64_t count) { return static_cast<double>(count); }

const char* name_of(Algorithm algorithm) {
  constexpr std::array names{"perceptron", "dual", "pocket", "averaged", "svm", "smo"};
  return names[std::to_underlying(algorithm)];
}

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

void describe_run(val& state, const Workbench& bench) {
  const Run* run = bench.run();
  const Progress now = run ? run->progress() : Progress{};
  state.set("step", counted(now.steps));
  state.set("mistakes", bench.scene().training.is_svm() ? 0 : counted(now.steps));
  state.set("visits", counted(now.visits));
  state.set("epochs", counted(now.epochs));
  state.set("converged", now.stop == Stop::converged);
  state.set("stop", val(name_of(now.stop)));
  state.set("steps", run && run->timeline().explored() ? val(counted(run->timeline().frontier().steps)) : val::null());
  state.set("errors", run ? val(counted(run->reading().fit.errors)) : val::null());
  const std::optional<Plane> plane = run ? run->model().plane() : std::nullopt;
  state.set("w", plane ? val::array(plane->w) : val::null());
  state.set("b", run ? val(run->model().bias()) : val::null());
}

}  // namespace

val state_of(const Workbench& bench) {
  val state = val::object();
  state.set("points", counted(bench.scene().data->size()));
  state.set("preset", bench.scene().preset.empty() ? val::null() : val(bench.scene().preset));
  state.set("algorithm", val(name_of(bench.scene().training.algorithm)));
  state.set("playing", bench.playing());
  state.set("busy", bench.busy());
  describe_analysis(state, bench);
  describe_run(state, bench);
  return state;
}

val widgets_of(const ui::Screen& screen) {
  val list = val::array();
  for (const ui::probe::Widget& widget : ui::probe::widgets()) {
    val each = val::object();
    each.set("name", widget.name);
    each.set("text", widget.text);
    each.set("enabled", widget.enabled);
    each.set("x", widget.min.x * screen.text_scale);
    each.set("y", widget.min.y * screen.text_scale);
    each.set("width", (widget.max.x - widget.min.x) * screen.text_scale);
    each.set("height", (widget.max.y - widget.min.y) * screen.text_scale);
    list.call<void>("push", each);
  }
  return list;
}

}  // namespace novikoff

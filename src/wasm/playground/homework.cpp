// What the page hands the playground from the exact solvers, and the student's answer on its way to them.
#include "ui/homework/homework.hpp"

#include "arguments.hpp"
#include "ui/app.hpp"

namespace novikoff::bindings {
namespace {

using ui::App;

void add_form(App& app, bool of_margins, double value, std::string form) {
  ui::Fractions& fractions = app.screen().homework.fractions;
  (of_margins ? fractions.margins : fractions.steps).add(value, std::move(form));
}

void finish_forms(App& app, std::size_t parting, std::string why_none) {
  app.screen().homework.fractions.parting = parting;
  app.screen().homework.fractions.why_none = std::move(why_none);
  app.invalidate();
}

auto& fields_of(App& app) {
  return app.screen().homework.attempt.typed[std::to_underlying(question_of(app.context()))];
}

val typed_answer(App& app) {
  const val typed = val::object();
  for (const auto& [part, text] : fields_of(app)) with(typed, {{part.c_str(), text}});
  return object({{"question", practice_names[std::to_underlying(question_of(app.context()))]}, {"typed", typed}});
}

/// Only the parts that the card has a field for.
void set_answer(App& app, const val& typed) {
  for (auto& [part, text] : fields_of(app)) text = typed[part].isString() ? typed[part].as<std::string>() : "";
  app.screen().editing.selection.clear();
}

void show_verdict(App& app, const val& verdict) {
  ui::Attempt& attempt = app.screen().homework.attempt;
  attempt.feedback = verdict["feedback"].as<std::string>();
  attempt.frames_to_scroll = 3;
  attempt.correct = verdict["correct"].isTrue();
  attempt.finished = verdict["finished"].isTrue();
  attempt.weights = verdict["weights"].as<std::string>();
  attempt.steps = verdict["steps"].as<std::size_t>();
  // Whoever answers by keys goes straight on to the next update. On a phone, its keyboard would hide the verdict.
  if (std::exchange(attempt.entered, false) && attempt.correct && !app.screen().appearance.touch)
    attempt.focus_wanted = "point";
  attempt.plane.reset();
  attempt.point.reset();
  if (const val plane = verdict["plane"]; !plane.isUndefined())
    attempt.plane = {vector_of(plane["w"]), plane["b"].as<double>()};
  if (verdict["point"].isNumber()) attempt.point = verdict["point"].as<std::size_t>();
  app.invalidate();
}

}  // namespace

EMSCRIPTEN_BINDINGS(homework) {
  emscripten::function("addForm", &add_form);
  emscripten::function("finishForms", &finish_forms);
  emscripten::function("typedAnswer", &typed_answer);
  emscripten::function("setAnswer", &set_answer);
  emscripten::function("showVerdict", &show_verdict);
}

}  // namespace novikoff::bindings

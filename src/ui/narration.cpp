#include "ui/narration.hpp"

#include "ui/kit/text.hpp"

namespace novikoff::ui {
namespace {

std::string joined(std::initializer_list<std::string> sentences) {
  std::string all;
  for (const std::string& sentence : sentences) {
    if (!sentence.empty()) all.append(all.empty() ? "" : " ").append(sentence);
  }
  return all;
}

std::string latest_event(const Analysis& analysis, const Snapshot& now) {
  const auto numbered = [&](std::size_t i) { return analysis.scene_index(i) + 1; };
  if (now.visit && now.progress.stop == Stop::running)
    return phrase("Point {} was visited, and is right.", numbered(now.visit->point));
  if (const auto* visit = std::get_if<Visit>(&now.step))
    return phrase("Point {} was a mistake.", numbered(visit->point));
  if (const auto* pair = std::get_if<PairStep>(&now.step)) {
    return phrase("The multipliers of points {} and {} changed.", numbered(pair->points[0]), numbered(pair->points[1]));
  }
  if (const auto* admission = std::get_if<Admission>(&now.step))
    return phrase("Point {} was taken in.", numbered(admission->point));
  return {};
}

std::string outcome(const Training& training, const Progress& now) {
  switch (now.stop) {
    case Stop::converged:
      return training.is_svm() ? phrase("The optimum is reached.")
                               : counted(now.steps, "Converged after {} mistake.", "Converged after {} mistakes.");
    case Stop::cap: return phrase("Stopped at the cap, without converging.");
    case Stop::range: return phrase("This run cannot be made in doubles.");
    case Stop::waiting: return phrase("Pick the point to visit next.");
    default: return {};
  }
}

std::string theorem(const Workbench& bench) {
  const Training& training = bench.scene().training;
  const Analysis& analysis = bench.analysis();
  switch (analysis.form(training)) {
    case BoundForm::needs_points: return phrase("Add points of both classes to study their bound.");
    case BoundForm::solving: return phrase("Solving for γ…");
    case BoundForm::not_separable: return phrase("The classes are not separable, so Novikoff's bound does not apply.");
    case BoundForm::undecided: return phrase(analysis.separation().witness->message());
    case BoundForm::unknown: return phrase("The bound cannot be worked out for this kernel.");
    default: break;
  }
  const MistakeBound& bound = *analysis.separation().bound;
  return phrase("R = {} and γ = {}, so a perceptron makes at most {} mistakes.", bound.radius.length, bound.gamma,
                whole_limit(*analysis.limit(training)));
}

}  // namespace

std::string text_of(const Warning& warning) {
  const Vector& values = warning.values;
  if (values.size() == 2) return phrase(warning.pattern(), values[0], values[1]);
  return values.empty() ? phrase(warning.pattern()) : phrase(warning.pattern(), values[0]);
}

std::string narrate_step(const Workbench& bench) {
  const Run* run = bench.run();
  if (!run) return {};
  const Progress& now = run->progress();
  if (now.stop == Stop::not_separable) return phrase("There is no run to show for these points.");
  const std::optional<Plane> plane = run->model().plane();
  std::string warnings;
  for (const Warning& warning : run->warnings()) warnings = joined({warnings, text_of(warning)});
  return joined({phrase("Step {}.", now.steps), latest_event(bench.analysis(), run->reading().snapshot),
                 plane ? phrase("w = {}, b = {}.", tuple(plane->w), plane->b) : "",
                 phrase("Points that are wrong now: {}.", run->reading().fit.errors),
                 outcome(bench.scene().training, now), warnings});
}

std::string held_out_note(const Workbench& bench) {
  if (bench.analysis().test_points().empty()) return {};
  return phrase("This is on {} of {} points: the rest are held out for testing.", bench.analysis().train()->size(),
                bench.scene().data->size());
}

std::string narrate_bound(const Workbench& bench) {
  const Training& training = bench.scene().training;
  std::string points = joined({counted(bench.scene().data->size(), "{} point.", "{} points."), held_out_note(bench)});
  if (!training.is_svm()) return joined({points, theorem(bench)});
  // Beside an SVM, the analysis may be of the plain points and not of its kernel.
  if (!training.kernel_in_use().linear()) return points;
  const auto& svm = bench.analysis().linear().svm;
  return joined({points, svm ? phrase("The widest margin is {}.", svm->margin) : "", theorem(bench)});
}

}  // namespace novikoff::ui

#include "ui/narration.hpp"

#include "ui/kit/text.hpp"
#include "ui/names.hpp"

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
    return phrase(visit->mistake ? "Point {} was a mistake." : "Point {} was right, and still caused an update.",
                  numbered(visit->point));
  if (const auto* pair = std::get_if<PairStep>(&now.step)) {
    return phrase("The multipliers of points {} and {} changed.", numbered(pair->points[0]), numbered(pair->points[1]));
  }
  if (const auto* single = std::get_if<SingleStep>(&now.step))
    return phrase("The multiplier of point {} changed.", numbered(single->point));
  if (const auto* admission = std::get_if<Admission>(&now.step))
    return phrase("Point {} was taken in.", numbered(admission->point));
  return {};
}

/// Among many classes, the run and its bound are those of one binary problem.
std::string problem_note(const Player& player, float width) {
  if (!player.scene().data->many_classes()) return {};
  return phrase("This run is {}.", problem_name(player.scene(), player.analysis().problem(), width));
}

std::string outcome(const Training& training, const Progress& now) {
  switch (now.stop) {
    case Stop::converged:
      return training.learner().online()
                 ? counted(now.mistakes, "Converged after {} mistake.", "Converged after {} mistakes.")
                 : phrase("The optimum is reached.");
    case Stop::cap: return phrase("Stopped at the cap, without converging.");
    case Stop::range: return phrase(training.learner().why_out_of_range(now));
    case Stop::waiting: return phrase("Pick the point to visit next.");
    default: return {};
  }
}

std::string theorem(const Player& player) {
  const Training& training = player.scene().training;
  const Analysis& analysis = player.analysis();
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

std::string narrate_step(const Player& player) {
  const Run* run = player.run();
  if (!run) return {};
  const Progress& now = run->progress();
  if (now.stop == Stop::not_separable) return phrase("There is no run to show for these points.");
  const std::optional<Plane> plane = run->model().plane();
  std::string warnings;
  for (const Warning& warning : run->warnings()) warnings = joined({warnings, text_of(warning.message())});
  return joined({phrase("Step {}.", now.steps), latest_event(player.analysis(), run->metrics().snapshot),
                 plane ? phrase("w = {}, b = {}.", tuple(plane->w), plane->b) : "",
                 phrase("Points that are wrong now: {}.", run->metrics().fit.errors),
                 outcome(player.scene().training, now), cycle_note(*run), warnings});
}

const char* opening_of(const Context& ui) {
  if (ui.picking()) return "Click a point to visit it. With w = 0, any point counts as a mistake.";
  if (!ui.permits(Action::step)) return "Training has not begun.";
  if (ui.learner().theorem == Theorem::novikoff)
    return "Press Step. The perceptron finds a point that it gets wrong, and moves its boundary towards it.";
  if (ui.learner().step == StepKind::solution) return "Press Step. The solver reaches its answer in one.";
  return ui.learner().online() ? "Press Step. Each step visits a point, and moves the boundary a little."
                               : "Press Step to watch the solver work, or run to the end for its answer.";
}

std::string summary_of(const Context& ui) {
  const ExactNumbers exact(ui.exact_forms());
  const Run* run = ui.run();
  if (!run) return ui.solving() ? phrase("Solving…") : theorem(ui.player());
  const Progress& now = run->progress();
  if (now.stop == Stop::not_separable) return phrase("The classes are not separable, so there is no hard margin.");
  if (ui.before_first_step()) return phrase(opening_of(ui));
  const bool counts = ui.learner().theorem == Theorem::novikoff && ui.shows(Part::bound);
  const std::optional<double> limit = counts ? ui.analysis().limit(ui.training()) : std::nullopt;
  const std::string ending = outcome(ui.training(), now);
  return joined(
      {problem_note(ui.player(), 120),
       counts && ui.analysis().form(ui.training()) == BoundForm::not_separable ? phrase("Not separable.") : "",
       ending.empty() ? latest_event(ui.analysis(), run->metrics().snapshot) : ending,
       limit ? phrase("Novikoff's bound: {} ≤ {}.", now.mistakes, upper_limit(*limit))
             : phrase("Training accuracy: {}.", percent(run->metrics().confusion.accuracy()))});
}

std::string cycle_note(const Run& run) {
  const Cycle* cycle = run.cycle();
  if (cycle == nullptr || run.progress().steps < cycle->first + cycle->period) return {};
  const Plane& weights = cycle->loop.front();
  return joined(
      {counted(cycle->period, "It repeats every {} update.", "It repeats every {} updates."),
       phrase("The weights of step {} keep coming back: w = {}, b = {}.", cycle->first, tuple(weights.w), weights.b)});
}

std::string held_out_note(const Player& player) {
  if (player.analysis().test_points().empty()) return {};
  if (player.scene().data->many_classes()) {
    return phrase("This is on {} training points. Of all {} points, {} are held out for testing.",
                  player.analysis().train()->size(), player.scene().data->size(),
                  player.analysis().test_points().size());
  }
  return phrase("This is on {} of {} points: the rest are held out for testing.", player.analysis().train()->size(),
                player.scene().data->size());
}

std::string narrate_bound(const Player& player) {
  const Training& training = player.scene().training;
  std::string points = joined(
      {counted(player.scene().data->size(), "{} point.", "{} points."),
       problem_note(player, std::numeric_limits<float>::infinity()), held_out_note(player),
       training.scale == Scale::none ? "" : phrase("The features are scaled, and so are the numbers that follow.")});
  const Learner& learner = training.learner();
  if (learner.theorem == Theorem::novikoff) return joined({points, theorem(player)});
  if (!learner.maximises_margin) return joined({points, phrase(learner.why_no_theorem)});
  // Beside an SVM, the analysis may be of the plain points and not of its kernel.
  if (!training.kernel_in_use().linear()) return points;
  const auto& svm = player.analysis().linear().svm;
  return joined({points, svm ? phrase("The widest margin is {}.", svm->margin) : "", theorem(player)});
}

}  // namespace novikoff::ui

#include "ui/narration.hpp"

#include "core/model/losses.hpp"
#include "ui/kit/text.hpp"
#include "ui/names.hpp"
#include "ui/run_facts.hpp"

namespace novikoff::ui {
namespace {

std::string joined(std::initializer_list<std::string> sentences) {
  std::string all;
  for (const std::string& sentence : sentences) {
    if (!sentence.empty()) all = all.empty() ? sentence : phrase("{} {}", all, sentence);
  }
  return all;
}

/// A name for a screen reader is never cut short.
constexpr float whole = std::numeric_limits<float>::infinity();

/// What an online learner's update did, beyond moving w and b by η. `width` is that of a class's name.
std::string update_note(const Player& player, const Snapshot& now, const Visit& visit, float width) {
  const Dataset& train = *player.analysis().train();
  switch (player.scene().training.algorithm) {
    case Algorithm::voted:
      return counted(now.kept->vote()->count(now.kept->vote()->size - 1), "The old weights keep {} vote.",
                     "The old weights keep {} votes.");
    case Algorithm::passive_aggressive:
      return phrase("Its loss was {}, and the step was {}.", hinge_loss(train.label(visit.point) * visit.score),
                    std::abs(now.factor));
    case Algorithm::pegasos:
      return now.factor == 0 ? phrase("w only shrank.") : phrase("It pulled with a step of {}.", std::abs(now.factor));
    case Algorithm::multiclass_perceptron:
      return phrase("Class {} gained it, and class {} lost it.",
                    class_label(player.scene(), train.class_of(visit.point), width),
                    class_label(player.scene(), now.classes.rival, width));
    default: return {};
  }
}

std::string latest_event(const Player& player, float width) {
  const Snapshot& now = player.run()->metrics().snapshot;
  const auto numbered = [&](std::size_t i) { return player.analysis().scene_index(i) + 1; };
  if (now.visit && now.progress.stop == Stop::running)
    return phrase("Point {} was visited, and is right.", numbered(now.visit->point));
  if (const auto* visit = std::get_if<Visit>(&now.step)) {
    return joined(
        {phrase(visit->mistake ? "Point {} was a mistake." : "Point {} was right, and still caused an update.",
                numbered(visit->point)),
         update_note(player, now, *visit, width)});
  }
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
  if (trains_all_classes(player.scene())) return phrase("This run is on all of the classes.");
  return phrase("This run is {}.", problem_name(player.scene(), player.analysis().problem(), width));
}

std::string outcome(const Training& training, const Progress& now) {
  switch (now.stop) {
    case Stop::converged:
      if (training.learner().online() && now.steps != now.mistakes) {
        return phrase("Converged after {} in {}.", counted(now.mistakes, "{} mistake", "{} mistakes"),
                      counted(now.steps, "{} update", "{} updates"));
      }
      return training.learner().online()
                 ? counted(now.mistakes, "Converged after {} mistake.", "Converged after {} mistakes.")
                 : phrase("The optimum is reached.");
    case Stop::cap:
      return phrase(training.algorithm == Algorithm::pegasos ? "Stopped at the cap: Pegasos never stops by itself."
                                                             : "Stopped at the cap, without converging.");
    case Stop::range: return phrase(training.learner().why_out_of_range(now));
    case Stop::waiting: return phrase("Pick the point to visit next.");
    default: return {};
  }
}

std::string theorem(const Player& player) {
  const Training& training = player.scene().training;
  const Analysis& analysis = player.analysis();
  const Theorem own = training.learner().theorem;
  const bool novikoff = own == Theorem::novikoff || own == Theorem::none;
  switch (analysis.form(training)) {
    case BoundForm::needs_points: return phrase("Add points of both classes to study their bound.");
    case BoundForm::solving: return phrase("Solving for γ…");
    case BoundForm::not_separable:
      return phrase(novikoff ? "The classes are not separable, so Novikoff's bound does not apply."
                             : "The classes are not separable, so this learner's bound does not apply.");
    case BoundForm::undecided: return phrase(analysis.separation().witness->message());
    case BoundForm::unknown:
      return phrase(own == Theorem::multiclass ? "This problem is too large to solve for γ."
                                               : "The bound cannot be worked out for this kernel.");
    default: break;
  }
  const MistakeBound& bound = *analysis.separation().bound;
  const std::optional<Guarantee> guarantee = analysis.guarantee(training);
  const char* claim = novikoff ? "R = {} and γ = {}, so a perceptron makes at most {} mistakes."
                               : "R = {} and γ = {}, so this learner makes at most {} mistakes.";
  if (own == Theorem::margin) claim = "R = {} and γ = {}, so this learner makes at most {} updates.";
  return joined(
      {phrase(claim, bound.radius.length, bound.gamma, whole_limit(guarantee ? guarantee->limit : bound.limit)),
       guarantee && guarantee->least_margin ? phrase("It ends with a margin of {} or more.", *guarantee->least_margin)
                                            : ""});
}

/// What the learner is after, where that is more than having no point wrong.
std::string aim_note(const Player& player) {
  const Run& run = *player.run();
  if (const auto optimum = optimum_of(run))
    return phrase("The objective is {}, and the optimum {}.", *run.metrics().objective, *optimum);
  const auto reached =
      player.scene().training.learner().theorem == Theorem::margin ? margin_reached(player) : std::nullopt;
  return reached ? phrase("The margin is {}.", *reached) : "";
}

/// The count against its limit.
std::string bound_note(const Context& ui, const Guarantee& guarantee) {
  constexpr std::array patterns{"Mistakes against their bound: {} ≤ {}.", "Updates against their bound: {} ≤ {}.",
                                "Σℓ² against its bound: {} ≤ {}."};
  const bool novikoff = ui.learner().theorem == Theorem::novikoff;
  const double so_far = guarantee.count_in(ui.run()->metrics().snapshot);
  const bool is_count = guarantee.counted != Guarantee::Counted::squared_losses;
  return phrase(novikoff ? "Novikoff's bound: {} ≤ {}." : patterns[std::to_underlying(guarantee.counted)],
                is_count ? count(static_cast<std::uint64_t>(so_far)) : number(so_far), upper_limit(guarantee.limit));
}

/// How well the run does, in the terms of its own theorem if there is one to show.
std::string standing_of(const Context& ui) {
  const StepMetrics& metrics = ui.run()->metrics();
  if (ui.shows(Part::bound)) {
    if (const auto guarantee = ui.analysis().guarantee(ui.training())) return bound_note(ui, *guarantee);
    if (optimum_of(*ui.run())) return aim_note(ui.player());
  }
  return trains_all_classes(ui.scene()) ? phrase("Points that are wrong now: {}.", metrics.fit.errors)
                                        : phrase("Training accuracy: {}.", percent(metrics.confusion.accuracy()));
}

}  // namespace

std::string narrate_step(const Player& player) {
  const Run* run = player.run();
  if (!run) return {};
  const Progress& now = run->progress();
  if (now.stop == Stop::not_separable) return phrase("There is no run to show for these points.");
  const std::optional<Plane> plane = plane_of(player);
  std::string warnings;
  for (const Warning& warning : run->warnings()) warnings = joined({warnings, text_of(warning.message())});
  return joined({phrase("Step {}.", now.steps), latest_event(player, whole),
                 plane ? phrase("w = {}, b = {}.", tuple(plane->w), plane->b) : "",
                 phrase("Points that are wrong now: {}.", run->metrics().fit.errors), aim_note(player),
                 outcome(player.scene().training, now), cycle_note(*run), warnings});
}

const char* opening_of(const Context& ui) {
  if (ui.picking()) return "Click a point to visit it. With w = 0, any point counts as a mistake.";
  if (!ui.permits(Action::step)) return "Training has not begun.";
  switch (ui.training().algorithm) {
    case Algorithm::voted:
      return "Press Step. It makes the perceptron's updates, and counts how long each set of weights lasts.";
    case Algorithm::margin_perceptron:
      return "Press Step. It finds a point that is wrong or too close, and adds it to the weights.";
    case Algorithm::passive_aggressive:
      return "Press Step. It finds a point with y·f(x) < 1, and moves no further than it must to mend that.";
    case Algorithm::pegasos: return "Press Step. Each step shrinks w, and a point with y·f(x) < 1 pulls on it.";
    case Algorithm::multiclass_perceptron:
      return "Press Step. At a mistake, the point's class gains it, and the best wrong class loses it.";
    default: break;
  }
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
  const bool counts = ui.learner().theorem != Theorem::none && ui.shows(Part::bound);
  const std::string ending = outcome(ui.training(), now);
  return joined(
      {problem_note(ui.player(), 120),
       counts && ui.analysis().form(ui.training()) == BoundForm::not_separable ? phrase("Not separable.") : "",
       ending.empty() ? latest_event(ui.player(), 120) : ending, standing_of(ui)});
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
  if (player.scene().data->many_classes() && !trains_all_classes(player.scene())) {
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
      {counted(player.scene().data->size(), "{} point.", "{} points."), problem_note(player, whole),
       held_out_note(player),
       training.scale == Scale::none ? "" : phrase("The features are scaled, and so are the numbers that follow.")});
  const Learner& learner = training.learner();
  if (learner.theorem != Theorem::none) return joined({points, theorem(player)});
  if (!learner.maximises_margin) return joined({points, phrase(learner.why_no_theorem)});
  // Beside an SVM, the analysis may be of the plain points and not of its kernel.
  if (!training.kernel_in_use().linear()) return points;
  const auto& svm = player.analysis().linear().svm;
  return joined({points, svm ? phrase("The widest margin is {}.", svm->margin) : "", theorem(player)});
}

}  // namespace novikoff::ui

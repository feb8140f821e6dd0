#include "training_value.hpp"

#include "core/model/losses.hpp"

namespace novikoff::bindings {
namespace {

val step_of(const Snapshot& now) {
  const Model& model = now.working;
  const std::optional<Plane> plane = model.plane();
  val step = plane ? value_of(*plane) : object({{"b", model.bias()}});
  if (const auto* visit = std::get_if<Visit>(&now.step)) {
    with(step, {{"point", visit->point}, {"score", visit->score}, {"visits", count_of(now.progress.visits)}});
    if (model.dual()) step.set("alpha", model.alpha(visit->point));
  } else if (const auto* pair = std::get_if<PairStep>(&now.step)) {
    with(step, {{"points", value_of(Indices{pair->points[0], pair->points[1]})},
                {"before", value_of(pair->before)},
                {"after", value_of(pair->after)},
                {"errors", value_of(pair->errors)},
                {"curvature", pair->curvature},
                {"unclipped", pair->unclipped},
                {"low", pair->low},
                {"high", pair->high},
                {"gain", pair->gain}});
  } else if (const auto* single = std::get_if<SingleStep>(&now.step)) {
    with(step, {{"point", single->point},
                {"before", single->before},
                {"after", single->after},
                {"gradient", single->gradient},
                {"curvature", single->curvature},
                {"unclipped", single->unclipped},
                {"high", single->high},
                {"gain", single->gain}});
  } else if (const auto* solution = std::get_if<DirectSolution>(&now.step)) {
    with(step, {{"iterations", solution->iterations}});
  } else if (const auto* admission = std::get_if<Admission>(&now.step)) {
    with(step, {{"point", admission->point},
                {"functionalMargin", admission->functional_margin},
                {"margin", admission->margin_after},
                {"supportVectors", value_of(model.support())}});
  }
  return step;
}

/// Adds what only this learner's steps have.
val online_step_of(const Snapshot& now, const Training& training, const Dataset& data, const Snapshot& end) {
  const Learner& learner = training.learner();
  const auto& visit = std::get<Visit>(now.step);
  const int y = data.label(visit.point);
  if (learner.all_classes()) {
    return with(data.many_classes() ? object({{"point", visit.point}, {"visits", count_of(now.progress.visits)}})
                                    : step_of(now),
                {{"class", data.class_of(visit.point)},
                 {"rival", now.classes.rival},
                 {"lead", y * visit.score + 0.0},
                 {"byClass", planes_of(now.classes.after)}});
  }
  val step = step_of(now);
  if (const Vote* vote = end.model().vote())
    with(step, {{"count", count_of(vote->count(static_cast<std::size_t>(now.progress.steps)))}});
  if (learner.uses("C") || learner.uses("threshold")) with(step, {{"mistake", visit.mistake}});
  if (learner.uses("C")) with(step, {{"loss", hinge_loss(y * visit.score)}});
  if (learner.theorem == Theorem::passive_aggressive) with(step, {{"tau", std::abs(now.factor)}});
  if (training.algorithm == Algorithm::pegasos) {
    const double first_rate = training.smo.penalty * static_cast<double>(data.size());
    with(step, {{"stepSize", first_rate / static_cast<double>(now.progress.steps)}});
  }
  return step;
}

/// An online learner's model and counts, and the quantity that it is judged by.
val online_result(const Snapshot& end, const Training& training, const Dataset& data) {
  const Learner& learner = training.learner();
  val result = online_value(end);
  if (end.kept) {
    const Vector scores = end.kept_scores.empty() ? end.kept->scores(data) : end.kept_scores;
    with(result, {{"errors", Fit::of(data, scores).errors}, {"last", value_of(end.working)}});
  }
  if (learner.kept.has_step) with(result, {{"keptAt", count_of(end.kept_step)}});
  if (!end.classes.after.empty()) with(result, {{"byClass", planes_of(end.classes.after)}});
  if (learner.theorem == Theorem::passive_aggressive) with(result, {{"squaredLosses", end.squared_losses}});
  if (const auto plane = end.working.plane(); plane && learner.theorem == Theorem::margin) {
    with(result, {{"margin", augmented_margin(data, *plane)}});
  } else if (plane && training.algorithm == Algorithm::pegasos) {
    with(result,
         {{"objective", soft_margin_objective(data, plane->w, end.working.scores(data), training.smo.penalty)}});
  }
  return result;
}

val kkt_value(const KktReport& kkt) {
  const std::array names{val("outside"), val("touching"),   val("support"),
                         val("bounded"), val("wrong-side"), val("violating")};
  const val list = val::array(names.begin(), names.end());
  Indices places;
  for (const Role role : kkt.roles) places.push_back(std::to_underlying(role));
  const val roles = value_of(places).call<val>("map", list["at"], list);
  return object({{"stationarity", kkt.stationarity},
                 {"balance", kkt.balance},
                 {"box", kkt.box},
                 {"feasibility", kkt.feasibility},
                 {"complementarity", kkt.complementarity},
                 {"roles", roles}});
}

}  // namespace

val trace_of(const SharedData& data, Training training, const Trained& run, std::uint64_t most) {
  const Learner& learner = training.learner();
  training.perceptron.max_epochs = run.end.progress.epochs + 1;
  const std::uint64_t steps = learner.exact() ? most : std::min(most, run.end.progress.steps);
  const auto trainer = make_trainer(data, training, run.separation);
  val trace = val::array();
  for (std::uint64_t k = 1; k <= steps && trainer->step().steps == k; ++k) {
    const Snapshot now = trainer->snapshot();
    trace.call<void>("push", learner.online() ? online_step_of(now, training, *data, run.end) : step_of(now));
  }
  return trace;
}

val planes_of(const std::vector<Model>& by_class) {
  return list_of(by_class, [](const Model& each) { return value_of(each); });
}

val with_stop(const val& result, Stop stop) {
  return with(result, {{"converged", stop == Stop::converged}, {"stop", value_of(stop)}});
}

val with_warnings(const val& result, const std::vector<Warning>& warnings) {
  const auto convert = [](const Warning& each) {
    return object({{"code", each.code()}, {"message", each.message().english()}});
  };
  return with(result, {{"warnings", list_of(warnings, convert)}});
}

val with_counts(const val& result, const Progress& end) {
  return with(result, {{"mistakes", count_of(end.mistakes)},
                       {"updates", count_of(end.steps)},
                       {"visits", count_of(end.visits)},
                       {"epochs", count_of(end.epochs)}});
}

val online_value(const Snapshot& end) {
  return with_counts(with_stop(value_of(end.model()), end.progress.stop), end.progress);
}

val result_value(const Trained& trained, const Training& training, const Dataset& data) {
  const Learner& learner = training.learner();
  const auto& [end, separation, kkt, warnings] = trained;
  if (learner.exact() && end.progress.stop != Stop::stopped) {
    if (!separation.svm) return object({{"separable", false}, {"witness", value_of(*separation.witness)}});
    return with(value_of(*separation.svm), {{"separable", true}});
  }
  if (learner.online()) return online_result(end, training, data);
  val result = with(with_stop(value_of(end.working), end.progress.stop), {{"steps", count_of(end.progress.steps)}});
  if (kkt) {
    with(result, {{"objective", kkt->dual},
                  {"primal", kkt->primal},
                  {"gap", kkt->gap()},
                  {"slack", kkt->slack},
                  {"kkt", kkt_value(*kkt)}});
  }
  if (separation.witness && end.progress.stop == Stop::not_separable)
    result.set("witness", value_of(*separation.witness));
  return result;
}

}  // namespace novikoff::bindings

#include "training_value.hpp"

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

val kkt_value(const KktReport& kkt) {
  const std::array names{val("outside"), val("touching"),   val("support"),
                         val("bounded"), val("wrong-side"), val("violating")};
  val roles = val::array();
  for (const Role role : kkt.roles) roles.call<void>("push", names[std::to_underlying(role)]);
  return object({{"stationarity", kkt.stationarity},
                 {"balance", kkt.balance},
                 {"box", kkt.box},
                 {"feasibility", kkt.feasibility},
                 {"complementarity", kkt.complementarity},
                 {"roles", roles}});
}

}  // namespace

val trace_of(Trainer& trainer, std::uint64_t steps) {
  val trace = val::array();
  for (std::uint64_t k = 1; k <= steps && trainer.step().steps == k; ++k) {
    trace.call<void>("push", step_of(trainer.snapshot()));
  }
  return trace;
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

val online_value(const Snapshot& end) {
  return with(with_stop(value_of(end.model()), end.progress.stop), {{"mistakes", count_of(end.progress.mistakes)},
                                                                    {"updates", count_of(end.progress.steps)},
                                                                    {"visits", count_of(end.progress.visits)},
                                                                    {"epochs", count_of(end.progress.epochs)}});
}

val result_value(const Trained& trained, const Learner& learner, const Dataset& data) {
  const auto& [end, separation, kkt, warnings] = trained;
  if (learner.exact() && end.progress.stop != Stop::stopped) {
    if (!separation.svm) return object({{"separable", false}, {"witness", value_of(*separation.witness)}});
    return with(value_of(*separation.svm), {{"separable", true}});
  }
  if (learner.online()) {
    val result = online_value(end);
    if (end.kept) {
      with(result, {{"errors", Fit::of(data, end.kept->scores(data)).errors}, {"last", value_of(end.working)}});
    }
    if (learner.kept.has_step) result.set("keptAt", count_of(end.kept_step));
    return result;
  }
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

// check, and training by any learner.
#include "core/learn/train.hpp"
#include "settings_value.hpp"

namespace novikoff::bindings {
namespace {

constexpr std::uint64_t longest_trace = 100'000;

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
  } else if (const auto* admission = std::get_if<Admission>(&now.step)) {
    with(step, {{"point", admission->point},
                {"functionalMargin", admission->functional_margin},
                {"margin", admission->margin_after},
                {"supportVectors", value_of(model.support())}});
  }
  return step;
}

/// The first steps of a trainer that has not yet run.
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

val result_value(const Trained& trained, const Learner& learner, const Dataset& data) {
  const auto& [end, separation, kkt, warnings] = trained;
  if (learner.exact()) {
    if (!separation.svm) return object({{"separable", false}, {"witness", value_of(*separation.witness)}});
    return with_warnings(with(value_of(*separation.svm), {{"separable", true}}), warnings);
  }
  if (learner.online()) {
    val result = with_warnings(online_value(end), warnings);
    if (end.kept) {
      with(result, {{"errors", Fit::of(data, end.kept->scores(data)).errors}, {"last", value_of(end.working)}});
    }
    if (learner.kept.has_step) result.set("keptAt", count_of(end.kept_step));
    return result;
  }
  val result = with(with_stop(value_of(end.working), end.progress.stop), {{"steps", count_of(end.progress.steps)},
                                                                          {"objective", kkt->dual},
                                                                          {"primal", kkt->primal},
                                                                          {"slack", kkt->slack},
                                                                          {"kkt", kkt_value(*kkt)}});
  if (separation.witness && end.progress.stop == Stop::not_separable)
    result.set("witness", value_of(*separation.witness));
  return with_warnings(result, warnings);
}

Result<val> train_by(Algorithm algorithm, const SharedData& data, Fields options) {
  Training training{.algorithm = algorithm};
  read_settings(options, training, training.learner().settings);
  const bool traced = !options.take("trace").isUndefined();
  std::uint64_t steps = 0;
  options.read_whole(
      "trace", steps, 0,
      std::min<std::uint64_t>(longest_trace, limits::values / training.feature_map.dimensions(data->features())));
  return options.finish().and_then([&] { return training.check(*data); }).transform([&] {
    const Trained trained = train(data, training);
    const SharedData mapped = training.feature_map.applied(data);
    val result = with_feature_map(result_value(trained, training.learner(), *mapped), training.feature_map);
    const bool has_steps = trained.separation.svm || !training.learner().exact();
    if (traced && has_steps) result.set("trace", trace_of(*make_trainer(mapped, training, trained.separation), steps));
    return result;
  });
}

/// `learner` is a place in the table of learners.
val train_answer(std::uint8_t learner, const val& data, const val& options) {
  return answer(data_of(data).and_then(
      [&](const SharedData& checked) { return train_by(Algorithm{learner}, checked, Fields(options)); }));
}

Result<val> check(const SharedData& given, Fields options) {
  Training training;
  read_settings(options, training, "rate maxEpochs bias featureMap");
  const FeatureMap& map = training.feature_map;
  const auto valid = options.finish().and_then([&] { return needs_both_classes(*given); });
  return valid.and_then([&] { return map.check(*given); }).transform([&] {
    const SharedData data = map.applied(given);
    const auto [perceptron, found, warnings] = check_bound(data, training.perceptron);
    const val report = object({{"points", data->size()},
                               {"features", data->features()},
                               {"classes", object({{"positive", "1"}, {"negative", "-1"}})},
                               {"separable", found.bound.has_value()},
                               {"perceptron", with_feature_map(with_warnings(online_value(perceptron), {}), map)}});
    if (!found.bound) return with(report, {{"witness", value_of(*found.witness)}});
    return with(report, {{"novikoff", value_of(*found.bound)},
                         {"svm", with_feature_map(with_warnings(value_of(*found.svm), warnings), map)}});
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(training) {
  emscripten::function("check", &on_data<check>);
  emscripten::function("train", &train_answer);
}

}  // namespace novikoff::bindings

// check, the perceptrons and the SVMs.
#include "core/training.hpp"

#include "arguments.hpp"
#include "core/evaluation.hpp"
#include "core/kkt.hpp"
#include "core/lab/kernel_separation.hpp"
#include "core/warnings.hpp"

namespace novikoff::bindings {
namespace {

constexpr std::uint64_t longest_trace = 100'000;

/// Reads `trace`, the last option, and checks them all. Gives the number of steps to trace, if any are asked for.
Result<std::optional<std::uint64_t>> finish(Fields& options, const Training& training, const Dataset& data) {
  std::optional<std::uint64_t> trace;
  options.read_whole("trace", trace, 0, std::min<std::uint64_t>(longest_trace, limits::values / data.features()));
  return options.finish().and_then([&] { return training.check(data); }).transform([&] { return trace; });
}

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

val warnings_of(const SharedData& data, const Training& training, Stop stop, std::size_t errors = 0) {
  const ScaleCheck scales = finished(ScaleCheck::of(data, training)).result();
  val list = val::array();
  for (const Warning& warning : scales.warnings(training, stop, errors)) {
    list.call<void>("push", object({{"code", warning.code()}, {"message", warning.message()}}));
  }
  return list;
}

val svm_value(const SharedData& data, const HardMarginSvm& svm) {
  const val warnings = warnings_of(data, {.algorithm = Algorithm::hard_margin_svm}, Stop::converged, svm.errors);
  return with(value_of(svm), {{"warnings", warnings}});
}

/// The default cap depends on separability, which is asked only of a run that outlasts the short cap.
template <class Separable>
Snapshot run_perceptron(const SharedData& data, Training training, Separable separable) {
  const bool capped = training.perceptron.max_epochs.has_value();
  if (!capped) training.perceptron.max_epochs = default_epoch_cap(*data, true);
  const auto trainer = make_trainer(data, training, {});
  if (!capped && trainer->run({.epochs = short_epoch_cap}).stop == Stop::running && !separable()) {
    Snapshot end = trainer->snapshot();
    end.progress.stop = Stop::cap;
    return end;
  }
  trainer->run();
  return trainer->snapshot();
}

val perceptron_value(const Snapshot& end, const Dataset& data) {
  const Model& model = end.model();
  return with(with_stop(model.dual() ? value_of(model, data) : value_of(*model.plane()), end.progress.stop),
              {{"mistakes", count_of(end.progress.steps)},
               {"visits", count_of(end.progress.visits)},
               {"epochs", count_of(end.progress.epochs)}});
}

template <Algorithm Form>
Result<val> perceptron(const SharedData& data, Fields options) {
  Training training{.algorithm = Form};
  read_check_options(options, training.perceptron);
  read_order(options, training.perceptron);
  if (training.has_kernel()) {
    options.read("kernel", training.kernel);
  } else {
    read_start(options, training.perceptron);
  }
  const auto trace = finish(options, training, *data);
  if (!trace) return std::unexpected(trace.error());

  const Snapshot end = run_perceptron(data, training, [&] {
    const bool bias = training.perceptron.bias;
    if (!data->has_both_classes()) return false;
    if (training.kernel.linear()) return separate(data, {.bias = bias}).bound.has_value();
    return finished(KernelSeparationSolver(data, training.kernel, bias)).result().bound.has_value();
  });
  val result = perceptron_value(end, *data);
  if (end.kept) {
    result.set("errors", Fit::of(*data, end.kept->scores(*data)).errors);
    result.set("last", value_of(*end.working.plane()));
  }
  if (training.has_kernel()) result.set("warnings", warnings_of(data, training, end.progress.stop));
  if (Form == Algorithm::pocket) result.set("keptAt", count_of(end.kept_step));
  training.perceptron.max_epochs = std::max<std::uint64_t>(1, end.progress.epochs);
  if (*trace) result.set("trace", trace_of(*make_trainer(data, training, {}), **trace));
  return result;
}

Result<val> check(const SharedData& data, Fields options) {
  Training training;
  read_check_options(options, training.perceptron);
  const auto valid = options.finish().and_then([&] { return training.check(*data); }).and_then([&] {
    return needs_both_classes(*data);
  });
  if (!valid) return std::unexpected(valid.error());

  const Separation found = separate(data, {.bias = training.perceptron.bias});
  const bool separable = found.bound.has_value();
  const Snapshot end = run_perceptron(data, training, [&] { return separable; });
  const val report = object({{"points", data->size()},
                             {"features", data->features()},
                             {"classes", object({{"positive", "1"}, {"negative", "-1"}})},
                             {"separable", separable},
                             {"perceptron", perceptron_value(end, *data)}});
  if (!separable) return with(report, {{"witness", value_of(*found.witness)}});
  return with(report, {{"novikoff", value_of(*found.bound)}, {"svm", svm_value(data, *found.svm)}});
}

Result<val> max_margin(const SharedData& data, Fields options) {
  const Training training{.algorithm = Algorithm::hard_margin_svm};
  const auto trace = finish(options, training, *data);
  if (!trace) return std::unexpected(trace.error());

  const Separation found = separate(data, {.svm_only = true});
  if (!found.svm) return object({{"separable", false}, {"witness", value_of(*found.witness)}});
  val result = with(svm_value(data, *found.svm), {{"separable", true}});
  if (*trace) result.set("trace", trace_of(*make_trainer(data, training, found), **trace));
  return result;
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

/// Whether a hard margin exists, since SMO would climb without end where none does. RBF fails only on one point with
/// both labels, which SMO meets by itself.
Separation separation_for(const SharedData& data, const Training& training) {
  if (training.smo.penalty != hard_margin || training.kernel.type == KernelType::rbf) return {};
  if (training.kernel.linear()) return separate(data, {.svm_only = true});
  return finished(KernelSeparationSolver(data, training.kernel, true)).result();
}

Result<val> smo(const SharedData& data, Fields options) {
  Training training{.algorithm = Algorithm::smo};
  options.read("C", training.smo.penalty);
  options.read("kernel", training.kernel);
  options.read("tolerance", training.smo.tolerance);
  options.read_whole("maxSteps", training.smo.max_steps, 1, largest_count);
  const auto trace = finish(options, training, *data);
  if (!trace) return std::unexpected(trace.error());

  const Separation found = separation_for(data, training);
  const auto trainer = make_trainer(data, training, found);
  const Progress end = trainer->run();
  const Model model = trainer->snapshot().working;
  const auto kkt = KktReport::of(*data, model, trainer->scores(), training.smo.penalty, training.smo.tolerance);
  val result = with(with_stop(value_of(model, *data), end.stop), {{"steps", count_of(end.steps)},
                                                                  {"objective", kkt.dual},
                                                                  {"primal", kkt.primal},
                                                                  {"slack", kkt.slack},
                                                                  {"kkt", kkt_value(kkt)},
                                                                  {"warnings", warnings_of(data, training, end.stop)}});
  if (found.witness && end.stop == Stop::not_separable) result.set("witness", value_of(*found.witness));
  if (*trace) result.set("trace", trace_of(*make_trainer(data, training, found), **trace));
  return result;
}

}  // namespace

EMSCRIPTEN_BINDINGS(training) {
  emscripten::function("check", &on_data<check>);
  emscripten::function("perceptron", &on_data<perceptron<Algorithm::perceptron>>);
  emscripten::function("dualPerceptron", &on_data<perceptron<Algorithm::dual_perceptron>>);
  emscripten::function("pocket", &on_data<perceptron<Algorithm::pocket>>);
  emscripten::function("averaged", &on_data<perceptron<Algorithm::averaged>>);
  emscripten::function("maxMargin", &on_data<max_margin>);
  emscripten::function("smo", &on_data<smo>);
}

}  // namespace novikoff::bindings

// The bound laboratory: bound, proof, shuffles, adversary, orders, cycle, sweep and rescale.
#include "core/bounds/analysis.hpp"
#include "core/data/missing.hpp"
#include "core/data/rescaling.hpp"
#include "core/experiments/all_orders.hpp"
#include "core/experiments/cycle.hpp"
#include "core/experiments/tables.hpp"
#include "core/learn/caps.hpp"
#include "core/learn/online/observers.hpp"
#include "core/numeric/slices.hpp"
#include "job.hpp"
#include "settings_value.hpp"
#include "summary_value.hpp"

namespace novikoff::bindings {
namespace {

constexpr Names form_names = {"zero-start", "any-start", "kernel", "not-separable"};

/// A perceptron on some data, and what is known of it before it runs.
struct Subject {
  SharedData data;  ///< after any feature map
  Training training;
  Separation separation;
  std::optional<Proof> proof;

  [[nodiscard]] std::optional<double> limit() const { return proof ? proof->limit() : std::nullopt; }
};

/// Reads rate, bias, start, seed, kernel and featureMap, and the `further` settings.
Task<Result<Subject>> subject_of(SharedData data, Fields& options, std::string_view further = {},
                                 bool soft_bound = false) {
  Training training;
  read_settings(options, training, further);
  read_settings(options, training, "rate bias start seed kernel featureMap");
  if (!training.kernel.linear()) {
    training.algorithm = Algorithm::dual_perceptron;
    if (training.perceptron.start != Start::zero) options.refuse("start", "{} must be 'zero' with a kernel.");
  }
  const auto valid = finish_with_controls(options).and_then([&] { return training.check(*data); }).and_then([&] {
    return needs_both_classes(*data);
  });
  if (!valid) co_return std::unexpected(valid.error());

  training = fitted(std::move(training), data);
  BoundAnalysis analysis(data, training, {.linear_too = false, .soft_bound = soft_bound});
  co_await in_slices([&](Budget& budget) { return analysis.advance(budget); });
  if (analysis.form(training) != BoundForm::unknown)
    co_return Subject{analysis.train(), training, analysis.separation(), analysis.proof(training)};
  co_return fail(ErrorCode::limit,
                 training.kernel.fits(*analysis.train())
                     ? "The limit for a kernel's bound is 1,000,000 values (points × dimensions spanned)."
                     : "The kernel's values on these points are beyond the range of doubles.");
}

/// A run whose numbers leave the range of doubles has no steps to study.
Result<Subject> runnable(Subject subject) {
  if (make_trainer(subject.data, subject.training, {})->progress().stop != Stop::range) return subject;
  return fail(ErrorCode::limit, "The perceptron's scores on these points are beyond the range of doubles.");
}

val theorem_of(const Proof& proof) {
  return object({{"form", name_among(form_names, proof.form())}, {"radius", proof.radius()}, {"gamma", proof.gamma()}});
}

val bound_of(const Subject& subject) {
  if (!subject.proof) return object({{"separable", false}, {"witness", value_of(*subject.separation.witness)}});
  const MistakeBound& bound = *subject.separation.bound;
  val result = with(theorem_of(*subject.proof), {{"separable", true},
                                                 {"bound", *subject.limit()},
                                                 {"farthest", bound.radius.farthest},
                                                 {"support", value_of(bound.support)},
                                                 {"exact", bound.exact}});
  if (subject.training.kernel.linear()) result.set("separator", value_of(bound.separator));
  return result;
}

Work bound(Watch& /*watch*/, SharedData data, Fields options) {
  co_return (co_await subject_of(data, options)).transform(bound_of);
}

val ending_of(std::uint64_t mistakes, Stop stop) {
  return object({{"mistakes", count_of(mistakes)}, {"converged", stop == Stop::converged}, {"stop", value_of(stop)}});
}

val outcome_of(const Outcome& run) {
  val result = with(ending_of(run.mistakes, run.stop), {{"seed", run.seed}});
  if (run.test_error) result.set("testError", *run.test_error);
  return result;
}

val terms_of(const ProofTerms& terms) {
  const auto [progress, direction, growth] = terms.slack();
  return object({{"k", count_of(terms.step)},
                 {"floor", terms.floor},
                 {"along", terms.along},
                 {"length", terms.length},
                 {"ceiling", terms.ceiling},
                 {"angle", number_or_null(terms.angle())},
                 {"bound", terms.limit},
                 {"slack", object({{"progress", number_or_null(progress)},
                                   {"direction", number_or_null(direction)},
                                   {"growth", number_or_null(growth)}})}});
}

val log_value(const ProofLog& log, bool complete) {
  const val result =
      with(theorem_of(log.proof()),
           {{"bound", log.samples().back().limit}, {"steps", list_of(log.samples(), terms_of)}, {"csv", csv_of(log)}});
  const val ending = ending_of(log.progress().mistakes, complete ? log.progress().stop : Stop::stopped);
  return val::global("Object").call<val>("assign", result, ending);
}

Work proof(Watch& watch, SharedData data, Fields options) {
  const auto subject = (co_await subject_of(data, options, "maxEpochs order firstPoint", true)).and_then(runnable);
  if (!subject) co_return std::unexpected(subject.error());
  if (!subject->proof) {
    co_return fail(ErrorCode::data,
                   "No separator was found, and the bound for such data needs a zero start and no kernel.");
  }
  ProofLog log(*subject->proof, make_trainer(subject->data, subject->training, subject->separation));
  const auto cap = static_cast<double>(epoch_cap(*subject->data, subject->training, subject->separation));
  co_return co_await watch.follow([&](Budget& budget) { return log.advance(budget); },
                                  [&] { return static_cast<double>(log.progress().epochs) / cap; },
                                  [&](bool complete) { return log_value(log, complete); });
}

val bin_of(const Histogram::Bin& bin) {
  return object({{"from", count_of(bin.from)},
                 {"to", count_of(bin.to)},
                 {"converged", bin.converged.runs},
                 {"unfinished", bin.unfinished.runs}});
}

val shuffles_value(const Shuffles& job, std::optional<double> limit) {
  const auto histogram = Histogram::of(job.outcomes());
  return object({{"bound", number_or_null(limit)},
                 {"runs", list_of(job.outcomes(), outcome_of)},
                 {"histogram", list_of(histogram.bins, bin_of)},
                 {"unfinished", histogram.unfinished},
                 {"mistakes", value_of(job.mistakes())},
                 {"testError", value_of(job.test_error())},
                 {"csv", csv_of(job, limit)}});
}

/// The test points as the perceptron sees them, filled with the training means. Null if none are given.
Result<SharedData> test_points_of(const val& given, const Dataset& train, const FeatureMap& map) {
  if (given.isUndefined()) return SharedData();
  return data_of(given).and_then([&](const SharedData& points) -> Result<SharedData> {
    if (points->features() != train.features() || points->many_classes()) {
      return fail(ErrorCode::data, "The test points need the features and the classes of the training points.");
    }
    const SharedData filled = with_missing_filled(points, means_of_known(train));
    return map.check(*filled).transform([&] { return map.applied(filled); });
  });
}

/// The same run, with the weights that this choice among perceptron, pocket, averaged and voted predicts with.
Result<Training> keeping(Training training, Keep keep) {
  if (keep == Keep::last) return training;
  const bool has_kernel = !training.kernel.linear();
  if (keep == Keep::pocket && has_kernel) return fail(ErrorCode::option, "The pocket takes no kernel.");
  training.algorithm = keep == Keep::pocket ? Algorithm::pocket : Algorithm::voted;
  if (keep == Keep::average) training.algorithm = Algorithm::averaged;
  training.averages_with_kernel = has_kernel;
  return training;
}

Work shuffles(Watch& watch, SharedData data, Fields options) {
  std::uint32_t runs = Shuffles::default_runs;
  options.read_whole("runs", runs, 1, 1'000'000);
  Keep keep = Keep::last;
  options.read_choice("algorithm", keep, Names{"perceptron", "pocket", "averaged", "voted"});
  const val given_test = options.take("test");
  const auto subject = co_await subject_of(data, options, "maxEpochs");
  if (!subject) co_return std::unexpected(subject.error());
  const Result<Training> training = keeping(subject->training, keep);
  if (!training) co_return std::unexpected(training.error());
  const Result<SharedData> test = test_points_of(given_test, *data, training->feature_map);
  if (!test) co_return std::unexpected(test.error());
  const std::uint64_t cap =
      shuffle_cap(*subject->data, *training, subject->separation, runs, *test ? (*test)->size() : 0);
  Shuffles job(subject->data, *training, cap, runs, *test);
  co_return co_await watch.follow(job, [&](bool complete) {
    return with(shuffles_value(job, subject->limit()), {{"maxEpochs", count_of(cap)}, {"complete", complete}});
  });
}

Work adversary(Watch& watch, SharedData data, Fields options) {
  Adversary::Options search;
  options.read_whole("effort", search.effort, 1, largest_count);
  options.read_whole("maxMistakes", search.max_mistakes, 1, search.max_mistakes);
  const auto subject = (co_await subject_of(data, options)).and_then(runnable);
  if (!subject) co_return std::unexpected(subject.error());
  if (!subject->proof) co_return fail(ErrorCode::data, "No separator was found, so there is no bound to attack.");
  Adversary job(*subject->proof, subject->training, search);
  co_return co_await watch.follow(job, [&](bool complete) {
    const Attack& worst = job.worst_found();
    const Stop short_of_end = complete ? Stop::cap : Stop::stopped;
    return with(ending_of(worst.picks.size(), worst.converged ? Stop::converged : short_of_end),
                {{"picks", value_of(worst.picks)},
                 {"bound", *subject->limit()},
                 {"csv", csv_of(worst)},
                 {"complete", complete}});
  });
}

val proved(const Extremes& found) {
  return object({{"complete", true},
                 {"least", found.best.order.picks.size()},
                 {"mean", found.mean},
                 {"best", value_of(found.best.order.picks)},
                 {"replays", found.best.replays && found.worst.replays}});
}

val given_up(const char* limit) {
  return object(
      {{"complete", false}, {"limit", limit}, {"least", val::null()}, {"mean", val::null()}, {"best", val::null()}});
}

Work orders(Watch& watch, SharedData data, Fields options) {
  AllOrders::Options limits;
  options.read_whole("maxStates", limits.states, 1, AllOrders::max_states);
  const auto subject = (co_await subject_of(data, options)).and_then(runnable);
  if (!subject) co_return std::unexpected(subject.error());
  if (!subject->proof) co_return fail(ErrorCode::data, "No separator was found, so no order of the mistakes ends.");
  AllOrders search(*subject->proof, subject->training, limits);
  co_return co_await watch.follow(search, [&](bool ended) {
    const Indices worst = search.worst() != nullptr ? search.worst()->picks : Indices();
    const char* limit =
        ended ? name_among({"", "states", "memory", "effort", "digits", "kernel"}, search.limit()) : "time";
    return with(search.extremes() ? proved(*search.extremes()) : given_up(limit), {{"states", search.states()},
                                                                                   {"most", worst.size()},
                                                                                   {"worst", value_of(worst)},
                                                                                   {"bound", *subject->limit()}});
  });
}

Work cycle(Watch& /*watch*/, SharedData data, Fields options) {
  Training training;
  read_settings(options, training, "rate bias order firstPoint start seed featureMap");
  const Order order = training.perceptron.order;
  if (!Cycle::has_fixed_order(order)) options.refuse("order", "{} must be 'cyclic', 'first' or 'worst'.");
  const auto valid = finish_with_controls(options).and_then([&] { return training.check(*data); });
  if (!valid) co_return std::unexpected(valid.error());
  const SharedData mapped = training.feature_map.applied(data);
  if (!Cycle::can_find(*mapped, training))
    co_return fail(ErrorCode::limit, "The limit for finding a cycle is 10,000 values (points × features).");
  const std::optional<Cycle> found = co_await Cycle::find(mapped, training);
  if (!found) co_return val::null();
  co_return with(value_of(found->loop.front()),
                 {{"first", count_of(found->first)}, {"period", count_of(found->period)}});
}

val row_of(const Sweep::Row& row) {
  return object({{"value", row.value},
                 {"bound", row.median_bound()},
                 {"mistakes", number_or_null(row.median_mistakes())},
                 {"runs", list_of(row.outcomes, outcome_of)}});
}

Work sweep(Watch& watch, Fields options) {
  SweepOptions plan;
  options.read_choice("over", plan.swept, swept_names);
  options.read("values", plan.values);
  options.read_whole("trials", plan.trials, 1, 1000);
  options.read_whole("maxEpochs", plan.max_epochs, 1, largest_count);
  const auto valid = finish_with_controls(options).and_then([&] { return plan.check(); });
  if (!valid) co_return std::unexpected(valid.error());
  Sweep job(plan);
  co_return co_await watch.follow(job, [&](bool complete) {
    const Sweep::Slopes slopes = job.slopes();
    return object(
        {{"rows", list_of(job.rows(), row_of)},
         {"slopes", object({{"bound", number_or_null(slopes.bound)}, {"mistakes", number_or_null(slopes.mistakes)}})},
         {"csv", csv_of(job)},
         {"complete", complete}});
  });
}

val sweep_job(const val& options) {
  return start_job([&](Watch& watch) { return sweep(watch, Fields(options)); });
}

Work rescale(Watch& /*watch*/, SharedData data, Fields options) {
  Rescale method = Rescale::standardise;
  options.read_choice("method", method, Names{"centre", "standardise"});
  const auto before = co_await subject_of(data, options);
  if (!before) co_return std::unexpected(before.error());
  const auto rescaling = Rescaling::of(*data, method);
  const Result<SharedData> moved = rescaling.applied(*data).transform(share);
  if (!moved) co_return std::unexpected(moved.error());
  co_return (co_await subject_of(*moved, options)).transform([&](const Subject& after) {
    return object({{"data", value_of(*after.data)},
                   {"shift", value_of(rescaling.shift)},
                   {"scale", value_of(rescaling.scale)},
                   {"before", bound_of(*before)},
                   {"after", bound_of(after)}});
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(lab) {
  emscripten::function("bound", &job_on_data<bound>);
  emscripten::function("proof", &job_on_data<proof>);
  emscripten::function("shuffles", &job_on_data<shuffles>);
  emscripten::function("adversary", &job_on_data<adversary>);
  emscripten::function("orders", &job_on_data<orders>);
  emscripten::function("cycle", &job_on_data<cycle>);
  emscripten::function("sweep", &sweep_job);
  emscripten::function("rescale", &job_on_data<rescale>);
}

}  // namespace novikoff::bindings

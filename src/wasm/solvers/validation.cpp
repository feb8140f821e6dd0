// Judging settings on points that training has not seen: crossValidate and tune.
#include <algorithm>

#include "core/classify/tuning.hpp"
#include "evaluation_value.hpp"
#include "training_argument.hpp"

namespace novikoff::bindings {
namespace {

/// Reads `folds` and `seed`, after any other options.
Result<Indices> folds_of(const Dataset& data, Fields& options) {
  std::size_t count = 5;
  std::uint32_t seed = 1;
  Indices fold_of;
  const val given = options.take("folds");
  if (is_list(given)) {
    options.read("folds", fold_of);
  } else if (given.strictlyEquals(val("leave-one-out"))) {
    count = data.size();
  } else if (given.isUndefined() || given.isNumber()) {
    options.read_whole("folds", count, 2, limits::points);
  } else {
    options.refuse("folds", "{} must be a number, 'leave-one-out', or a list of each point's fold.");
  }
  read_seed(options, seed);
  return finish_with_controls(options).and_then([&] {
    return is_list(given) ? check_folds(data, fold_of).transform([&] { return fold_of; })
                          : seeded_folds(data, count, seed);
  });
}

/// A point that has not been predicted yet has the class −1.
Result<val> validation_value(const CrossValidation& job, bool complete) {
  if (job.fault()) return fail(ErrorCode::data, *job.fault());
  const std::size_t points = job.fold_of().size();
  Vector predictions(points, -1);
  for (std::size_t k = 0; k < job.points().size(); ++k)
    predictions[job.points()[k]] = static_cast<double>(job.evaluation().predicted()[k]);
  val result = with(value_of(job.evaluation().confusion()), {{"complete", complete},
                                                             {"predictions", value_of(predictions)},
                                                             {"folds", value_of(job.fold_of())},
                                                             {"accuracies", value_of(job.accuracies())},
                                                             {"unconverged", job.unconverged()}});
  if (const auto support = job.support_vectors()) {
    with(result, {{"supportVectors", *support},
                  {"bound", static_cast<double>(*support) / static_cast<double>(points)},
                  {"boundIsProved", job.bound_is_proved()}});
  }
  return result;
}

Work cross_validate(Watch& watch, TrainingArguments given, Fields options) {
  Result<Indices> folds = folds_of(*given.data, options);
  if (!folds) co_return std::unexpected(folds.error());
  CrossValidation job(given.data, given.training, *std::move(folds));
  co_return co_await watch.follow(job, [&](bool complete) { return validation_value(job, complete); });
}

/// `values` are the usual ones to begin with.
void read_axis(Fields& grid, const char* key, Vector& values) {
  if (grid.take(key).strictlyEquals(val("usual"))) return;
  values.clear();
  grid.read(key, values);
  if (grid.has(key) && values.empty()) grid.refuse(key, "{} must have a value.");
  if (std::ranges::any_of(values, [](double each) { return std::isnan(each); })) return;  // `Grid::check` refuses it
  std::ranges::sort(values);
  values.erase(std::ranges::unique(values).begin(), values.end());
}

val place_value(const Grid& grid, const Tuning::Cell& cell) {
  val result = val::object();
  if (!grid.penalties.empty()) result.set("C", grid.penalties[cell.column]);
  if (!grid.gammas.empty()) result.set("gamma", grid.gammas[cell.row]);
  return result;
}

Result<val> tuning_value(const Tuning& job, bool complete) {
  if (complete && job.best() == nullptr && job.fault()) return fail(ErrorCode::data, *job.fault());
  const Grid& grid = job.grid();
  const auto cell_value = [&](const Tuning::Cell& cell) {
    return with(place_value(grid, cell),
                {{"accuracy", number_or_null(cell.accuracy)}, {"converged", cell.converged && cell.accuracy}});
  };
  std::vector<Tuning::Cell> done;
  std::vector<Tuning::Cell> pending;
  for (const Tuning::Cell& cell : job.cells()) (cell.done ? done : pending).push_back(cell);
  std::ranges::sort(done, {}, [](const Tuning::Cell& cell) { return std::pair(cell.column, cell.row); });
  return object({{"complete", complete},
                 {"cells", list_of(done, cell_value)},
                 {"best", job.best() != nullptr ? cell_value(*job.best()) : val::null()},
                 {"bestOnEdge", complete && job.best_on_edge()},
                 {"pending", list_of(pending, [&](const Tuning::Cell& cell) { return place_value(grid, cell); })}});
}

Work tune(Watch& watch, TrainingArguments given, Fields options) {
  Grid grid = Grid::usual(given.training);
  options.read_object("grid", [&](Fields& axes) {
    read_axis(axes, "C", grid.penalties);
    read_axis(axes, "gamma", grid.gammas);
  });
  Result<Indices> folds = folds_of(*given.data, options);
  if (!folds) co_return std::unexpected(folds.error());
  if (const auto valid = grid.check(given.training); !valid) co_return std::unexpected(valid.error());
  Tuning job(given.data, given.training, std::move(grid), *std::move(folds));
  co_return co_await watch.follow(job, [&](bool complete) { return tuning_value(job, complete); });
}

template <Work (*Function)(Watch&, TrainingArguments, Fields)>
val job_on_settings(const val& data, const val& settings, const val& options) {
  Fields fields(settings, "settings");
  return start_job(Function, TrainingArguments::of(data, fields), options);
}

}  // namespace

EMSCRIPTEN_BINDINGS(validation) {
  emscripten::function("crossValidate", &job_on_settings<cross_validate>);
  emscripten::function("tune", &job_on_settings<tune>);
}

}  // namespace novikoff::bindings

#include "core/experiments/cycle.hpp"

#include <map>

namespace novikoff {
namespace {

Plane weights_of(const Trainer& perceptron) { return *perceptron.snapshot().working.plane(); }

Task<> run_to(Trainer& perceptron, Goal goal) {
  constexpr std::int64_t slice = 50'000;
  while (!goal.met(perceptron.progress())) {
    Budget budget(slice);
    perceptron.advance(goal, budget);
    co_yield static_cast<std::uint64_t>(slice - budget.left()) + 400;
  }
}

/// Each epoch starts from the same point, so ŵ alone decides all that follows it.
Task<std::optional<Cycle>> repeat_of_an_epoch(Trainer& perceptron) {
  std::map<Vector, std::uint64_t> steps_at;
  for (const Progress& now = perceptron.progress(); now.stop == Stop::running;) {
    const auto [earlier, is_new] = steps_at.try_emplace(weights_of(perceptron).augmented(), now.steps);
    if (!is_new) co_return Cycle{earlier->second, now.steps - earlier->second};
    co_await run_to(perceptron, {.epochs = now.epochs + 1});
  }
  co_return std::nullopt;
}

}  // namespace

bool Cycle::can_find(const Dataset& data, const Training& training) {
  return training.learner().theorem == Theorem::novikoff && training.kernel_in_use().linear() &&
         has_fixed_order(training.perceptron.order) && data.size() * data.features() <= most_values;
}

Task<std::optional<Cycle>> Cycle::find(SharedData data, Training training) {
  // Every perceptron makes the primal form's updates. In units of η, no product with it can hide a difference.
  const PerceptronOptions options{.bias = training.perceptron.bias,
                                  .order = training.perceptron.order,
                                  .start = Start::typed,
                                  .typed_start = training.start_in_units_of_rate(data->features()),
                                  .max_epochs = 2 * most_epochs + 2,
                                  .first_point = training.perceptron.first_point};
  Training search{.perceptron = options};
  const auto behind = make_trainer(data, search, {});
  const auto ahead = behind->clone();
  search.perceptron.max_epochs = most_epochs + 1;
  std::optional<Cycle> cycle = co_await repeat_of_an_epoch(*make_trainer(data, search, {}));
  if (!cycle) co_return cycle;

  // It may have begun in the epoch before. It has where two runs a period apart have one ŵ, and update on one point.
  const std::uint64_t latest = cycle->first;
  cycle->first = latest - std::min<std::uint64_t>(latest, data->size());
  co_await run_to(*behind, {.steps = cycle->first});
  co_await run_to(*ahead, {.steps = cycle->first + cycle->period});
  for (bool begun = false; cycle->loop.size() < std::min<std::uint64_t>(cycle->period, longest_loop);) {
    const Plane weights = weights_of(*behind);
    const bool same = !begun && weights == weights_of(*ahead);
    co_await run_to(*behind, {.steps = behind->progress().steps + 1});
    if (!begun) co_await run_to(*ahead, {.steps = ahead->progress().steps + 1});
    begun = begun || (same && behind->snapshot().step == ahead->snapshot().step);
    if (begun) {
      cycle->loop.push_back(weights.scaled(training.perceptron.rate));
    } else {
      ++cycle->first;
    }
  }
  co_return cycle;
}

}  // namespace novikoff

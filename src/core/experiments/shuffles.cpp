#include "core/experiments/shuffles.hpp"

#include <algorithm>

namespace novikoff {

Training shuffled(Training training, std::size_t features, std::uint32_t seed) {
  PerceptronOptions& options = training.perceptron;
  if (options.start == Start::random) {
    options.typed_start = options.starting_plane(features);
    options.start = Start::typed;
  }
  options.order = Order::shuffled;
  options.picks.clear();
  options.seed = seed;
  return training;
}

Shuffles::Shuffles(SharedData data, Training training, std::uint64_t max_epochs, std::uint32_t runs)
    : data_(std::move(data)), training_(shuffled(std::move(training), data_->features(), 0)), runs_(runs) {
  training_.perceptron.max_epochs = max_epochs;
  // The pocket and the average make the plain perceptron's mistakes, at more cost.
  if (training_.learner().kept.name) training_.algorithm = Algorithm::perceptron;
}

bool Shuffles::advance(Budget& budget) {
  std::uint32_t& seed = training_.perceptron.seed;
  while (outcomes_.size() < runs_ && !budget.spent()) {
    if (!current_) {
      ++seed;
      current_ = make_trainer(data_, training_, {});
      budget.spend(1000 + data_->bytes());
    }
    current_->advance({}, budget);
    const Progress& end = current_->progress();
    if (end.stop == Stop::running) continue;
    outcomes_.push_back({seed, end.mistakes, end.stop});
    current_.reset();
  }
  return outcomes_.size() == runs_;
}

Histogram Histogram::of(std::span<const Outcome> outcomes, std::uint64_t max_bins) {
  Histogram result;
  if (outcomes.empty()) return result;
  const auto [least, most] = std::ranges::minmax(outcomes, {}, &Outcome::mistakes);
  const std::uint64_t width = (most.mistakes - least.mistakes) / max_bins + 1;
  for (std::uint64_t from = least.mistakes; from <= most.mistakes; from += width) {
    result.bins.push_back({from, from + width - 1});
  }

  Vector converged;
  for (const Outcome& outcome : outcomes) {
    Bin& bin = result.bins[static_cast<std::size_t>((outcome.mistakes - least.mistakes) / width)];
    Group& group = outcome.converged() ? bin.converged : bin.unfinished;
    if (++group.runs == 1 || outcome.mistakes > group.worst.mistakes) group.worst = outcome;
    if (outcome.converged()) converged.push_back(static_cast<double>(outcome.mistakes));
  }
  result.unfinished = outcomes.size() - converged.size();
  if (converged.empty()) return result;
  std::ranges::sort(converged);
  result.spread = {static_cast<std::uint64_t>(converged.front()), static_cast<std::uint64_t>(converged.back()),
                   median_of_sorted(converged)};
  return result;
}

}  // namespace novikoff

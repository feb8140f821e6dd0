#include "core/experiments/shuffles.hpp"

#include <algorithm>
#include <ranges>

#include "core/model/metrics.hpp"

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

Shuffles::Shuffles(SharedData data, Training training, std::uint64_t max_epochs, std::uint32_t runs, SharedData test)
    : data_(std::move(data)),
      test_(test && !test->empty() ? std::move(test) : nullptr),
      training_(shuffled(std::move(training), data_->features(), 0)),
      runs_(runs) {
  training_.perceptron.max_epochs = max_epochs;
  // The pocket, the average and the vote make the plain perceptron's mistakes, at more cost.
  if (!test_ && training_.learner().kept.name) training_ = as_perceptron(training_);
}

bool Shuffles::test(Budget& budget) {
  if (!model_) {
    model_ = current_->snapshot_and_charge(budget).model();
    tested_ = wrong_ = 0;
  }
  // Scoring many points at once is quicker, and for a vote much quicker.
  const std::uint64_t cost = model_->cost() + 8;
  const auto most = static_cast<std::size_t>(std::clamp<std::uint64_t>(4'000'000 / cost, 1, 512));
  while (tested_ < test_->size() && !budget.spent()) {
    const Indices block(std::from_range, std::views::iota(tested_, std::min(test_->size(), tested_ + most)));
    const Dataset points = test_->subset(block);
    wrong_ += block.size() - Confusion::of(points, model_->scores(points)).correct();
    tested_ += block.size();
    budget.spend(block.size() * cost);
  }
  return tested_ == test_->size();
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
    if (end.stop == Stop::running || (test_ && !test(budget))) continue;
    outcomes_.push_back({seed, end.mistakes, end.stop});
    if (test_) outcomes_.back().test_error = static_cast<double>(wrong_) / static_cast<double>(tested_);
    current_.reset();
    model_.reset();
  }
  return outcomes_.size() == runs_;
}

std::optional<Summary> Shuffles::mistakes() const {
  Vector counts;
  for (const Outcome& run : outcomes_) {
    if (run.converged()) counts.push_back(static_cast<double>(run.mistakes));
  }
  return Summary::of(std::move(counts));
}

std::optional<Summary> Shuffles::test_error() const {
  Vector errors;
  for (const Outcome& run : outcomes_) {
    if (run.test_error) errors.push_back(*run.test_error);
  }
  return Summary::of(std::move(errors));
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

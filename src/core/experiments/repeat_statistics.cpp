// What a `Repeat` says of its trials.
#include <algorithm>

#include "core/experiments/repeat.hpp"

namespace novikoff {
namespace {

void add_values(Vector& values, const Repeat& repeat, std::size_t learner, Measure measure) {
  for (const Trial& trial : repeat.trials()) {
    if (const auto value = trial.runs[learner][measure]) values.push_back(*value);
  }
}

/// The least of 1, 2, 5, 10, 20, … and their tenths that is above this positive number.
double round_width_above(double width) {
  const double power = std::pow(10, std::floor(std::log10(width)));
  for (const double digit : {2, 5}) {
    if (digit * power > width) return digit * power;
  }
  return 10 * power;
}

/// Bins of a round number of units. Values are counted in whole units, so rounding cannot move one across an edge.
struct Binning {
  double unit = 0;  ///< 0 if the values are continuous
  double width = 1, first = 0;
  std::size_t bins = 1;
  bool open_ended = false;

  [[nodiscard]] double in_units(double value) const { return unit > 0 ? std::round(value / unit) : value; }
  [[nodiscard]] double place_of(double value) const { return std::floor(in_units(value) / width) - first; }
  [[nodiscard]] double edge(double place) const {
    return unit > 0 ? (first + place) * width / std::round(1 / unit) : (first + place) * width;
  }

  static Binning of(Point sorted, double unit, std::size_t max_bins) {
    Binning result{unit};
    const double least = result.in_units(sorted.front());
    const double most = result.in_units(sorted.back());
    // A tail is long if the top 5% of the values take up most of the range.
    const double bulk = result.in_units(sorted[(sorted.size() - 1) * 19 / 20]);
    const bool long_tail = sorted.size() >= 40 && bulk > least && most - least > 2 * (bulk - least);
    const double top = long_tail ? bulk : most;
    // Rounding the first edge down can take one more bin, and the tail another.
    const double rough = (top - least) / static_cast<double>(std::max<std::size_t>(max_bins, 3) - 2);
    if (unit > 0) {
      result.width = rough < 1 ? 1 : std::round(round_width_above(rough));
    } else {
      result.width = round_width_above(std::max(rough, 1e-9));
    }
    result.first = std::floor(least / result.width);
    const double needed = result.place_of(sorted.back()) + 1;
    const auto allowed = static_cast<double>(std::max<std::size_t>(max_bins, 3));
    result.open_ended = needed > allowed;
    result.bins = static_cast<std::size_t>(std::min(needed, allowed));
    return result;
  }
};

}  // namespace

std::optional<Summary> Repeat::summary(std::size_t learner, Measure measure) const {
  Vector values;
  add_values(values, *this, learner, measure);
  return Summary::of(std::move(values));
}

std::size_t Repeat::ended(std::size_t learner, Stop stop) const {
  const auto matches = [&](const Trial& trial) { return trial.runs[learner].stop == stop; };
  return static_cast<std::size_t>(std::ranges::count_if(trials(), matches));
}

std::optional<HeadToHead> Repeat::head_to_head(Measure measure) const {
  if (learners().size() < 2) return {};
  HeadToHead result;
  Vector differences;
  // The same line in two forms has areas that differ by rounding.
  const double tie = unit_of(measure) > 0 ? 0 : 1e-12;
  for (const Trial& trial : trials()) {
    const auto first = trial.runs[0][measure];
    const auto second = trial.runs[1][measure];
    if (!first || !second) continue;
    const double difference = std::abs(*first - *second) <= tie ? 0 : *first - *second;
    differences.push_back(difference);
    if (difference < 0) ++result.wins;
    if (difference == 0) ++result.ties;
    if (difference > 0) ++result.losses;
  }
  if (differences.empty()) return {};
  result.difference = Summary::of(std::move(differences));
  return result;
}

TrialHistogram Repeat::histogram(Measure measure, std::size_t max_bins) const {
  Vector values;
  for (std::size_t learner = 0; learner < learners().size(); ++learner) add_values(values, *this, learner, measure);
  if (values.empty()) return {};
  std::ranges::sort(values);
  const Binning binning = Binning::of(values, unit_of(measure), max_bins);
  TrialHistogram result{.open_ended = binning.open_ended};
  for (std::size_t k = 0; k < binning.bins; ++k) {
    const auto place = static_cast<double>(k);
    result.bins.push_back({binning.edge(place), binning.edge(place + 1)});
  }
  result.bins.back().to = binning.edge(binning.place_of(values.back()) + 1);

  const auto last = static_cast<double>(binning.bins - 1);
  for (std::size_t t = 0; t < trials().size(); ++t) {
    for (std::size_t learner = 0; learner < learners().size(); ++learner) {
      const TrialRun& run = trials()[t].runs[learner];
      if (!run[measure]) continue;
      auto& group =
          result.bins[static_cast<std::size_t>(std::min(last, binning.place_of(*run[measure])))].groups[learner];
      if (++group.trials == 1 || run[measure] > trials()[group.example].runs[learner][measure]) group.example = t;
      if (run.stop != Stop::converged) ++group.unconverged;
    }
  }
  return result;
}

}  // namespace novikoff

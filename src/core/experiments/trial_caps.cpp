#include "core/experiments/trial_caps.hpp"

#include <algorithm>

namespace novikoff {
namespace {

/// In a Budget's units, of which about 2·10⁹ take a second. Runs that will end are worth a longer wait.
constexpr double work_of_capped_trials = 1e10, work_of_converging_trials = 2e11;

double work_of(const Progress& run, const Training& training, const Dataset& data, std::size_t test_points) {
  const Learner& learner = training.learner();
  const auto points = static_cast<double>(data.size());
  const auto planes = static_cast<double>(learner.all_classes() ? data.classes() : 1);
  const double score = planes * static_cast<double>(training.feature_map.dimensions(data.features()) + 4);
  double update = 50 + 2 * score;
  if (training.step_kind() == StepKind::dual_update) update += 4 * points;
  if (learner.kept.has_step) update += points * score;
  // A vote scores the training points after each update, and later goes through every update for each point.
  const double ballot = training.kernel_in_use().linear() ? score : 20;
  if (learner.kept.votes) update += (2 * points + static_cast<double>(test_points)) * ballot;
  return static_cast<double>(run.visits) * (score + 8) + static_cast<double>(run.steps) * update;
}

/// 593 becomes 500.
std::uint64_t first_digit(std::uint64_t count) {
  std::uint64_t unit = 1;
  while (count / unit >= 10) unit *= 10;
  return count / unit * unit;
}

}  // namespace

std::optional<std::uint64_t> trial_cap(const TrainedClassifier& first_run, const Dataset& data, std::size_t test_points,
                                       double trials) {
  const Training& training = first_run.fitted;
  if (!training.learner().online() || training.perceptron.max_epochs) return {};
  double work = 0;
  double epochs = 1;
  for (const Trained& run : own_runs(first_run)) {
    work += work_of(run.end.progress, training, data, test_points);
    epochs = std::max(epochs, static_cast<double>(run.end.progress.epochs));
  }
  const bool capped = first_run.stop() == Stop::cap;
  const double share = (capped ? work_of_capped_trials : work_of_converging_trials) / trials / work;
  if (share >= 1) return capped ? static_cast<std::uint64_t>(epochs) : std::optional<std::uint64_t>();
  return first_digit(static_cast<std::uint64_t>(std::max(1.0, epochs * share)));
}

}  // namespace novikoff

#include "core/learn/caps.hpp"

#include <algorithm>

#include "core/model/gram_matrix.hpp"

namespace novikoff {
namespace {

// In a Budget's units, of which about 2·10⁹ take a second.
constexpr double work_of_updates = 1e10;
constexpr double work_of_shuffles = 1e10;
/// What SMO's full cap comes to on `few_points`. A kernel gets more, since no other solver takes one.
constexpr double work_of_linear_smo = 1.2e11;
constexpr double work_of_kernel_smo = 2.4e11;

/// Each prediction of a vote goes through all of its updates, so a run that will not end is kept short.
constexpr std::uint64_t visits_of_vote = 10'000, updates_of_vote = 100'000;

std::uint64_t affordable(double work, double cost) { return static_cast<std::uint64_t>(std::max(1.0, work / cost)); }

double cost_of_scores(const Dataset& data) { return static_cast<double>(data.size() * (data.features() + 4)); }

/// A row of the Gram matrix, times the chance that it is not among those kept.
double cost_of_row(const Dataset& data) {
  const auto points = static_cast<double>(data.size());
  const double kept = std::min(1.0, square(static_cast<double>(GramMatrix::whole_up_to) / points));
  return (1 - kept) * points * static_cast<double>(data.features() + 16);
}

/// The dual perceptron changes every point's score.
double cost_of_dual_update(const Dataset& data) { return 2 * static_cast<double>(data.size()) + cost_of_row(data); }

}  // namespace

std::uint64_t epoch_cap(const Dataset& data, const Training& training, const Separation& separation) {
  // On more points, an RBF kernel's bound takes seconds to look for, and is seldom found.
  const bool is_sought = training.kernel_in_use().type != KernelType::rbf || data.size() <= few_points;
  // Passive-aggressive's mistakes end, but its updates need not.
  const Theorem theorem = training.learner().theorem;
  const bool will_end =
      theorem != Theorem::none && theorem != Theorem::passive_aggressive && is_sought && separation.bound;
  if (training.perceptron.max_epochs) return *training.perceptron.max_epochs;
  if (will_end || !training.learner().kept.votes) return default_epoch_cap(data, will_end);
  const Order order = training.perceptron.order;
  if (order != Order::cyclic && order != Order::shuffled) return short_epoch_cap;  // one update in each
  return std::clamp<std::uint64_t>(visits_of_vote / std::max<std::size_t>(1, data.size()), 10, short_epoch_cap);
}

std::uint64_t step_cap(const Dataset& data, const Training& training) {
  const Learner& learner = training.learner();
  if (!learner.online()) {
    const std::uint64_t asked = training.smo.max_steps;
    if (data.size() <= few_points || asked != SmoOptions::default_max_steps) return asked;
    const double work = training.kernel_in_use().linear() ? work_of_linear_smo : work_of_kernel_smo;
    return std::min(asked, affordable(work, 12 * static_cast<double>(data.size()) + cost_of_row(data)));
  }
  const PerceptronOptions& options = training.perceptron;
  if (options.max_updates) return *options.max_updates;
  if (options.max_epochs || options.order == Order::manual) return Goal::never;
  const std::uint64_t most = learner.kept.votes ? updates_of_vote : Goal::never;
  if (data.size() <= few_points) return most;
  if (training.step_kind() == StepKind::dual_update)
    return std::min(most, affordable(work_of_updates, cost_of_dual_update(data)));
  // The pocket and the vote score every point after each update.
  if (learner.kept.has_step || learner.kept.votes)
    return std::min(most, affordable(work_of_updates, cost_of_scores(data)));
  // Passive-aggressive and Pegasos may update at every visit.
  return learner.uses("C") ? affordable(work_of_updates, 60 + 4 * static_cast<double>(data.features())) : Goal::never;
}

std::uint64_t shuffle_cap(const Dataset& data, const Training& training, const Separation& separation,
                          std::uint32_t runs, std::size_t test_points) {
  const std::uint64_t cap = epoch_cap(data, training, separation);
  if (training.perceptron.max_epochs) return cap;
  // Each point is shuffled and scored. In the dual form, a tenth of them are taken to be mistakes.
  const auto points = static_cast<double>(data.size());
  const bool dual = training.step_kind() == StepKind::dual_update;
  double epoch = 12 * points + (dual ? points / 10 * cost_of_dual_update(data) : cost_of_scores(data));
  // With test points the pocket and the vote are kept. They score points at each update, of which a run with no
  // bound makes many.
  if (const auto& kept = training.learner().kept;
      test_points > 0 && !separation.bound && (kept.has_step || kept.votes)) {
    const std::size_t scored = data.size() + (kept.votes ? test_points : 0);
    epoch += points / 10 * static_cast<double>(scored) * static_cast<double>(data.features() + 4);
  }
  // No run has more epochs than mistakes, and most have a small share of what the bound allows.
  if (separation.bound && separation.bound->limit * epoch * runs <= 20 * work_of_shuffles) return cap;
  return std::min(cap, affordable(work_of_shuffles / runs, epoch));
}

}  // namespace novikoff

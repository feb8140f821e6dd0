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
  const bool will_end = training.learner().theorem != Theorem::none && is_sought && separation.bound.has_value();
  return training.perceptron.max_epochs.value_or(default_epoch_cap(data, will_end));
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
  if (data.size() <= few_points || options.max_epochs || options.order == Order::manual) return Goal::never;
  if (learner.step == StepKind::dual_update) return affordable(work_of_updates, cost_of_dual_update(data));
  // The pocket scores every point after each update.
  return learner.kept.has_step ? affordable(work_of_updates, cost_of_scores(data)) : Goal::never;
}

std::uint64_t shuffle_cap(const Dataset& data, const Training& training, const Separation& separation,
                          std::uint32_t runs) {
  const std::uint64_t cap = epoch_cap(data, training, separation);
  if (training.perceptron.max_epochs) return cap;
  // Each point is shuffled and scored. In the dual form, a tenth of them are taken to be mistakes.
  const auto points = static_cast<double>(data.size());
  const bool dual = training.learner().step == StepKind::dual_update;
  const double epoch = 12 * points + (dual ? points / 10 * cost_of_dual_update(data) : cost_of_scores(data));
  // No run has more epochs than mistakes, and most have a small share of what the bound allows.
  if (separation.bound && separation.bound->limit * epoch * runs <= 20 * work_of_shuffles) return cap;
  return std::min(cap, affordable(work_of_shuffles / runs, epoch));
}

}  // namespace novikoff

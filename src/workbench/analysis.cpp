#include "workbench/analysis.hpp"

#include <algorithm>

namespace novikoff {
namespace {

const Separation& nothing_known() {
  static const Separation empty;
  return empty;
}

/// A soft margin always exists, so it need not wait to learn whether its feature space is separable.
Kernel kernel_to_analyse(const Training& training) {
  const bool soft = training.is_svm() && training.penalty_in_use() != hard_margin;
  return soft || training.kernel_in_use().linear() ? Kernel{} : training.kernel;
}

}  // namespace

Analysis::Analysis(const Scene& scene, const Indices& hints)
    : train_(scene.data), bias_(scene.training.bias_in_use()), kernel_(kernel_to_analyse(scene.training)) {
  if (scene.test_share > 0) {
    split_ = Split::of(*scene.data, scene.test_share, scene.split_seed);
    train_ = share(scene.data->subset(split_.train));
  }
  done_ = !train_->has_both_classes();
  if (done_) return;
  linear_.emplace(train_, SeparationSolver::Options{.bias = bias_}, hints);
  if (!kernel_.linear()) in_kernel_.emplace(train_, kernel_, bias_);
}

bool Analysis::serves(const Training& training) const {
  return bias_ == training.bias_in_use() && kernel_ == kernel_to_analyse(training);
}

bool Analysis::advance(Budget& budget) {
  if (done_ || !linear_->advance(budget)) return done_;
  if (!in_kernel_ && !soft_ && linear_->result().witness) soft_.emplace(train_, bias_);
  done_ = (!in_kernel_ || in_kernel_->advance(budget)) && (!soft_ || soft_->advance(budget));
  return done_;
}

std::optional<std::size_t> Analysis::train_index(std::size_t i) const {
  const auto after = std::ranges::lower_bound(split_.test, i);
  if (after != split_.test.end() && *after == i) return std::nullopt;
  return i - static_cast<std::size_t>(after - split_.test.begin());
}

const Separation& Analysis::linear() const { return done_ && linear_ ? linear_->result() : nothing_known(); }

const Separation& Analysis::separation() const { return done_ && in_kernel_ ? in_kernel_->result() : linear(); }

bool Analysis::starts_from_zero(const Training& training) const {
  return norm(training.start_in_use(train_->features()).augmented()) == 0;
}

const SoftBound* Analysis::soft_bound_for(const Training& training) const {
  return done_ && soft_ && !training.is_svm() && starts_from_zero(training) ? &soft_->result() : nullptr;
}

BoundForm Analysis::form(const Training& training) const {
  if (!linear_) return BoundForm::needs_points;
  if (!done_) return BoundForm::solving;
  const Separation& found = separation();
  if (found.witness) return found.witness->undecided ? BoundForm::undecided : BoundForm::not_separable;
  if (!found.bound) return BoundForm::unknown;
  if (in_kernel_) return BoundForm::kernel;
  return starts_from_zero(training) ? BoundForm::zero_start : BoundForm::any_start;
}

double Analysis::mistaken_limit() const {
  const Vector& w = linear().svm->plane.w;
  // A hair over, so that rounding cannot make a run seem to break it.
  return square(linear().bound->radius.length * norm(w)) * (1 + 1e-12);
}

std::optional<double> Analysis::limit(const Training& training) const {
  return separation().bound.transform([&](const MistakeBound& bound) {
    return bound.limit_from(training.start_in_use(train_->features()), training.perceptron.rate);
  });
}

}  // namespace novikoff

#include "core/bounds/analysis.hpp"

namespace novikoff {
namespace {

const Separation& nothing_known() {
  static const Separation empty;
  return empty;
}

/// A soft margin always exists, so it need not wait to learn whether its feature space is separable.
Kernel kernel_to_analyse(const Training& training) {
  return training.has_soft_margin() || training.kernel_in_use().linear() ? Kernel{} : training.kernel;
}

/// The SVM that is shown beside a perceptron always has a bias.
bool svm_has_bias(const Training& training) { return !training.is_svm() || training.smo.bias; }

}  // namespace

BoundAnalysis::BoundAnalysis(SharedData points, const Training& training, Extras extras, const Indices& hints)
    : points_(std::move(points)),
      feature_map_(training.feature_map),
      train_(feature_map_.applied(points_)),
      bias_(training.bias_in_use()),
      svm_bias_(svm_has_bias(training)),
      kernel_(kernel_to_analyse(training)),
      all_classes_(training.learner().all_classes()),
      soft_wanted_(extras.soft_bound && kernel_.linear() && !all_classes_),
      done_(!train_->has_both_classes()) {
  if (done_) return;
  if (all_classes_) kesler_ = KeslerSeparation::of(train_, bias_);
  if (all_classes_ ? extras.linear_too && !train_->many_classes() : kernel_.linear() || extras.linear_too) {
    linear_.emplace(train_, SeparationSolver::Options{.bias = bias_, .svm_bias = svm_bias_}, hints);
  }
  if (!kernel_.linear()) in_kernel_.emplace(train_, kernel_, bias_);
}

bool BoundAnalysis::serves(const Training& training) const {
  return bias_ == training.bias_in_use() && svm_bias_ == svm_has_bias(training) &&
         kernel_ == kernel_to_analyse(training) && feature_map_ == training.feature_map &&
         all_classes_ == training.learner().all_classes();
}

bool BoundAnalysis::advance(Budget& budget) {
  if (done_ || (linear_ && !linear_->advance(budget))) return done_;
  if (soft_wanted_ && !soft_ && linear_->result().witness) soft_.emplace(train_, bias_);
  done_ = (!in_kernel_ || in_kernel_->advance(budget)) && (!soft_ || soft_->advance(budget)) &&
          (!kesler_ || kesler_->advance(budget));
  return done_;
}

const Separation& BoundAnalysis::linear() const { return done_ && linear_ ? linear_->result() : nothing_known(); }

const Separation& BoundAnalysis::separation() const {
  if (const KeslerSeparation* of_classes = kesler()) return of_classes->separation;
  return done_ && in_kernel_ ? in_kernel_->result() : linear();
}

bool BoundAnalysis::starts_from_zero(const Training& training) const {
  return norm(training.start_in_use(train_->features()).augmented()) == 0;
}

const SoftBound* BoundAnalysis::soft_bound_for(const Training& training) const {
  return done_ && soft_ && training.learner().theorem == Theorem::novikoff && starts_from_zero(training)
             ? &soft_->result()
             : nullptr;
}

BoundForm BoundAnalysis::form(const Training& training) const {
  if (!linear_ && !in_kernel_ && !kesler_) return BoundForm::needs_points;
  if (!done_) return BoundForm::solving;
  const Separation& found = separation();
  if (found.witness) return found.witness->undecided ? BoundForm::undecided : BoundForm::not_separable;
  if (!found.bound) return BoundForm::unknown;
  if (in_kernel_) return BoundForm::kernel;
  return starts_from_zero(training) ? BoundForm::zero_start : BoundForm::any_start;
}

double BoundAnalysis::invalid_bound_from_svm_margin() const {
  const Vector& w = linear().svm->plane.w;
  // A hair over, so that rounding cannot make a run seem to break it.
  return square(linear().bound->radius.length * norm(w)) * (1 + 1e-12);
}

std::optional<double> BoundAnalysis::limit(const Training& training) const {
  if (training.learner().maximises_margin)
    return separation().bound.transform([](const MistakeBound& bound) { return bound.limit; });
  return guarantee(training).transform([](const Guarantee& promised) { return promised.limit; });
}

std::optional<Guarantee> BoundAnalysis::guarantee(const Training& training) const {
  if (training.learner().theorem == Theorem::none || !separation().bound) return std::nullopt;
  return Guarantee::of(training, *separation().bound, train_->features());
}

std::optional<Proof> BoundAnalysis::proof(const Training& training) const {
  if (training.learner().theorem != Theorem::novikoff) return std::nullopt;
  const double rate = training.perceptron.rate;
  if (const SoftBound* soft = soft_bound_for(training)) return Proof(train_, *soft, rate);
  return separation().bound.transform([&](const MistakeBound& bound) {
    return in_kernel_ ? Proof(train_, bound, in_kernel_->margins(), rate)
                      : Proof(train_, bound, training.start_in_use(train_->features()), rate);
  });
}

}  // namespace novikoff

#include "core/separation.hpp"

namespace novikoff {
namespace {

Witness witness_of(const MarginVerdict& verdict, bool through_origin) {
  return {verdict.witness(), through_origin, !verdict.decided()};
}

/// The b that puts the plane midway between the classes. One within the search's error of 0 is 0.
BigFloat centring_bias(const MarginCertificate& found) {
  const BigFloat b = (found.lowest[1] - found.lowest[0]) * 0.5;
  return abs(b) <= found.tolerance * found.reached ? 0 : b;
}

HardMarginSvm svm_of(const Dataset& data, const MarginCertificate& found) {
  HardMarginSvm svm{{}, found.floor(), Vector(data.size()), {}, found.optimal()};
  const BigFloat scale = 1 / found.reached;
  for (const BigFloat& value : found.v) svm.plane.w.push_back(static_cast<double>(value * scale));
  svm.plane.b = static_cast<double>(centring_bias(found) * scale);
  for (const auto& [i, weight] : found.weights) {
    svm.alpha[i] = static_cast<double>(weight);
    if (svm.alpha[i] > 0) svm.support.push_back(i);  // unless it is below the range of doubles
  }
  return svm;
}

/// The SVM's plane as a separator of the augmented points: seldom the best, but always one.
MarginCertificate as_augmented(MarginCertificate svm) {
  const BigFloat b = (svm.lowest[1] - svm.lowest[0]) * 0.5;
  svm.v.push_back(b);
  svm.square_norm += b * b;
  return svm;
}

}  // namespace

Vector hull_point(const Dataset& data, Point weights, int label) {
  double total = 0;
  for (std::size_t i = 0; i < data.size(); ++i) total += data.label(i) == label ? weights[i] : 0;
  Vector sum(data.features());
  for (std::size_t i = 0; i < data.size(); ++i) {
    if (data.label(i) == label && weights[i] > 0) add_scaled(sum, weights[i] / total, data.point(i));
  }
  return sum;
}

SeparationSolver::SeparationSolver(SharedData data, Options options, const Indices& hints)
    : data_(std::move(data)), options_(options), svm_search_(data_, MarginKind::free_bias, hints) {}

bool SeparationSolver::advance(Budget& budget) {
  if (!done_ && !gamma_search_ && svm_search_.advance(budget)) conclude_svm();
  if (!done_ && gamma_search_ && gamma_search_->advance(budget)) conclude_gamma();
  return done_;
}

void SeparationSolver::conclude_svm() {
  const MarginCertificate& found = svm_search_.result();
  if (svm_search_.separable()) {
    result_.svm = svm_of(*data_, found);
  } else {
    result_.witness = witness_of(svm_search_, false);
  }
  done_ = !result_.svm || options_.svm_only;
  const MarginKind kind = options_.bias ? MarginKind::augmented : MarginKind::through_origin;
  if (!done_) gamma_search_.emplace(data_, kind, found.points());
}

void SeparationSolver::conclude_gamma() {
  const MarginCertificate& found = gamma_search_->result();
  if (options_.bias) {
    result_.bound = MistakeBound::from(*data_, found.separates() ? found : as_augmented(svm_search_.result()));
  } else if (gamma_search_->separable()) {
    result_.bound = MistakeBound::from(*data_, found);
  } else {
    result_.witness = witness_of(*gamma_search_, true);
  }
  done_ = true;
}

}  // namespace novikoff

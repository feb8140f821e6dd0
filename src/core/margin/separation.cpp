#include "core/margin/separation.hpp"

#include "core/margin/verdict.hpp"

namespace novikoff {
namespace {

Witness witness_of(MarginVerdict verdict, bool through_origin) {
  return {std::move(verdict.witness), through_origin, !verdict.found.overlap};
}

/// The b that puts the plane midway between the classes. One within the search's error of 0 is 0.
BigFloat centring_bias(const MarginCertificate& found) {
  const BigFloat b = (found.lowest[1] - found.lowest[0]) * 0.5;
  return abs(b) <= found.tolerance * found.reached ? 0 : b;
}

Task<std::size_t> errors_of(const Dataset& data, const Plane& plane) {
  std::size_t errors = 0;
  co_await for_each_index(data.size(), 2 * data.features() + 4, [&](std::size_t i) {
    if (!(data.label(i) * plane.score(data.point(i)) > 0)) ++errors;
  });
  co_return errors;
}

Task<HardMarginSvm> svm_of(const Dataset& data, const MarginVerdict& verdict, bool bias) {
  HardMarginSvm svm = HardMarginSvm::of(data, verdict.found, bias);
  if (!verdict.safe_to_round) svm.errors = co_await errors_of(data, svm.plane);
  co_return svm;
}

/// The SVM's plane as a separator of the augmented points: seldom the best, but always one.
MarginCertificate as_augmented(MarginCertificate svm) {
  const BigFloat b = (svm.lowest[1] - svm.lowest[0]) * 0.5;
  svm.v.push_back(b);
  svm.square_norm += b * b;
  return svm;
}

}  // namespace

HardMarginSvm HardMarginSvm::of(const Dataset& data, const MarginCertificate& found, bool bias) {
  HardMarginSvm svm{{}, found.floor(), Vector(data.size()), {}, found.optimal()};
  const BigFloat scale = 1 / found.reached;
  for (const BigFloat& value : found.v) svm.plane.w.push_back(static_cast<double>(value * scale));
  if (bias) svm.plane.b = static_cast<double>(centring_bias(found) * scale);
  for (const auto& [i, weight] : found.weights) {
    svm.alpha[i] = static_cast<double>(weight);
    if (svm.alpha[i] > 0) svm.support.push_back(i);  // unless it is below the range of doubles
  }
  return svm;
}

const char* Witness::message() const {
  if (through_origin) {
    return undecided
               ? "Not separable through the origin, within rounding error: any such margin is too narrow for doubles."
               : "Not separable through the origin: only a plane with a bias separates the classes.";
  }
  return undecided ? "Not separable, within rounding error: the classes overlap, or any gap is too narrow for doubles."
                   : "Not separable: the two classes' hulls share a point.";
}

Vector hull_point(const Dataset& data, Point weights, int label) {
  Indices used;
  for (std::size_t i = 0; i < data.size(); ++i) {
    if (weights[i] > 0 && data.label(i) == label) used.push_back(i);
  }
  double total = 0;
  for (const std::size_t i : used) total += weights[i];
  Vector sum(data.features());
  for (const std::size_t i : used) add_scaled(sum, weights[i] / total, data.point(i));
  return sum;
}

Task<Separation> SeparationSolver::solve(SharedData data, Options options, Indices hints) {
  MarginVerdict svm = co_await MarginVerdict::of(data, MarginKind::free_bias, hints);
  if (!svm.separable) co_return {.witness = witness_of(std::move(svm), false)};
  Separation result;
  if (options.svm_bias) result.svm = co_await svm_of(*data, svm, true);
  if (options.svm_bias && options.svm_only) co_return result;

  hints.insert_range(hints.begin(), svm.found.points());
  const MarginKind kind = options.bias ? MarginKind::augmented : MarginKind::through_origin;
  MarginVerdict gamma = co_await MarginVerdict::of(data, kind, std::move(hints));
  if (options.bias && !gamma.found.separates()) gamma.found = as_augmented(std::move(svm.found));
  if (options.bias || gamma.separable) {
    if (!options.svm_bias) result.svm = co_await svm_of(*data, gamma, false);
    if (!options.svm_only) result.bound = co_await MistakeBound::from(*data, gamma.found);
  } else {
    result.witness = witness_of(std::move(gamma), true);
  }
  co_return result;
}

}  // namespace novikoff

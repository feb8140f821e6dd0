#include "core/separation.hpp"

#include <algorithm>

namespace novikoff {
namespace {

/// A typed 0.1 is stored half a unit in the last place off, which is enough to part points that were typed in line.
/// True if undoing such errors could use up the whole margin.
bool within_rounding(const Dataset& data, const MarginCertificate& found) {
  const DoubleDouble total = found.total_weight();
  double shift = 0;
  for (const auto& [i, weight] : found.weights) {
    const Point x = data.point(i);
    const auto share = static_cast<double>(weight / total);
    for (std::size_t j = 0; j < x.size(); ++j) {
      if (x[j] != 0) shift += share * std::abs(found.v[j].hi) * std::ldexp(1, std::ilogb(x[j]) - 53);
    }
  }
  return shift > (1 + 1e-9) * found.reached.hi;
}

bool separates(const Dataset& data, const MarginCertificate& found) {
  return found.separates() && !within_rounding(data, found);
}

Witness witness_of(const Dataset& data, const MarginSearch& search, bool through_origin) {
  Witness witness{Vector(data.size()), through_origin, !search.proves_overlap()};
  const DoubleDouble total = search.result().total_weight() / (through_origin ? 1 : 2);
  for (const auto& [i, weight] : search.result().weights) witness.weights[i] = static_cast<double>(weight / total);
  return witness;
}

/// The b that puts the plane midway between the classes.
DoubleDouble centring_bias(const MarginCertificate& found) {
  const DoubleDouble b = (found.lowest[1] - found.lowest[0]) / 2;
  return abs(b) <= 256 * epsilon<DoubleDouble> ? 0 : b;
}

HardMarginSvm svm_of(const Dataset& data, const MarginCertificate& found) {
  HardMarginSvm svm{{}, found.floor(), Vector(data.size()), found.points(), found.optimal()};
  for (const DoubleDouble value : found.v) svm.plane.w.push_back(static_cast<double>(value / found.reached));
  svm.plane.b = static_cast<double>(centring_bias(found) / found.reached);
  for (const auto& [i, weight] : found.weights) svm.alpha[i] = static_cast<double>(weight);
  return svm;
}

/// The SVM's plane as a separator of the augmented points: seldom the best, but always one.
MarginCertificate as_augmented(MarginCertificate svm) {
  const DoubleDouble b = centring_bias(svm);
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
  if (separates(*data_, found)) {
    result_.svm = svm_of(*data_, found);
  } else {
    result_.witness = witness_of(*data_, svm_search_, false);
  }
  done_ = !result_.svm || options_.svm_only;
  const MarginKind kind = options_.bias ? MarginKind::augmented : MarginKind::through_origin;
  if (!done_) gamma_search_.emplace(data_, kind, found.points());
}

void SeparationSolver::conclude_gamma() {
  const MarginCertificate& found = gamma_search_->result();
  if (options_.bias) {
    const MarginCertificate spare = as_augmented(svm_search_.result());
    const bool usable = found.optimal() || (found.separates() && found.floor() > spare.floor());
    result_.bound = MistakeBound::from(*data_, usable ? found : spare);
  } else if (separates(*data_, found)) {
    result_.bound = MistakeBound::from(*data_, found);
  } else {
    result_.witness = witness_of(*data_, *gamma_search_, true);
  }
  done_ = true;
}

}  // namespace novikoff

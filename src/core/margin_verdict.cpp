#include "core/margin_verdict.hpp"

namespace novikoff {
namespace {

/// Moving each support vector's coordinates by half a unit in the last place could close the gap along v.
bool within_rounding(const Dataset& data, const MarginCertificate& found) {
  BigFloat::Sum shift;
  double total = 0;
  for (std::size_t j = 0; j < data.features(); ++j) {
    double rounding = 0;
    for (std::size_t s = 0; s < found.shares.size(); ++s) {
      const double x = data.point(found.weights[s].point)[j];
      if (x != 0) rounding += found.shares[s] * std::ldexp(1, std::ilogb(x));
    }
    shift.add(abs(found.v[j]), rounding);
  }
  for (const double share : found.shares) total += share;
  return shift.value() * 0x1p-53 > found.reached * ((1 + 1e-9) * total);
}

bool separates_clearly(const Dataset& data, const MarginCertificate& found) {
  return found.separates() && !within_rounding(data, found);
}

/// Each feature times the power of two that brings its largest value to 2³⁰⁰ or so, where small ones keep their digits.
Dataset levelled(Dataset data) {
  const Vector sizes = data.magnitudes();
  for (std::size_t i = 0; i < data.size(); ++i) {
    const std::span<double> x = data.coordinates(i);
    for (std::size_t j = 0; j < x.size(); ++j) x[j] = x[j] == 0 ? 0 : std::ldexp(x[j], 300 - std::ilogb(sizes[j]));
  }
  return data;
}

}  // namespace

MarginVerdict::MarginVerdict(SharedData data, MarginKind kind, const Indices& hints)
    : data_(std::move(data)), kind_(kind), search_(data_, kind, hints) {}

bool MarginVerdict::advance(Budget& budget) {
  if (!search_.advance(budget)) return false;
  // γ with a bias is asked only of data that the SVM has already separated.
  if (!second_search_ && kind_ != MarginKind::augmented && result().separates() && within_rounding(*data_, result())) {
    levelled_ = share(levelled(*data_));
    second_search_.emplace(levelled_, kind_, result().points());
  }
  return !second_search_ || second_search_->advance(budget);
}

bool MarginVerdict::separable() const {
  // Below this margin, w itself is beyond the range of doubles.
  constexpr double least_margin = 1e-308;
  if (!result().separates() || result().floor() < least_margin) return false;
  return !second_search_ || separates_clearly(*levelled_, second_search_->result());
}

Vector MarginVerdict::witness() const {
  const MarginCertificate& found = second_search_ ? second_search_->result() : result();
  Vector weights(data_->size());
  for (std::size_t s = 0; s < found.shares.size(); ++s) weights[found.weights[s].point] = found.shares[s];
  return weights;
}

}  // namespace novikoff

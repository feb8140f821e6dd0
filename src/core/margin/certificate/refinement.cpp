#include "core/margin/certificate/refinement.hpp"

#include <algorithm>

#include "core/margin/certificate/combination.hpp"

namespace novikoff {
namespace {

/// About as many bits as a solver in doubles gets right, and few enough for two digits of fixed point.
constexpr int coarse_bits = 46;

BigFloat largest_of(const std::vector<BigFloat>& values) {
  BigFloat largest;
  for (const BigFloat& value : values) largest = std::max(largest, abs(value));
  return largest;
}

void scale(std::vector<BigFloat>& values, int exponent) {
  const BigFloat factor = BigFloat::power_of_two(exponent);
  for (BigFloat& value : values) value *= factor;
}

/// Rounds each value at the same place.
void coarsen(std::vector<BigFloat>& values) {
  const BigFloat largest = largest_of(values);
  if (largest == 0) return;
  const int place = largest.magnitude() + 1 - coarse_bits;
  scale(values, -place);
  for (BigFloat& value : values) value = std::nearbyint(static_cast<double>(value));
  scale(values, place);
}

}  // namespace

Refinement::Refinement(const MarginProblem& problem, std::vector<Constraint> active, bool overlap, int bits,
                       Solve solve)
    : problem_(problem),
      active_(std::move(active)),
      overlap_(overlap),
      bits_(bits),
      large_(active_.size() * problem.dimension() >= 1000 && FixedRows::suit(problem)),
      coarse_(large_ && !overlap && bits < 64),
      solve_(solve) {}

Task<MarginCertificate> Refinement::run() {
  std::vector<BigFloat> step(active_.size());
  for (std::size_t k = 0; k < step.size(); ++k) std::swap(step[k], active_[k].multiplier);
  Indices points;
  for (const auto& entry : by_point(step)) points.push_back(entry.first);
  Combination combination(problem_, std::move(points), large_);
  co_await move_by(step, combination);

  for (BigFloat last_correction;;) {
    step = residuals(combination.scores());
    const BigFloat residual = largest_of(step);
    if (residual == 0) break;
    // The solver is given numbers near 1, since the residual soon falls below the range of doubles.
    scale(step, -residual.magnitude());
    if (!co_await solve_(step)) break;
    scale(step, residual.magnitude());

    const BigFloat correction = largest_of(step);
    if (last_correction > 0 && correction * 4 > last_correction) break;
    if (coarse_ && correction * 4 <= negligible()) break;
    co_await move_by(step, combination);
    if (correction <= negligible()) break;
    last_correction = correction;
  }

  const BigFloat least = negligible();
  step.clear();
  for (const Constraint& each : active_) step.push_back(each.multiplier <= least ? -each.multiplier : 0);
  co_await combination.add(by_point(step));
  if (overlap_) co_return co_await MarginCertificate::of_overlap(problem_, combination);
  co_return co_await MarginCertificate::of_separator(problem_, combination, least);
}

Task<> Refinement::move_by(std::vector<BigFloat>& step, Combination& combination) {
  if (coarse_) coarsen(step);
  for (std::size_t k = 0; k < step.size(); ++k) active_[k].multiplier += step[k];
  return combination.add(by_point(step));
}

std::vector<BigFloat> Refinement::residuals(const ExactWeights& scores) const {
  std::vector<BigFloat> result(active_.size() - (overlap_ ? 1 : 0), overlap_ ? 0 : 1);
  const double share = 1 / static_cast<double>(problem_.groups());
  for (std::size_t k = 0; k < result.size(); ++k) {
    for (std::size_t group = 0; group < problem_.groups(); ++group) {
      result[k] -= scores.at(active_[k].members[group]) * share;
    }
  }
  return result;
}

BigFloat Refinement::negligible() const {
  BigFloat total;
  for (const Constraint& constraint : active_) total += abs(constraint.multiplier);
  if (total == 0) return 0;
  // A proof may need a weight that is tiny beside the others, so a more precise solver looks further down for it.
  if (overlap_) return total * BigFloat::power_of_two(-MarginCertificate::overlap_bits - bits_);
  // Σλ = ‖v‖², and an error e in a multiplier moves a score by at most eR².
  const int spare_bits = coarse_ ? 18 : 32;
  return problem_.tolerance(total) * BigFloat::power_of_two(-problem_.square_size().magnitude() - spare_bits);
}

ExactWeights Refinement::by_point(const std::vector<BigFloat>& multipliers) const {
  const double share = 1 / static_cast<double>(problem_.groups());
  ExactWeights result;
  for (std::size_t k = 0; k < multipliers.size(); ++k) {
    for (std::size_t group = 0; group < problem_.groups(); ++group) {
      result[active_[k].members[group]] += multipliers[k] * share;
    }
  }
  return result;
}

}  // namespace novikoff

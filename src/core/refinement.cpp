#include "core/refinement.hpp"

#include <algorithm>

namespace novikoff {
namespace {

constexpr int spare_bits = 32;

BigFloat largest_of(const std::vector<BigFloat>& values) {
  BigFloat largest;
  for (const BigFloat& value : values) largest = std::max(largest, abs(value));
  return largest;
}

}  // namespace

Refinement::Refinement(const MarginProblem& problem, std::vector<Constraint> active, bool overlap, int bits,
                       Solve solve)
    : problem_(problem), active_(std::move(active)), overlap_(overlap), bits_(bits), solve_(std::move(solve)) {}

bool Refinement::advance(Budget& budget) {
  while (!done_ && !budget.spent()) {
    budget.spend(MarginProblem::exact_cost * 2 * (active_.size() + 8) * (problem_.dimension() + 16));
    correct();
  }
  return done_;
}

void Refinement::correct() {
  const ExactWeights now = weights();
  const std::vector<BigFloat> v = problem_.exact_sum(now);
  ExactWeights scores;
  for (const auto& entry : now) scores[entry.first] = problem_.exact_score(entry.first, v);
  std::vector<BigFloat> step(active_.size() - (overlap_ ? 1 : 0), overlap_ ? 0 : 1);
  const double share = 1 / static_cast<double>(problem_.groups());
  for (std::size_t k = 0; k < step.size(); ++k) {
    for (std::size_t group = 0; group < problem_.groups(); ++group)
      step[k] -= scores[active_[k].members[group]] * share;
  }

  done_ = true;
  const BigFloat residual = largest_of(step);
  if (residual == 0) return;
  // The solver is given numbers near 1, since the residual soon falls below the range of doubles.
  for (BigFloat& value : step) value *= BigFloat::power_of_two(-residual.magnitude());
  if (!solve_(step)) return;
  for (BigFloat& value : step) value *= BigFloat::power_of_two(residual.magnitude());

  const BigFloat correction = largest_of(step);
  if (last_correction_ > 0 && correction * 4 > last_correction_) return;
  for (std::size_t k = 0; k < step.size(); ++k) active_[k].multiplier += step[k];
  last_correction_ = correction;
  done_ = correction <= negligible();
}

BigFloat Refinement::negligible() const {
  BigFloat total;
  for (const Constraint& constraint : active_) total += abs(constraint.multiplier);
  if (total == 0) return 0;
  // A proof may need a weight that is tiny beside the others, so a more precise solver looks further down for it.
  if (overlap_) return total * BigFloat::power_of_two(-MarginCertificate::overlap_bits - bits_);
  // Σλ = ‖v‖², and an error e in a multiplier moves a score by at most eR².
  return problem_.tolerance(total) * BigFloat::power_of_two(-problem_.square_size().magnitude() - spare_bits);
}

ExactWeights Refinement::weights(const std::optional<BigFloat>& least) const {
  const double share = 1 / static_cast<double>(problem_.groups());
  ExactWeights result;
  for (const auto& [members, multiplier] : active_) {
    if (least && multiplier <= *least) continue;
    for (std::size_t group = 0; group < problem_.groups(); ++group) result[members[group]] += multiplier * share;
  }
  return result;
}

MarginCertificate Refinement::certificate(Budget& budget) const {
  const BigFloat least = negligible();
  if (overlap_) return MarginCertificate::of_overlap(problem_, weights(least));
  return MarginCertificate::of_separator(problem_, weights(least), least, budget);
}

}  // namespace novikoff

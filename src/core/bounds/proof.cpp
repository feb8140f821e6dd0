#include "core/bounds/proof.hpp"

#include <algorithm>
#include <numbers>

namespace novikoff {
namespace {

std::optional<double> square_ratio(double larger, double smaller) {
  if (larger <= 0 || smaller <= 0) return std::nullopt;
  return square(larger / smaller);
}

}  // namespace

std::optional<double> ProofTerms::angle() const {
  if (length == 0) return std::nullopt;
  return std::acos(std::clamp(along / length, -1.0, 1.0)) * 180 / std::numbers::pi;
}

std::array<std::optional<double>, 3> ProofTerms::slack() const {
  return {square_ratio(along, floor), square_ratio(length, along), square_ratio(ceiling, length)};
}

std::optional<double> ProofTerms::total_slack() const { return square_ratio(ceiling, floor); }

Proof::Proof(SharedData data, const MistakeBound& bound, const Plane& start, double rate)
    : data_(std::move(data)),
      form_(norm(start.augmented()) > 0 ? Form::any_start : Form::zero_start),
      radius_(bound.radius.length),
      gamma_(bound.gamma),
      rate_(rate),
      limit_(bound.limit_from(start, rate)),
      separator_(bound.separator.augmented()),
      start_along_(dot(separator_, start.augmented())),
      start_length_(norm(start.augmented())) {}

Proof::Proof(SharedData data, const MistakeBound& bound, Vector margins, double rate)
    : data_(std::move(data)),
      form_(Form::kernel),
      radius_(bound.radius.length),
      gamma_(bound.gamma),
      rate_(rate),
      limit_(bound.limit),
      kernel_margins_(std::move(margins)) {}

Proof::Proof(SharedData data, SoftBound bound, double rate)
    : data_(std::move(data)),
      form_(Form::not_separable),
      radius_(bound.radius.length),
      gamma_(bound.gamma),
      rate_(rate),
      separator_(bound.separator.augmented()),
      soft_(std::move(bound)) {}

double Proof::margin(std::size_t i) const {
  if (form_ == Form::kernel) return kernel_margins_[i];
  return data_->label(i) * (dot(data_->point(i), separator_) + separator_.back());
}

ProofTerms Proof::at(const Trainer& perceptron) const {
  const std::uint64_t step = perceptron.progress().steps;
  const auto k = static_cast<double>(step);
  const Point corrections = perceptron.corrections();
  ProofTerms terms{.step = step, .floor = floor(k), .ceiling = ceiling(k)};
  terms.limit = soft_ ? soft_->limit(corrections) : *limit_;
  if (soft_) terms.floor -= rate_ * std::sqrt(k) * soft_->deviation(corrections);

  if (form_ == Form::kernel) {
    // ŵ = Σ αᵢyᵢφ̂(xᵢ) with α = η·corrections, so u·ŵ = Σ αᵢ·margin and ‖ŵ‖² = Σ αᵢyᵢf(xᵢ).
    const Vector scores = perceptron.scores();
    double sum = 0;
    for (std::size_t i = 0; i < scores.size(); ++i) sum += corrections[i] * data_->label(i) * scores[i];
    terms.along = rate_ * dot(corrections, kernel_margins_);
    terms.length = std::sqrt(rate_ * std::max(0.0, sum));
  } else {
    const Vector weights = perceptron.snapshot().working.plane()->augmented();
    terms.along = dot(separator_, weights);
    terms.length = norm(weights);
  }
  return terms;
}

ProofLog::ProofLog(Proof proof, std::unique_ptr<Trainer> perceptron)
    : proof_(std::move(proof)), perceptron_(std::move(perceptron)), samples_{proof_.at(*perceptron_)} {}

bool ProofLog::advance(Budget& budget, std::uint64_t steps) {
  while (!reached(steps) && !budget.spent()) {
    const std::uint64_t last = samples_.back().step;
    const std::uint64_t next = last + (last < 128 ? 1 : last / 32);
    perceptron_->advance({.steps = std::min(next, steps)}, budget);
    if (progress().steps == last || !reached(next)) continue;
    samples_.push_back(proof_.at(*perceptron_));
    budget.spend(400 + perceptron_->bytes());
  }
  return reached(steps);
}

}  // namespace novikoff

#include "core/lab/kernel_separation.hpp"

#include <algorithm>
#include <limits>

namespace novikoff {

KernelSeparationSolver::KernelSeparationSolver(SharedData data, Kernel kernel, bool bias)
    : data_(std::move(data)), kernel_(kernel), bias_(bias) {
  if (kernel_.fits(*data_) && !witness_conflict()) start(bias);
}

/// One place with both labels defeats every kernel, and nothing else defeats RBF.
bool KernelSeparationSolver::witness_conflict() {
  Indices order = data_->complement({});
  std::ranges::stable_sort(order, std::ranges::lexicographical_compare, [&](std::size_t i) { return data_->point(i); });
  const auto pair = std::ranges::adjacent_find(order, [&](std::size_t i, std::size_t j) {
    return data_->label(i) != data_->label(j) && std::ranges::equal(data_->point(i), data_->point(j));
  });
  if (pair == order.end()) return false;
  result_.witness = Witness{Vector(data_->size())};
  result_.witness->weights[pair[0]] = result_.witness->weights[pair[1]] = 1;
  return true;
}

bool KernelSeparationSolver::advance(Budget& budget) {
  while (stage_ != Stage::done && !budget.spent()) {
    if (stage_ == Stage::features && features_->advance(budget)) {
      stage_ = features_->too_large() ? Stage::done : Stage::search;
      if (stage_ == Stage::search) search_.emplace(share(features_->points()), MarginKind::through_origin);
    } else if (stage_ == Stage::search && search_->advance(budget)) {
      stage_ = Stage::scores;
    } else if (stage_ == Stage::scores) {
      score_points(budget);
      if (scores_.size() == data_->size()) conclude();
    }
  }
  return stage_ == Stage::done;
}

void KernelSeparationSolver::start(bool bias) {
  features_.emplace(data_, kernel_, bias);
  scores_.clear();
  stage_ = Stage::features;
}

void KernelSeparationSolver::score_points(Budget& budget) {
  const auto& alphas = search_->result().weights;
  for (std::size_t i = scores_.size(); i < data_->size() && !budget.spent(); ++i) {
    DoubleDouble score;
    for (const auto& [j, alpha] : alphas) {
      const DoubleDouble term = alpha * features_->product(i, j);
      score += data_->label(i) == data_->label(j) ? term : -term;
    }
    scores_.push_back(score);
    budget.spend(std::uint64_t{12} * (alphas.size() + 1) * (data_->features() + 3));
  }
}

/// Where no separator passes through the origin, a second search, with a bias, tells whether that is all that is wrong.
void KernelSeparationSolver::conclude() {
  stage_ = Stage::done;
  std::optional<MistakeBound> bound = verified_bound();
  if (bound && features_->bias() == bias_) {
    result_.bound = std::move(bound);
    return;
  }
  margins_.clear();
  if (!bound) result_.witness = witness();
  if (!features_->bias()) start(true);
}

std::optional<MistakeBound> KernelSeparationSolver::verified_bound() {
  const MarginCertificate& found = search_->result();
  const auto& diagonal = features_->diagonal();
  const auto farthest = std::ranges::max_element(diagonal);
  const auto length = [&](std::size_t i) { return std::sqrt(diagonal[i].hi); };

  DoubleDouble square_norm;
  double reach = 0;  // Σ αⱼ‖φ̂(xⱼ)‖
  for (const auto& [j, alpha] : found.weights) {
    square_norm += alpha * scores_[j];
    reach += std::abs(alpha.hi) * length(j);
  }
  const double summing = 4 * static_cast<double>(found.weights.size()) * epsilon<DoubleDouble>;
  const double error = (features_->product_error() + summing) * reach;
  DoubleDouble reached = std::numeric_limits<double>::infinity();
  for (std::size_t i = 0; i < data_->size(); ++i) reached = std::min(reached, scores_[i] - error * length(i));
  if (!(reached > 0 && square_norm > 0)) return std::nullopt;

  const DoubleDouble norm_at_most = sqrt(square_norm + error * reach);
  const DoubleDouble gamma = reached / norm_at_most;
  const DoubleDouble square_radius = *farthest;
  const double limit = (square_radius / (gamma * gamma)).hi;
  if (!std::isfinite(limit)) return std::nullopt;

  margins_.clear();
  for (const DoubleDouble score : scores_) margins_.push_back((score / sqrt(square_norm)).hi);
  const double ceiling = (norm_at_most / found.total_weight()).hi;
  const Radius radius{square_radius, sqrt(square_radius).hi, static_cast<std::size_t>(farthest - diagonal.begin())};
  return MistakeBound{radius, gamma.hi, limit, {}, found.points(), ceiling - gamma.hi <= 1e-6 * ceiling};
}

Witness KernelSeparationSolver::witness() const {
  Witness result{Vector(data_->size()), !features_->bias(), !(search_->proves_overlap() && features_->whole())};
  const auto group = [&](std::size_t i) { return features_->bias() && data_->label(i) < 0 ? 1U : 0U; };
  std::array<DoubleDouble, 2> totals{};
  for (const auto& [i, weight] : search_->result().weights) totals[group(i)] += weight;
  for (const auto& [i, weight] : search_->result().weights) {
    if (weight > 0) result.weights[i] = (weight / totals[group(i)]).hi;
  }
  return result;
}

}  // namespace novikoff

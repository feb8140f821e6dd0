#include "core/model.hpp"

#include <algorithm>

#include "core/products.hpp"

namespace novikoff {

Model::Model(Plane plane, double rate) : plane_(std::move(plane)), rate_(rate) {}

Model::Model(SharedData data, Kernel kernel, Point alpha, Plane plane, double rate)
    : plane_(std::move(plane)), rate_(rate), data_(std::move(data)), kernel_(kernel) {
  for (std::size_t i = 0; i < alpha.size(); ++i) {
    if (alpha[i] <= 0) continue;
    support_.push_back(i);
    weights_.push_back(alpha[i]);
  }
}

double Model::score(Point x) const {
  if (kernel_.linear()) return rate_ * plane_.score(x);
  double sum = 0;
  for (std::size_t s = 0; s < support_.size(); ++s) {
    sum += weights_[s] * data_->label(support_[s]) * kernel_(data_->point(support_[s]), x);
  }
  return rate_ * (sum + plane_.b);
}

Vector Model::scores(const Dataset& points) const {
  Vector result(points.size());
  const Point rows = points.rows(0, points.size());
  if (kernel_.linear()) {
    dots(plane_.w, rows, result);
  } else {
    Vector similarities(points.size());
    for (std::size_t s = 0; s < support_.size(); ++s) {
      kernel_.against(data_->point(support_[s]), rows, similarities);
      add_scaled(result, weights_[s] * data_->label(support_[s]), similarities);
    }
  }
  for (double& sum : result) sum = rate_ * (sum + plane_.b);
  return result;
}

std::uint64_t Model::cost() const {
  return 4 + (kernel_.linear() ? plane_.w.size() : std::uint64_t{support_.size()} * (data_->features() + 16));
}

std::optional<Plane> Model::plane() const {
  if (!kernel_.linear()) return std::nullopt;
  return plane_.scaled(rate_);
}

double Model::alpha(std::size_t i) const {
  const auto found = std::ranges::lower_bound(support_, i);
  if (found == support_.end() || *found != i) return 0;
  return rate_ * weights_[static_cast<std::size_t>(found - support_.begin())];
}

Vector Model::alphas() const {
  Vector result(data_->size());
  for (std::size_t s = 0; s < support_.size(); ++s) result[support_[s]] = rate_ * weights_[s];
  return result;
}

std::vector<Model::Term> Model::terms(Point x) const {
  std::vector<Term> result;
  for (std::size_t s = 0; s < support_.size(); ++s) {
    const std::size_t i = support_[s];
    const double weight = rate_ * weights_[s];
    const double similarity = kernel_(data_->point(i), x);
    result.push_back({i, weight, similarity, weight * data_->label(i) * similarity});
  }
  return result;
}

}  // namespace novikoff

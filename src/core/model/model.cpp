#include "core/model/model.hpp"

#include <algorithm>

#include "core/numeric/products.hpp"

namespace novikoff {

Model::Model(Plane plane, double rate) : plane_(std::move(plane)), rate_(rate) {}

Model::Model(const SharedData& data, Kernel kernel, Point alpha, Plane plane, double rate, const Model* sibling)
    : plane_(std::move(plane)), rate_(rate), kernel_(kernel), training_size_(data->size()) {
  const auto may_count = [&](std::size_t i) { return load(&alpha[i]) != 0; };
  sift(alpha.size(), may_count, [&](std::size_t i) {
    if (alpha[i] <= 0) return;
    support_.push_back(i);
    weights_.push_back(alpha[i]);
  });
  vectors_ = sibling != nullptr && sibling->support_ == support_ ? sibling->vectors_ : share(data->subset(support_));
}

Model::Model(Vote vote) : kernel_(vote.kernel), vote_(std::make_shared<const Vote>(std::move(vote))) {}

double Model::score(Point x) const {
  if (vote_) return vote_->scores(x, 1)[0];
  if (kernel_.linear()) return rate_ * plane_.score(x);
  double sum = 0;
  for (std::size_t s = 0; s < support_.size(); ++s) {
    sum += weights_[s] * vectors_->label(s) * kernel_(vectors_->point(s), x);
  }
  return rate_ * (sum + plane_.b);
}

Vector Model::scores(const Dataset& points) const {
  const Point rows = points.rows(0, points.size());
  if (vote_) return vote_->scores(rows, points.size());
  Vector result(points.size());
  if (kernel_.linear()) {
    dots(plane_.w, rows, result);
  } else {
    Vector similarities(points.size());
    for (std::size_t s = 0; s < support_.size(); ++s) {
      kernel_.against(vectors_->point(s), rows, similarities);
      add_scaled(result, weights_[s] * vectors_->label(s), similarities);
    }
  }
  for (double& sum : result) sum = rate_ * (sum + plane_.b);
  return result;
}

double Model::unseen_factor(double unseen) const {
  return kernel_.type == KernelType::rbf ? std::exp(-kernel_.scale * unseen) : 1;
}

double Model::score(Point x, double unseen) const {
  return vote_ ? vote_->scores(x, 1, unseen_factor(unseen))[0] : with_unseen(score(x), unseen);
}

double Model::with_unseen(double score, double unseen) const {
  const double factor = unseen_factor(unseen);
  return factor == 1 ? score : bias() + factor * (score - bias());
}

std::uint64_t Model::cost() const {
  if (vote_) return vote_->cost();
  return 4 + (kernel_.linear() ? plane_.w.size() : std::uint64_t{support_.size()} * (vectors_->features() + 16));
}

std::optional<Plane> Model::plane() const {
  if (!kernel_.linear() || vote_) return std::nullopt;
  return plane_.scaled(rate_);
}

double Model::alpha(std::size_t i) const {
  const auto found = std::ranges::lower_bound(support_, i);
  if (found == support_.end() || *found != i) return 0;
  return rate_ * weights_[static_cast<std::size_t>(found - support_.begin())];
}

Vector Model::alphas() const {
  Vector result(training_size_);
  for (std::size_t s = 0; s < support_.size(); ++s) result[support_[s]] = rate_ * weights_[s];
  return result;
}

std::vector<Model::Term> Model::terms(Point x) const {
  std::vector<Term> result;
  for (std::size_t s = 0; s < support_.size(); ++s) {
    const double weight = rate_ * weights_[s];
    const double similarity = kernel_(vectors_->point(s), x);
    result.push_back({support_[s], weight, similarity, weight * vectors_->label(s) * similarity});
  }
  return result;
}

bool Model::operator==(const Model& other) const {
  if (vote_ || other.vote_) return vote_ && other.vote_ && *vote_ == *other.vote_;
  const bool same_vectors = dual() && other.dual() ? *vectors_ == *other.vectors_ : dual() == other.dual();
  return plane_ == other.plane_ && rate_ == other.rate_ && kernel_ == other.kernel_ &&
         training_size_ == other.training_size_ && support_ == other.support_ && weights_ == other.weights_ &&
         same_vectors;
}

}  // namespace novikoff

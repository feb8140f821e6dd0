#include "core/learn/svm/smo.hpp"

#include <algorithm>

#include "core/numeric/double_double.hpp"
#include "core/numeric/products.hpp"

namespace novikoff {
namespace {

/// How often a closed gap may turn out to be open before rounding is taken to be the cause.
constexpr int most_checks = 4;
/// Where rounding keeps a model from the tolerance, it still counts as converged within this.
constexpr double loosest_tolerance = 1e-3;

std::size_t sample_size(const Dataset& data) { return std::min<std::size_t>(data.size(), 101); }
Point sample_point(const Dataset& data, std::size_t s) { return data.point(s * data.size() / sample_size(data)); }

double middle_of(Vector& values) {
  const auto middle = values.begin() + std::ssize(values) / 2;
  std::ranges::nth_element(values, middle);
  return *middle;
}

/// Each feature's median over an even sample of the points.
Vector median_of(const Dataset& data) {
  Vector median(data.features());
  Vector sample(sample_size(data));
  for (std::size_t j = 0; j < median.size(); ++j) {
    for (std::size_t s = 0; s < sample.size(); ++s) sample[s] = sample_point(data, s)[j];
    median[j] = middle_of(sample);
  }
  return median;
}

/// The origin must lie among the points. The choice breaks ties between pairs, so a saved run keeps its steps only if
/// it stays the first point. That gives way to the median where it is far from the rest.
Vector origin_among(const Dataset& data) {
  const Vector median = median_of(data);
  const auto distance_from_median = [&](Point x) {
    double square = 0;
    square_distances(median, x, std::span(&square, 1));
    return std::sqrt(square);
  };
  Vector distances(sample_size(data));
  for (std::size_t s = 0; s < distances.size(); ++s) distances[s] = distance_from_median(sample_point(data, s));
  const Point first = data.point(0);
  const bool stray = distance_from_median(first) > 16 * middle_of(distances);
  return stray ? median : Vector(first.begin(), first.end());
}

SharedData shifted(const Dataset& data, Point origin) {
  Dataset moved = data;
  for (std::size_t i = 0; i < data.size(); ++i) add_scaled(moved.coordinates(i), -1, origin);
  return share(std::move(moved));
}

/// Σⱼ αⱼyⱼK(xⱼ, xᵢ) for each point, summed as `Model::score` sums it. With a kernel, only the `wanted` points' are
/// worked out, and the others keep those given.
Task<Vector> sums_from_alpha(Model model, SharedData data, std::shared_ptr<GramMatrix> gram, Indices wanted,
                             Vector sums) {
  if (const std::optional<Plane> plane = model.plane()) {
    co_await in_blocks(data->size(), data->features() + 2, [&](std::size_t first, std::size_t last) {
      dots(plane->w, data->rows(first, last), std::span(sums).subspan(first, last - first));
    });
    co_return sums;
  }
  const Indices& support = model.support();
  const Dataset& vectors = model.support_vectors();
  Vector weights;
  for (const std::size_t j : support) weights.push_back(model.alpha(j) * data->label(j));
  Vector similarities(support.size());
  for (const std::size_t i : wanted) {
    if (const Point row = gram->kept_row(i); row.empty()) {
      model.kernel().against(data->point(i), vectors.rows(0, vectors.size()), similarities);
    } else {
      for (std::size_t s = 0; s < support.size(); ++s) similarities[s] = row[support[s]];
    }
    sums[i] = dot(weights, similarities);
    co_yield model.cost();
  }
  co_return sums;
}

}  // namespace

Smo::Smo(SharedData data, const SmoOptions& options, Kernel kernel)
    : data_(std::move(data)),
      origin_(kernel.linear() ? origin_among(*data_) : Vector{}),
      shifted_data_(kernel.linear() ? shifted(*data_, origin_) : data_),
      options_(options),
      kernel_(kernel),
      gram_(std::make_shared<GramMatrix>(shifted_data_, kernel)),
      alpha_(data_->size()),
      implied_bias_(data_->labels().begin(), data_->labels().end()) {
  next_ = selection().first();
  bias_ = next_.bias;
  if (!gram_->in_range()) progress_.stop = Stop::range;
}

void Smo::advance(const Goal& goal, Budget& budget) {
  while ((check_ || !goal.met(progress_)) && !budget.spent()) {
    if (!check_) {
      take_step(budget);
    } else if (check_->sums.advance(budget)) {
      const std::shared_ptr<Check> done = std::exchange(check_, {});
      finish_check(done->sums.result(), done->stop);
    }
  }
}

void Smo::take_step(Budget& budget) {
  budget.spend(12 * std::uint64_t{alpha_.size()} + 64);
  const std::size_t i = next_.point;
  const Point row_i = gram_->row(i, budget);
  const std::size_t j = selection().second(i, row_i, gram_->diagonal());
  PairStep step = solve_pair(member(i), member(j), curvature_of(i, j, row_i, gram_->diagonal()), options_.penalty);
  for (double& error : step.errors) error += bias_;

  if (!(std::max(step.after[0], step.after[1]) * std::max(1.0, gram_->largest()) <= 1e290)) {
    // With no C to stop it, α runs off along a flat line: for certain if the pair is one point with both labels.
    start_check(std::ranges::equal(data_->point(i), data_->point(j)) ? Stop::not_separable : Stop::range);
    return;
  }
  if (step.after == step.before) {
    // The step is below the last digit of α. If the gap has closed before, what is left of it is rounding error.
    start_check(failed_checks_ > 0 ? Stop::converged : Stop::range);
    return;
  }

  const Point row_j = gram_->row(j, budget);
  const double fall_i = data_->label(i) * (step.before[0] - step.after[0]);
  const double fall_j = data_->label(j) * (step.before[1] - step.after[1]);
  for (std::size_t k = 0; k < row_i.size(); ++k)
    implied_bias_[k] = implied_bias_[k] + fall_i * row_i[k] + fall_j * row_j[k];
  alpha_[i] = step.after[0];
  alpha_[j] = step.after[1];
  last_ = step;
  bias_before_ = bias_;
  alpha_moved_ += std::abs(fall_i) + std::abs(fall_j);
  progress_.visits = ++progress_.steps;

  next_ = selection().first();
  bias_ = next_.bias;
  if (next_.gap <= options_.tolerance) {
    start_check(Stop::converged);
  } else if (progress_.steps >= options_.max_steps) {
    start_check(Stop::cap);
  }
}

PairSelection Smo::selection() const { return {data_->labels(), alpha_, implied_bias_, options_.penalty}; }

PairMember Smo::member(std::size_t i) const { return {i, data_->label(i), alpha_[i], -implied_bias_[i]}; }

void Smo::start_check(Stop stop) {
  // A point with α = 0 that is outside the band by more than the running sums can have drifted has no part in the KKT
  // residuals or in the primal.
  const auto roundings = static_cast<double>(progress_.steps + data_->features());
  const double drift = 8 * epsilon<double> * roundings * (1 + alpha_moved_ * gram_->largest());
  Indices wanted;
  Vector sums(alpha_.size());
  for (std::size_t i = 0; i < sums.size(); ++i) {
    sums[i] = data_->label(i) - implied_bias_[i];
    const bool outside = data_->label(i) * (bias_ - implied_bias_[i]) > options_.tolerance + drift;
    if (alpha_[i] > 0 || !outside) wanted.push_back(i);
  }
  check_ = std::make_shared<Check>(
      sums_from_alpha(model(alpha_, bias_), shifted_data_, gram_, std::move(wanted), std::move(sums)), stop);
}

void Smo::finish_check(const Vector& sums, Stop stop) {
  if (stop == Stop::converged) {
    for (std::size_t i = 0; i < sums.size(); ++i) implied_bias_[i] = data_->label(i) - sums[i];
    next_ = selection().first();
    const bool open = next_.gap > options_.tolerance;
    if (open && ++failed_checks_ < most_checks && progress_.steps < options_.max_steps) return;
  }
  if (!kernel_.linear()) {
    final_scores_ = sums;
    for (double& score : final_scores_) score += bias_;
  }
  progress_.stop = stop == Stop::converged && !meets_kkt(scores()) ? Stop::range : stop;
}

/// A score is a sum of terms αK. Where those are huge, its place on the margin may be an accident of rounding.
bool Smo::meets_kkt(Point scores) const {
  const double allowed = std::max(options_.tolerance, loosest_tolerance);
  double terms = 0;
  for (std::size_t i = 0; i < alpha_.size(); ++i) terms += alpha_[i] * std::sqrt(gram_->diagonal()[i]);
  for (std::size_t i = 0; i < alpha_.size(); ++i) {
    const double excess = data_->label(i) * scores[i] - 1;
    if ((alpha_[i] > 0 && excess > allowed) || (alpha_[i] < options_.penalty && excess < -allowed)) return false;
    if (!(epsilon<double> * terms * std::sqrt(gram_->diagonal()[i]) <= allowed + std::abs(excess))) return false;
  }
  return true;
}

Model Smo::model(const Vector& alpha, double bias) const {
  Plane plane{{}, bias};
  if (kernel_.linear()) {
    plane.w.resize(data_->features());
    for (std::size_t i = 0; i < alpha.size(); ++i) {
      if (alpha[i] > 0) add_scaled(plane.w, alpha[i] * data_->label(i), shifted_data_->point(i));
    }
    plane.b -= dot(plane.w, origin_);
  }
  return {data_, kernel_, alpha, std::move(plane)};
}

Snapshot Smo::snapshot() const {
  Snapshot result;
  result.progress = progress_;
  result.before = result.working = model(alpha_, bias_);
  if (progress_.steps == 0) return result;
  Vector earlier = alpha_;
  earlier[last_.points[0]] = last_.before[0];
  earlier[last_.points[1]] = last_.before[1];
  result.before = model(earlier, bias_before_);
  result.step = last_;
  return result;
}

Vector Smo::scores() const {
  if (kernel_.linear()) return model(alpha_, bias_).scores(*data_);
  if (!final_scores_.empty()) return final_scores_;
  Vector result(alpha_.size());
  for (std::size_t i = 0; i < result.size(); ++i) result[i] = data_->label(i) + (bias_ - implied_bias_[i]);
  return result;
}

}  // namespace novikoff

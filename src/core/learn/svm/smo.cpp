#include "core/learn/svm/smo.hpp"

#include <algorithm>

#include "core/learn/caps.hpp"
#include "core/learn/svm/kkt.hpp"
#include "core/learn/svm/origin.hpp"
#include "core/learn/svm/smo_single.hpp"
#include "core/numeric/double_double.hpp"
#include "core/numeric/products.hpp"

namespace novikoff {
namespace {

/// How often a closed gap may turn out to be open before rounding is taken to be the cause.
constexpr int most_checks = 4;
/// The steps between two looks at all of the points.
constexpr std::uint64_t shortlist_life = 200;
/// Where rounding keeps a model from the tolerance, it still counts as converged within this.
constexpr double loosest_tolerance = 1e-3;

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

struct Smo::Terms : DualTerms {
  Vector diagonal;      ///< of the Gram matrix, with the ridges
  Point uneven_limits;  ///< empty if C is the limit for all

  Terms(const Dataset& data, const SmoOptions& options, const GramMatrix& gram)
      : DualTerms(of(data, options)), diagonal(gram.diagonal()), uneven_limits(options.standard() ? Point() : limits) {
    add_scaled(diagonal, 1, ridges);
  }
};

Smo::Smo(SharedData data, const SmoOptions& options, Kernel kernel)
    : data_(std::move(data)),
      origin_(kernel.linear() && options.bias ? origin_among(*data_) : Vector{}),
      shifted_data_(origin_.empty() ? data_ : shifted(*data_, origin_)),
      options_(options),
      kernel_(kernel),
      gram_(std::make_shared<GramMatrix>(shifted_data_, kernel)),
      terms_(std::make_shared<Terms>(*data_, options, *gram_)),
      alpha_(data_->size()),
      implied_bias_(data_->labels().begin(), data_->labels().end()) {
  next_ = choose();
  bias_ = next_.bias;
  if (!gram_->in_range()) progress_.stop = Stop::range;
}

void Smo::advance(const Goal& goal, Budget& budget) {
  while ((check_ || !goal.met(progress_)) && !budget.spent()) {
    if (!check_) {
      options_.bias ? take_pair_step(budget) : take_single_step(budget);
    } else if (check_->sums.advance(budget)) {
      const std::shared_ptr<Check> done = std::exchange(check_, {});
      finish_check(done->sums.result(), done->stop);
    }
  }
}

void Smo::take_pair_step(Budget& budget) {
  const std::size_t listed = shortlist_.size();
  budget.spend(2 * std::uint64_t{alpha_.size()} + 10 * std::uint64_t{listed > 0 ? 2 * listed : alpha_.size()} + 64);
  const std::size_t i = next_.point;
  const Point row_i = gram_->row(i, budget);
  const std::size_t j = listed > 0 ? shortlist_.second(row_i, terms_->ridges[i])
                                   : selection().second(i, row_i, terms_->diagonal, terms_->ridges[i]);
  const double curvature = curvature_of(i, j, row_i, terms_->diagonal, terms_->ridges[i]);
  PairStep step = solve_pair(member(i), member(j), curvature, {terms_->limits[i], terms_->limits[j]});
  for (double& error : step.errors) error += bias_;
  const bool same_place = curvature == 0 && std::ranges::equal(data_->point(i), data_->point(j));
  if (!may_take(std::max(step.after[0], step.after[1]), step.after != step.before, same_place)) return;

  const Point row_j = gram_->row(j, budget);
  const double fall_i = set_alpha(i, step.after[0]);
  const double fall_j = set_alpha(j, step.after[1]);
  for (std::size_t k = 0; k < row_i.size(); ++k)
    implied_bias_[k] = implied_bias_[k] + fall_i * row_i[k] + fall_j * row_j[k];
  alpha_moved_ += std::abs(fall_i) + std::abs(fall_j);
  last_ = step;
  end_step();
}

void Smo::take_single_step(Budget& budget) {
  budget.spend(8 * std::uint64_t{alpha_.size()} + 64);
  const std::size_t i = next_.point;
  const SingleStep step = solve_single(member(i), terms_->diagonal[i], terms_->limits[i]);
  const bool at_origin = step.curvature == 0 && norm(data_->point(i)) == 0;
  if (!may_take(step.after, step.after != step.before, at_origin)) return;

  const double fall = set_alpha(i, step.after);
  add_scaled(implied_bias_, fall, gram_->row(i, budget));
  alpha_moved_ += std::abs(fall);
  last_ = step;
  end_step();
}

bool Smo::may_take(double largest_alpha, bool changes, bool hopeless) {
  if (!(largest_alpha * std::max(1.0, gram_->largest()) <= 1e290)) {
    // With no C to stop it, α runs off along a flat line.
    start_check(hopeless ? Stop::not_separable : Stop::range);
  } else if (!changes) {
    // The step is below the last digit of α. If the gap has closed before, what is left of it is rounding error.
    start_check(failed_checks_ > 0 ? Stop::converged : Stop::range);
  }
  return !check_;
}

double Smo::set_alpha(std::size_t i, double alpha) {
  const double fall = data_->label(i) * (std::exchange(alpha_[i], alpha) - alpha);
  if (terms_->ridges[i] > 0) implied_bias_[i] += fall * terms_->ridges[i];
  return fall;
}

void Smo::end_step() {
  bias_before_ = bias_;
  progress_.visits = ++progress_.steps;

  choose_next();
  bias_ = next_.bias;
  if (next_.gap <= options_.tolerance) {
    start_check(Stop::converged);
  } else if (progress_.steps >= options_.max_steps) {
    start_check(Stop::cap);
  }
}

/// Only a look at all of the points can end the run. On few points every step has one, as in the textbook.
void Smo::choose_next() {
  const bool due = progress_.steps % shortlist_life == 0 || progress_.steps >= options_.max_steps;
  const bool listed = shortlist_.size() > 0;
  if (listed && !due) {
    next_ = shortlist_.first(selection());
    if (next_.gap > options_.tolerance) return;
  }
  next_ = choose();
  if ((due || listed) && options_.bias && alpha_.size() > few_points)
    shortlist_.draw_up(selection(), next_, terms_->diagonal);
}

PairSelection Smo::selection() const {
  return {data_->labels(), alpha_, implied_bias_, options_.penalty, terms_->uneven_limits};
}

PairSelection::First Smo::choose() const {
  return options_.bias ? selection().first() : choose_single(selection(), terms_->diagonal);
}

double Smo::other_part(std::size_t i, double part) const {
  return data_->label(i) * (1 - terms_->ridges[i] * alpha_[i]) - part;
}

PairMember Smo::member(std::size_t i) const { return {i, data_->label(i), alpha_[i], -implied_bias_[i]}; }

void Smo::start_check(Stop stop) {
  shortlist_.clear();
  // A point with α = 0 that is outside the band by more than the running sums can have drifted has no part in the KKT
  // residuals or in the primal.
  const auto roundings = static_cast<double>(progress_.steps + data_->features());
  const double drift = 8 * epsilon<double> * roundings * (1 + alpha_moved_ * gram_->largest());
  Indices wanted;
  Vector sums(alpha_.size());
  for (std::size_t i = 0; i < sums.size(); ++i) {
    sums[i] = other_part(i, implied_bias_[i]);
    const bool outside = data_->label(i) * (bias_ - implied_bias_[i]) > options_.tolerance + drift;
    if (alpha_[i] > 0 || !outside) wanted.push_back(i);
  }
  check_ = std::make_shared<Check>(
      sums_from_alpha(model(alpha_, bias_), shifted_data_, gram_, std::move(wanted), std::move(sums)), stop);
}

void Smo::finish_check(const Vector& sums, Stop stop) {
  if (stop == Stop::converged) {
    for (std::size_t i = 0; i < sums.size(); ++i) implied_bias_[i] = other_part(i, sums[i]);
    next_ = choose();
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
    const double excess = data_->label(i) * scores[i] - 1 + terms_->ridges[i] * alpha_[i];
    if ((alpha_[i] > 0 && excess > allowed) || (alpha_[i] < terms_->limits[i] && excess < -allowed)) return false;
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
    if (options_.bias) plane.b -= dot(plane.w, origin_);
  }
  return {data_, kernel_, alpha, std::move(plane)};
}

Snapshot Smo::snapshot() const {
  Snapshot result;
  result.progress = progress_;
  result.before = result.working = model(alpha_, bias_);
  if (progress_.steps == 0) return result;
  Vector earlier = alpha_;
  if (const auto* pair = std::get_if<PairStep>(&last_)) {
    earlier[pair->points[0]] = pair->before[0];
    earlier[pair->points[1]] = pair->before[1];
  } else if (const auto* single = std::get_if<SingleStep>(&last_)) {
    earlier[single->point] = single->before;
  }
  result.before = model(earlier, bias_before_);
  result.step = last_;
  return result;
}

Vector Smo::scores() const {
  if (kernel_.linear()) return model(alpha_, bias_).scores(*data_);
  if (!final_scores_.empty()) return final_scores_;
  Vector result(alpha_.size());
  for (std::size_t i = 0; i < result.size(); ++i) result[i] = other_part(i, implied_bias_[i] - bias_);
  return result;
}

}  // namespace novikoff

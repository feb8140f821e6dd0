#include "core/margin/gram/block_search.hpp"

#include <limits>
#include <numeric>

#include "core/margin/active_set/shortlist.hpp"
#include "core/numeric/products.hpp"
#include "core/numeric/row_products.hpp"

namespace novikoff {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
/// A smaller violation is taken for rounding error.
constexpr double least_violation = 1e-9;
/// (R/margin)² beyond which the Gram matrix has too few digits. Classes that overlap soon pass it.
constexpr double hardest = 0x1p34;
/// The candidates are renewed once their violation has fallen to this share of what it was.
constexpr double renewal_share = 0.25;

/// A bias is one more feature. If it is free, Σαy = 0 cancels any constant, and this one is of the others' size.
double constant_of(const MarginProblem& problem) {
  if (problem.groups() == 1) return problem.dimension() > problem.data().features() ? 1 : 0;
  return static_cast<double>(problem.square_size()) / static_cast<double>(problem.dimension());
}

}  // namespace

bool BlockSearch::suits(const MarginProblem& problem) {
  const Dataset& data = problem.data();
  if (std::min(data.size(), data.features()) < 32 || data.size() * data.features() < 65'536) return false;
  const double largest = std::ranges::max(problem.sizes());
  const auto is_slight = [&](double size) { return size > 0 && size < 0x1p-12 * largest; };
  if (largest < 1e-50 || largest > 1e50 || std::ranges::any_of(problem.sizes(), is_slight)) return false;
  // Points far from the origin have nearly equal products.
  std::array<double, 8> distances{};
  square_distances(data.point(data.size() - 1), data.rows(0, distances.size()), distances);
  return std::ranges::max(distances) > 0x1p-16 * static_cast<double>(problem.square_size());
}

BlockSearch::BlockSearch(const MarginProblem& problem)
    : problem_(problem), factor_(problem.data(), constant_of(problem)), active_(problem.data().size()) {}

Task<bool> BlockSearch::run(Indices hints) {
  const auto square_size = static_cast<double>(problem_.square_size());
  Indices block = first_block(std::move(hints));
  double reached = 0;
  double renew_below = infinity;
  bool afresh = false;
  for (std::size_t round = 0; round < 100 + 20 * problem_.dimension(); ++round) {
    co_await take_in(std::move(block));
    if (afresh && factor_.raised()) co_return false;
    co_await settle();
    // Σα = ‖v‖², which every round lengthens.
    const double total = std::accumulate(alpha_.begin(), alpha_.end(), 0.0);
    if (!(total * square_size < hardest) || (total <= reached && !afresh)) co_return false;
    reached = total;

    co_await find_weights();
    block = co_await next_block();
    if (block.empty() || worst_ < renew_below) {
      co_await renew_candidates();
      block = co_await next_block();
      renew_below = support().size() + block.size() + candidates_.size() < active_.size() ? renewal_share * worst_ : 0;
    }
    afresh = block.empty();
    if (afresh && !factor_.raised()) co_return true;
    if (afresh) {
      // The points that stay are independent, so they need none of what was added to the diagonal.
      block = support();
      factor_.clear();
      solved_ = {};
    }
  }
  co_return false;
}

/// A block that fills the space would mostly be let go again.
std::size_t BlockSearch::block_size() const {
  const std::size_t dimension = problem_.dimension();
  if (dimension >= 2 * active_.size()) return active_.size();
  const std::size_t room = dimension - std::min(dimension, support().size());
  return std::clamp<std::size_t>(room / 8, 4, 64);
}

Indices BlockSearch::first_block(Indices hints) {
  Indices block;
  const auto add = [&](std::size_t i) {
    if (i >= active_.size() || active_[i]) return;
    active_[i] = true;
    block.push_back(i);
  };
  for (std::size_t group = 0; group < problem_.groups(); ++group) {
    std::size_t first = 0;
    while (problem_.group_of(first) != group) ++first;
    if (std::ranges::none_of(hints, [&](std::size_t i) { return i < active_.size() && problem_.group_of(i) == group; }))
      add(first);
    for (const std::size_t i : hints) {
      if (i < active_.size() && problem_.group_of(i) == group && block.size() < problem_.dimension() + group) add(i);
    }
  }
  for (std::size_t k = 0, count = block_size(); block.size() < count && k < count; ++k)
    add(k * (active_.size() / count));
  return block;
}

Task<> BlockSearch::take_in(Indices block) {
  const std::size_t known = support().size();
  for (const std::size_t i : block) {
    active_[i] = true;
    solved_[0].push_back(problem_.data().label(i));
    solved_[1].push_back(1);
  }
  co_await factor_.append(std::move(block));
  alpha_.resize(support().size());
  for (Vector& x : solved_) co_await factor_.forward_substitute(x, known);
}

Task<> BlockSearch::settle() {
  for (Vector best;;) {
    best = solved_[0];
    bias_ = co_await finish(best);
    std::size_t leaving = best.size();
    double share = infinity;
    for (std::size_t s = 0; s < best.size(); ++s) {
      if (!(best[s] <= 0)) continue;
      if (const double reach = alpha_[s] > 0 ? alpha_[s] / (alpha_[s] - best[s]) : 0; reach < share) {
        leaving = s;
        share = reach;
      }
    }
    if (leaving == best.size()) {
      alpha_ = std::move(best);
      co_return;
    }
    for (std::size_t s = 0; s < best.size(); ++s) alpha_[s] += share * (best[s] - alpha_[s]);
    alpha_[leaving] = 0;
    for (std::size_t s = best.size(); s-- > 0;) {
      if (alpha_[s] <= 0 && best[s] <= 0) co_await let_go(s);
    }
  }
}

Task<> BlockSearch::let_go(std::size_t place) {
  active_[support()[place]] = false;
  candidates_.push_back(support()[place]);
  alpha_.erase(alpha_.begin() + static_cast<std::ptrdiff_t>(place));
  factor_.remove(place, solved_);
  const std::uint64_t later = alpha_.size() - place;
  co_yield later*(later + 32) + 100;
}

/// With β = αy, the system is Gβ + b = y·target and Σβ = 0.
Task<double> BlockSearch::finish(Vector& x) const {
  const Vector& ones = solved_[1];
  const double b = free_bias() ? grouped_dot(ones, x) / grouped_dot(ones, ones) : 0;
  add_scaled(x, -b, ones);
  co_await factor_.back_substitute(x);
  for (std::size_t s = 0; s < x.size(); ++s) x[s] *= problem_.data().label(support()[s]);
  co_return b;
}

Task<> BlockSearch::solve(Vector& x) const {
  for (std::size_t s = 0; s < x.size(); ++s) x[s] *= problem_.data().label(support()[s]);
  co_await factor_.forward_substitute(x);
  co_await finish(x);
}

Task<> BlockSearch::find_weights() {
  const Dataset& data = problem_.data();
  Vector signed_alpha = alpha_;
  for (std::size_t s = 0; s < alpha_.size(); ++s) signed_alpha[s] *= data.label(support()[s]);
  v_.assign(problem_.dimension(), 0);
  if (v_.size() > data.features()) v_.back() = std::accumulate(signed_alpha.begin(), signed_alpha.end(), 0.0);
  co_await in_blocks(alpha_.size(), data.features() / 2, [&](std::size_t first, std::size_t last) {
    add_rows(std::span(v_).first(data.features()), RowList(factor_.coordinates()).subspan(first, last - first),
             Point(signed_alpha).subspan(first));
  });
}

Task<> BlockSearch::renew_candidates() {
  const std::size_t wanted = 4 * problem_.dimension();
  if (wanted >= active_.size()) {
    candidates_ = problem_.data().complement(support());
    co_return;
  }
  Shortlist nearest(wanted);
  std::array levels{infinity, infinity};
  co_await problem_.scan(v_, levels, [&](std::size_t i, double score) {
    if (active_[i]) return;
    if (const auto cut = nearest.offer(score + problem_.data().label(i) * bias_, i))
      levels = {*cut - bias_, *cut + bias_};
  });
  candidates_ = nearest.lowest();
}

Task<Indices> BlockSearch::next_block() {
  Vector scores(candidates_.size());
  co_await in_blocks(scores.size(), v_.size() + 8, [&](std::size_t first, std::size_t last) {
    problem_.score(std::span(candidates_).subspan(first, last - first), v_, &scores[first]);
  });
  Shortlist violators(block_size());
  double cut = -least_violation;
  worst_ = -infinity;
  for (std::size_t k = 0; k < scores.size(); ++k) {
    const double excess = scores[k] + problem_.data().label(candidates_[k]) * bias_ - 1;
    worst_ = std::max(worst_, -excess);
    if (excess < cut) cut = violators.offer(excess, k).value_or(cut);
  }
  Indices block = violators.lowest();
  for (std::size_t& k : block) k = std::exchange(candidates_[k], active_.size());
  std::erase(candidates_, active_.size());
  co_return block;
}

}  // namespace novikoff

#pragma once

#include <limits>
#include <map>

#include "core/budget.hpp"
#include "core/least_norm.hpp"
#include "core/margin_certificate.hpp"

namespace novikoff {

/// Feeds the active-set method from a small working set of points, and reads all of the data only to find the next
/// few that violate the answer so far. It always ends: the set only grows, and the number of additions is capped.
template <class Real>
class WorkingSet {
 public:
  enum class State : std::uint8_t { running, solved, infeasible, gave_up };

  WorkingSet(const MarginProblem& problem, const Indices& hints)
      : problem_(problem),
        solver_(static_cast<Eigen::Index>(problem.dimension())),
        member_(problem.data().size()),
        additions_left_(1000 + 200 * std::min(problem.dimension(), member_.size())) {
    for (const std::size_t i : hints) admit(i);
    for (std::size_t group = 0; group < problem.groups(); ++group) {
      std::size_t first = 0;
      while (problem.group_of(first) != group) ++first;
      admit(first);
    }
  }

  State advance(Budget& budget) {
    constexpr std::uint64_t operation = sizeof(Real) == sizeof(double) ? 1 : 16;
    while (state_ == State::running && !budget.spent()) {
      const Lowest lowest = lowest_members();
      budget.spend(operation * problem_.dimension() * (points_.size() + 8 * solver_.active().size() + 16));
      if (worth_adding(lowest.violation)) {
        add(lowest.members);
      } else {
        budget.spend(std::uint64_t{member_.size()} * (problem_.dimension() + 4));
        if (!admit_violators(lowest.scores)) state_ = State::solved;
      }
    }
    return state_;
  }

  [[nodiscard]] std::size_t active_constraints() const { return solver_.active().size(); }

  /// Values that are only rounding error become exact zeros: a vertical boundary has w₂ = 0, not 1e-33.
  [[nodiscard]] MarginCertificate certificate() const {
    std::vector<DoubleDouble> v(solver_.solution().begin(), solver_.solution().end());
    const double length = norm(Vector(v.begin(), v.end()));
    for (std::size_t j = 0; j < v.size(); ++j) {
      if (std::abs(v[j].hi) <= negligible * std::min(length, 1 / problem_.sizes()[j])) v[j] = 0;
    }
    if (state_ == State::infeasible) std::ranges::fill(v, DoubleDouble());

    double largest = 0;
    for (const auto& active : solver_.active()) largest = std::max(largest, contribution(active));
    std::map<std::size_t, DoubleDouble> by_point;
    for (const auto& active : solver_.active()) {
      if (!(active.multiplier > Real(0)) || contribution(active) < negligible * largest) continue;
      const DoubleDouble share = DoubleDouble(active.multiplier) / static_cast<double>(problem_.groups());
      for (std::size_t group = 0; group < problem_.groups(); ++group) by_point[active.tag[group]] += share;
    }
    std::vector<MarginCertificate::Weight> weights;
    weights.reserve(by_point.size());
    for (const auto& [point, value] : by_point) weights.push_back({point, value});
    return MarginCertificate::check(problem_, std::move(v), std::move(weights));
  }

 private:
  using Solver = LeastNorm<Real, MarginProblem::Members>;
  static constexpr double negligible = 256 * epsilon<Real>;

  struct Lowest {
    MarginProblem::Members members{};
    std::array<Real, 2> scores;
    double violation = 0;  ///< 1 − a·v
  };

  static double contribution(const Solver::Active& active) {
    return static_cast<double>(active.multiplier) * active.length;
  }

  void admit(std::size_t i) {
    if (i >= member_.size() || member_[i]) return;
    member_[i] = true;
    points_.push_back(i);
  }

  [[nodiscard]] Real score(std::size_t i) const { return problem_.score(i, solver_.solution().data()); }

  /// The rounding error to expect in that score.
  [[nodiscard]] double noise(std::size_t i) const {
    const Point x = problem_.data().point(i);
    const Real* v = solver_.solution().data();
    double terms = 1;
    for (std::size_t j = 0; j < x.size(); ++j) terms += std::abs(static_cast<double>(v[j]) * x[j]);
    return 16 * epsilon<Real> * terms;
  }

  [[nodiscard]] Lowest lowest_members() const {
    Lowest lowest;
    lowest.scores.fill(std::numeric_limits<double>::infinity());
    for (const std::size_t i : points_) {
      const std::size_t group = problem_.group_of(i);
      if (const Real value = score(i); value < lowest.scores[group]) {
        lowest.scores[group] = value;
        lowest.members[group] = i;
      }
    }
    Real sum = 0;
    for (std::size_t group = 0; group < problem_.groups(); ++group) {
      sum += lowest.scores[group] + noise(lowest.members[group]);
    }
    lowest.violation = static_cast<double>(Real(1) - sum / static_cast<double>(problem_.groups()));
    return lowest;
  }

  /// In exact arithmetic each addition lengthens v. Tiny violations that no longer do so are rounding error.
  [[nodiscard]] bool worth_adding(double violation) const {
    return violation > (idle_additions_ < 4 ? 0 : std::sqrt(epsilon<Real>));
  }

  void add(const MarginProblem::Members& members) {
    typename Solver::Column a = Solver::Column::Zero(solver_.solution().size());
    const Real share = 1 / static_cast<double>(problem_.groups());
    for (std::size_t group = 0; group < problem_.groups(); ++group)
      problem_.accumulate(a.data(), share, members[group]);
    if (!solver_.add(a, members)) {
      state_ = State::infeasible;
      return;
    }
    const Real square_norm = solver_.solution().dot(solver_.solution());
    idle_additions_ = square_norm > longest_ ? 0 : idle_additions_ + 1;
    longest_ = std::max(longest_, square_norm);
    if (!std::isfinite(static_cast<double>(square_norm)) || --additions_left_ == 0) state_ = State::gave_up;
  }

  /// Admits the worst of the points that score below their group's level. False if there are none.
  bool admit_violators(const std::array<Real, 2>& levels) {
    const Vector rounded(solver_.solution().begin(), solver_.solution().end());
    const double error = problem_.score_error(rounded);
    std::array<std::vector<std::pair<double, std::size_t>>, 2> violators;
    for (std::size_t i = 0; i < member_.size(); ++i) {
      const std::size_t group = problem_.group_of(i);
      const double shortfall = static_cast<double>(levels[group]) - problem_.score(i, rounded.data());
      if (shortfall < -2 * error || member_[i]) continue;
      if (shortfall > 2 * error || score(i) + noise(i) < levels[group]) violators[group].emplace_back(-shortfall, i);
    }

    const std::size_t batch = std::max(16 + problem_.dimension(), points_.size() / 8);
    for (auto& group : violators) {
      const auto last = group.begin() + static_cast<std::ptrdiff_t>(std::min(batch, group.size()));
      std::partial_sort(group.begin(), last, group.end());
      std::for_each(group.begin(), last, [&](const auto& violator) { admit(violator.second); });
    }
    idle_additions_ = 0;
    return !violators[0].empty() || !violators[1].empty();
  }

  const MarginProblem& problem_;
  Solver solver_;
  std::vector<bool> member_;
  Indices points_;
  State state_ = State::running;
  std::size_t additions_left_;
  int idle_additions_ = 0;
  Real longest_ = 0;
};

}  // namespace novikoff

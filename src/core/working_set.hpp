#pragma once

#include "core/budget.hpp"
#include "core/least_norm.hpp"
#include "core/margin_problem.hpp"

namespace novikoff {

enum class SearchState : std::uint8_t { running, solved, infeasible, gave_up };

/// Feeds the active-set method from a small working set of points, and reads all of the data only to find the next
/// few that violate the answer so far. It always ends: the set only grows, and the number of additions is capped.
template <class Real>
class WorkingSet {
 public:
  using Solver = LeastNorm<Real, MarginProblem::Members>;

  WorkingSet(const MarginProblem& problem, const Arithmetic<Real>& arithmetic, const Indices& hints)
      : problem_(problem),
        arithmetic_(arithmetic),
        solver_(static_cast<Eigen::Index>(problem.dimension()), arithmetic.rounding),
        member_(problem.data().size()),
        additions_left_(1000 + 200 * std::min(problem.dimension(), member_.size())) {
    for (const std::size_t i : hints) admit(i);
    for (std::size_t group = 0; group < problem.groups(); ++group) {
      std::size_t first = 0;
      while (problem.group_of(first) != group) ++first;
      admit(first);
    }
  }

  SearchState advance(Budget& budget) {
    while (state_ == SearchState::running && !budget.spent()) {
      const Lowest lowest = lowest_members();
      budget.spend(arithmetic_.cost * problem_.dimension() * (points_.size() + 8 * solver_.active().size() + 16));
      if (worth_adding(lowest.violation) && going_in_circles(lowest.members)) {
        noise_floor_ = 4 * lowest.violation;
        if (noise_floor_ > 0.01) state_ = SearchState::gave_up;
      } else if (worth_adding(lowest.violation)) {
        add(lowest.members);
      } else {
        budget.spend(std::uint64_t{member_.size()} * (problem_.dimension() + 4));
        if (!admit_violators(lowest.scores, budget)) state_ = SearchState::solved;
      }
    }
    return state_;
  }

  [[nodiscard]] const Solver& solver() const { return solver_; }

 private:
  struct Lowest {
    MarginProblem::Members members{};
    std::array<Real, 2> scores{};
    Real violation = 1;  ///< 1 − a·v, less its rounding error
  };

  [[nodiscard]] double share() const { return 1 / static_cast<double>(problem_.groups()); }

  void admit(std::size_t i) {
    if (i >= member_.size() || member_[i]) return;
    member_[i] = true;
    points_.push_back(i);
  }

  [[nodiscard]] Real score(std::size_t i) const { return problem_.score(i, solver_.solution().data()); }

  /// The rounding error to expect in that score.
  [[nodiscard]] Real noise(std::size_t i) const {
    using std::abs;
    const Point x = problem_.data().point(i);
    const Real* v = solver_.solution().data();
    Real terms = 1;
    for (std::size_t j = 0; j < x.size(); ++j) terms += abs(v[j] * x[j]);
    return 16 * arithmetic_.rounding * terms;
  }

  [[nodiscard]] Lowest lowest_members() const {
    Lowest lowest;
    std::array<bool, 2> seen{};
    for (const std::size_t i : points_) {
      const std::size_t group = problem_.group_of(i);
      if (const Real value = score(i); !std::exchange(seen[group], true) || value < lowest.scores[group]) {
        lowest.scores[group] = value;
        lowest.members[group] = i;
      }
    }
    for (std::size_t group = 0; group < problem_.groups(); ++group) {
      lowest.violation -= share() * (lowest.scores[group] + noise(lowest.members[group]));
    }
    return lowest;
  }

  /// In exact arithmetic each addition lengthens v. Tiny violations that no longer do so are rounding error.
  [[nodiscard]] bool worth_adding(const Real& violation) const {
    return violation > noise_floor_ && (idle_additions_ < 4 || violation * violation > arithmetic_.rounding);
  }

  /// A violated constraint that is already active, or a long run of additions that gain nothing, shows that violations
  /// of this size are rounding error too.
  [[nodiscard]] bool going_in_circles(const MarginProblem::Members& members) const {
    const auto& active = solver_.active();
    return idle_additions_ > 8 + 2 * active.size() || std::ranges::contains(active, members, &Solver::Active::tag);
  }

  void add(const MarginProblem::Members& members) {
    typename Solver::Column a = Solver::Column::Zero(solver_.solution().size());
    for (std::size_t group = 0; group < problem_.groups(); ++group) {
      problem_.accumulate(a.data(), arithmetic_.one * share(), members[group]);
    }
    if (!solver_.add(a, members)) {
      state_ = SearchState::infeasible;
      return;
    }
    const Real square_norm = solver_.solution().dot(solver_.solution());
    idle_additions_ = square_norm > longest_ ? 0 : idle_additions_ + 1;
    longest_ = std::max(longest_, square_norm);
    if (!is_finite(square_norm) || --additions_left_ == 0) state_ = SearchState::gave_up;
  }

  /// Admits the worst of the points that score below their group's level. False if there are none.
  bool admit_violators(const std::array<Real, 2>& levels, Budget& budget) {
    const std::array rounded_levels{static_cast<double>(levels[0]), static_cast<double>(levels[1])};
    const Vector rounded(solver_.solution().begin(), solver_.solution().end());
    const double error = problem_.score_error(rounded);
    std::array<std::vector<std::pair<double, std::size_t>>, 2> violators;
    for (std::size_t i = 0; i < member_.size(); ++i) {
      const std::size_t group = problem_.group_of(i);
      double shortfall = rounded_levels[group] - problem_.score(i, rounded.data());
      if (shortfall < -2 * error || member_[i]) continue;
      if (!(shortfall > 2 * error)) {
        budget.spend(arithmetic_.cost * problem_.dimension());
        const Real below = levels[group] - score(i);
        if (!(below > 0 && below > noise(i))) continue;
        shortfall = static_cast<double>(below);
      }
      violators[group].emplace_back(-shortfall, i);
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
  Arithmetic<Real> arithmetic_;
  Solver solver_;
  std::vector<bool> member_;
  Indices points_;
  SearchState state_ = SearchState::running;
  std::size_t additions_left_;
  std::size_t idle_additions_ = 0;
  Real longest_ = 0;
  Real noise_floor_ = 0;
};

}  // namespace novikoff

#pragma once

#include <functional>

#include "core/margin/active_set/least_norm.hpp"
#include "core/margin/active_set/shortlist.hpp"
#include "core/margin/problem.hpp"

namespace novikoff {

enum class SearchState : std::uint8_t { running, solved, infeasible, gave_up };

/// Feeds the active-set method from a small working set of points, and reads all of the data only to find the next
/// few that violate the answer so far. It always ends: additions are capped, and between two of them the set only
/// grows.
template <class Real>
class WorkingSet {
 public:
  using Solver = LeastNorm<Real, MarginProblem::Members>;

  WorkingSet(const MarginProblem& problem, const Arithmetic<Real>& arithmetic, const Indices& hints)
      : problem_(problem),
        arithmetic_(arithmetic),
        solver_(problem.dimension(), arithmetic),
        member_(problem.data().size()),
        additions_left_(1000 + 200 * std::min(problem.dimension(), member_.size())) {
    for (const std::size_t i : hints) admit(i);
    // Among many points a sample comes close to the answer, and so saves passes over them all.
    if (hints.empty() && member_.size() > 500 * batch()) {
      for (std::size_t i = 0; i < member_.size(); i += member_.size() / (25 * batch())) admit(i);
    }
    for (std::size_t group = 0; group < problem.groups(); ++group) {
      std::size_t first = 0;
      while (problem.group_of(first) != group) ++first;
      admit(first);
    }
  }

  Task<SearchState> run() {
    // While worse points lie outside it, solving the set to the end would be wasted: it is renewed as soon as its
    // violation has fallen to this share of what it was.
    constexpr double renewal_share = 0.5;
    Real renew_below = 0;
    for (bool renewed = false; state_ == SearchState::running;) {
      const Lowest lowest = co_await lowest_members();
      if (std::exchange(renewed, false) && size() < member_.size()) renew_below = renewal_share * lowest.violation;

      if (!worth_adding(lowest.violation)) {
        renewed = co_await admit_violators(lowest.scores);
        if (!renewed) state_ = SearchState::solved;
      } else if (going_in_circles(lowest.members)) {
        noise_floor_ = 4 * lowest.violation;
        if (noise_floor_ > 0.01) state_ = SearchState::gave_up;
      } else if (lowest.violation < renew_below) {
        dismiss_all_but_lowest();
        renewed = co_await admit_violators({lowest.scores[0] + lowest.violation, lowest.scores[1] + lowest.violation});
        renew_below = 0;
      } else {
        co_await add(lowest.members);
      }
    }
    co_return state_;
  }

  [[nodiscard]] const Solver& solver() const { return solver_; }

 private:
  struct Lowest {
    MarginProblem::Members members{};
    std::array<Real, 2> scores{};
    Real violation = 1;  ///< 1 − a·v, less its rounding error
  };

  struct Group {
    Indices points;
    std::vector<Real> scores;  ///< as last seen
  };

  [[nodiscard]] double share() const { return 1 / static_cast<double>(problem_.groups()); }
  [[nodiscard]] std::size_t size() const { return groups_[0].points.size() + groups_[1].points.size(); }
  /// How many points of a group are admitted at a time.
  [[nodiscard]] std::size_t batch() const { return 16 + 2 * problem_.dimension(); }

  void admit(std::size_t i) {
    if (i >= member_.size() || member_[i]) return;
    member_[i] = true;
    groups_[problem_.group_of(i)].points.push_back(i);
  }

  /// The points of the active constraints stay too.
  void dismiss_all_but_lowest() {
    for (Group& group : groups_) {
      Shortlist kept(batch());
      for (std::size_t k = 0; k < group.points.size(); ++k) {
        member_[group.points[k]] = false;
        kept.offer(static_cast<double>(group.scores[k]), group.points[k]);
      }
      group.points.clear();
      for (const std::size_t i : kept.lowest()) admit(i);
    }
    for (const auto& active : solver_.active()) {
      for (std::size_t group = 0; group < problem_.groups(); ++group) admit(active.tag[group]);
    }
  }

  /// The rounding error to expect in a point's score.
  [[nodiscard]] Real noise(std::size_t i) const {
    using std::abs;
    const Point x = problem_.data().point(i);
    const Real* v = solver_.solution().data();
    Real terms = 1;
    for (std::size_t j = 0; j < x.size(); ++j) terms += abs(v[j] * x[j]);
    return 16 * arithmetic_.rounding * terms;
  }

  [[nodiscard]] std::uint64_t score_cost() const { return arithmetic_.cost * (problem_.dimension() + 8); }

  Task<> score(std::span<const std::size_t> points, std::vector<Real>& scores) const {
    scores.resize(points.size());
    co_await in_blocks(points.size(), score_cost(), [&](std::size_t first, std::size_t last) {
      problem_.score(points.subspan(first, last - first), solver_.solution(), &scores[first]);
    });
  }

  Task<Lowest> lowest_members() {
    Lowest lowest;
    for (std::size_t group = 0; group < problem_.groups(); ++group) {
      auto& [points, scores] = groups_[group];
      co_await score(points, scores);
      const auto least = std::ranges::min_element(scores, std::less{});
      lowest.scores[group] = *least;
      lowest.members[group] = points[static_cast<std::size_t>(least - scores.begin())];
      lowest.violation -= share() * (lowest.scores[group] + noise(lowest.members[group]));
    }
    co_yield 4 * score_cost();
    co_return lowest;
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

  Task<> add(const MarginProblem::Members& members) {
    typename Solver::Column a(problem_.dimension());
    for (std::size_t group = 0; group < problem_.groups(); ++group) {
      problem_.accumulate(a.data(), arithmetic_.one * share(), members[group]);
    }
    co_yield 8 * score_cost();
    if (!co_await solver_.add(a, members)) {
      state_ = SearchState::infeasible;
      co_return;
    }
    const Real square_norm = Columns<Real>::inner(solver_.solution(), solver_.solution());
    idle_additions_ = square_norm > longest_ ? 0 : idle_additions_ + 1;
    longest_ = std::max(longest_, square_norm);
    if (!is_finite(square_norm) || --additions_left_ == 0) state_ = SearchState::gave_up;
  }

  /// Admits the worst of the points that score below their group's level. False if there are none.
  Task<bool> admit_violators(std::array<Real, 2> levels) {
    const std::array rounded_levels{static_cast<double>(levels[0]), static_cast<double>(levels[1])};
    const Vector rounded(solver_.solution().begin(), solver_.solution().end());
    const double error = problem_.score_error(rounded);
    std::array of_interest{rounded_levels[0] + 2 * error, rounded_levels[1] + 2 * error};
    std::array<Shortlist, 2> violators;
    violators.fill(Shortlist(std::max(batch(), size() / 8)));
    Indices doubtful;
    co_await problem_.scan(rounded, of_interest, [&](std::size_t i, double score) {
      if (member_[i]) return;
      const std::size_t group = problem_.group_of(i);
      const double excess = score - rounded_levels[group];
      if (!(excess < -2 * error)) {
        doubtful.push_back(i);
      } else if (const std::optional<double> cut = violators[group].offer(excess, i)) {
        of_interest[group] = rounded_levels[group] + *cut;
      }
    });
    std::vector<Real> scores;
    co_await score(doubtful, scores);
    co_await for_each_index(doubtful.size(), score_cost(), [&](std::size_t k) {
      const std::size_t i = doubtful[k];
      const Real below = levels[problem_.group_of(i)] - scores[k];
      if (below > 0 && below > noise(i)) violators[problem_.group_of(i)].offer(-static_cast<double>(below), i);
    });

    const std::size_t before = size();
    for (Shortlist& group : violators) {
      for (const std::size_t i : group.lowest()) admit(i);
    }
    idle_additions_ = 0;
    co_return size() > before;
  }

  const MarginProblem& problem_;
  Arithmetic<Real> arithmetic_;
  Solver solver_;
  std::vector<bool> member_;
  std::array<Group, 2> groups_;
  SearchState state_ = SearchState::running;
  std::size_t additions_left_;
  std::size_t idle_additions_ = 0;
  Real longest_ = 0;
  Real noise_floor_ = 0;
};

}  // namespace novikoff

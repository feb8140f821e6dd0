#include "core/learn/soft_margin/interior_point.hpp"

#include <algorithm>

#include "core/learn/soft_margin/newton_system.hpp"

namespace novikoff {

template class NewtonSystem<double>;

void add_points(std::span<double> w, const Dataset& points, std::size_t first, Point factors) {
  std::array<const double*, longest_block> rows;  // NOLINT(*-member-init): only those that are set are read
  for (std::size_t s = 0; s < factors.size(); ++s) rows[s] = points.point(first + s).data();
  add_rows(w, RowList(rows).first(factors.size()), factors);
}

namespace {

constexpr std::size_t most_iterations = 300;
/// How much of the way to the nearest bound a step may go.
constexpr double caution = 0.995;
/// The work on one point's own variables, in a Budget's units.
constexpr std::uint64_t point_cost = 40;

/// One point's variables, or the changes to them. On the central path α·surplus = room·slack = μ, and
/// y·f + slack − surplus = 1. The squared hinge has α/2C for the slack, and no room.
struct Variables {
  double alpha = 0, surplus = 0;
  double room = 0, slack = 0;  ///< C − α, with digits of its own, and ξ

  [[nodiscard]] double gap() const { return alpha * surplus + room * slack; }
  [[nodiscard]] Variables plus(double length, const Variables& change) const {
    return {alpha + length * change.alpha, surplus + length * change.surplus, room + length * change.room,
            slack + length * change.slack};
  }
};

class CentralPath {
 public:
  CentralPath(const TemperedProblem& problem, Loss loss, bool bias)
      : problem_(problem),
        data_(problem.points),
        hinge_(loss == Loss::hinge),
        system_(data_, bias, problem.typical),
        now_(data_.size()),
        change_(data_.size()),
        w_(data_.features()) {
    // The steps are short while the scores have to outgrow the start. On separable data they reach about ‖x‖, or N.
    const double reach = std::clamp(std::sqrt(problem.typical), 1.0, static_cast<double>(now_.size()));
    for (std::size_t i = 0; i < now_.size(); ++i) {
      now_[i] = {.alpha = 0.5, .surplus = reach};
      if (!hinge_) continue;
      now_[i].room = problem.penalties[i] - 0.5;
      now_[i].slack = 0.5 * reach / now_[i].room;
    }
  }

  void enter_at(const PathEntry& entry);
  Task<SoftMarginGuess> follow(double wanted_gap);

 private:
  using Unknowns = NewtonSystem<double>::Unknowns;

  Task<> linearise();
  /// Sets the changes that would make each product `target`, allowing for the second-order terms of the changes before.
  /// Gives the longest step that keeps every variable positive, which is not a number if the system has broken down.
  Task<double> aim_at(double target);
  [[nodiscard]] double gap_after(double length) const;
  void read_places(SoftMarginGuess& guess) const;

  const TemperedProblem& problem_;
  const Dataset& data_;
  bool hinge_;
  NewtonSystem<double> system_;
  std::vector<Variables> now_, change_;
  Vector w_;
  double b_ = 0;
  Unknowns residuals_, step_;
};

/// With t = μ/C and s = 1 − y·f = slack − surplus, both products are μ where slack + surplus = 2t + √(4t² + s²).
void CentralPath::enter_at(const PathEntry& entry) {
  w_ = entry.plane.w;
  b_ = entry.plane.b;
  for (std::size_t i = 0; i < now_.size(); ++i) {
    const double s = 1 - data_.label(i) * entry.plane.score(data_.point(i));
    const double t = entry.product / problem_.penalties[i];
    const double sum = 2 * t + std::sqrt(4 * t * t + s * s);
    const double larger = (sum + std::abs(s)) / 2;
    const double smaller = t * sum / larger;
    const auto [surplus, slack] = s > 0 ? std::pair(smaller, larger) : std::pair(larger, smaller);
    now_[i] = {entry.product / surplus, surplus, entry.product / slack, slack};
  }
}

Task<> CentralPath::linearise() {
  residuals_ = {Vector(data_.size()), w_};
  for (double& each : residuals_.w) each = -each;
  Vector ridges(data_.size());
  Vector betas(longest_block);
  co_await in_blocks(data_.size(), std::uint64_t{2} * w_.size() + point_cost, [&](std::size_t first, std::size_t last) {
    dots(w_, data_.rows(first, last), std::span(residuals_.beta).subspan(first, last - first));
    for (std::size_t i = first; i < last; ++i) {
      const Variables& v = now_[i];
      const double beta = data_.label(i) * v.alpha;
      const double own = hinge_ ? 0 : 0.5 / problem_.penalties[i];
      residuals_.beta[i] = data_.label(i) - b_ - residuals_.beta[i] - own * beta;
      betas[i - first] = beta;
      residuals_.b -= beta;
      ridges[i] = v.surplus / v.alpha + (hinge_ ? v.slack / v.room : own);
      change_[i] = {};
    }
    add_points(residuals_.w, data_, first, Point(betas).first(last - first));
  });
  co_await system_.factorise(std::move(ridges));
}

Task<double> CentralPath::aim_at(double target) {
  step_ = residuals_;
  co_await in_blocks(data_.size(), point_cost, [&](std::size_t first, std::size_t last) {
    for (std::size_t i = first; i < last; ++i) {
      Variables& d = change_[i];  // for now, what the target adds to the surplus and the slack
      d.surplus = (target - d.alpha * d.surplus) / now_[i].alpha;
      if (hinge_) d.slack = (target - d.room * d.slack) / now_[i].room;
      step_.beta[i] += data_.label(i) * (d.surplus - d.slack);
    }
  });
  co_await system_.solve(step_);
  double length = 1 / caution;
  const auto limit = [&](double value, double change) {
    if (value + length * change < 0) length = -value / change;
  };
  double total = 0;
  co_await in_blocks(data_.size(), point_cost, [&](std::size_t first, std::size_t last) {
    for (std::size_t i = first; i < last; ++i) {
      const Variables& v = now_[i];
      Variables& d = change_[i];
      d.alpha = data_.label(i) * step_.beta[i];
      d.surplus -= v.surplus * (1 + d.alpha / v.alpha);
      if (hinge_) {
        d.room = -d.alpha;
        d.slack -= v.slack * (1 + d.room / v.room);
      }
      limit(v.alpha, d.alpha);
      limit(v.surplus, d.surplus);
      limit(v.room, d.room);
      limit(v.slack, d.slack);
      total += d.surplus + d.slack;
    }
  });
  co_return std::isfinite(total) ? length : std::numeric_limits<double>::quiet_NaN();
}

double CentralPath::gap_after(double length) const {
  double gap = 0;
  for (std::size_t i = 0; i < now_.size(); ++i) gap += now_[i].plus(length, change_[i]).gap();
  return gap;
}

/// Aimed at μ = 0, one factor of each product heads for 0 and the other hardly moves (Tapia's indicators).
void CentralPath::read_places(SoftMarginGuess& guess) const {
  using enum SoftMarginGuess::Place;
  for (std::size_t i = 0; i < now_.size(); ++i) {
    const Variables& v = now_[i];
    const bool falls = change_[i].alpha < -v.alpha / 2;
    const bool fills = hinge_ && change_[i].room < -v.room / 2;
    guess.alpha[i] = v.alpha * problem_.unit;
    guess.places[i] = falls ? zero : free;
    if (fills) guess.places[i] = limit;
  }
}

Task<SoftMarginGuess> CentralPath::follow(double wanted_gap) {
  SoftMarginGuess guess{std::vector<SoftMarginGuess::Place>(now_.size()), Vector(now_.size())};
  const auto products = static_cast<double>(now_.size() * (hinge_ ? 2 : 1));
  for (; guess.iterations < most_iterations; ++guess.iterations) {
    co_await linearise();
    const double predicted = co_await aim_at(0);
    if (!(predicted > 0)) break;
    read_places(guess);
    const double gap = gap_after(0);
    double alpha_sum = 0;
    for (const Variables& v : now_) alpha_sum += v.alpha;
    if (gap <= wanted_gap * alpha_sum) break;

    const double share = std::min(1.0, gap_after(std::min(1.0, predicted)) / gap);
    co_yield point_cost* now_.size() / 2;
    const double length = caution * co_await aim_at(share * share * share * gap / products);
    if (!(length > 0)) break;
    for (std::size_t i = 0; i < now_.size(); ++i) now_[i] = now_[i].plus(length, change_[i]);
    add_scaled(w_, length, step_.w);
    b_ += length * step_.b;
  }
  guess.plane = {w_, b_};
  co_return guess;
}

}  // namespace

Task<SoftMarginGuess> follow_central_path(const TemperedProblem& problem, Loss loss, bool bias, double gap,
                                          PathEntry entry) {
  CentralPath path(problem, loss, bias);
  if (entry.product > 0) path.enter_at(entry);
  co_return co_await path.follow(gap);
}

}  // namespace novikoff

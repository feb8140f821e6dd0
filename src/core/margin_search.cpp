#include "core/margin_search.hpp"

#include <variant>

#include "core/refinement.hpp"
#include "core/working_set.hpp"

namespace novikoff {
namespace {

constexpr int first_big_bits = 256;
/// Doubles span 2,100 bits, so this holds the square of any ratio of them, twice over.
constexpr int most_bits = 8192;

/// Hulls within rounding error of each other are not separable either way. To tell whether they truly meet takes more
/// precise attempts, of about this work each.
bool costly_to_decide(const MarginProblem& problem) {
  const std::uint64_t active = std::min(problem.dimension(), problem.data().size());
  return active * active * problem.dimension() > 2'000'000;
}

/// One attempt, in one arithmetic: find the active constraints, refine their multipliers, and check them.
template <class Real>
class Attempt {
 public:
  Attempt(const MarginProblem& problem, const Arithmetic<Real>& arithmetic, const Indices& hints)
      : problem_(problem), arithmetic_(arithmetic), search_(problem, arithmetic, hints) {}

  /// True once it is over. `result` is left alone if the numbers left the arithmetic's range.
  bool advance(Budget& budget, MarginCertificate& result) {
    const SearchState state = search_.advance(budget);
    if (state == SearchState::running) return false;
    if (!refinement_ && !start_refinement(state == SearchState::infeasible)) return true;
    if (!refinement_->advance(budget)) return false;
    result = refinement_->certificate(budget);
    return true;
  }

  [[nodiscard]] Indices active_points() const {
    Indices points;
    for (const auto& active : search_.solver().active()) {
      points.append_range(std::span(active.tag).first(problem_.groups()));
    }
    return points;
  }

 private:
  static BigFloat exact(const Real& value) { return BigFloat(value).with_precision(0); }

  bool start_refinement(bool overlap) {
    std::vector<Refinement::Constraint> constraints;
    for (const auto& active : search_.solver().active()) {
      if (!is_finite(active.multiplier)) return false;
      constraints.push_back({active.tag, exact(active.multiplier)});
    }
    const int bits = -exact(arithmetic_.rounding).magnitude();
    refinement_.emplace(problem_, std::move(constraints), overlap, bits, [this](auto& x) { return solve(x); });
    return true;
  }

  bool solve(std::vector<BigFloat>& x) const {
    typename WorkingSet<Real>::Solver::Column column(x.size());
    std::ranges::transform(x, column.data(), [&](const BigFloat& value) { return arithmetic_.from(value); });
    column = search_.solver().solve_normal(column);
    const std::span solved(column.data(), x.size());
    if (!std::ranges::all_of(solved, [](const Real& value) { return is_finite(value); })) return false;
    std::ranges::transform(solved, x.begin(), exact);
    return true;
  }

  const MarginProblem& problem_;
  Arithmetic<Real> arithmetic_;
  WorkingSet<Real> search_;
  std::optional<Refinement> refinement_;
};

}  // namespace

struct MarginSearch::Passes {
  Passes(SharedData data, MarginKind kind, const Indices& hints)
      : problem(std::move(data), kind), attempt(std::in_place_index<0>, problem, Arithmetic<double>{}, hints) {}

  /// False if there is no more precise arithmetic to try.
  bool escalate() {
    const Indices hints = std::visit([](const auto& failed) { return failed.active_points(); }, attempt);
    if (attempt.index() == 0) {
      attempt.emplace<1>(problem, Arithmetic<DoubleDouble>{.cost = 16}, hints);
      return true;
    }
    if (next_bits > most_bits) return false;
    attempt.emplace<2>(problem, arithmetic_of(next_bits), hints);
    next_bits *= 2;
    return true;
  }

  MarginProblem problem;
  std::variant<Attempt<double>, Attempt<DoubleDouble>, Attempt<BigFloat>> attempt;
  int next_bits = first_big_bits;
};

MarginSearch::MarginSearch(SharedData data, MarginKind kind, const Indices& hints)
    : passes_(std::make_unique<Passes>(std::move(data), kind, hints)) {}
MarginSearch::MarginSearch(MarginSearch&&) noexcept = default;
MarginSearch& MarginSearch::operator=(MarginSearch&&) noexcept = default;
MarginSearch::~MarginSearch() = default;

bool MarginSearch::advance(Budget& budget) {
  while (passes_) {
    if (!std::visit([&](auto& attempt) { return attempt.advance(budget, result_); }, passes_->attempt)) return false;
    const bool undecided = result_.near_overlap && costly_to_decide(passes_->problem);
    if (result_.optimal() || result_.overlap || undecided || !passes_->escalate()) passes_.reset();
  }
  return true;
}

}  // namespace novikoff

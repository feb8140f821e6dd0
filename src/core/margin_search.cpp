#include "core/margin_search.hpp"

#include "core/working_set.hpp"

namespace novikoff {
namespace {

using Quick = WorkingSet<double>;
using Careful = WorkingSet<DoubleDouble>;

/// The careful pass takes a few milliseconds at most here, and buys correctly rounded answers: 117, not 116.99999….
bool cheap_to_repeat(std::size_t active, std::size_t dimension) {
  return std::uint64_t{active} * active * dimension <= 40'000;
}

/// The origin lies well inside a full simplex of constraints, so no rounding error can have put it there.
bool clear_overlap(const MarginCertificate& found, std::size_t active, std::size_t dimension) {
  const double least = 1e-8 * found.total_weight().hi;
  return active > dimension && found.residual <= 1e-13 &&
         std::ranges::all_of(found.weights, [&](const auto& weight) { return weight.value.hi >= least; });
}

}  // namespace

struct MarginSearch::Passes {
  Passes(SharedData data, MarginKind kind, const Indices& hints)
      : problem(std::move(data), kind), quick(std::in_place, problem, hints) {}

  MarginProblem problem;
  std::optional<Quick> quick;
  std::optional<Careful> careful;
};

MarginSearch::MarginSearch(SharedData data, MarginKind kind, const Indices& hints)
    : passes_(std::make_unique<Passes>(std::move(data), kind, hints)) {}
MarginSearch::MarginSearch(MarginSearch&&) noexcept = default;
MarginSearch& MarginSearch::operator=(MarginSearch&&) noexcept = default;
MarginSearch::~MarginSearch() = default;

bool MarginSearch::advance(Budget& budget) {
  if (!passes_) return true;
  auto& [problem, quick, careful] = *passes_;

  if (quick) {
    const Quick::State state = quick->advance(budget);
    if (state == Quick::State::running) return false;
    result_ = quick->certificate();
    const std::size_t active = quick->active_constraints();
    proves_overlap_ = state == Quick::State::infeasible && clear_overlap(result_, active, problem.dimension());
    if (cheap_to_repeat(active, problem.dimension()) || !(result_.optimal() || proves_overlap_)) {
      careful.emplace(problem, result_.points());
    }
    quick.reset();
  }
  if (careful) {
    const Careful::State state = careful->advance(budget);
    if (state == Careful::State::running) return false;
    result_ = careful->certificate();
    proves_overlap_ = state == Careful::State::infeasible && result_.residual <= 1e-24;
  }
  passes_.reset();
  return true;
}

}  // namespace novikoff

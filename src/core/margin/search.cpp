#include "core/margin/search.hpp"

#include "core/margin/active_set/row_space.hpp"
#include "core/margin/attempt.hpp"
#include "core/margin/gram/block_search.hpp"
#include "core/margin/gram/gram_attempt.hpp"

namespace novikoff {
namespace {

constexpr int first_big_bits = 256;
/// Doubles span 2,100 bits, so this holds the square of any ratio of them, twice over.
constexpr int most_bits = 8192;
constexpr Arithmetic<double> in_doubles;
constexpr Arithmetic<DoubleDouble> in_32_digits{.cost = 16};

/// Hulls within rounding error of each other are not separable either way. To tell whether they truly meet takes more
/// precise attempts, of about this work each.
bool costly_to_decide(const MarginProblem& problem) {
  const std::uint64_t active = std::min(problem.dimension(), problem.data().size());
  return active * active * problem.dimension() > 2'000'000;
}

}  // namespace

Task<MarginCertificate> search_margin(const MarginProblem& problem, Indices hints) {
  MarginCertificate result;
  const auto proved = [&] { return result.optimal() || result.overlap; };
  if (BlockSearch::suits(problem)) {
    co_await attempt_from_gram(problem, hints, result);
    if (proved()) co_return result;
    result = {};
  }
  if (problem.data().features() >= 2 * problem.data().size()) {
    const MarginProblem guide = co_await in_row_space(problem);
    co_await attempt(problem, guide, in_doubles, hints, result);
    if (!proved() && !result.near_overlap) co_await attempt(problem, guide, in_32_digits, hints, result);
    if (proved()) co_return result;
    result = {};
  }

  const auto settled = [&] { return proved() || (result.near_overlap && costly_to_decide(problem)); };
  co_await attempt(problem, problem, in_doubles, hints, result);
  if (!settled()) co_await attempt(problem, problem, in_32_digits, hints, result);
  for (int bits = first_big_bits; bits <= most_bits && !settled(); bits *= 2) {
    co_await attempt(problem, problem, arithmetic_of(bits), hints, result);
  }
  co_return result;
}

Task<MarginCertificate> search_margin(SharedData data, MarginKind kind, Indices hints) {
  const MarginProblem problem = co_await MarginProblem::of(std::move(data), kind);
  co_return co_await search_margin(problem, std::move(hints));
}

}  // namespace novikoff

#include "core/margin/gram/gram_attempt.hpp"

#include "core/margin/active_set/arithmetic.hpp"
#include "core/margin/certificate/refinement.hpp"
#include "core/margin/gram/block_search.hpp"

namespace novikoff {
namespace {

/// Up to so many points, a choice among equally good α is always left to the search by QR.
constexpr std::size_t most_with_fixed_choice = 1000;

/// The SVM's constraints are pairs of points. Here each joins one more support vector to an earlier one of the other
/// class, so that they form a tree. Both are places in the list of support vectors.
struct SupportPair {
  std::size_t added, earlier;
};

/// Pairs whose multipliers are all positive, by the north-west corner rule: each class's α is laid along a line, and
/// the points that overlap are paired.
std::vector<SupportPair> pairs_of(const MarginProblem& problem, const Indices& support, Vector left) {
  std::array<Indices, 2> waiting;
  for (std::size_t s = 0; s < support.size(); ++s) waiting[problem.group_of(support[s])].push_back(s);
  if (waiting[0].empty() || waiting[1].empty()) return {};
  std::vector<SupportPair> pairs{{waiting[0].back(), waiting[1].back()}};
  while (waiting[0].size() + waiting[1].size() > 2) {
    const bool first_ends =
        waiting[1].size() == 1 || (waiting[0].size() > 1 && left[waiting[0].back()] <= left[waiting[1].back()]);
    Indices& ended = waiting[first_ends ? 0 : 1];
    const std::size_t staying = waiting[first_ends ? 1 : 0].back();
    left[staying] -= left[ended.back()];
    ended.pop_back();
    pairs.push_back({ended.back(), staying});
  }
  return pairs;
}

/// Scores for the points, of which each pair has the given mean.
Vector scores_by_point(std::span<const SupportPair> pairs, const Vector& means) {
  Vector scores(pairs.size() + 1);
  for (std::size_t k = 0; k < pairs.size(); ++k) scores[pairs[k].added] = 2 * means[k] - scores[pairs[k].earlier];
  return scores;
}

/// Multipliers for the pairs, whose halves add up to each point's α.
Vector multipliers_by_pair(std::span<const SupportPair> pairs, Vector alpha) {
  Vector multipliers(pairs.size());
  for (std::size_t k = pairs.size(); k-- > 0;) {
    multipliers[k] = 2 * alpha[pairs[k].added];
    alpha[pairs[k].earlier] -= alpha[pairs[k].added];
  }
  return multipliers;
}

/// A `Refinement::Solve`. Without pairs, the constraints are the points themselves.
Task<bool> solve_from_gram(const BlockSearch& search, std::span<const SupportPair> pairs, std::vector<BigFloat>& x) {
  Vector values(x.begin(), x.end());
  if (!pairs.empty()) values = scores_by_point(pairs, values);
  co_await search.solve(values);
  if (!pairs.empty()) values = multipliers_by_pair(pairs, std::move(values));
  for (std::size_t k = 0; k < x.size(); ++k) {
    if (!is_finite(values[k])) co_return false;
    x[k] = values[k];
  }
  co_return true;
}

}  // namespace

Task<> attempt_from_gram(const MarginProblem& problem, Indices& hints, MarginCertificate& result) {
  BlockSearch search(problem);
  const bool found = co_await search.run(hints);
  const Indices& support = search.support();
  const bool is_small = problem.data().size() <= most_with_fixed_choice;
  if (!is_small) hints = support;
  if (!found || (is_small && search.tied())) co_return;

  std::vector<SupportPair> pairs;
  Vector multipliers = search.alpha();
  if (problem.groups() == 2) {
    pairs = pairs_of(problem, support, multipliers);
    multipliers = multipliers_by_pair(pairs, std::move(multipliers));
  }
  if (multipliers.empty()) co_return;
  std::vector<Refinement::Constraint> constraints;
  for (std::size_t k = 0; k < multipliers.size(); ++k) {
    const SupportPair pair = pairs.empty() ? SupportPair{k, k} : pairs[k];
    constraints.push_back({{support[pair.added], support[pair.earlier]}, multipliers[k]});
  }
  const auto solve = [&](std::vector<BigFloat>& x) { return solve_from_gram(search, pairs, x); };
  Refinement refinement(problem, std::move(constraints), false, 52, solve);
  result = co_await refinement.run();
}

}  // namespace novikoff

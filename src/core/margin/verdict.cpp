#include "core/margin/verdict.hpp"

namespace novikoff {
namespace {

/// Moving each support vector's coordinates by half a unit in the last place could close the gap along v.
Task<bool> within_rounding(const MarginProblem& problem, const MarginCertificate& found) {
  // Such a move changes a score by less than the error of computing it.
  if (const double most = problem.score_error(Vector(found.v.begin(), found.v.end()));
      std::isfinite(most) && found.reached > most) {
    co_return false;
  }
  const Dataset& data = problem.data();
  BigFloat::Sum shift;
  co_await for_each_index(data.features(), 400 + 30 * found.shares.size(), [&](std::size_t j) {
    double rounding = 0;
    for (std::size_t s = 0; s < found.shares.size(); ++s) {
      const double x = data.point(found.weights[s].point)[j];
      if (x != 0) rounding += found.shares[s] * std::ldexp(1, std::ilogb(x));
    }
    shift.add(abs(found.v[j]), rounding);
  });
  const double total = std::ranges::fold_left(found.shares, 0.0, std::plus{});
  co_return shift.value() * 0x1p-53 > found.reached * ((1 + 1e-9) * total);
}

/// Each feature times the power of two that brings its largest value to 2³⁰⁰ or so, where small ones keep their digits.
Task<MarginProblem> levelled(const MarginProblem& problem, MarginKind kind) {
  const Dataset& data = problem.data();
  Dataset result(data.features());
  result.reserve(data.size());
  co_await for_each_index(data.size(), std::uint64_t{30} * data.features(), [&](std::size_t i) {
    result.add(data.point(i), data.label(i));
    const std::span<double> x = result.coordinates(i);
    for (std::size_t j = 0; j < x.size(); ++j) {
      x[j] = x[j] == 0 ? 0 : std::ldexp(x[j], 300 - std::ilogb(problem.sizes()[j]));
    }
  });
  co_return co_await MarginProblem::of(share(std::move(result)), kind);
}

}  // namespace

Task<MarginVerdict> MarginVerdict::of(SharedData data, MarginKind kind, Indices hints) {
  // Below this margin, w itself is beyond the range of doubles.
  constexpr double least_margin = 1e-308;
  const MarginProblem problem = co_await MarginProblem::of(std::move(data), kind);
  MarginCertificate found = co_await search_margin(problem, std::move(hints));
  bool separable = found.separates() && found.floor() >= least_margin;

  // γ with a bias is asked only of data that the SVM has already separated.
  bool doubtful = kind != MarginKind::augmented && found.separates();
  if (doubtful) doubtful = co_await within_rounding(problem, found);
  MarginCertificate second;
  if (doubtful) {
    const MarginProblem level = co_await levelled(problem, kind);
    second = co_await search_margin(level, found.points());
    separable = separable && second.separates();
    if (separable) separable = !co_await within_rounding(level, second);
  }
  if (separable) {
    const double error = problem.score_error(Vector(found.v.begin(), found.v.end()));
    const bool safe_to_round = 4 * error < static_cast<double>(found.reached);
    co_return {std::move(found), true, {}, safe_to_round};
  }

  const MarginCertificate& nearest = doubtful ? second : found;
  Vector witness(problem.data().size());
  for (std::size_t s = 0; s < nearest.shares.size(); ++s) witness[nearest.weights[s].point] = nearest.shares[s];
  co_return {std::move(found), false, std::move(witness)};
}

}  // namespace novikoff

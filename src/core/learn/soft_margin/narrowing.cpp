#include "core/learn/soft_margin/narrowing.hpp"

#include <algorithm>
#include <array>

#include "core/numeric/products.hpp"
#include "core/numeric/row_products.hpp"

namespace novikoff {
namespace {

using Place = SoftMarginGuess::Place;

/// Each sample is so many times the one before.
constexpr double growth = 4;
/// The first has at least so many points, and so many for each feature.
constexpr double least_sample = 300, least_for_a_feature = 40;
/// A plane that only sorts the points needs no smaller a duality gap than this.
constexpr double rough_gap = 1e-3;

/// Some of the points, each with its C raised to stand for those that are left out.
struct Sample {
  Indices points;
  Vector penalties;
};

/// The same share of each class, except that a rare one gives `least` points or all that it has. Multiples of the
/// golden ratio choose them, so that no period in the data's order can bias the choice, and each sample holds the one
/// before.
Sample sample_of(const TemperedProblem& problem, double share, double least) {
  const Dataset& data = problem.points;
  const auto share_of = [&](int label) {
    return std::min(1.0, std::max(share, least / static_cast<double>(data.count(label))));
  };
  const std::array shares{share_of(-1), share_of(1)};
  Sample sample;
  for (std::size_t i = 0; i < data.size(); ++i) {
    const double own = shares[data.label(i) > 0 ? 1 : 0];
    if (0x1p-32 * static_cast<std::uint32_t>(i * 0x9e3779b9U) >= own) continue;
    sample.points.push_back(i);
    sample.penalties.push_back(problem.penalties[i] / own);
  }
  return sample;
}

/// 1 − y·f(x) for each point of the sample.
Task<Vector> shortfalls_in(const Dataset& data, const Sample& sample, const Plane& plane) {
  Vector shortfalls(sample.points.size());
  co_await in_blocks(shortfalls.size(), data.features() + 4, [&](std::size_t first, std::size_t last) {
    const auto points = std::span(sample.points).subspan(first, last - first);
    grouped_dots(plane.w, data.rows(0, data.size()), points, &shortfalls[first]);
    for (std::size_t s = first; s < last; ++s)
      shortfalls[s] = 1 - data.label(sample.points[s]) * (shortfalls[s] + plane.b);
  });
  co_return shortfalls;
}

double objective_of(const Plane& plane, const Sample& sample, Point shortfalls) {
  double objective = dot(plane.w, plane.w) / 2;
  for (std::size_t s = 0; s < shortfalls.size(); ++s) objective += sample.penalties[s] * std::max(0.0, shortfalls[s]);
  return objective;
}

/// `free` for about so many points that are nearest to the margin, and for each of the others its side of it.
std::vector<Place> sorted_by(Point shortfalls, std::size_t near) {
  std::vector<Place> places(shortfalls.size(), Place::free);
  if (2 * near >= places.size()) return places;
  Vector distances;
  const std::size_t stride = 1 + near / 256;
  for (std::size_t s = 0; s < shortfalls.size(); s += stride) distances.push_back(std::abs(shortfalls[s]));
  const auto last = distances.begin() + static_cast<std::ptrdiff_t>(near / stride);
  std::ranges::nth_element(distances, last);
  for (std::size_t s = 0; s < places.size(); ++s) {
    if (std::abs(shortfalls[s]) > *last) places[s] = shortfalls[s] > 0 ? Place::limit : Place::zero;
  }
  return places;
}

/// The `free` points in their order, and then the means.
Task<TemperedProblem> narrowed(const TemperedProblem& problem, const Sample& sample, const std::vector<Place>& places) {
  const Dataset& data = problem.points;
  TemperedProblem result{Dataset(data.features()), {}, problem.unit, problem.typical};
  std::array<Vector, 2> sums;
  sums.fill(Vector(data.features()));
  std::array<double, 2> weights{};
  // Those at their limit are added up several at a time.
  co_await in_blocks(places.size(), data.features() + 8, [&](std::size_t first, std::size_t last) {
    std::array<std::vector<const double*>, 2> rows;
    std::array<Vector, 2> penalties;
    for (std::size_t s = first; s < last; ++s) {
      const std::size_t i = sample.points[s];
      if (places[s] == Place::free) {
        result.points.add(data.point(i), data.label(i));
        result.penalties.push_back(sample.penalties[s]);
      } else if (places[s] == Place::limit) {
        const std::size_t side = data.label(i) > 0 ? 1 : 0;
        rows[side].push_back(data.point(i).data());
        penalties[side].push_back(sample.penalties[s]);
        weights[side] += sample.penalties[s];
      }
    }
    for (std::size_t side = 0; side < 2; ++side) add_rows(sums[side], rows[side], penalties[side]);
  });
  for (std::size_t side = 0; side < 2; ++side) {
    if (weights[side] == 0) continue;
    for (double& each : sums[side]) each /= weights[side];
    result.points.add(sums[side], side == 1 ? 1 : -1);
    result.penalties.push_back(weights[side]);
  }
  co_return result;
}

bool any_has_crossed(const std::vector<Place>& places, Point shortfalls) {
  for (std::size_t s = 0; s < places.size(); ++s) {
    if (places[s] != Place::free && !(places[s] == Place::limit ? shortfalls[s] >= 0 : shortfalls[s] <= 0)) return true;
  }
  return false;
}

class Narrowing {
 public:
  Narrowing(const TemperedProblem& problem, bool bias) : problem_(problem), bias_(bias) {}

  Task<SoftMarginGuess> solve(double first_share);

 private:
  /// Solves for so many points near the margin of `plane_`, and keeps the new plane if it is the better. True if no
  /// other point has crossed the margin, so that it is the sample's optimum.
  Task<bool> improve(double near, double gap);

  const TemperedProblem& problem_;
  bool bias_;
  Sample sample_;
  Plane plane_;
  Vector shortfalls_;  ///< of that plane
  std::vector<Place> places_;
  SoftMarginGuess latest_;
  std::size_t iterations_ = 0;
  bool improved_ = false;
};

Task<bool> Narrowing::improve(double near, double gap) {
  places_ = sorted_by(shortfalls_, static_cast<std::size_t>(near));
  const TemperedProblem smaller = co_await narrowed(problem_, sample_, places_);
  // Once all are taken in, the plane has proved to be no guide.
  double product = 0;
  for (std::size_t s = 0; s < places_.size() && smaller.points.size() < places_.size(); ++s) {
    if (places_[s] == Place::free) product += sample_.penalties[s] * std::abs(shortfalls_[s]);
  }
  const PathEntry entry{plane_, product / 2 / static_cast<double>(smaller.points.size())};
  latest_ = co_await follow_central_path(smaller, Loss::hinge, bias_, gap, entry);
  iterations_ += latest_.iterations;
  Vector shortfalls = co_await shortfalls_in(problem_.points, sample_, latest_.plane);
  // A mean may come to lie on the margin with all of its points, as where w = 0. Their α are then not at C.
  const auto means =
      std::span(latest_.places).subspan(static_cast<std::size_t>(std::ranges::count(places_, Place::free)));
  const bool settled =
      !any_has_crossed(places_, shortfalls) && std::ranges::count(means, Place::limit) == std::ssize(means);
  improved_ = objective_of(latest_.plane, sample_, shortfalls) < objective_of(plane_, sample_, shortfalls_);
  if (improved_) {
    plane_ = latest_.plane;
    shortfalls_ = std::move(shortfalls);
  }
  co_yield 20 * std::uint64_t{places_.size()};
  co_return settled;
}

Task<SoftMarginGuess> Narrowing::solve(double first_share) {
  const auto points = static_cast<double>(problem_.points.size());
  const auto unknowns = static_cast<double>(problem_.points.features() + 1);
  plane_ = {Vector(problem_.points.features())};
  double near = points;
  bool settled = false;
  for (double share = first_share; share <= 1; share *= growth) {  // NOLINT(bugprone-float-loop-counter): powers of 2
    sample_ = sample_of(problem_, share, first_share * points / 8);
    shortfalls_ = co_await shortfalls_in(problem_.points, sample_, plane_);
    // The last sample's scores are off by about √(n/N), so about √(nN) points are on the wrong side of its margin.
    if (share > first_share) near = 3 * std::sqrt(unknowns * share * points);
    while (!co_await improve(near, rough_gap) && !improved_) near *= 2;
  }
  for (near = std::max(near / 4, 8 * unknowns); !settled; near *= 3) settled = co_await improve(near, closed_gap);

  SoftMarginGuess guess{places_, Vector(places_.size()), iterations_};
  for (std::size_t i = 0, s = 0; i < places_.size(); ++i) {
    if (places_[i] != Place::free) continue;
    guess.places[i] = latest_.places[s];
    guess.alpha[i] = latest_.alpha[s++];
  }
  co_return guess;
}

}  // namespace

Task<SoftMarginGuess> narrow_to_the_margin(const TemperedProblem& problem, Loss loss, bool bias) {
  const double least = std::max(least_sample, least_for_a_feature * static_cast<double>(problem.points.features()));
  double share = 1;
  while (share / growth * static_cast<double>(problem.points.size()) >= least) share /= growth;
  if (share == 1 || loss != Loss::hinge) co_return co_await follow_central_path(problem, loss, bias);
  Narrowing narrowing(problem, bias);
  co_return co_await narrowing.solve(share);
}

}  // namespace novikoff

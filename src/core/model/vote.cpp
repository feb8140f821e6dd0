#include "core/model/vote.hpp"

#include <algorithm>

#include "core/numeric/products.hpp"

namespace novikoff {
namespace {

void add_votes(Vector& votes, Point sums, double b, std::uint64_t count) {
  const auto weight = static_cast<double>(count);
  for (std::size_t i = 0; i < votes.size(); ++i) votes[i] += sums[i] + b >= 0 ? weight : -weight;
}

/// Each K(xᵢ, x) is worked out once. The sums are the dual perceptron's own, so a training point gets the same signs.
double kernel_score(const Vote& vote, Point x, double factor) {
  Vector similarities(vote.points->size(), std::numeric_limits<double>::quiet_NaN());
  double score = 0;
  auto votes = static_cast<double>(vote.count(0));
  std::size_t k = 0;
  for (const Vote::Update& update : vote.updates()) {
    double& similarity = similarities[update.point];
    if (std::isnan(similarity)) similarity = factor * vote.kernel(vote.points->point(update.point), x);
    score += vote.points->label(update.point) * (similarity + (vote.bias ? 1 : 0));
    votes += sign(score) * static_cast<double>(vote.count(++k));
  }
  return std::isfinite(score) ? votes : score;  // an overflow must not pass for a vote
}

}  // namespace

std::uint64_t Vote::count(std::size_t k) const {
  return (k < size ? (*log)[k].visit : visits + 1) - (k > 0 ? (*log)[k - 1].visit : 1);
}

void Vote::for_each_plane(FunctionRef<void(const Plane&, std::uint64_t)> act) const {
  Plane plane = start;
  act(plane, count(0));
  std::size_t k = 0;
  for (const Update& update : updates()) {
    const int y = points->label(update.point);
    add_scaled(plane.w, y, points->point(update.point));
    if (bias) plane.b += y;
    act(plane, count(++k));
  }
}

Indices Vote::support() const {
  std::vector<bool> used(points->size());
  for (const Update& update : updates()) used[update.point] = true;
  Indices result;
  for (std::size_t i = 0; i < used.size(); ++i) {
    if (used[i]) result.push_back(i);
  }
  return result;
}

Vector Vote::scores(Point rows, std::size_t count_of_rows, double factor) const {
  Vector votes(count_of_rows);
  if (!kernel.linear()) {
    const std::size_t n = points->features();
    for (std::size_t i = 0; i < count_of_rows; ++i) votes[i] = kernel_score(*this, rows.subspan(i * n, n), factor);
    return votes;
  }
  Vector sums(count_of_rows);
  for_each_plane([&](const Plane& plane, std::uint64_t survived) {
    if (survived == 0) return;
    dots(plane.w, rows, sums);
    add_votes(votes, sums, plane.b, survived);
  });
  return votes;
}

std::uint64_t Vote::cost() const {
  const std::uint64_t n = points->features();
  if (kernel.linear()) return 20 + std::uint64_t{size} * (2 * n + 20);
  return 20 + 8 * std::uint64_t{size} + points->size() + std::min(size, points->size()) * (n + 16);
}

bool Vote::operator==(const Vote& other) const {
  return kernel == other.kernel && bias == other.bias && rate == other.rate && start == other.start &&
         visits == other.visits && std::ranges::equal(updates(), other.updates()) &&
         (points == other.points || *points == *other.points);
}

}  // namespace novikoff

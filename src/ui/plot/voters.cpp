#include "ui/plot/voters.hpp"

#include <numbers>
#include <utility>

#include "ui/largest.hpp"

namespace novikoff::ui {

std::vector<Voter> longest_lived(const Vote& vote) {
  Vector counts(vote.size + 1);
  for (std::size_t k = 0; k < counts.size(); ++k) counts[k] = static_cast<double>(vote.count(k));
  std::vector<bool> chosen(counts.size());
  for (const std::size_t k : largest_of(counts, most_voters)) chosen[k] = counts[k] > 0;

  std::vector<Voter> all;
  Vector keys;  // sorted by these, equal planes lie together
  std::size_t k = 0;
  vote.for_each_plane([&](const Plane& plane, std::uint64_t count) {
    if (!chosen[k++]) return;
    all.push_back({plane, count});
    keys.push_back(std::abs(plane.b + std::numbers::e * plane.w.front() + std::numbers::pi * plane.w.back()));
  });

  std::vector<Voter> voters;
  std::size_t first_alike = 0;
  std::optional<double> key;
  for (const std::size_t place : largest_of(keys, keys.size())) {
    if (std::exchange(key, keys[place]) != keys[place]) first_alike = voters.size();
    std::size_t same = first_alike;
    while (same < voters.size() && voters[same].plane != all[place].plane) ++same;
    if (same == voters.size()) voters.push_back({std::move(all[place].plane)});
    voters[same].count += all[place].count;
  }

  counts.clear();
  for (const Voter& voter : voters) counts.push_back(static_cast<double>(voter.count));
  std::vector<Voter> sorted;
  for (const std::size_t place : largest_of(counts, counts.size()))
    sorted.push_back({voters[place].plane.scaled(vote.rate), voters[place].count});
  return sorted;
}

}  // namespace novikoff::ui

#include "ui/plot/voters.hpp"

#include "ui/largest.hpp"

namespace novikoff::ui {

std::vector<Voter> longest_lived(const Vote& vote) {
  Vector counts(vote.size + 1);
  for (std::size_t k = 0; k < counts.size(); ++k) counts[k] = static_cast<double>(vote.count(k));
  std::vector<bool> chosen(counts.size());
  for (const std::size_t k : largest_of(counts, most_voters)) chosen[k] = counts[k] > 0;

  std::vector<Voter> voters;
  Vector keys;  // b + w₁, which tells most planes apart quickly
  std::size_t k = 0;
  vote.for_each_plane([&](const Plane& plane, std::uint64_t count) {
    if (!chosen[k++]) return;
    const double key = plane.b + plane.w[0];
    std::size_t same = 0;
    while (same < voters.size() && (keys[same] != key || voters[same].plane != plane)) ++same;
    if (same == voters.size()) {
      voters.push_back({plane});
      keys.push_back(key);
    }
    voters[same].count += count;
  });

  counts.clear();
  for (const Voter& voter : voters) counts.push_back(static_cast<double>(voter.count));
  std::vector<Voter> sorted;
  for (const std::size_t place : largest_of(counts, counts.size()))
    sorted.push_back({voters[place].plane.scaled(vote.rate), voters[place].count});
  return sorted;
}

}  // namespace novikoff::ui

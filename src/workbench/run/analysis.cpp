#include "workbench/run/analysis.hpp"

#include <algorithm>

namespace novikoff {

Analysis::Analysis(const Scene& scene, const Indices& hints)
    : Analysis(scene, scene.test_share > 0 ? Split::of(*scene.data, scene.test_share, scene.split_seed) : Split(),
               hints) {}

Analysis::Analysis(const Scene& scene, Split split, const Indices& hints)
    : BoundAnalysis(split.test.empty() ? scene.data : share(scene.data->subset(split.train)), scene.training, {},
                    hints),
      split_(std::move(split)) {}

std::optional<std::size_t> Analysis::train_index(std::size_t i) const {
  const auto after = std::ranges::lower_bound(split_.test, i);
  if (after != split_.test.end() && *after == i) return std::nullopt;
  return i - static_cast<std::size_t>(after - split_.test.begin());
}

}  // namespace novikoff

#include "workbench/run/analysis.hpp"

#include <algorithm>

namespace novikoff {

Partition Partition::of(const Scene& scene) {
  Partition parts{.split = scene.split()};
  const bool holds_out = !parts.split.test.empty();
  parts.all_train = holds_out ? share(scene.data->subset(parts.split.train)) : scene.data;
  parts.problems = binary_problems(*parts.all_train, scene.training.strategy());
  parts.problem = chosen_problem(scene, parts.problems);
  if (!holds_out && !scene.data->many_classes()) return parts;
  parts.members = parts.problem.members(*parts.all_train);
  for (std::size_t& i : parts.members) i = holds_out ? parts.split.train[i] : i;
  return parts;
}

Analysis::Analysis(const Scene& scene, const Indices& hints) : Analysis(scene, Partition::of(scene), hints) {}

Analysis::Analysis(const Scene& scene, Partition partition, const Indices& hints)
    : Analysis(scene, partition, fitted(scene.training, partition.all_train), hints) {}

Analysis::Analysis(const Scene& scene, Partition& partition, const Training& ready, const Indices& hints)
    : BoundAnalysis(partition.problem.points(partition.all_train), ready, {}, hints),
      partition_(std::move(partition)),
      asked_(scene.training),
      feature_map_(ready.feature_map),
      whole_(points()->size() == scene.data->size()) {}

bool Analysis::serves(const Scene& scene) const {
  Training training = scene.training;
  if (training.scale != asked_.scale || training.feature_map != asked_.feature_map) return false;
  if (scene.data->many_classes() &&
      (training.strategy() != asked_.strategy() || chosen_problem(scene, problems()) != problem())) {
    return false;
  }
  if (training.gamma_from_data) return BoundAnalysis::serves(fitted(training, all_train()));
  training.feature_map = feature_map_;
  return BoundAnalysis::serves(training);
}

std::optional<std::size_t> Analysis::train_index(std::size_t i) const {
  if (whole_) return i;
  const Indices& members = partition_.members;
  const auto found = std::ranges::lower_bound(members, i);
  if (found == members.end() || *found != i) return std::nullopt;
  return static_cast<std::size_t>(found - members.begin());
}

}  // namespace novikoff

#include "workbench/run/analysis.hpp"

#include <algorithm>

namespace novikoff {
namespace {

/// For points that have already been through the feature map.
Training after_map(Training training) {
  training.feature_map = {};
  return training;
}

}  // namespace

Analysis::Analysis(const Scene& scene, const Indices& hints)
    : Analysis(scene, finished(Preparation::of(scene)).result(), hints) {}

Analysis::Analysis(const Scene& scene, Preparation prepared, const Indices& hints)
    : BoundAnalysis(prepared.train, after_map(prepared.fitting.applied(scene.training, *prepared.all_train)), {},
                    hints),
      prepared_(std::move(prepared)),
      asked_(scene.training),
      whole_(points()->size() == scene.data->size()) {}

bool Analysis::serves(const Scene& scene) const {
  const Training& training = scene.training;
  if (training.scale != asked_.scale || training.feature_map != asked_.feature_map) return false;
  if (scene.data->many_classes() &&
      (training.strategy() != asked_.strategy() || chosen_problem(scene, problems()) != problem())) {
    return false;
  }
  return prepared_.fitting.covers(training, *all_train()) && BoundAnalysis::serves(after_map(fitted(training)));
}

std::optional<std::size_t> Analysis::train_index(std::size_t i) const {
  if (whole_) return i;
  const Indices& members = prepared_.members;
  const auto found = std::ranges::lower_bound(members, i);
  if (found == members.end() || *found != i) return std::nullopt;
  return static_cast<std::size_t>(found - members.begin());
}

}  // namespace novikoff

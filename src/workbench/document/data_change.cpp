#include "workbench/document/data_change.hpp"

#include <algorithm>

namespace novikoff {
namespace {

/// Picks name training points by number, so they last only while each number means the same point.
bool picks_still_apply(const Scene& before, const Scene& after, DataChange change) {
  if (change == DataChange::replaced || before.numbering != after.numbering) return false;
  if (before.test_share != after.test_share || before.split_seed != after.split_seed) return false;
  if (before.test_points != after.test_points) return false;
  if (before.data->many_classes() || after.data->many_classes()) {
    const auto same_class = [&](std::size_t i) { return before.data->class_of(i) == after.data->class_of(i); };
    return before.problem == after.problem && before.training.strategy() == after.training.strategy() &&
           std::ranges::all_of(before.data->complement({}), same_class);
  }
  return after.test_share == 0 || std::ranges::equal(before.data->labels(), after.data->labels());
}

/// An order that was loaded whole goes with its picks, or nothing would train. Picking by hand starts over.
void drop_picks(PerceptronOptions& options, bool picked_by_hand) {
  if (options.order == Order::manual && !options.picks.empty() && !picked_by_hand) options.order = Order::cyclic;
  options.picks.clear();
}

/// `was` is what these settings were in the scene before.
void drop_outdated_settings(const Scene& before, const Training& was, const Scene& after, Training& training) {
  const DataChange change = data_change(before, after);
  const std::size_t features = after.data->features();
  if (change == DataChange::replaced &&
      (features != before.data->features() || !training.feature_map.check(*after.data))) {
    training.feature_map = {};
  }
  if (const std::size_t now = training.feature_map.dimensions(features);
      now != was.feature_map.dimensions(before.data->features())) {
    training.perceptron.typed_start.w.resize(now);
  }
  if (training.smo.weighting == Weighting::typed && change == DataChange::replaced) {
    training.smo.weighting = Weighting::equal;
    training.smo.typed_weights.clear();
  } else if (training.smo.weighting == Weighting::typed && after.data->classes() > before.data->classes()) {
    training.smo.typed_weights.resize(after.data->classes(), 1);
  }
  const bool names_points = training.perceptron.first_point > 0 || !training.perceptron.picks.empty();
  if (!names_points || picks_still_apply(before, after, change)) return;
  // What this very edit has chosen is meant for the new scene.
  const bool same_points = change == DataChange::none;
  if (!same_points || training.perceptron.first_point == was.perceptron.first_point)
    training.perceptron.first_point = 0;
  if (same_points && training.perceptron.picks != was.perceptron.picks) return;
  drop_picks(training.perceptron, after.picked_by_hand && &training == &after.training);
}

}  // namespace

DataChange data_change(const Scene& before, const Scene& after) {
  if (before.data_id != after.data_id) return DataChange::replaced;
  const bool regenerated = before.recipe && after.recipe && before.recipe != after.recipe;
  if (regenerated || before.schema->rescalings != after.schema->rescalings) return DataChange::transformed;
  if (before.numbering != after.numbering) return DataChange::renumbered;
  return before.data == after.data ? DataChange::none : DataChange::edited;
}

void drop_outdated(const Scene& before, Scene& after) {
  if (data_change(before, after) == DataChange::replaced) {
    after.test_share = 0;
    after.test_points.clear();
    after.problem.reset();
    after.queries.clear();
  }
  drop_outdated_settings(before, before.training, after, after.training);
  if (before.pinned && after.pinned) drop_outdated_settings(before, *before.pinned, after, *after.pinned);
}

}  // namespace novikoff

#include "workbench/run/preparation.hpp"

#include "core/data/copying.hpp"
#include "core/data/missing.hpp"

namespace novikoff {

Task<Preparation> Preparation::of(const Scene& scene) {
  const Dataset& data = *scene.data;
  Preparation parts{.split = scene.split(), .all_train = scene.data};
  const bool holds_out = !parts.split.test.empty();
  if (holds_out) {
    co_yield std::uint64_t{40} * data.size();
    parts.all_train = share(co_await subset_in_slices(data, parts.split.train));
  }
  parts.problems = binary_problems(*parts.all_train, scene.training.strategy());
  parts.problem = chosen_problem(scene, parts.problems);
  parts.points = parts.all_train;
  if (holds_out) parts.members = parts.split.train;
  Indices tested = parts.split.test;
  if (data.many_classes()) {
    parts.members = parts.problem.members(*parts.all_train);
    for (std::size_t& i : parts.members) i = holds_out ? parts.split.train[i] : i;
    std::erase_if(tested, [&](std::size_t i) { return !parts.problem.involves(data.class_of(i)); });
    co_yield std::uint64_t{20} * data.size();
    parts.points = co_await problem_in_slices(parts.problem, data, parts.members);
  }

  parts.fitting = co_await Fitting::of(scene.training, parts.all_train);
  parts.feature_map = parts.fitting.applied(scene.training, *parts.all_train).feature_map;
  parts.train = std::exchange(parts.fitting.mapped, {});
  if (!parts.train || data.many_classes()) parts.train = co_await mapped_in_slices(parts.feature_map, parts.points);
  parts.test = co_await problem_in_slices(parts.problem, data, std::move(tested));
  parts.test = co_await mapped_in_slices(parts.feature_map, parts.test);
  if (data.allows_missing()) parts.fill = co_await means_in_slices(*parts.all_train);
  co_return parts;
}

}  // namespace novikoff

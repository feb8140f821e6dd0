#include "core/data/copying.hpp"

namespace novikoff {
namespace {

/// `labelled` has the labels and the classes of the copy. Without `kept`, that is of all the points.
Task<Dataset> with_points_of(const Dataset& data, Dataset labelled, Indices kept) {
  const std::size_t n = data.features();
  const auto source = [&](std::size_t i) { return kept.empty() ? i : kept[i]; };
  Vector x;
  x.reserve((labelled.size() + 1) * n);
  co_await in_blocks(labelled.size(), cost_of_copy * n, [&](std::size_t first, std::size_t last) {
    const std::size_t together = kept.empty() ? last - first : 1;
    for (std::size_t i = first; i < last; i += together) x.append_range(data.rows(source(i), source(i) + together));
  });
  Dataset copy = labelled.with_coordinates(n, std::move(x));
  if (!data.allows_missing()) co_return copy;
  copy.allow_missing();
  co_await for_each_index(copy.size(), std::uint64_t{4} * n, [&](std::size_t i) {
    for (std::size_t j = 0; j < n; ++j) {
      if (data.is_missing(source(i), j)) copy.set_missing(i, j, true);
    }
  });
  co_return copy;
}

}  // namespace

Task<Dataset> subset_in_slices(const Dataset& data, Indices kept) {
  Dataset labelled = data.with_coordinates(0, {}).subset(kept);
  co_yield std::uint64_t{10} * kept.size();
  co_return co_await with_points_of(data, std::move(labelled), std::move(kept));
}

Task<Dataset> copy_in_slices(const Dataset& data) { return with_points_of(data, data.with_coordinates(0, {}), {}); }

Task<SharedData> problem_in_slices(BinaryProblem problem, const Dataset& data, Indices members) {
  Dataset own = co_await subset_in_slices(data, std::move(members));
  if (!own.many_classes()) co_return share(std::move(own));
  co_await for_each_index(own.size(), 20, [&](std::size_t i) {
    if ((own.class_of(i) == problem.positive) != (own.label(i) > 0)) own.flip(i);
  });
  co_return share(std::move(own));
}

}  // namespace novikoff

#include "workbench/document/edit_copies.hpp"

#include <algorithm>

#include "core/data/copying.hpp"
#include "workbench/document/original_units.hpp"

namespace novikoff {
namespace {

/// A logarithm and a power, in a Budget's units.
constexpr std::uint64_t cost_of_restoring = 80;

/// `cost` is for one coordinate. Empty if one would be beyond the limit.
Task<std::optional<Dataset>> rescaled_copy(const Dataset& data, std::uint64_t cost,
                                           FunctionRef<void(std::span<double>)> rescale) {
  Dataset copy = co_await copy_in_slices(data);
  bool sound = true;
  co_await in_blocks(copy.size(), cost * copy.features(), [&](std::size_t first, std::size_t last) {
    for (std::size_t i = first; i < last; ++i) rescale(copy.coordinates(i));
    sound = sound && check_coordinates(copy.rows(first, last), 1);
  });
  if (!sound) co_return std::nullopt;
  co_return copy;
}

Task<> append_points(Dataset& to, const Dataset& from, Indices points) {
  co_await in_blocks(points.size(), 2 * cost_of_copy * (from.features() + 2), [&](std::size_t first, std::size_t last) {
    to.append(from.subset({std::from_range, std::span(points).subspan(first, last - first)}));
  });
}

Task<std::optional<Dataset>> copy_with_test_file(const Scene& scene, const Dataset* test) {
  const Dataset& data = *scene.data;
  Indices kept = data.complement(scene.test_points);
  if (test == nullptr || test->empty()) co_return co_await subset_in_slices(data, std::move(kept));
  const std::size_t points = kept.size() + test->size();
  if (test->features() != data.features() || test->classes() != data.classes() ||
      !check_size(static_cast<double>(points), static_cast<double>(data.features()))) {
    co_return std::nullopt;
  }
  Dataset copy = data.subset({});
  copy.reserve(points);
  co_await append_points(copy, data, std::move(kept));
  co_await append_points(copy, *test, test->complement({}));
  co_return copy;
}

/// For an edit that drops points.
std::optional<Indices> points_kept(const Dataset& data, const Edit& edit) {
  const auto* remove = std::get_if<edit::DeletePoints>(&edit);
  const auto* keep = std::get_if<edit::KeepPoints>(&edit);
  const auto* whole = std::get_if<edit::RemoveClass>(&edit);
  if (remove != nullptr && has_points(data, remove->points)) return data.complement(remove->points);
  if (keep != nullptr && has_points(data, keep->points)) return keep->points;
  if (whole != nullptr) return data.complement(BinaryProblem{whole->of_class, whole->of_class}.members(data));
  return std::nullopt;
}

bool same_point(const Dataset& a, const Dataset& b, std::size_t i) {
  for (std::size_t j = 0; j < a.features() && a.allows_missing(); ++j) {
    if (a.is_missing(i, j) != b.is_missing(i, j)) return false;
  }
  return std::ranges::equal(std::as_bytes(a.point(i)), std::as_bytes(b.point(i)));  // −0 is not 0
}

}  // namespace

bool has_points(const Dataset& data, const Indices& points) {
  return std::ranges::all_of(points, [&](std::size_t i) { return i < data.size(); });
}

Task<std::optional<Dataset>> copy_for(const Scene& scene, const Edit& edit) {
  const Dataset& data = *scene.data;
  if (const auto* rescale = std::get_if<edit::RescaleData>(&edit))
    co_return co_await rescaled_copy(data, 6, [&](std::span<double> x) { rescale->rescaling.apply(x); });
  if (std::holds_alternative<edit::RestoreUnits>(edit)) {
    co_return co_await rescaled_copy(data, cost_of_restoring,
                                     [&](std::span<double> x) { restore_units(x, scene.schema->rescalings); });
  }
  if (const auto* set = std::get_if<edit::SetTestFile>(&edit))
    co_return co_await copy_with_test_file(scene, set->points.get());
  if (std::optional<Indices> kept = points_kept(data, edit))
    co_return co_await subset_in_slices(data, *std::move(kept));
  if (std::holds_alternative<edit::AddPoint>(edit) || std::holds_alternative<edit::MovePoints>(edit) ||
      std::holds_alternative<edit::FlipPoints>(edit) || std::holds_alternative<edit::SetClass>(edit) ||
      std::holds_alternative<edit::AddClass>(edit)) {
    co_return co_await copy_in_slices(data);
  }
  co_return std::nullopt;
}

Task<> compare_points(const Scene& before, Scene& after) {
  const Dataset& a = *before.data;
  const Dataset& b = *after.data;
  if (&a == &b || a.features() != b.features() || a.allows_missing() != b.allows_missing() ||
      a.with_coordinates(0, {}) != b.with_coordinates(0, {})) {
    co_return;
  }
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (!same_point(a, b, i)) {
      after.last_moved = i;
      co_return;
    }
    co_yield std::uint64_t{8} * (a.features() + 1);
  }
  after.data = before.data;
}

}  // namespace novikoff

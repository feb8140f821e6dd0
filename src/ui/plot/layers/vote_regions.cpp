#include "ui/plot/layers/vote_regions.hpp"

namespace novikoff::ui {
namespace {

constexpr float cell_for_lines = 6, cell_for_curves = 8;

/// Each voter as a function of the place in the view's frame.
std::vector<VoteScan::Line> lines_of(const Vote& vote, const FeatureMap& map, const Slice& slice, const View& view) {
  const auto corners = view.corners();
  const Vector corner = map(slice.at(corners[3]));
  Vector across = map(slice.at(corners[2]));
  Vector down = map(slice.at(corners[0]));
  add_scaled(across, -1, corner);
  add_scaled(down, -1, corner);
  std::vector<VoteScan::Line> lines;
  vote.for_each_plane([&](const Plane& plane, std::uint64_t count) {
    lines.push_back({plane.score(corner), dot(plane.w, across), dot(plane.w, down), static_cast<double>(count)});
  });
  return lines;
}

void fill_from(const VoteScan& scan, const View& view, ClassMap& sides) {
  sides.advance(Budget::unlimited(), 1, [&](ImVec2 pixel) -> std::size_t {
    return scan.positive_at((pixel - view.min()) / (view.max() - view.min())) ? 1 : 0;
  });
}

}  // namespace

bool VoteRegions::update_lines(const Vote& vote, const FeatureMap& map, const Slice& slice, const View& view,
                               bool changed) {
  constexpr auto affordable = static_cast<double>(ClassMap::work_a_frame);
  if (changed) {
    rough_ = fine_ = {view.min(), view.max(), cell_for_lines};
    scan_ = {lines_of(vote, map, slice, view), fine_};
  }
  if (changed && scan_.cost() > affordable) {
    VoteScan fewer = scan_.thinned(affordable / scan_.cost() / 2);
    fewer.advance(Budget::unlimited());
    fill_from(fewer, view, rough_);
    return false;
  }
  if (!scan_.advance(Budget(ClassMap::work_a_frame + 10'000))) return false;
  fill_from(scan_, view, fine_);
  return true;
}

[[gnu::noinline]] bool VoteRegions::update(const Model& model, const FeatureMap& map, const Slice& slice,
                                           const View& view, bool changed) {
  if (model.kernel().linear() && map.formulas().empty()) return update_lines(*model.vote(), map, slice, view, changed);
  Vector x(slice.origin.size());
  const auto side_at = [&](ImVec2 pixel) -> std::size_t {
    slice.put(view.to_data(pixel), x);
    const Vector mapped = map(x);
    if (std::isnan(norm(mapped))) return ClassMap::no_class;
    return model.score(mapped) >= 0 ? 1 : 0;
  };
  const std::uint64_t cost = 100 + model.cost() + map.cost();
  if (changed) fine_ = {view.min(), view.max(), cell_for_curves};
  return fine_.advance_a_frame(rough_, cost, side_at);
}

}  // namespace novikoff::ui

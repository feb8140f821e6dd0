#include "ui/plot/layers/regions.hpp"

#include <algorithm>

namespace novikoff::ui {
namespace {

constexpr float fine_cell = 5;

/// The shades change at these multiples of a typical score.
constexpr std::array levels{-1.5, -1.0, -0.66, -0.33, 0.0, 0.33, 0.66, 1.0, 1.5};
constexpr std::array opacities{0.27F, 0.2F, 0.14F, 0.09F, 0.04F};

Colour colour_of(std::size_t band) {
  const bool positive = band >= opacities.size();
  return faded(palette().of_class(positive ? 1 : -1), opacities[positive ? levels.size() - band : band]);
}

}  // namespace

bool Regions::update(const Model& model, const FeatureMap& map, const Slice& slice, const View& view) {
  const bool new_model = model != model_;
  const bool changed = new_model || map != map_ || slice != slice_ || view != view_;
  if (new_model) voters_.reset();
  if (changed) {
    model_ = model;
    map_ = map;
    slice_ = slice;
    view_ = view;
    grid_.restart((view.max() - view.min()) / fine_cell);
  }
  if (model.vote() != nullptr) return vote_.update(model, map, slice, view, changed);
  Vector x(slice.origin.size());
  return grid_.advance(model.cost() + map.cost() + x.size(), [&](ImVec2 share) {
    slice.put(view.to_data(pixel(share)), x);
    return map.empty() ? model.score(x) : model.score(map(x));
  });
}

void Regions::shade(const Pen& pen, double scale) const {
  std::array scaled = levels;
  for (double& level : scaled) level *= scale;
  for_each_band(scaled, [&](std::size_t band, std::span<const ImVec2> pixels) { pen.patch(pixels, colour_of(band)); });
}

void Regions::for_each_band(Point edges, FunctionRef<void(std::size_t, std::span<const ImVec2>)> take) const {
  std::vector<ImVec2> pixels;
  grid_.bands(edges, [&](std::size_t band, std::span<const ImVec2> corners) {
    pixels.clear();
    for (const ImVec2 corner : corners) pixels.push_back(pixel(corner));
    take(band, pixels);
  });
}

void Regions::for_each_piece(FunctionRef<void(int, std::span<const ImVec2>)> take) const {
  const auto take_side = [&](std::size_t side, std::span<const ImVec2> pixels) { take(side > 0 ? 1 : -1, pixels); };
  model_.vote() != nullptr ? vote_.sides().for_each_piece(take_side) : for_each_band(std::array{0.0}, take_side);
}

const std::vector<Voter>& Regions::voters() {
  if (!voters_) voters_ = longest_lived(*model_.vote());
  return *voters_;
}

void Regions::contour(const Pen& pen, double level, const Stroke& stroke) const {
  if (model_.vote() != nullptr) {
    vote_.sides().draw_borders(pen, stroke);
    return;
  }
  grid_.contour(level, [&](ImVec2 from, ImVec2 to) { pen.line(pixel(from), pixel(to), stroke); });
}

}  // namespace novikoff::ui

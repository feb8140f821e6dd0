#pragma once

#include <algorithm>

#include "ui/context.hpp"
#include "ui/plot/legend.hpp"
#include "ui/plot/regions.hpp"

/// The plot's layers, from the bottom up.
namespace novikoff::ui {

struct Canvas {
  const Context& ui;
  const Painter& paint;
  Legend& legend;
  std::string& caption;  ///< written across the top, over everything else

  [[nodiscard]] Place place(std::size_t train_index) const { return Place::of(ui.train().point(train_index)); }
  /// Markers shrink as they get many.
  [[nodiscard]] float marker_radius() const {
    return std::clamp(26 / std::pow(static_cast<float>(ui.scene().data->size() + 1), 0.34F), 2.0F, 8.0F);
  }
};

/// Both classes' convex hulls, kept until the points change.
struct Hulls {
  SharedData of;
  std::array<Indices, 2> corners;
};

void draw_grid(const Painter& paint);
void draw_tick_labels(const Painter& paint);
void draw_model(const Canvas& canvas, Regions& regions);
void draw_hulls(const Canvas& canvas, Hulls& hulls);
/// The circle of R; u and the points that fix γ.
void draw_bound_geometry(const Canvas& canvas);
/// The other algorithm's boundary, and the user's own line.
void draw_comparisons(const Canvas& canvas);
void draw_points(const Canvas& canvas);
/// Over the points: where the hulls meet or come closest.
void draw_hull_points(const Canvas& canvas);

}  // namespace novikoff::ui

#pragma once

#include <algorithm>

#include "ui/plot/layers/regions.hpp"
#include "ui/plot/layers/scatter.hpp"
#include "ui/plot/paint/labels.hpp"
#include "ui/plot/paint/painter.hpp"

/// The plot's layers, from the bottom up. Each draws only what is true in the picture's coordinates.
namespace novikoff::ui {

/// Beyond this many support vectors, α is shown by discs and not in words.
inline constexpr std::size_t most_alpha_labels = 14;

struct Canvas {
  const Context& ui;
  const Picture& picture;
  const View& view;
  const Pen& pen;
  const Painter& paint;
  Labels& labels;
  Legend& legend;
  std::string& caption;  ///< written across the top, over everything else

  [[nodiscard]] Place place(std::size_t train_index) const {
    return picture.place_of(ui.analysis().scene_index(train_index));
  }
  /// Markers shrink as they get many.
  [[nodiscard]] float marker_radius() const {
    return std::clamp(26 / std::pow(static_cast<float>(ui.scene().data->size() + 1), 0.34F), 2.0F, 8.0F);
  }
};

/// What is drawn of the two classes' convex hulls, kept until the points change.
struct Hulls {
  SharedData of;
  std::optional<std::array<Indices, 2>> corners;
  std::optional<std::array<Vector, 2>> nearest;  ///< a point of each; the same one if they meet
};

void draw_grid(const Canvas& canvas);
void draw_model(const Canvas& canvas, Regions& regions);
void draw_hulls(const Canvas& canvas, Hulls& hulls);
/// The circle of R; u and the points that fix γ.
void draw_bound_geometry(const Canvas& canvas);
/// The other algorithm's boundary, and the user's own line.
void draw_comparisons(const Canvas& canvas);
void draw_points(const Canvas& canvas, Scatter& scatter);
/// Over the points: where the hulls meet or come closest.
void draw_hull_points(const Canvas& canvas, Hulls& hulls);
/// The axes' names and numbers, and the caption.
void draw_axis_labels(const Canvas& canvas);
void draw_point_labels(const Canvas& canvas);

/// An arrow of fixed length along w, from the line, so far along its visible part.
void draw_normal(const Canvas& canvas, const Plane& plane, double along, const char* name, Colour colour);
/// Whether u, and the points that fix γ and R, are shown.
bool shows_gamma(const Context& ui);

}  // namespace novikoff::ui

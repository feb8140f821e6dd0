#pragma once

#include <algorithm>

#include "ui/plot/captions.hpp"
#include "ui/plot/layers/class_regions.hpp"
#include "ui/plot/layers/regions.hpp"
#include "ui/plot/layers/scatter.hpp"
#include "ui/plot/layers/target_layer.hpp"
#include "ui/plot/paint/labels.hpp"
#include "ui/plot/paint/painter.hpp"

/// The plot's layers, from the bottom up. Each draws only what is true in the picture's coordinates.
namespace novikoff::ui {

/// Beyond this many support vectors, α is shown by discs and not in words.
inline constexpr std::size_t most_alpha_labels = 10;

/// Beyond this many of one mark, such as a ring or a slack's bar, they would bury the boundary, and are thinned out.
inline constexpr std::size_t most_marks = 40;

/// Markers shrink as they get many for the plot's area.
inline float marker_radius_in(const View& view, std::size_t points) {
  const ImVec2 size = view.max() - view.min();
  const float crowding = std::clamp(300'000 / (size.x * size.y), 1.0F, 1.8F);
  return std::clamp(26 / std::pow(crowding * static_cast<float>(points + 1), 0.34F), 2.0F, 8.0F);
}
inline float marker_radius_of(const Context& ui) {
  return marker_radius_in(ui.screen.plot().view, ui.scene().data->size());
}

inline Stroke boundary_stroke() { return {palette().text, 2.5F}; }
/// Of a boundary that is not the one which predicts.
inline Stroke earlier_stroke() { return {faded(palette().text, 0.35F), 1.5F, 5}; }

struct Canvas {
  const Context& ui;
  const Picture& picture;
  const View& view;
  const Pen& pen;
  const Painter& paint;
  Labels& labels;
  Legend& legend;
  Captions& captions;
  float arrived;  ///< how far the latest update has been shown, from 0 to 1

  [[nodiscard]] Place place(std::size_t train_index) const {
    return picture.place_of(ui.analysis().scene_index(train_index));
  }
  /// One of this run's planes, in the picture's coordinates. Empty where it is no line in them.
  [[nodiscard]] std::optional<Plane> trace(const Plane& plane) const {
    return has_formulas(ui) ? std::nullopt : picture.trace(plane, ui.feature_map().scaling());
  }
  [[nodiscard]] float marker_radius() const { return marker_radius_of(ui); }
};

/// What is drawn of the two classes' convex hulls, kept until the points change.
struct Hulls {
  SharedData of;
  std::optional<std::array<Indices, 2>> corners;
  std::optional<std::array<Vector, 2>> nearest;  ///< a point of each; the same one if they meet
};

struct ComparedRegions {
  Regions pinned, optimum;
  ClassRegions pinned_classes;
};

enum class Ticks : std::uint8_t { both_axes, across };

/// These two serve the other flat pictures too.
void draw_grid(const View& view, const Pen& pen, Ticks axes = Ticks::both_axes);
void draw_tick_labels(const View& view, Labels& labels, Ticks axes = Ticks::both_axes);
void draw_origin(const Canvas& canvas);
void draw_class_regions(const Canvas& canvas, ClassRegions& regions);
/// True if the boundary that it drew is that of `regions`. `working` is for the weights that a kept model stands in
/// for.
bool draw_model(const Canvas& canvas, Regions& regions, Regions& working);
/// With where the model disagrees. `curved` has the model's two sides, unless it is a plane.
void draw_known_target(const Canvas& canvas, const Target& target, const Regions* curved);
/// In the model's place while the student practises: their own plane, and the point that it fails on.
void draw_answer(const Canvas& canvas);
void draw_hulls(const Canvas& canvas, Hulls& hulls);
/// The circle of R; u and the points that fix γ.
void draw_bound_geometry(const Canvas& canvas);
/// The pinned run's boundary, Pegasos's optimum, the other algorithm's boundary, and the user's own line.
void draw_comparisons(const Canvas& canvas, ComparedRegions& regions);
void draw_points(const Canvas& canvas, Scatter& scatter);
/// Over the points: where the hulls meet or come closest.
void draw_hull_points(const Canvas& canvas, Hulls& hulls);
Labels labels_for(const Context& ui, const Picture& picture);
void draw_point_labels(const Canvas& canvas);

/// These are for the multi-class perceptron. The first takes one of a run's planes into the picture's coordinates.
std::optional<HalfSpace> traced(const Context& ui, const Picture& picture, const Plane& plane);
void shade_class_polygons(const Canvas& canvas, const ClassScores& scores);
void draw_class_borders(const Canvas& canvas, const ClassScores& scores, const Stroke& stroke);
void draw_class_model(const Canvas& canvas, const ClassRegions& regions);
/// Of the training point that was visited last, or that caused the latest update.
void draw_rival(const Canvas& canvas, std::size_t point, bool updated);
void draw_class_separators(const Canvas& canvas, const KeslerSeparation& kesler, const Stroke& stroke);
void draw_class_witness(const Canvas& canvas, const Witness& witness);

/// The shades are those of many classes' regions, and not of one boundary's two sides.
bool shades_classes(const Canvas& canvas);
/// The two classes' sides of a plane, shaded, and the band between its levels ±1, or ±θ.
void draw_sides(const Canvas& canvas, const Plane& plane);
void draw_band(const Canvas& canvas, const Plane& plane);
/// An arrow of fixed length along w, from the line, so far along its visible part. It is left out where its
/// direction would be false.
void draw_normal(const Canvas& canvas, const Plane& plane, double along, const char* name, Colour colour);
/// Whether u, and the points that fix γ and R, are shown.
bool shows_gamma(const Context& ui);
/// Whether the circle of R is wanted, and so the origin too.
bool shows_radius(const Context& ui);

}  // namespace novikoff::ui

#pragma once

#include "ui/context.hpp"
#include "ui/paint/score_grid.hpp"
#include "ui/spaces/paint/projection.hpp"

namespace novikoff::ui {

/// What a picture keeps from one frame to the next.
struct SpaceMemory {
  /// All that the grid's values depend on, besides the picture itself.
  struct Inputs {
    SharedData data;
    Model model;
    Box box;
    double parameter = 0;

    bool operator==(const Inputs&) const = default;
  };

  ScoreGrid grid;
  std::optional<Inputs> sampled;
  std::optional<Box> box;  ///< for a picture that holds still under a drag
  Vector scores;           ///< f(x) of the scene's points, as far as they have been worked out from those inputs
};

/// What each picture is built with, and the parts that several of them have.
struct Stage {
  using PlaceOf = FunctionRef<Vec3(std::size_t)>;
  static constexpr std::size_t most_points = 3000;

  const Context& ui;
  Diagram& diagram;
  SpaceMemory& memory;
  float arrived = 1;  ///< how far the latest update has been shown, from 0 to 1

  /// Call first, with what must be in view. Gives the box to draw in, which for a flat picture is all that is in view.
  [[nodiscard]] Box frame(const Box& content, Scales scales = Scales::equal) const;
  /// A function's values over a box's floor. They are worked out again only when the inputs change.
  [[nodiscard]] const ScoreGrid& sample(const SpaceMemory::Inputs& inputs, float cells, std::uint64_t cost,
                                        FunctionRef<double(Vec3)> function) const;

  /// All of the training points, or of many an even sample with those that matter most.
  [[nodiscard]] Indices points_to_draw() const;
  /// Their markers, with the rings and the names that the plot gives them.
  void add_points(const Indices& points, PlaceOf place_of) const;
  /// The model's weights part of the way through the latest update. Empty without a linear model.
  [[nodiscard]] std::optional<Plane> plane() const;
  /// The pinned run, if its weights lie in the same space as these. Null otherwise.
  [[nodiscard]] const Run* pinned_alike() const;
  void add_remark(const std::string& sentence) const;
};

/// A place on a grid's unit square, as a point of the box at this height.
inline Vec3 on_level(const Box& box, ImVec2 share, double z = 0) {
  const Vec3 p = box.at({share.x, share.y});
  return {p.x, p.y, z};
}
/// The least box that holds these points.
Box bounds_of(const Indices& points, Stage::PlaceOf place_of);
/// Wider by this share on every side. In its first `dimensions` it has some thickness, and in the rest none.
Box padded(Box box, std::size_t dimensions, double share);

/// x̂ = (x, 1), and ŵ = (w, b), which have this many coordinates. Without a bias they have one fewer.
std::size_t augmented_dimensions(const Context& ui);
Vec3 augmented(const Context& ui, Point x, double last);
inline Vec3 augmented(const Context& ui, const Plane& plane) { return augmented(ui, plane.w, plane.b); }

}  // namespace novikoff::ui

#pragma once

#include "ui/paint/score_grid.hpp"
#include "ui/plot/class_scores.hpp"
#include "ui/plot/model_form.hpp"
#include "ui/plot/voters.hpp"
#include "ui/spaces/paint/projection.hpp"

namespace novikoff::ui {

/// What a picture keeps from one frame to the next.
struct SpaceMemory {
  /// All that the grid's values depend on, besides the picture itself.
  struct Inputs {
    SharedData data;
    Model model;
    Box box;
    Vec3 parameters;
    std::vector<Model> classes;  ///< the multi-class perceptron's weights

    bool operator==(const Inputs&) const = default;
  };

  ScoreGrid grid;
  std::optional<Inputs> sampled;
  std::optional<Box> box;  ///< for a picture that holds still under a drag
  Vector scores;           ///< f(x) of the scene's points, as far as they have been worked out from those inputs
  Model vote;
  std::vector<Voter> voters;  ///< of that vote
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
  /// The model's weights part of the way through the latest update. For a vote they are the latest voter's.
  /// Empty with a kernel, and where each class has its own.
  [[nodiscard]] std::optional<Plane> plane() const;
  /// The pinned run, if its weights lie in the same space as these. Null otherwise.
  [[nodiscard]] const Run* pinned_alike() const;
  /// Its one plane, if it has one.
  [[nodiscard]] std::optional<Plane> pinned_plane() const;
  /// The multi-class perceptron's borders. `section` gives the part of a plane that is in the picture.
  void add_class_borders(const ClassScores& scores, FunctionRef<Corners(const HalfSpace&)> section) const;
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

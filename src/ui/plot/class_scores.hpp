#pragma once

#include "core/geometry/solids.hpp"
#include "core/numeric/function_ref.hpp"
#include "ui/context.hpp"

/// The multi-class perceptron predicts the class with the largest linear score, so each class's region is convex.
namespace novikoff::ui {

/// One class's score, in a picture's coordinates.
struct ClassScore {
  std::size_t of_class = 0;
  HalfSpace f;
};
using ClassScores = std::vector<ClassScore>;
using InPicture = FunctionRef<std::optional<HalfSpace>(const Plane&)>;

/// The run's, so far through the latest update. There must be a model. Empty if a plane has no place in the picture.
ClassScores class_scores_of(const Context& ui, float arrived, InPicture in_picture);
/// The same, of a plane for each class.
ClassScores class_scores_of(const Context& ui, std::span<const Plane> planes, InPicture in_picture);

/// The part of a convex shape where this class wins. Of two with the same weights, the earlier does.
Corners region_of(const ClassScores& scores, const ClassScore& own, Corners within);
/// Where two classes tie for the largest score. `section` gives the part of a plane that is in the picture.
void for_each_border(const ClassScores& scores, FunctionRef<Corners(const HalfSpace&)> section,
                     FunctionRef<void(const Corners&, const HalfSpace&)> take);

/// The best-scoring wrong class at a point, and the lead (ŵ_y − ŵ_r)·x̂ over it.
struct Rivalry {
  std::size_t rival = 0;
  double lead = 0;
};
/// For one of the scene's points, with the weights at the cursor. There must be a model.
Rivalry rivalry_at(const Context& ui, std::size_t point);

}  // namespace novikoff::ui

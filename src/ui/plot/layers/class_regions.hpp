#pragma once

#include "ui/paint/class_map.hpp"
#include "ui/plot/class_scores.hpp"
#include "ui/plot/picture.hpp"

namespace novikoff::ui {

struct Canvas;

/// Where each of many classes is predicted. While they are trained again it keeps the last regions, so that a drag does
/// not flicker. A costly classifier gets a coarse map at once, and the fine one over the next frames. The multi-class
/// perceptron's regions are polygons, which need no map.
class ClassRegions {
 public:
  /// Call once a frame, where the picture has a slice. `ui` is about the run to show. False if there is nothing to
  /// draw.
  bool update(const Context& ui, const Canvas& canvas);
  void shade(const Canvas& canvas) const;
  void draw_borders(const Canvas& canvas, const Stroke& stroke) const;

 private:
  void update_map(const Context& ui, const Slice& slice, const std::shared_ptr<const Classifier>& classifier);
  [[nodiscard]] const ClassMap& map() const { return fine_.complete() ? fine_ : coarse_; }

  std::shared_ptr<const Classifier> classifier_;
  ClassScores scores_;
  SharedSchema schema_;  ///< with the data's id, says what the classes and the features stand for
  std::uint32_t data_id_ = 0;
  Slice slice_;
  View view_;
  ClassMap coarse_, fine_;
};

}  // namespace novikoff::ui

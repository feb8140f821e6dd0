#pragma once

#include "ui/paint/class_map.hpp"
#include "ui/plot/picture.hpp"

namespace novikoff::ui {

/// Where each of many classes is predicted. While they are trained again it keeps the last regions, so that a drag does
/// not flicker. A costly classifier gets a coarse map at once, and the fine one over the next frames.
class ClassRegions {
 public:
  /// Call once a frame. Null if there is nothing to draw.
  const ClassMap* update(const Context& ui, const Slice& slice);

 private:
  std::shared_ptr<const Classifier> classifier_;
  SharedSchema schema_;  ///< with the data's id, says what the classes and the features stand for
  std::uint32_t data_id_ = 0;
  Slice slice_;
  View view_;
  ClassMap coarse_, fine_;
};

}  // namespace novikoff::ui

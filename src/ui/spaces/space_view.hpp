#pragma once

#include <string_view>

#include "ui/plot/view.hpp"

namespace novikoff::ui {

/// The picture that is open besides the plot, if one is, and how it is being looked at.
struct SpaceView {
  std::optional<SpaceViewpoint> shown;
  /// Onto the picture's own plane, or the one that it is projected on. It is fitted afresh in every frame.
  View view;
  std::optional<Direction> direction;  ///< the one in use; empty while the picture is flat
  bool has_pointer = false, takes_finger = false;
  bool room_beside = true;  ///< for both it and the plot
  double risen = 1;         ///< how far the points have moved from x to φ(x)
  bool rising = false;
  double boundary_distance = 0;  ///< of the SVM's from the origin, when that was last known

  void show(const std::optional<SpaceViewpoint>& viewpoint);
  /// As the user does: beside the plot if there is room, and otherwise in its place.
  void open(Space space);
  [[nodiscard]] bool is(Space space) const { return shown && shown->space == space; }
  /// The rest need a picture to be open.
  [[nodiscard]] const char* name() const { return space_names[std::to_underlying(shown->space)]; }

  [[nodiscard]] bool turns() const { return shown && direction; }
  void turn(Direction by);
  void pan(ImVec2 pixels);
  void zoom(double factor, ImVec2 about);
  /// Fits the view, and then zooms and shifts it as the user has.
  void fit(const Extent& extent);
};

}  // namespace novikoff::ui

#pragma once

#include <set>

#include "core/numeric/random.hpp"
#include "ui/plot/picture.hpp"

namespace novikoff::ui {

/// Turns the pointer's presses, drags and wheel on the plot into edits and changes of view.
class Gestures {
 public:
  explicit Gestures(const Picture& picture) : picture_(picture) {}

  /// Call right after the plot's invisible button.
  void read(const Context& ui);
  /// The selection box, the spray's reach, and what is known of the point under the pointer.
  void draw(const Context& ui) const;

 private:
  enum class Kind : std::uint8_t { none, pan, move, box, spray, brush, query, handle };

  void press(const Context& ui, bool secondary);
  void drag(const Context& ui);
  void release(const Context& ui);
  void click(const Context& ui) const;
  void move_points(const Context& ui) const;
  void spray(const Context& ui);
  void brush(const Context& ui, Indices points);
  [[nodiscard]] bool takes_finger(const Context& ui) const;
  [[nodiscard]] std::optional<std::size_t> point_under_pointer(const Context& ui) const;
  [[nodiscard]] std::optional<std::size_t> query_under_pointer(const Context& ui) const;

  const Picture& picture_;
  Kind kind_ = Kind::none;
  bool hovered_ = false;
  bool was_typing_ = false;
  bool secondary_ = false;
  bool moved_ = false;
  ImVec2 pressed_at_, last_at_;
  Place pressed_place_;
  std::optional<std::size_t> target_;  ///< the point, query or handle that was pressed
  SharedData pressed_data_;
  std::set<std::size_t> flipped_;  ///< by this sweep, which flips none twice
  Random random_{1, Random::Stream::data};
};

}  // namespace novikoff::ui

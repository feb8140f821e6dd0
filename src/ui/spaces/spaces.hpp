#pragma once

#include "ui/spaces/obstacles.hpp"
#include "ui/spaces/stage.hpp"

/// The pictures of a run besides the plot of its points. Each is a file in `views/`, and a row of the table.
namespace novikoff::ui {

struct SpaceKind {
  const char *label, *help;
  /// Why it does not apply, if it does not.
  std::optional<Obstacle> (*obstacle)(const Context&);
  /// Only where it applies.
  void (*build)(const Stage&);
  void (*draw_controls)(const Context&, const Diagram& last) = nullptr;
};

const SpaceKind& kind_of(Space space);
/// A button that opens the list of them. It has the name of the one that is open if `titled`.
void draw_space_menu(const Context& ui, bool titled = false);
/// Goes round those that apply, and the plot alone.
void open_next_space(const Context& ui, bool backwards);

void build_lifted_space(const Stage& stage);
void draw_slide_control(const Context& ui, const Diagram& last);
void build_weight_space(const Stage& stage);
void draw_height_control(const Context& ui, const Diagram& last);
void build_proof_plane(const Stage& stage);
void build_feature_space(const Stage& stage);
void draw_lift_controls(const Context& ui, const Diagram& last);
/// φ has two or three dimensions, and so can be drawn itself.
bool has_drawable_features(const Context& ui);
/// The height f(x) over the points' own plane or line.
void build_score_surface(const Stage& stage);
void build_scatter(const Stage& stage);
void build_dual_landscape(const Stage& stage);
void build_pair_box(const Stage& stage);
void build_class_scores(const Stage& stage);

}  // namespace novikoff::ui

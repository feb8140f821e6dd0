#include "ui/spaces/spaces.hpp"

#include "ui/kit/controls.hpp"

namespace novikoff::ui {
namespace {

/// In the order of `Space`.
constexpr std::array<SpaceKind, space_names.size()> table{{
    {"Lifted space", "The points at height 1, where R is a sphere's radius and γ an empty slab's half-width.",
     obstacle_to_lifting, build_lifted_space, draw_slide_control},
    {"Weight space", "Each point is a half-space, the solutions are a cone, and each update is a vector sum.",
     obstacle_to_weights, build_weight_space, draw_height_control},
    {"The proof's plane", "ŵ along u and across it, between the floor's line and the ceiling's circle.",
     obstacle_to_proof, build_proof_plane},
    {"Feature space", "The points lifted by φ, where the curved boundary is a flat plane.", obstacle_to_features,
     build_feature_space, draw_lift_controls},
    {"The dual's landscape", "For three points: the SVM's dual over its two free multipliers.", obstacle_to_dual,
     build_dual_landscape},
    {"SMO's pair", "One step of SMO: the box, the line, the parabola and the clip.", obstacle_to_pair, build_pair_box},
    {"Three features in 3-D", "The points themselves, with the plane and its margin.", obstacle_to_scatter,
     build_scatter},
    {"Scores by class", "How f(x) is spread in each class, with any number of features.", obstacle_to_scores,
     build_class_scores},
}};

}  // namespace

const SpaceKind& kind_of(Space space) { return table[std::to_underlying(space)]; }

void draw_space_menu(const Context& ui, bool titled) {
  SpaceView& space = ui.screen.space;
  const char* name = titled ? "space.menu" : "spaces";
  const Text help = "Other pictures: lifted space, weight space, feature space (V)";
  const bool pressed =
      titled ? button(name, phrase("{} {}", kind_of(space.shown->space).label, icon::down), help, Look::quiet)
             : icon_button(name, icon::space, help, space.shown ? Look::chosen : Look::quiet);
  if (!begin_menu(name, pressed)) return;
  for (std::size_t row = 0; row < table.size(); ++row) {
    const auto each = static_cast<Space>(row);
    const std::string item = widget_name("{}.{}", name, space_names[row]);
    if (menu_item(item.c_str(), table[row].label, table[row].help, space.is(each), 220)) space.open(each);
  }
  end_menu();
}

void open_next_space(const Context& ui, bool backwards) {
  SpaceView& space = ui.screen.space;
  constexpr std::size_t none = table.size();
  std::size_t row = space.shown ? std::to_underlying(space.shown->space) : none;
  do {
    row = (row + (backwards ? none : 1)) % (none + 1);
  } while (row != none && table[row].obstacle(ui));
  row == none ? space.show({}) : space.open(static_cast<Space>(row));
}

}  // namespace novikoff::ui

#include "ui/spaces/space_view.hpp"

#include <algorithm>

namespace novikoff::ui {
namespace {

float shorter_side(const View& view) {
  const ImVec2 size = view.max() - view.min();
  return std::min(size.x, size.y);
}

}  // namespace

void SpaceView::show(const std::optional<SpaceViewpoint>& viewpoint) {
  if (viewpoint == shown) return;
  shown = viewpoint;
  direction.reset();
  risen = 1;
  rising = false;
}

void SpaceView::open(Space space) {
  show(SpaceViewpoint{space, shown ? shown->alone : !room_beside});
  if (space != Space::features) return;
  risen = 0;
  rising = true;
}

void SpaceView::turn(Direction by) {
  direction = {std::remainder(direction->azimuth + by.azimuth, 360),
               std::clamp(direction->elevation + by.elevation, -90.0, 90.0)};
  shown->camera.direction = direction;
}

void SpaceView::pan(ImVec2 pixels) {
  shown->camera.shift[0] += pixels.x / shorter_side(view);
  shown->camera.shift[1] -= pixels.y / shorter_side(view);
}

void SpaceView::zoom(double factor, ImVec2 about) {
  Camera& camera = shown->camera;
  const double before =
      std::exchange(camera.zoom, std::clamp(camera.zoom * factor, Camera::least_zoom, Camera::most_zoom));
  pan(view.middle() - about);
  for (double& shift : camera.shift) shift *= camera.zoom / before;
  pan(about - view.middle());
}

void SpaceView::fit(const Extent& extent) {
  const auto& [turned, factor, shift] = shown->camera;
  const auto pixels = [&](double sides) {
    return static_cast<float>(std::clamp(sides, -1e6, 1e6)) * shorter_side(view);
  };
  view.fit(extent);
  view.zoom(factor, view.middle());
  view.pan({pixels(shift[0]), -pixels(shift[1])});
}

}  // namespace novikoff::ui

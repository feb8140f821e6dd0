#include "ui/plot/gestures.hpp"

#include <algorithm>

#include "ui/kit/widgets.hpp"
#include "ui/paint/ticks.hpp"
#include "ui/plot/placing.hpp"
#include "ui/plot/pointing.hpp"

namespace novikoff::ui {
namespace {

constexpr float spray_radius = 30;

float distance(ImVec2 a, ImVec2 b) { return length_of(a - b); }

/// The places in view that the pointer came within reach of, on its way from one pixel to another.
Indices swept(const View& view, std::span<const Place> places, ImVec2 from, ImVec2 to) {
  const ImVec2 path = to - from;
  // A box around the stroke rules out most of many points.
  const Place middle = view.to_data((from + to) / 2);
  const Place half = Place{std::abs(path.x) / 2 + pointer_reach() + 1, std::abs(path.y) / 2 + pointer_reach() + 1};
  const Place box = half * view.pixel();
  Indices found;
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (std::abs(places[i].x - middle.x) > std::abs(box.x) || std::abs(places[i].y - middle.y) > std::abs(box.y))
      continue;
    const ImVec2 offset = view.to_screen(places[i]) - from;
    const float along = (offset.x * path.x + offset.y * path.y) / (path.x * path.x + path.y * path.y);
    if (distance(offset, path * std::clamp(along, 0.0F, 1.0F)) <= pointer_reach() && view.shows(places[i]))
      found.push_back(i);
  }
  return found;
}

/// Which of `count` places is nearest the pointer, if any is within reach.
std::optional<std::size_t> under_pointer(const View& view, std::size_t count, const auto& place_of) {
  const Place pointer = view.to_data(ImGui::GetMousePos());
  const Place to_pixels{1 / view.pixel().x, 1 / view.pixel().y};
  double best = square(pointer_reach());
  std::optional<std::size_t> nearest;
  for (std::size_t i = 0; i < count; ++i) {
    const Place offset = (place_of(i) - pointer) * to_pixels;
    if (const double away = square(offset.x) + square(offset.y); away <= best) {
      best = away;
      nearest = i;
    }
  }
  return nearest;
}

std::optional<std::size_t> handle_under_pointer(const Context& ui) {
  const auto& line = ui.screen.panels.hand_line;
  return under_pointer(ui.screen.plot().view, line ? 2 : 0, [&](std::size_t i) { return (*line)[i]; });
}

Place tidy(const Screen& screen, Place place) {
  return snapped_in_view(place, tidy_step(screen.plot().view, screen.editing.snap), screen.plot().view);
}

Place pointer_place(const Screen& screen) { return tidy(screen, screen.plot().view.to_data(ImGui::GetMousePos())); }

/// The secondary button adds to the next class.
std::size_t class_to_add(const Context& ui, bool secondary) {
  return (ui.screen.editing.of_class + (secondary ? 1 : 0)) % ui.scene().data->classes();
}

void erase_query(const Context& ui, std::size_t index) {
  auto queries = ui.scene().queries;
  queries.erase(queries.begin() + static_cast<std::ptrdiff_t>(index));
  ui.send(edit::SetQueries{queries});
}

/// The straight boundary passes within a few pixels of the pointer.
bool boundary_under_pointer(const View& view, const std::optional<Plane>& boundary) {
  if (!boundary) return false;
  const double slope = (Place::of(boundary->w) * view.pixel()).length();
  return std::abs(boundary->score(view.to_data(ImGui::GetMousePos()).vector())) < 5 * slope;
}

}  // namespace

std::optional<std::size_t> Gestures::point_under_pointer(const Context& ui) const {
  const std::span<const Place> places = picture_.places();
  return under_pointer(ui.screen.plot().view, places.size(), [places](std::size_t i) { return places[i]; });
}

std::optional<std::size_t> Gestures::query_under_pointer(const Context& ui) const {
  const auto& queries = ui.scene().queries;
  return under_pointer(ui.screen.plot().view, queries.size(),
                       [&](std::size_t i) { return picture_.place_of(queries[i]); });
}

bool Gestures::takes_finger(const Context& ui) const {
  const Tool tool = ui.screen.editing.tool;
  if ((tool != Tool::edit && tool != Tool::predict) || handle_under_pointer(ui)) return true;
  if (!picture_.of_features()) return false;
  if (query_under_pointer(ui)) return ui.permits(edit::SetQueries{});
  return tool == Tool::edit && ui.allows_on_plot(PointEdit::move) && point_under_pointer(ui);
}

void Gestures::read(const Context& ui) {
  const ImGuiIO& io = ImGui::GetIO();
  if (ui.scene().data->features() != 2 || !ui.bench.player().fitted().feature_map.empty())
    ui.screen.panels.hand_line.reset();
  hovered_ = ImGui::IsItemHovered();
  ui.screen.plot().pointer = hovered_ ? pointer_place(ui.screen) : std::optional<Place>();
  ui.screen.plot().takes_finger = hovered_ && io.MouseSource == ImGuiMouseSource_TouchScreen && takes_finger(ui);
  if (hovered_ && io.MouseWheel != 0) ui.screen.plot().view.zoom(std::pow(1.2, io.MouseWheel), io.MousePos);

  // A click that ends typing does nothing else.
  if (ImGui::IsItemActivated() && !was_typing_) press(ui, ImGui::IsMouseDown(ImGuiMouseButton_Right));
  was_typing_ = io.WantTextInput;
  if (kind_ == Kind::none) return;
  if (ImGui::IsMousePosValid()) {
    moved_ = moved_ || distance(io.MousePos, pressed_at_) > drag_threshold;
    if (moved_ && io.MousePos != last_at_) drag(ui);
  }
  if (!ImGui::IsItemActive()) release(ui);
}

void Gestures::press(const Context& ui, bool secondary) {
  Screen& screen = ui.screen;
  secondary_ = secondary;
  moved_ = false;
  pressed_at_ = last_at_ = ImGui::GetMousePos();
  pressed_place_ = screen.plot().view.to_data(pressed_at_);
  pressed_data_ = ui.scene().data;
  flipped_.clear();

  const auto grab = [&](std::optional<std::size_t> found, Kind kind) {
    target_ = found;
    kind_ = found ? kind : Kind::pan;
    return found.has_value();
  };
  if (ImGui::IsMouseDown(ImGuiMouseButton_Middle)) {
    moved_ = true;
    kind_ = Kind::pan;
  } else if (grab(handle_under_pointer(ui), Kind::handle) || grab(query_under_pointer(ui), Kind::query)) {
    return;
  } else if (screen.editing.tool == Tool::spray) {
    kind_ = Kind::spray;
    spray(ui);
  } else if (screen.editing.tool == Tool::flip || screen.editing.tool == Tool::erase) {
    kind_ = Kind::brush;
    if (const auto point = point_under_pointer(ui)) brush(ui, {*point});
  } else if (screen.editing.tool != Tool::predict && grab(point_under_pointer(ui), Kind::move)) {
    if (std::ranges::contains(screen.editing.selection, *target_)) return;
    if (!ImGui::GetIO().KeyShift) screen.editing.selection.clear();
    screen.editing.selection.push_back(*target_);
  } else if (screen.editing.tool == Tool::select || ImGui::GetIO().KeyShift) {
    kind_ = Kind::box;
  }
}

void Gestures::drag(const Context& ui) {
  const ImVec2 at = ImGui::GetMousePos();
  // A place among mixed directions does not tell where a point should go.
  if ((kind_ == Kind::move || kind_ == Kind::query) && !picture_.of_features()) kind_ = Kind::pan;
  if (kind_ == Kind::move && !ui.allows_on_plot(PointEdit::move)) kind_ = Kind::pan;
  if (kind_ == Kind::query && !ui.permits(edit::SetQueries{})) kind_ = Kind::pan;
  switch (kind_) {
    case Kind::pan: ui.screen.plot().view.pan(at - last_at_); break;
    case Kind::move: move_points(ui); break;
    case Kind::brush: brush(ui, swept(ui.screen.plot().view, picture_.places(), last_at_, at)); break;
    case Kind::spray:
      if (distance(at, last_at_) < 8) return;
      spray(ui);
      break;
    case Kind::handle:
      if (ui.screen.panels.hand_line) (*ui.screen.panels.hand_line)[*target_] = pointer_place(ui.screen);
      break;
    case Kind::query:
      if (auto queries = ui.scene().queries; *target_ < queries.size()) {
        queries[*target_] = picture_.moved(queries[*target_], pointer_place(ui.screen));
        ui.send(edit::SetQueries{queries});
      }
      break;
    case Kind::none:
    case Kind::box: break;
  }
  last_at_ = at;
}

void Gestures::release(const Context& ui) {
  if (kind_ == Kind::box) {
    const Place corner = ui.screen.plot().view.to_data(last_at_);
    const auto between = [](double value, double a, double b) {
      return std::min(a, b) <= value && value <= std::max(a, b);
    };
    ui.screen.editing.selection.clear();
    for (std::size_t i = 0; i < picture_.places().size(); ++i) {
      const Place place = picture_.places()[i];
      if (between(place.x, corner.x, pressed_place_.x) && between(place.y, corner.y, pressed_place_.y)) {
        ui.screen.editing.selection.push_back(i);
      }
    }
  } else if (!moved_ && ImGui::IsMousePosValid()) {
    click(ui);
  }
  kind_ = Kind::none;
  pressed_data_.reset();
}

void Gestures::click(const Context& ui) const {
  Screen& screen = ui.screen;
  const Vector here = tidy(screen, pressed_place_).vector(ui.scene().data->features());
  if (kind_ == Kind::query && (secondary_ || screen.editing.tool == Tool::erase) &&
      *target_ < ui.scene().queries.size()) {
    erase_query(ui, *target_);
  } else if (kind_ == Kind::move && secondary_ && ui.allows_on_plot(PointEdit::flip)) {
    ui.send(edit::FlipPoints{screen.editing.selection});
  } else if (kind_ == Kind::move && !ImGui::GetIO().KeyShift && *target_ < ui.scene().data->size()) {
    choose_point(ui, *target_);
  } else if (kind_ == Kind::pan && screen.editing.tool == Tool::predict) {
    auto queries = ui.scene().queries;
    queries.push_back(here);
    ui.send(edit::SetQueries{queries});
  } else if (kind_ == Kind::pan) {
    screen.editing.selection.clear();
    if (!picture_.whole() || !ui.allows_on_plot(PointEdit::add) || has_point(*ui.scene().data, here)) return;
    ui.send(edit::AddPoint{here, 1, class_to_add(ui, secondary_)});
  }
}

/// The pressed point goes to a tidy place, and the rest of the selection keeps its shape around it.
void Gestures::move_points(const Context& ui) const {
  const Dataset& pressed = *pressed_data_;
  // A key may have deleted points, or undone their coming.
  if (pressed.size() != ui.scene().data->size() || pressed.features() != ui.scene().data->features()) return;
  const Place from = picture_.place_of(pressed.point(*target_));
  const View& view = ui.screen.plot().view;
  // No point that is in view may leave it.
  const auto [view_low, view_high] = usable_corners(view);
  Place low = view_low;
  Place high = view_high;
  for (const std::size_t i : ui.screen.editing.selection) {
    const Place place = picture_.place_of(pressed.point(i));
    if (!view.shows(place)) continue;
    low = {std::max(low.x, view_low.x + (from.x - place.x)), std::max(low.y, view_low.y + (from.y - place.y))};
    high = {std::min(high.x, view_high.x + (from.x - place.x)), std::min(high.y, view_high.y + (from.y - place.y))};
  }
  const Place wanted = from + (view.to_data(ImGui::GetMousePos()) - pressed_place_);
  const Place to = snapped_within(wanted, tidy_step(view, ui.screen.editing.snap), low, high);
  const auto carried = [](double value, double start, double end) {
    const double residue = 1e-14 * (std::abs(value) + std::abs(start) + std::abs(end)) + 1e-300;
    return snapped(end + (value - start), std::pow(10, std::ceil(std::log10(residue))));
  };
  edit::MovePoints move{ui.screen.editing.selection, {}};
  for (const std::size_t i : move.points) {
    const Place place = picture_.place_of(pressed.point(i));
    const Place goal = i == *target_ ? to : Place{carried(place.x, from.x, to.x), carried(place.y, from.y, to.y)};
    move.x.append_range(picture_.moved(pressed.point(i), goal));
  }
  ui.send(std::move(move));
}

void Gestures::spray(const Context& ui) {
  const Screen& screen = ui.screen;
  const Dataset& data = *ui.scene().data;
  Vector previous;
  for (int drop = 0; drop < 2; ++drop) {
    const double angle = random_.uniform(0, 2 * std::numbers::pi);
    const double away = spray_radius * std::sqrt(random_.uniform());
    const Place offset = Place{std::cos(angle), std::sin(angle)} * screen.plot().view.pixel() * away;
    const Place place = screen.plot().view.to_data(ImGui::GetMousePos()) + offset;
    const Vector x = tidy(screen, place).vector(data.features());
    if (!screen.plot().view.shows(place) || x == previous || has_point(data, x)) continue;
    ui.send(edit::AddPoint{x, 1, class_to_add(ui, secondary_)});
    previous = x;
  }
}

void Gestures::brush(const Context& ui, Indices points) {
  if (ui.screen.editing.tool == Tool::erase) {
    if (!points.empty()) ui.send(edit::DeletePoints{std::move(points)});
    return;
  }
  std::erase_if(points, [&](std::size_t i) { return !flipped_.insert(i).second; });
  if (!points.empty()) ui.send(edit::FlipPoints{std::move(points)});
}

void Gestures::draw(const Context& ui) const {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (kind_ == Kind::box) {
    const ImVec2 min(std::min(pressed_at_.x, last_at_.x), std::min(pressed_at_.y, last_at_.y));
    const ImVec2 max = pressed_at_ + last_at_ - min;
    list.AddRectFilled(min, max, faded(palette().accent, 0.12F));
    list.AddRect(min, max, palette().accent);
  }
  if (!hovered_) return;
  if (ui.screen.editing.tool == Tool::spray) {
    list.AddCircle(ImGui::GetMousePos(), spray_radius, class_colour(ui.screen.editing.of_class), 0, 1.5F);
  } else if (kind_ == Kind::pan && moved_) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  } else if (const auto point = kind_ == Kind::none ? point_under_pointer(ui) : std::nullopt) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    ui.screen.pointed_at.point = point;
    tooltip(describe_point(ui, *point));
  } else if (handle_under_pointer(ui) || query_under_pointer(ui)) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  } else if (kind_ == Kind::none && ui.run_id == RunId::main) {
    ui.screen.pointed_at.model = boundary_under_pointer(ui.screen.plot().view, picture_.boundary());
  }
}

}  // namespace novikoff::ui

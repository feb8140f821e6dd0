#include "ui/paint/class_map.hpp"

#include <algorithm>

namespace novikoff::ui {
namespace {

std::size_t cells_in(float length, float side) {
  return static_cast<std::size_t>(std::max(1.0F, std::ceil(length / side)));
}

}  // namespace

ClassMap::ClassMap(ImVec2 min, ImVec2 max, float cell_side)
    : min_(min), columns_(cells_in(max.x - min.x, cell_side)), rows_(cells_in(max.y - min.y, cell_side)) {
  cell_ = (max - min) / ImVec2(static_cast<float>(columns_), static_cast<float>(rows_));
}

ImVec2 ClassMap::pixel(std::size_t node) const {
  const std::size_t row = node / (columns_ + 1);
  return min_ + cell_ * ImVec2(static_cast<float>(node % (columns_ + 1)), static_cast<float>(row));
}

/// It starts from the earlier node, so the two cells on an edge find the same place.
ImVec2 ClassMap::border(std::size_t one, std::size_t other, ClassAt class_at) const {
  const std::size_t first = std::min(one, other);
  ImVec2 inside = pixel(first);
  ImVec2 outside = pixel(std::max(one, other));
  for (std::size_t steps = steps_in_cell; steps > 1; steps /= 2) {
    const ImVec2 middle = (inside + outside) / 2;
    (class_at(middle) == classes_[first] ? inside : outside) = middle;
  }
  return (inside + outside) / 2;
}

/// The borders run from the cell's edges to their mean, and each class gets the sectors at its corners.
void ClassMap::add_split_cell(const std::array<std::size_t, 4>& nodes, ClassAt class_at) {
  std::array<std::size_t, 4> edges{};  // edge k leads from corner k to the next
  std::array<ImVec2, 4> crossings;
  std::size_t count = 0;
  ImVec2 centre;
  for (std::size_t k = 0; k < 4; ++k) {
    if (classes_[nodes[k]] == classes_[nodes[(k + 1) % 4]]) continue;
    centre += crossings[count] = border(nodes[k], nodes[(k + 1) % 4], class_at);
    edges[count++] = k;
  }
  centre /= static_cast<float>(count);
  for (std::size_t sector = 0; sector < count; ++sector) {
    const std::size_t next = (sector + 1) % count;
    Region& region = regions_[classes_[nodes[edges[next]]]];
    region.corners.push_back(centre);
    region.corners.push_back(crossings[sector]);
    for (std::size_t k = edges[sector]; k != edges[next]; k = (k + 1) % 4)
      region.corners.push_back(pixel(nodes[(k + 1) % 4]));
    region.corners.push_back(crossings[next]);
    region.ends.push_back(region.corners.size());
    if (count == 2 && sector == 1) break;
    // Where the answers merely end, there is no border.
    if (std::max(classes_[nodes[edges[sector]]], classes_[nodes[edges[next]]]) == no_class) continue;
    borders_.push_back(crossings[sector]);
    borders_.push_back(count == 2 ? crossings[next] : centre);
  }
}

void ClassMap::add_cells(ClassAt class_at) {
  const std::size_t width = columns_ + 1;
  const std::size_t left = cells_done_ + cells_done_ / columns_;
  const std::size_t of_class = classes_[left];
  const auto alike = [&](std::size_t top) { return classes_[top] == of_class && classes_[top + width] == of_class; };
  std::size_t right = left;
  while (alike(right) && right % width < columns_ && alike(right + 1)) ++right;
  cells_done_ += std::max<std::size_t>(1, right - left);
  if (right == left) {
    add_split_cell({left, left + 1, left + 1 + width, left + width}, class_at);
    return;
  }
  Region& region = regions_[of_class];
  for (const std::size_t node : {left, right, right + width, left + width}) region.corners.push_back(pixel(node));
  region.ends.push_back(region.corners.size());
}

bool ClassMap::advance(Budget budget, std::uint64_t cost, ClassAt class_at) {
  const auto charged = [&](ImVec2 at) {
    budget.spend(cost);
    return class_at(at);
  };
  while (!complete() && !budget.spent()) {
    if (classes_.size() < (columns_ + 1) * (rows_ + 1)) {
      classes_.push_back(charged(pixel(classes_.size())));
    } else {
      add_cells(charged);
    }
  }
  return complete();
}

bool ClassMap::advance_a_frame(ClassMap& coarse, std::uint64_t cost, ClassAt class_at) {
  if (!classes_.empty()) return advance(Budget(work_a_frame), cost, class_at);
  const ImVec2 size = cell_ * ImVec2(static_cast<float>(columns_), static_cast<float>(rows_));
  // The borders take about as many answers again as the nodes do.
  const float affordable = std::sqrt(2 * size.x * size.y * static_cast<float>(cost) / work_a_frame);
  if (affordable <= std::max(cell_.x, cell_.y)) return advance(Budget::unlimited(), cost, class_at);
  coarse = {min_, min_ + size, affordable};
  coarse.advance(Budget::unlimited(), cost, class_at);
  classes_.push_back(coarse.classes_.front());  // their first node is the same
  return false;
}

/// One class at a time, so that in a figure each is one shape, with no seams.
void ClassMap::for_each_piece(FunctionRef<void(std::size_t, std::span<const ImVec2>)> take) const {
  for (std::size_t of_class = 0; of_class < no_class; ++of_class) {
    const auto& [corners, ends] = regions_[of_class];
    std::size_t start = 0;
    for (const std::size_t end : ends) {
      take(of_class, std::span(corners).subspan(start, end - start));
      start = end;
    }
  }
}

void ClassMap::draw(const Pen& pen) const {
  for_each_piece([&](std::size_t of_class, std::span<const ImVec2> corners) {
    pen.patch(corners, faded(palette().of(static_cast<Marker>(of_class)), opacity));
  });
  draw_borders(pen, {palette().axis, 1});
}

void ClassMap::draw_borders(const Pen& pen, const Stroke& stroke) const {
  for (std::size_t k = 0; k < borders_.size(); k += 2) pen.line(borders_[k], borders_[k + 1], stroke);
  if (stroke.width < 2) return;
  const Recording none(nullptr);  // the notch between two flat ends shows only where each piece is smoothed by itself
  const Pen joints;
  for (const ImVec2 end : borders_) joints.plain_marker(end, 0.38F * stroke.width, Marker::disc, stroke.colour);
}

}  // namespace novikoff::ui

#include "ui/plot/layers/regions.hpp"

#include <algorithm>

namespace novikoff::ui {
namespace {

constexpr float fine_cell = 5;
constexpr std::int64_t work_a_frame = 4'000'000;

/// Where the score passes the level between two nodes on either side of it.
ImVec2 crossing(const auto& a, const auto& b, double level) {
  return a.at + (b.at - a.at) * static_cast<float>((level - a.score) / (b.score - a.score));
}

/// +1 or −1 for a cell all on that side, 0 for one that the boundary crosses, and 2 where the kernel overflows.
int side_of(const auto& nodes) {
  int sum = 0;
  for (const auto& node : nodes) {
    if (std::isnan(node.score)) return 2;
    sum += sign(node.score);
  }
  return sum / 4;
}

void shade_part(const Pen& pen, const auto& nodes, int label, Colour colour) {
  std::vector<ImVec2> corners;
  for (std::size_t i = 0; i < 4; ++i) {
    const auto& next = nodes[(i + 1) % 4];
    if (sign(nodes[i].score) == label) corners.push_back(nodes[i].at);
    if (sign(nodes[i].score) != sign(next.score)) corners.push_back(crossing(nodes[i], next, 0));
  }
  pen.patch(corners, colour);
}

}  // namespace

bool Regions::update(const Model& model, const View& view) {
  if (model != model_ || view != view_) {
    model_ = model;
    view_ = view;
    const ImVec2 size = view.max() - view.min();
    const auto affordable = std::sqrt(size.x * size.y * static_cast<float>(model.cost()) / work_a_frame);
    fine_ = empty_grid(fine_cell);
    if (affordable > fine_cell) {
      coarse_ = empty_grid(affordable);
      score(coarse_, Budget::unlimited());
      return false;
    }
    score(fine_, Budget::unlimited());
  }
  score(fine_, Budget(work_a_frame));
  return fine_.complete();
}

Regions::Grid Regions::empty_grid(float cell) const {
  const ImVec2 cells = (view_.max() - view_.min()) / cell;
  return {cell, static_cast<std::size_t>(cells.x) + 2, static_cast<std::size_t>(cells.y) + 2};
}

void Regions::score(Grid& grid, Budget budget) const {
  while (!grid.complete() && !budget.spent()) {
    const std::size_t row = grid.scores.size() / grid.columns;
    const ImVec2 node(static_cast<float>(grid.scores.size() % grid.columns), static_cast<float>(row));
    const Place place = view_.to_data(view_.min() + node * grid.cell);
    const std::array x{place.x, place.y};
    const double value = model_.score(Point(x).first(view_.scales() == Scales::line ? 1 : 2));
    grid.scores.push_back(std::isnan(value) ? value : std::clamp(value, -1e300, 1e300));
    budget.spend(model_.cost());
  }
}

std::array<Regions::Node, 4> Regions::cell(std::size_t column, std::size_t row) const {
  const Grid& grid = best();
  const auto node = [&](std::size_t i, std::size_t j) {
    const ImVec2 offset(static_cast<float>(i), static_cast<float>(j));
    return Node{view_.min() + offset * grid.cell, grid.scores[j * grid.columns + i]};
  };
  return {node(column, row), node(column + 1, row), node(column + 1, row + 1), node(column, row + 1)};
}

void Regions::shade(const Pen& pen, float opacity) const {
  const auto colour = [&](int label) { return faded(palette().of_class(label), opacity); };
  const auto side = [&](std::size_t column, std::size_t row) { return side_of(cell(column, row)); };
  for (std::size_t row = 0; row + 1 < best().rows; ++row) {
    for (std::size_t column = 0; column + 1 < best().columns; ++column) {
      const int label = side(column, row);
      const auto first = cell(column, row);
      if (label == 0) {
        shade_part(pen, first, 1, colour(1));
        shade_part(pen, first, -1, colour(-1));
      }
      if (std::abs(label) != 1) continue;
      while (column + 2 < best().columns && side(column + 1, row) == label) ++column;  // one rectangle a run
      pen.patch(first[0].at, cell(column, row)[2].at, colour(label));
    }
  }
}

/// Marching squares.
void Regions::contour(const Pen& pen, double level, const Stroke& stroke) const {
  std::optional<ImVec2> start;
  for (std::size_t row = 0; row + 1 < best().rows; ++row) {
    for (std::size_t column = 0; column + 1 < best().columns; ++column) {
      const auto nodes = cell(column, row);
      if (std::ranges::any_of(nodes, [](const Node& node) { return std::isnan(node.score); })) continue;
      for (std::size_t i = 0; i < 4; ++i) {
        const Node& next = nodes[(i + 1) % 4];
        if ((nodes[i].score >= level) == (next.score >= level)) continue;
        const ImVec2 at = crossing(nodes[i], next, level);
        if (start) pen.line(*start, at, stroke);
        start = start ? std::optional<ImVec2>() : at;
      }
    }
  }
}

}  // namespace novikoff::ui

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

/// The shades change at these multiples of a typical score.
constexpr std::array levels{-1.5, -1.0, -0.66, -0.33, 0.0, 0.33, 0.66, 1.0, 1.5};
constexpr std::array opacities{0.27F, 0.2F, 0.14F, 0.09F, 0.04F};

/// Cells in a row that lie wholly in one band, or one cell that lies partly in it.
struct Strip {
  std::size_t row, first, last;
  bool whole;
};

/// From 0, below every level, to one past the last.
std::size_t band_of(double score) {
  return static_cast<std::size_t>(std::ranges::upper_bound(levels, score) - levels.begin());
}

Colour colour_of(std::size_t band) {
  const bool positive = band >= opacities.size();
  return faded(palette().of_class(positive ? 1 : -1), opacities[positive ? levels.size() - band : band]);
}

/// The part of a cell whose scores, taken as linear along its edges, lie in a band.
void shade_part(const Pen& pen, const auto& nodes, std::size_t band, double scale) {
  std::array<ImVec2, 12> corners;
  std::size_t size = 0;
  for (std::size_t i = 0; i < 4; ++i) {
    const auto& next = nodes[(i + 1) % 4];
    const std::size_t from = band_of(nodes[i].score / scale);
    const std::size_t to = band_of(next.score / scale);
    if (from == band) corners[size++] = nodes[i].at;
    // The band lies between the levels band − 1 and band. An edge meets them in the order of its way.
    for (const std::size_t above : {from < to ? band : band + 1, from < to ? band + 1 : band}) {
      if ((from < above) != (to < above)) corners[size++] = crossing(nodes[i], next, scale * levels[above - 1]);
    }
  }
  pen.patch(std::span(corners).first(size), colour_of(band));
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

void Regions::shade(const Pen& pen, double scale) const {
  const Grid& grid = best();
  constexpr std::uint8_t overflow = 255;
  std::vector<std::uint8_t> bands;
  bands.reserve(grid.scores.size());
  for (const double score : grid.scores)
    bands.push_back(std::isnan(score) ? overflow : static_cast<std::uint8_t>(band_of(score / scale)));
  const auto bands_in = [&](std::size_t column, std::size_t row) {
    const std::uint8_t* top = &bands[row * grid.columns + column];
    return std::minmax({top[0], top[1], top[grid.columns], top[grid.columns + 1]});
  };
  // One band at a time, so that in a figure each is one shape, with no seams.
  std::array<std::vector<Strip>, levels.size() + 1> strips;
  for (std::size_t row = 0; row + 1 < grid.rows; ++row) {
    for (std::size_t column = 0; column + 1 < grid.columns; ++column) {
      const auto range = bands_in(column, row);
      if (range.second == overflow) continue;
      Strip strip{row, column, column, range.first == range.second};
      while (strip.whole && column + 2 < grid.columns && bands_in(column + 1, row) == range) strip.last = ++column;
      for (std::size_t band = range.first; band <= range.second; ++band) strips[band].push_back(strip);
    }
  }
  for (std::size_t band = 0; band < strips.size(); ++band) {
    for (const auto& [row, first, last, whole] : strips[band]) {
      whole ? pen.patch(cell(first, row)[0].at, cell(last, row)[2].at, colour_of(band))
            : shade_part(pen, cell(first, row), band, scale);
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

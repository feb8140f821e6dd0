#include "ui/paint/score_grid.hpp"

#include <algorithm>
#include <optional>

namespace novikoff::ui {
namespace {

using Node = ScoreGrid::Node;

constexpr std::int64_t work_a_frame = 4'000'000;

/// Where the score passes the level between two nodes on either side of it.
ImVec2 crossing(const Node& a, const Node& b, double level) {
  return a.at + (b.at - a.at) * static_cast<float>((level - a.score) / (b.score - a.score));
}

void cross_cell(const std::array<Node, 4>& nodes, double level, FunctionRef<void(ImVec2, ImVec2)> take) {
  std::optional<ImVec2> start;
  for (std::size_t i = 0; i < 4; ++i) {
    const Node& next = nodes[(i + 1) % 4];
    if ((nodes[i].score >= level) == (next.score >= level)) continue;
    const ImVec2 at = crossing(nodes[i], next, level);
    if (start) take(*start, at);
    start = start ? std::optional<ImVec2>() : at;
  }
}

/// Cells in a row that lie wholly in one band, or one cell that lies partly in it.
struct Strip {
  std::size_t row, first, last;
  bool whole;
};

std::size_t band_of(Point levels, double score) {
  return static_cast<std::size_t>(std::ranges::upper_bound(levels, score) - levels.begin());
}

/// The part of a cell whose scores, taken as linear along its edges, lie in a band. Gives the number of its corners.
std::size_t part_in_band(const std::array<Node, 4>& nodes, Point levels, std::size_t band, std::span<ImVec2> corners) {
  std::size_t size = 0;
  for (std::size_t i = 0; i < 4; ++i) {
    const Node& next = nodes[(i + 1) % 4];
    const std::size_t from = band_of(levels, nodes[i].score);
    const std::size_t to = band_of(levels, next.score);
    if (from == band) corners[size++] = nodes[i].at;
    // The band lies between the levels band − 1 and band. An edge meets them in the order of its way.
    for (const std::size_t above : {from < to ? band : band + 1, from < to ? band + 1 : band}) {
      if ((from < above) != (to < above)) corners[size++] = crossing(nodes[i], next, levels[above - 1]);
    }
  }
  return size;
}

}  // namespace

ScoreGrid::Grid ScoreGrid::Grid::of(ImVec2 cells) {
  const auto nodes = [](float count) { return static_cast<std::size_t>(std::max(1.0F, std::ceil(count))) + 1; };
  return {nodes(cells.x), nodes(cells.y)};
}

ImVec2 ScoreGrid::Grid::place(std::size_t column, std::size_t row) const {
  return {static_cast<float>(column) / static_cast<float>(columns - 1),
          static_cast<float>(row) / static_cast<float>(rows - 1)};
}

std::array<Node, 4> ScoreGrid::Grid::cell(std::size_t column, std::size_t row) const {
  const auto node = [&](std::size_t i, std::size_t j) { return Node{place(i, j), scores[j * columns + i]}; };
  return {node(column, row), node(column + 1, row), node(column + 1, row + 1), node(column, row + 1)};
}

void ScoreGrid::Grid::fill(Budget budget, std::uint64_t cost, Score score) {
  while (!complete() && !budget.spent()) {
    const double value = score(place(scores.size() % columns, scores.size() / columns));
    scores.push_back(std::isnan(value) ? value : std::clamp(value, -1e300, 1e300));
    budget.spend(cost);
  }
}

void ScoreGrid::restart(ImVec2 cells) {
  fine_ = Grid::of(cells);
  coarse_ = {};
}

bool ScoreGrid::advance(std::uint64_t cost, Score score) {
  const ImVec2 cells(static_cast<float>(fine_.columns - 1), static_cast<float>(fine_.rows - 1));
  const float affordable = std::sqrt(work_a_frame / (cells.x * cells.y * static_cast<float>(cost)));
  if (affordable < 1 && coarse_.scores.empty()) {
    coarse_ = Grid::of(cells * affordable);
    coarse_.fill(Budget::unlimited(), cost, score);
    return false;
  }
  fine_.fill(affordable < 1 ? Budget(work_a_frame) : Budget::unlimited(), cost, score);
  return fine_.complete();
}

void ScoreGrid::cells(FunctionRef<void(const std::array<Node, 4>&)> take) const {
  for (std::size_t row = 0; row + 1 < best().rows; ++row) {
    for (std::size_t column = 0; column + 1 < best().columns; ++column) {
      const auto nodes = best().cell(column, row);
      if (std::ranges::none_of(nodes, [](const Node& node) { return std::isnan(node.score); })) take(nodes);
    }
  }
}

/// Marching squares.
void ScoreGrid::contour(double level, FunctionRef<void(ImVec2, ImVec2)> take) const {
  const Grid& grid = best();
  for (std::size_t row = 0; row + 1 < grid.rows; ++row) {
    for (std::size_t column = 0; column + 1 < grid.columns; ++column) {
      const double* top = &grid.scores[row * grid.columns + column];
      const double* bottom = top + grid.columns;
      const bool above = top[0] >= level;
      const bool crossed = (top[1] >= level) != above || (bottom[0] >= level) != above || (bottom[1] >= level) != above;
      if (crossed && !std::isnan(top[0] + top[1] + bottom[0] + bottom[1]))
        cross_cell(grid.cell(column, row), level, take);
    }
  }
}

void ScoreGrid::bands(Point levels, FunctionRef<void(std::size_t, std::span<const ImVec2>)> take) const {
  const Grid& grid = best();
  constexpr std::uint8_t no_value = 255;
  std::vector<std::uint8_t> bands;
  bands.reserve(grid.scores.size());
  for (const double score : grid.scores)
    bands.push_back(std::isnan(score) ? no_value : static_cast<std::uint8_t>(band_of(levels, score)));
  const auto bands_in = [&](std::size_t column, std::size_t row) {
    const std::uint8_t* top = &bands[row * grid.columns + column];
    return std::minmax({top[0], top[1], top[grid.columns], top[grid.columns + 1]});
  };
  // One band at a time, so that in a figure each is one shape, with no seams.
  std::vector<std::vector<Strip>> strips(levels.size() + 1);
  for (std::size_t row = 0; row + 1 < grid.rows; ++row) {
    for (std::size_t column = 0; column + 1 < grid.columns; ++column) {
      const auto range = bands_in(column, row);
      if (range.second == no_value) continue;
      Strip strip{row, column, column, range.first == range.second};
      while (strip.whole && column + 2 < grid.columns && bands_in(column + 1, row) == range) strip.last = ++column;
      for (std::size_t band = range.first; band <= range.second; ++band) strips[band].push_back(strip);
    }
  }
  std::array<ImVec2, 12> corners;
  for (std::size_t band = 0; band < strips.size(); ++band) {
    for (const auto& [row, first, last, whole] : strips[band]) {
      if (whole) {
        take(band, std::array{grid.place(first, row), grid.place(last + 1, row), grid.place(last + 1, row + 1),
                              grid.place(first, row + 1)});
      } else {
        take(band, std::span(corners).first(part_in_band(grid.cell(first, row), levels, band, corners)));
      }
    }
  }
}

}  // namespace novikoff::ui

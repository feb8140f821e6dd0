#include "ui/plot/layers/scatter.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "ui/kit/glossary.hpp"
#include "ui/names.hpp"

namespace novikoff::ui {
namespace {

using Sample = Legend::Sample;

constexpr std::uint32_t mixtures = 4;
constexpr std::uint32_t empty_cell = mixtures + 1;

/// The share of the −1 class, rounded to quarters.
std::uint32_t mixture_of(std::uint32_t positive, std::uint32_t negative) {
  if (positive == 0) return negative == 0 ? empty_cell : mixtures;
  const std::uint32_t all = positive + negative;
  return negative == 0 ? 0 : (mixtures * negative + all / 2) / all;
}

Colour colour_of(std::uint32_t mixture) {
  return ImAlphaBlendColors(palette().positive, faded(palette().negative, static_cast<float>(mixture) / mixtures));
}

}  // namespace

Cells::Cells(const View& view, float side)
    : corner_(view.corners()[3]),
      density_{1 / (side * view.pixel().x), 1 / (side * view.pixel().y)},
      limit_{(view.max().x - view.min().x) / side, (view.max().y - view.min().y) / side},
      columns_(static_cast<std::size_t>(limit_.x) + 1),
      rows_(static_cast<std::size_t>(limit_.y) + 1) {}

/// About as wide as a marker, and wider where the plot would have more than some 50,000 cells.
float Scatter::cell_side() const {
  const ImVec2 size = view_.max() - view_.min();
  return std::max(3.0F, std::round(std::sqrt(size.x * size.y / 50'000)));
}

void Scatter::sort_into_cells(const Dataset& data, const Picture& picture) {
  const Cells cells(view_, cell_side());
  const std::span<const Place> places = picture.places();
  in_view_.clear();
  for (std::size_t i = 0; i < places.size() && !crowded(); ++i) {
    if (cells.of(places[i]) < cells.size()) in_view_.push_back(i);
  }
  if (!crowded()) return;
  counts_.assign(2 * (cells.size() + 1), 0);
  for (std::size_t i = 0; i < places.size(); ++i) ++counts_[2 * cells.of(places[i]) + (data.label(i) < 0 ? 1 : 0)];
}

void Scatter::draw_markers(const Context& ui, const Picture& picture, const Pen& pen, float radius) const {
  const Dataset& data = *ui.scene().data;
  const Palette& colours = palette();
  const bool split = !ui.analysis().test_points().empty();
  for (const std::size_t i : in_view_) {
    const ImVec2 at = view_.to_screen(picture.places()[i]);
    const Colour colour = class_colour(data.class_of(i));
    const bool held_out = split && !ui.analysis().train_index(i);
    if (data.size() <= most_smooth) {
      pen.marker(at, radius, marker_of_class(data.class_of(i)), held_out ? colours.card : colour,
                 held_out ? colour : colours.card);
    } else {
      pen.plain_marker(at, radius, marker_of_class(data.class_of(i)), held_out ? faded(colour, 0.3F) : colour);
    }
  }
}

bool Scatter::draw_cells(const Pen& pen) const {
  const float side = cell_side();
  const Cells cells(view_, side);
  std::array<Colour, mixtures + 1> colours{};
  for (std::uint32_t mixture = 0; mixture <= mixtures; ++mixture) colours[mixture] = colour_of(mixture);
  const ImVec2 origin = view_.min();
  bool mixed = false;
  for (std::size_t row = 0; row * cells.columns() < cells.size(); ++row) {
    const std::uint32_t* counts = &counts_[2 * row * cells.columns()];
    const float top = origin.y + side * static_cast<float>(row);
    std::size_t start = 0;
    std::uint32_t run = empty_cell;  // one rectangle for each run of like cells
    for (std::size_t column = 0; column <= cells.columns(); ++column) {
      const std::uint32_t here =
          column < cells.columns() ? mixture_of(counts[2 * column], counts[2 * column + 1]) : empty_cell;
      if (here == run) continue;
      if (run != empty_cell) {
        pen.patch({origin.x + side * static_cast<float>(start), top},
                  {origin.x + side * static_cast<float>(column), top + side}, colours[run]);
      }
      mixed = mixed || (here > 0 && here < mixtures);
      start = column;
      run = here;
    }
  }
  return mixed;
}

void Scatter::draw(const Context& ui, const Picture& picture, const Pen& pen, Legend& legend, float radius) {
  if (view_ != ui.screen.plot().view || revision_ != picture.revision()) {
    view_ = ui.screen.plot().view;
    revision_ = picture.revision();
    sort_into_cells(*ui.scene().data, picture);
  }
  const float room = std::min(200.0F, view_.max().x - view_.min().x - 90);
  legend.add("positive", Sample::positive, {palette().positive}, class_name(*ui.scene().schema, 1, room),
             meaning_of("y"));
  legend.add("negative", Sample::negative, {palette().negative}, class_name(*ui.scene().schema, -1, room),
             meaning_of("y"));
  if (!crowded()) {
    draw_markers(ui, picture, pen, radius);
    if (ui.analysis().test_points().empty()) return;
    legend.add("test", Sample::hollow, {palette().muted}, "test point", "Training and the bound do not see it.");
  } else if (draw_cells(pen)) {
    legend.add("mixed", Sample::area, {colour_of(mixtures / 2)}, "both classes",
               "So many points are drawn as small squares, each coloured by its share of the two classes.");
  }
}

}  // namespace novikoff::ui

#include "ui/plot/layers/scatter.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "ui/plot/classes.hpp"

namespace novikoff::ui {
namespace {

using Sample = Legend::Sample;

/// A cell's shade is a mixture of two classes, or none, or from `first_marker` on the marker of its commonest class.
constexpr std::uint32_t mixtures = 4;
constexpr std::uint32_t empty_cell = mixtures + 1;
constexpr std::uint32_t first_marker = empty_cell + 1;
constexpr std::size_t markers = most_drawn_classes + 1;

/// The share of the −1 class, rounded to quarters.
std::uint32_t mixture_of(std::uint32_t positive, std::uint32_t negative) {
  if (positive == 0) return negative == 0 ? empty_cell : mixtures;
  const std::uint32_t all = positive + negative;
  return negative == 0 ? 0 : (mixtures * negative + all / 2) / all;
}

/// `counts` are by marker.
std::uint32_t shade_of(std::span<const std::uint32_t> counts) {
  if (counts.size() == 2) return mixture_of(counts[1], counts[0]);
  const auto most = std::ranges::max_element(counts);
  return *most == 0 ? empty_cell : first_marker + static_cast<std::uint32_t>(most - counts.begin());
}

Colour colour_of(std::uint32_t mixture) {
  return ImAlphaBlendColors(palette().positive, faded(palette().negative, static_cast<float>(mixture) / mixtures));
}

/// A plain marker's triangles about the origin. Copying them is far quicker than working them out for each point.
class Stamp {
 public:
  Stamp() = default;
  Stamp(const Pen& pen, float radius, Marker shape) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const int vertices = list.VtxBuffer.Size;
    const int indices = list.IdxBuffer.Size;
    const unsigned first = list._VtxCurrentIdx;
    pen.plain_marker({0, 0}, radius, shape, 0);
    vertices_.assign(list.VtxBuffer.begin() + vertices, list.VtxBuffer.end());
    indices_.assign(list.IdxBuffer.begin() + indices, list.IdxBuffer.end());
    for (ImDrawIdx& index : indices_) index -= first;
    list.PrimUnreserve(list.IdxBuffer.Size - indices, list.VtxBuffer.Size - vertices);
    list._VtxCurrentIdx = first;
  }

  [[nodiscard]] bool empty() const { return vertices_.empty(); }

  void print(ImDrawList& list, ImVec2 centre, Colour fill) const {
    list.PrimReserve(static_cast<int>(indices_.size()), static_cast<int>(vertices_.size()));
    const unsigned first = list._VtxCurrentIdx;
    ImDrawIdx* index = list._IdxWritePtr;
    ImDrawVert* vertex = list._VtxWritePtr;
    for (const ImDrawIdx each : indices_) *index++ = first + each;
    for (const ImDrawVert& each : vertices_) *vertex++ = {centre + each.pos, each.uv, fill};
    list._VtxCurrentIdx += static_cast<unsigned>(vertices_.size());
  }

 private:
  std::vector<ImDrawVert> vertices_;
  std::vector<ImDrawIdx> indices_;
};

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
  const std::size_t kinds = std::min(data.classes(), markers);
  std::array<std::uint8_t, limits::classes> kind_of{};
  for (std::size_t c = 0; c < data.classes(); ++c) kind_of[c] = std::to_underlying(marker_of_class(c));
  std::vector<std::uint32_t> counts(kinds * (cells.size() + 1));
  for (std::size_t i = 0; i < places.size(); ++i) ++counts[kinds * cells.of(places[i]) + kind_of[data.class_of(i)]];
  shades_.resize(cells.size());
  for (std::size_t cell = 0; cell < cells.size(); ++cell)
    shades_[cell] = static_cast<std::uint8_t>(shade_of({&counts[kinds * cell], kinds}));
}

void Scatter::draw_markers(const Context& ui, const Picture& picture, const Pen& pen, float radius) const {
  const Dataset& data = *ui.scene().data;
  const Colour card = palette().card;
  const Indices& test_points = ui.analysis().test_points();
  const std::span<const Place> places = picture.places();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const bool recorded = Recording::current() != nullptr;
  struct Look {
    bool in_problem;
    Marker shape;
    Colour colour;
    Stamp stamp;
  };
  std::vector<Look> looks(data.classes());
  for (std::size_t c = 0; c < looks.size(); ++c)
    looks[c] = {problem_.involves(c), marker_of_class(c), point_colour(ui, c), {}};
  const auto draw_marker = [&](std::size_t i, Look& look) {
    const ImVec2 at = view_.to_screen(places[i]);
    const bool held_out = std::ranges::binary_search(test_points, i);
    if (data.size() <= most_smooth) {
      pen.marker(at, radius, look.shape, held_out ? card : look.colour, held_out ? look.colour : card);
    } else if (const Colour fill = held_out ? faded(look.colour, 0.3F) : look.colour; recorded) {
      pen.plain_marker(at, radius, look.shape, fill);
    } else {
      if (look.stamp.empty()) look.stamp = Stamp(pen, radius, look.shape);
      look.stamp.print(list, at, fill);
    }
  };
  for (const bool in_problem : {false, true}) {  // the faded ones go underneath
    for (const std::size_t i : in_view_) {
      if (Look& look = looks[data.class_of(i)]; look.in_problem == in_problem) draw_marker(i, look);
    }
  }
}

bool Scatter::draw_cells(const Context& ui, const Pen& pen) const {
  const float side = cell_side();
  const Cells cells(view_, side);
  std::array<Colour, first_marker + markers> colours{};
  for (std::size_t c = 0; c < ui.scene().data->classes(); ++c)
    colours[first_marker + std::to_underlying(marker_of_class(c))] = point_colour(ui, c);
  for (std::uint32_t mixture = 0; mixture <= mixtures; ++mixture) colours[mixture] = colour_of(mixture);
  const ImVec2 origin = view_.min();
  bool mixed = false;
  for (std::size_t row = 0; row * cells.columns() < cells.size(); ++row) {
    const std::uint8_t* shades = &shades_[row * cells.columns()];
    const float top = origin.y + side * static_cast<float>(row);
    std::size_t start = 0;
    std::uint32_t run = empty_cell;  // one rectangle for each run of like cells
    for (std::size_t column = 0; column <= cells.columns(); ++column) {
      const std::uint32_t here = column < cells.columns() ? shades[column] : empty_cell;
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
  if (view_ != ui.screen.plot().view || revision_ != picture.revision() || problem_ != ui.analysis().problem()) {
    problem_ = ui.analysis().problem();
    view_ = ui.screen.plot().view;
    revision_ = picture.revision();
    sort_into_cells(*ui.scene().data, picture);
  }
  const float room = std::min(200.0F, view_.max().x - view_.min().x - 90);
  add_classes(ui, legend, "", room, Listed::all_classes);
  if (!crowded()) {
    draw_markers(ui, picture, pen, radius);
    if (ui.analysis().test_points().empty()) return;
    legend.add("test", Sample::hollow, {palette().muted}, "test point", "Training and the bound do not see it.");
  } else if (draw_cells(ui, pen)) {
    legend.add("mixed", Sample::area, {colour_of(mixtures / 2)}, "both classes",
               "So many points are drawn as small squares, each coloured by its share of the two classes.");
  } else if (ui.scene().data->many_classes()) {
    legend.add("mixed", Sample::area, {palette().grid}, "commonest class",
               "So many points are drawn as small squares, each in the colour of its commonest class.");
  }
}

}  // namespace novikoff::ui

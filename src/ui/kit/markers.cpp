#include "ui/kit/markers.hpp"

#include <imgui_internal.h>

#include <cmath>
#include <numbers>
#include <utility>

namespace novikoff::ui {
namespace {

/// A few corners, repeated at equal turns about the centre.
struct Pattern {
  std::size_t turns, size;
  std::array<ImVec2, 7> corners;
};

/// In the order of `Marker`.
constexpr std::array<Pattern, most_drawn_classes + 1> patterns{{
    {3, 1, {{{0, -1.35F}}}},
    {20, 1, {{{1, 0}}}},
    {4, 1, {{{0.92F, 0.92F}}}},
    {5, 2, {{{0, -1.6F}, {0.44F, -0.61F}}}},
    {3, 1, {{{0, 1.4F}}}},
    {4, 3, {{{-0.48F, -1.3F}, {0.48F, -1.3F}, {0.48F, -0.48F}}}},
    {3, 3, {{{0.5F, 1.35F}, {-0.5F, 1.35F}, {-0.5F, 0.29F}}}},
    {4, 3, {{{0.58F, -1.26F}, {1.26F, -0.58F}, {0.68F, 0}}}},
    {2, 3, {{{-1.1F, -1.2F}, {1.1F, -1.2F}, {0.35F, 0}}}},
    {1,
     7,
     {{{-1.4F, 0.65F}, {-1.21F, -0.1F}, {-0.7F, -0.65F}, {0, -0.85F}, {0.7F, -0.65F}, {1.21F, -0.1F}, {1.4F, 0.65F}}}},
    {12, 1, {{{0.7F, 0}}}},
}};

using Corners = std::array<ImVec2, 20>;

Corners corners_of(const Pattern& pattern) {
  Corners all;
  for (std::size_t turn = 0; turn < pattern.turns; ++turn) {
    const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(turn) / static_cast<float>(pattern.turns);
    for (std::size_t k = 0; k < pattern.size; ++k)
      all[turn * pattern.size + k] = ImRotate(pattern.corners[k], std::cos(angle), std::sin(angle));
  }
  return all;
}

const Corners& unit_corners(std::size_t row) {
  static const auto all = [] {
    std::array<Corners, patterns.size()> each;
    for (std::size_t k = 0; k < each.size(); ++k) each[k] = corners_of(patterns[k]);
    return each;
  }();
  return all[row];
}

}  // namespace

Outline::Outline(Marker marker, ImVec2 centre, float radius) : centre_(centre) {
  const std::size_t row = std::to_underlying(marker);
  const Corners& unit = unit_corners(row);
  size_ = patterns[row].turns * patterns[row].size;
  for (std::size_t k = 0; k < size_; ++k) corners_[k] = centre + unit[k] * radius;
}

void Outline::fill(ImDrawList& list, Colour colour) const {
  const auto size = static_cast<unsigned>(size_);
  list.PrimReserve(3 * static_cast<int>(size), static_cast<int>(size) + 1);
  const unsigned first = list._VtxCurrentIdx;
  for (unsigned k = 0; k < size; ++k) {
    for (const unsigned corner : {size, k, (k + 1) % size}) list.PrimWriteIdx(first + corner);
  }
  for (const ImVec2 corner : corners()) list.PrimWriteVtx(corner, list._Data->TexUvWhitePixel, colour);
  list.PrimWriteVtx(centre_, list._Data->TexUvWhitePixel, colour);
}

void draw_marker(ImVec2 centre, float radius, Marker marker, Colour fill, Colour edge) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const Outline outline(marker, centre, radius);
  const ImVec2* corners = outline.corners().data();
  const auto size = static_cast<int>(outline.corners().size());
  if (marker <= Marker::square || marker == Marker::wedge || marker >= Marker::dome) {
    list.AddConvexPolyFilled(corners, size, fill);
  } else {
    outline.fill(list, fill);
    if (edge == 0) list.AddPolyline(corners, size, fill, ImDrawFlags_Closed, 1);  // it smooths the edge
  }
  list.AddPolyline(corners, size, edge, ImDrawFlags_Closed, 1.3F);
}

}  // namespace novikoff::ui

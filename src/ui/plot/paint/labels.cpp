#include "ui/plot/paint/labels.hpp"

#include <algorithm>

namespace novikoff::ui {
namespace {

constexpr ImVec2 padding(3, 0);
constexpr std::array turns{ImVec2(1, 1), ImVec2(-1, 1), ImVec2(1, -1), ImVec2(-1, -1),
                           ImVec2(1, 0), ImVec2(-1, 0), ImVec2(0, 1),  ImVec2(0, -1)};
constexpr std::array leader_lengths{0.0F, 18.0F, 36.0F, 60.0F};

}  // namespace

ImVec2 Labels::Box::nearest_to(ImVec2 at) const {
  return {std::clamp(at.x, min.x, max.x), std::clamp(at.y, min.y, max.y)};
}

float Labels::Box::distance_to(ImVec2 at) const { return length_of(nearest_to(at) - at); }

bool Labels::free(const Box& box) const {
  const auto& [min, max] = box;
  if (min.x < view_.min().x || min.y < view_.min().y || max.x > view_.max().x || max.y > view_.max().y) return false;
  const auto overlaps = [&](const Box& other) {
    return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y;
  };
  return std::ranges::none_of(taken_, overlaps) &&
         std::ranges::none_of(markers_, [&](ImVec2 marker) { return box.distance_to(marker) < 1.35F * radius_; });
}

bool Labels::clear_between(ImVec2 from, ImVec2 to) const {
  const auto is_clear = [&](float share) {
    return std::ranges::none_of(taken_,
                                [&](const Box& box) { return box.distance_to(from + (to - from) * share) == 0; });
  };
  return std::ranges::all_of(std::array{0.2F, 0.35F, 0.5F, 0.65F, 0.8F, 0.95F}, is_clear);
}

/// By a clear margin, from the label's edge and from its middle alike.
bool Labels::nearest_is(ImVec2 centre, const Box& box) const {
  const ImVec2 middle = (box.min + box.max) / 2;
  return !crowd_ && std::ranges::none_of(markers_, [&](ImVec2 other) {
    if (length_of(other - centre) < 1) return false;  // itself, or a repeat
    return box.distance_to(other) < box.distance_to(centre) + 6 ||
           length_of(other - middle) < length_of(centre - middle) + 6;
  });
}

void Labels::bare(ImVec2 at, Text words, Colour colour, Font face, ImVec2 anchor) {
  const ImVec2 size = text_size(words, face);
  const ImVec2 corner = at - size * anchor;
  if (!free({corner - ImVec2(4, 0), corner + size + ImVec2(4, 0)})) return;
  taken_.push_back({corner, corner + size});
  draw_text(at, words, colour, face, anchor);
}

void Labels::beside(std::string_view name, ImVec2 centre, float away, ImVec2 side, Text words, Colour colour,
                    Font face) {
  const ImVec2 size = text_size(words, face) + padding * 2;
  for (const float leader : leader_lengths) {
    for (const ImVec2 turn : turns) {
      const ImVec2 way = side * turn;
      const ImVec2 corner = centre + way * ((away + leader) / length_of(way)) + (way - ImVec2(1, 1)) * size / 2;
      const Box box{corner, corner + size};
      if (!free(box) || !(leader == 0 ? nearest_is(centre, box) : clear_between(centre, box.nearest_to(centre))))
        continue;
      taken_.push_back(box);
      const Pen pen;
      if (leader > 0) {
        const ImVec2 start = centre + way * ((radius_ + 1) / length_of(way));
        pen.line(start, box.nearest_to(centre), {colour, 1});
        probe::record_area(widget_name("plot.leader.{}", name), {}, start, start);
      }
      if (face == Font::small) pen.box(box.min, box.max, faded(palette().card, 0.8F), 4);
      draw_text(corner + padding, words, colour, face);
      probe::record_area(widget_name("plot.{}", name), words, box.min, box.max);
      return;
    }
  }
}

}  // namespace novikoff::ui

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

std::optional<Labels::Spot> Labels::spot_beside(ImVec2 centre, float away, ImVec2 side, ImVec2 size) const {
  std::optional<Spot> among_others;
  for (const float leader : leader_lengths) {
    for (const ImVec2 turn : turns) {
      const ImVec2 way = side * turn;
      const ImVec2 corner = centre + way * ((away + leader) / length_of(way)) + (way - ImVec2(1, 1)) * size / 2;
      const Spot spot{{corner, corner + size}, way, leader > 0};
      if (!free(spot.box) || (spot.has_leader && !clear_between(centre, spot.box.nearest_to(centre)))) continue;
      const ImVec2 middle = corner + size / 2;  // with a leader, it is enough that the middle is nearest
      if (nearest_is(centre, spot.has_leader ? Box{middle, middle} : spot.box)) return spot;
      if (spot.has_leader && !among_others) among_others = spot;
    }
  }
  return among_others;
}

void Labels::beside(std::string_view name, ImVec2 centre, float away, ImVec2 side, Text words, Colour colour,
                    Font face) {
  const std::optional<Spot> spot = spot_beside(centre, away, side, text_size(words, face) + padding * 2);
  if (!spot) return;
  const auto& [box, way, has_leader] = *spot;
  taken_.push_back(box);
  const Pen pen;
  if (has_leader) {
    const ImVec2 start = centre + way * ((radius_ + 1) / length_of(way));
    pen.line(start, box.nearest_to(centre), {colour, 1});
    probe::record_area(widget_name("plot.leader.{}", name), {}, start, start);
  }
  pen.box(box.min, box.max, faded(palette().card, 0.8F), 4);  // so that no line runs through the words
  draw_text(box.min + padding, words, colour, face);
  probe::record_area(widget_name("plot.{}", name), words, box.min, box.max);
}

}  // namespace novikoff::ui

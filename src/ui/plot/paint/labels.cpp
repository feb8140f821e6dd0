#include "ui/plot/paint/labels.hpp"

#include <algorithm>

namespace novikoff::ui {
namespace {

constexpr ImVec2 padding(5, 2);

}  // namespace

bool Labels::free(ImVec2 min, ImVec2 max) const {
  if (min.x < view_.min().x || min.y < view_.min().y || max.x > view_.max().x || max.y > view_.max().y) return false;
  return std::ranges::none_of(taken_, [&](const auto& box) {
    return min.x < box[1].x && box[0].x < max.x && min.y < box[1].y && box[0].y < max.y;
  });
}

void Labels::bare(ImVec2 at, Text words, Colour colour, Font face, ImVec2 anchor) {
  const ImVec2 size = text_size(words, face);
  const ImVec2 corner = at - size * anchor;
  if (!free(corner - ImVec2(4, 0), corner + size + ImVec2(4, 0))) return;
  reserve(corner, corner + size);
  pen_.text(at, words, colour, face, anchor);
}

float Labels::backed(ImVec2 at, Text words, Colour colour, ImVec2 anchor) {
  const ImVec2 size = text_size(words, Font::small) + padding * 2;
  const ImVec2 wanted = at - size * anchor;
  const ImVec2 corner(std::max(view_.min().x + 2, std::min(wanted.x, view_.max().x - size.x - 2)),
                      std::max(view_.min().y + 2, std::min(wanted.y, view_.max().y - size.y - 2)));
  reserve(corner, corner + size);
  pen_.box(corner, corner + size, faded(palette().card, 0.88F), 5);
  pen_.text(corner + padding, words, colour);
  return corner.y + size.y;
}

bool Labels::beside(ImVec2 centre, float away, ImVec2 side, Text words, Colour colour, Font face) {
  const bool plain = face == Font::body;
  const ImVec2 size = text_size(words, face) + (plain ? ImVec2() : padding * 2);
  const auto corner_of = [&](ImVec2 turn) {
    const ImVec2 way = side * turn;
    return centre + way * ImVec2(away, away - 4) + (way - ImVec2(1, 1)) * size / 2;
  };
  constexpr std::array turns{ImVec2(1, 1), ImVec2(-1, 1), ImVec2(1, -1), ImVec2(-1, -1)};
  const auto turn = std::ranges::find_if(turns, [&](ImVec2 at) { return free(at, at + size); }, corner_of);
  if (turn == turns.end()) return false;
  const ImVec2 corner = corner_of(*turn);
  if (plain) {
    reserve(corner, corner + size);
    pen_.text(corner, words, colour, face);
  } else {
    backed(corner, words, colour, {});
  }
  return true;
}

}  // namespace novikoff::ui

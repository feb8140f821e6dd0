#pragma once

#include "ui/paint/pen.hpp"
#include "ui/plot/view.hpp"

namespace novikoff::ui {

/// The words inside the plot's frame. They keep clear of the points, and of one another.
class Labels {
 public:
  /// `markers` are the centres of those in view. A crowd has none listed, and its labels all have leaders.
  Labels(const View& view, std::vector<ImVec2> markers, float radius, bool crowd)
      : view_(view), markers_(std::move(markers)), radius_(radius), crowd_(crowd) {}

  /// It is left out if its room is taken.
  void bare(ImVec2 at, Text words, Colour colour, Font face, ImVec2 anchor);
  /// About the marker at `centre`, and at least `away` from it. It stands nearer to that marker than to any other, or
  /// else a leader joins the two. `side` is the first tried: (1, −1) is above right. With no room it is left out.
  void beside(std::string_view name, ImVec2 centre, float away, ImVec2 side, Text words, Colour colour,
              Font face = Font::small);

 private:
  struct Box {
    ImVec2 min, max;

    [[nodiscard]] ImVec2 nearest_to(ImVec2 at) const;
    [[nodiscard]] float distance_to(ImVec2 at) const;
  };

  struct Spot {
    Box box;
    ImVec2 way;  ///< from the marker
    bool has_leader;
  };

  /// A leader can be mistaken for another line, so a longer one is better than a place nearer to another marker.
  [[nodiscard]] std::optional<Spot> spot_beside(ImVec2 centre, float away, ImVec2 side, ImVec2 size) const;
  [[nodiscard]] bool free(const Box& box) const;
  /// No other label lies on the way from one place to another.
  [[nodiscard]] bool clear_between(ImVec2 from, ImVec2 to) const;
  [[nodiscard]] bool nearest_is(ImVec2 centre, const Box& box) const;

  const View& view_;
  std::vector<ImVec2> markers_;
  float radius_;
  bool crowd_;
  std::vector<Box> taken_;
};

}  // namespace novikoff::ui

#pragma once

#include "ui/plot/view.hpp"

/// Where new and dragged points go: on round numbers, in view, and not on one another.
namespace novikoff::ui {

/// The grid's step with the magnet on, and otherwise the last decimal that a pixel can mean.
Place tidy_step(const View& view, bool snap);
/// The multiple of the step that is nearest a place, among those between two corners.
Place snapped_within(Place place, Place step, Place low, Place high);
/// The same, in the part of the view where a whole marker shows.
Place snapped_in_view(Place place, Place step, const View& view);
/// That part's lowest corner and its highest.
std::array<Place, 2> usable_corners(const View& view);

bool has_point(const Dataset& data, Point x);
/// For one feature or two: the free point of the grid that is nearest the middle of the view.
Vector free_place(const Dataset& data, const View& view);
/// For more: a round point near the mean, which is none of the data's.
Vector free_point(const Dataset& data);

}  // namespace novikoff::ui

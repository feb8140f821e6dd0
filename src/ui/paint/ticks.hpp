#pragma once

#include <string>
#include <vector>

namespace novikoff::ui {

/// The least of 1, 2 and 5 times a power of ten that is at least this much.
double round_step(double at_least);
/// The multiple of a round step nearest the value, as the double nearest that decimal.
double snapped(double value, double step);
std::vector<double> ticks(double low, double high, double step);
/// With the digits that tell a tick from its neighbours.
std::string tick_label(double value, double step);

}  // namespace novikoff::ui

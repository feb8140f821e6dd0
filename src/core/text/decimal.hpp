#pragma once

#include <cstdint>
#include <string>

namespace novikoff {

/// To so many significant digits, as printf's %g writes it.
std::string decimal_text(double value, int digits);
/// With the fewest digits, from 15 up, that read back as this very number.
std::string round_trip_text(double value);
/// The value that `decimal_text` shows.
double rounded_to_digits(double value, int digits);
/// 1,234,567
std::string grouped_text(std::uint64_t value);

}  // namespace novikoff

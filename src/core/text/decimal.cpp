#include "core/text/decimal.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>

namespace novikoff {

// std::to_chars would add 47 kB gzipped to the WebAssembly, for its tables.
std::string decimal_text(double value, int digits) {
  std::array<char, 32> buffer{};
  std::snprintf(buffer.data(), buffer.size(), "%.*g", digits, value);
  return buffer.data();
}

double rounded_to_digits(double value, int digits) { return std::strtod(decimal_text(value, digits).c_str(), nullptr); }

std::string round_trip_text(double value) {
  int digits = 15;
  while (digits < 17 && rounded_to_digits(value, digits) != value) ++digits;
  return decimal_text(value, digits);
}

std::string grouped_text(std::uint64_t value) {
  std::string text = std::to_string(value);
  for (std::size_t at = text.size(); at > 3; at -= 3) text.insert(at - 3, ",");
  return text;
}

}  // namespace novikoff

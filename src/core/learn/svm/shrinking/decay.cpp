#include "core/learn/svm/shrinking/decay.hpp"

#include <limits>
#include <numbers>

#include "core/numeric/exponential.hpp"

namespace novikoff {
namespace {

using Bits = std::uint64_t __attribute__((vector_size(16)));

constexpr unsigned table_bits = 8;
constexpr std::size_t table_size = 1U << table_bits;
constexpr unsigned to_exponent = 52 - table_bits;
constexpr double step = std::numbers::ln2 / table_size;

/// The bits of 2^(j/256), less those that j itself will add when k is shifted into the exponent.
std::array<std::uint64_t, table_size> powers_of_two() {
  std::array<std::uint64_t, table_size> table{std::bit_cast<std::uint64_t>(1.0)};
  for (std::size_t j = 1; j < table_size; ++j) {
    const double power = 2 * exponential(both(-step * static_cast<double>(table_size - j)))[0];
    table[j] = std::bit_cast<std::uint64_t>(power) - (std::uint64_t{j} << to_exponent);
  }
  return table;
}

}  // namespace

/// With t = −scale·d/step = k + r and k whole, the result is 2^(k/256)·exp(r·step), and four terms give the second.
void decay_quickly(std::span<double> values, double scale) {
  static const auto powers = powers_of_two();
  const Lanes factor = both(std::max(-scale / step, std::numeric_limits<double>::lowest()));
  const Lanes least = both(-200.0 * table_size);  // what is below 2⁻²⁰⁰ is in no sum's digits
  const auto decayed = [&](const double* from) {
    const Lanes product = factor * load(from);
    const Lanes t = product < least ? least : product;
    const Lanes shifted = t + 0x1.8p52;
    const Lanes r = t - (shifted - 0x1.8p52);
    const Lanes series =
        r * (step + r * (step * step / 2 + r * (step * step * step / 6 + r * (step * step * step * step / 24))));
    const auto k = std::bit_cast<Bits>(shifted);
    const auto power =
        std::bit_cast<Lanes>(Bits{powers[k[0] % table_size], powers[k[1] % table_size]} + (k << to_exponent));
    return power + power * series;
  };
  for (std::size_t i = 0; i < values.size(); i += 8) {
    double* const group = &values[i];
    const std::array results{decayed(group), decayed(group + 2), decayed(group + 4), decayed(group + 6)};
    for (std::size_t k = 0; k < results.size(); ++k) store(group + 2 * k, results[k]);
  }
}

}  // namespace novikoff

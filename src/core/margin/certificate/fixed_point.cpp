#include "core/margin/certificate/fixed_point.hpp"

#include <bit>

#include "core/numeric/lanes.hpp"

namespace novikoff {
namespace {

constexpr int bits = FixedPoint::digit_bits;
constexpr std::int64_t base = std::int64_t{1} << bits;
/// A digit is at most 2²⁶ in size, so 63 bits hold a sum of this many products, and as much again.
constexpr std::size_t safe_terms = 1024;

using FourDigits = std::int32_t __attribute__((vector_size(16)));
using TwoWholes = std::int64_t __attribute__((vector_size(16)));
using Digits = std::vector<std::int32_t>;
using Columns = std::vector<std::vector<std::int64_t>>;

int exponent_of(const FixedPoint& numbers, std::size_t plane) {
  return numbers.exponent - bits * static_cast<int>(plane);
}

/// Takes the leading digit off each value, and scales up what is left. False if nothing is.
bool peel(Vector& rest, Digits& digits) {
  using Two = std::int32_t __attribute__((vector_size(8)));
  LaneMask left{};
  double* const values = rest.data();
  std::int32_t* const out = digits.data();
  for (std::size_t j = 0, count = rest.size(); j < count; j += 2) {
    // Adding 1.5·2⁵² rounds to a whole number, and leaves it in the last bits.
    const Lanes value = load(values + j);
    const Lanes shifted = value + 0x1.8p52;
    const Lanes fraction = value - (shifted - 0x1.8p52);
    const auto halves = std::bit_cast<FourDigits>(shifted);
    store(out + j, Two{halves[0], halves[2]});
    store(values + j, fraction * static_cast<double>(base));
    left |= fraction != 0;
  }
  return any(left);
}

FixedPoint with_exponent(std::vector<BigFloat> rest, int exponent) {
  FixedPoint result{{}, exponent};
  while (std::ranges::any_of(rest, [](const BigFloat& value) { return value != 0; })) {
    const BigFloat unit = BigFloat::power_of_two(exponent);
    const BigFloat per_unit = BigFloat::power_of_two(-exponent);
    Digits& plane = result.planes.emplace_back();
    for (BigFloat& value : rest) {
      const double digit = std::nearbyint(static_cast<double>(value * per_unit));
      plane.push_back(static_cast<std::int32_t>(digit));
      value -= unit * digit;
    }
    exponent -= bits;
  }
  return result;
}

/// Four products, in two pairs. WebAssembly has an instruction for each pair.
std::array<TwoWholes, 2> products(FourDigits a, FourDigits b) {
  const auto low = [](FourDigits x) { return __builtin_convertvector(__builtin_shufflevector(x, x, 0, 1), TwoWholes); };
  const auto high = [](FourDigits x) {
    return __builtin_convertvector(__builtin_shufflevector(x, x, 2, 3), TwoWholes);
  };
  return {low(a) * low(b), high(a) * high(b)};
}

/// One plane of x against two of v.
std::array<std::int64_t, 2> whole_dots(const std::int32_t* x, const std::int32_t* first, const std::int32_t* second,
                                       std::size_t count) {
  std::array<TwoWholes, 2> sums{};
  for (std::size_t j = 0; j < count; j += 4) {
    const auto [low, high] = products(load<FourDigits>(x + j), load<FourDigits>(first + j));
    const auto [next_low, next_high] = products(load<FourDigits>(x + j), load<FourDigits>(second + j));
    sums[0] += low + high;
    sums[1] += next_low + next_high;
  }
  return {sums[0][0] + sums[0][1], sums[1][0] + sums[1][1]};
}

/// One plane of one row, and the digit of its weight four times over.
struct Term {
  FourDigits factor;
  const std::int32_t* digits;
};

/// Eight sums at a time stay in registers while all of the terms are added.
void add_terms(std::span<std::int64_t> column, std::span<const Term> terms) {
  for (std::size_t j = 0; j < column.size(); j += 8) {
    auto sums = load<std::array<TwoWholes, 4>>(&column[j]);
    for (const Term& term : terms) {
      for (std::size_t half = 0; half < 2; ++half) {
        const auto [low, high] = products(term.factor, load<FourDigits>(term.digits + j + 4 * half));
        sums[2 * half] += low;
        sums[2 * half + 1] += high;
      }
    }
    store(&column[j], sums);
  }
}

/// Leaves a digit in every column but the first.
void carry(Columns& columns) {
  for (std::size_t k = columns.size() - 1; k > 0; --k) {
    for (std::size_t j = 0; j < columns[k].size(); ++j) {
      const std::int64_t carried = (columns[k][j] + base / 2) >> bits;
      columns[k][j] -= carried * base;
      columns[k - 1][j] += carried;
    }
  }
}

}  // namespace

FixedPoint FixedPoint::of(const std::vector<BigFloat>& numbers) {
  BigFloat largest;
  for (const BigFloat& value : numbers) largest = std::max(largest, abs(value));
  if (largest == 0) return {};
  const FixedPoint first_try = with_exponent(numbers, largest.magnitude() + 2 - bits);
  // With the spare bits at the top instead of the bottom, products need a digit less.
  std::uint32_t used = 0;
  for (const std::int32_t digit : first_try.planes.back()) used |= static_cast<std::uint32_t>(digit);
  return with_exponent(numbers, first_try.exponent + std::countr_zero(used));
}

void FixedPoint::add_to(BigFloat::Sum& sum, std::size_t j) const {
  for (std::size_t k = 0; k < planes.size(); ++k) sum.add_whole(planes[k][j], exponent_of(*this, k));
}

bool FixedRows::suit(const MarginProblem& problem) {
  const double largest = std::ranges::max(problem.sizes());
  return largest > 1e-100 && problem.finest() > 0x1p-60 * largest;
}

Task<FixedRows> FixedRows::of(const MarginProblem& problem, const Indices& points) {
  FixedRows result;
  result.dimension_ = (problem.dimension() + 7) / 8 * 8;
  result.exponent_ = std::ilogb(std::nextafter(std::ranges::max(problem.sizes()), 0)) + 2 - bits;
  Vector rest(result.dimension_);
  co_await for_each_index(points.size(), std::uint64_t{8} * rest.size(), [&](std::size_t s) {
    problem.accumulate(rest.data(), std::ldexp(1, -result.exponent_), points[s]);
    FixedPoint row{{}, result.exponent_};
    for (bool more = true; more;) more = peel(rest, row.planes.emplace_back(rest.size()));
    result.digits_ = std::max(result.digits_, row.planes.size());
    result.rows_.push_back(std::move(row));
  });
  co_return result;
}

Task<FixedPoint> FixedRows::combined(const FixedPoint& weights) const {
  constexpr std::size_t headroom = 2;
  Columns columns(headroom + digits_ + weights.planes.size() - 1, std::vector<std::int64_t>(dimension_));
  constexpr std::size_t together = 8;
  const std::size_t groups = (rows_.size() + together - 1) / together;
  const auto cost = std::uint64_t{together} * digits_ * weights.planes.size() * dimension_;
  co_await for_each_index(groups, cost, [&](std::size_t group) {
    std::vector<std::vector<Term>> terms(columns.size());
    for (std::size_t s = group * together; s < std::min(rows_.size(), (group + 1) * together); ++s) {
      for (std::size_t p = 0; p < rows_[s].planes.size(); ++p) {
        for (std::size_t q = 0; q < weights.planes.size(); ++q) {
          terms[headroom + p + q].push_back({FourDigits{} + weights.planes[q][s], rows_[s].planes[p].data()});
        }
      }
    }
    for (std::size_t k = headroom; k < columns.size(); ++k) add_terms(columns[k], terms[k]);
    if ((group + 1) % (safe_terms / together / digits_) == 0) carry(columns);
  });
  carry(columns);

  FixedPoint sum{{}, exponent_ + weights.exponent + bits * static_cast<int>(headroom)};
  for (const auto& column : columns) {
    if (sum.planes.empty() && std::ranges::all_of(column, [](std::int64_t digit) { return digit == 0; })) {
      sum.exponent -= bits;
    } else {
      std::ranges::transform(column, sum.planes.emplace_back(dimension_).begin(),
                             [](std::int64_t digit) { return static_cast<std::int32_t>(digit); });
    }
  }
  co_return sum;
}

BigFloat FixedRows::score(std::size_t row, const FixedPoint& v) const {
  const FixedPoint& x = rows_[row];
  BigFloat::Sum sum;
  for (std::size_t first = 0; first < dimension_; first += safe_terms) {
    const std::size_t count = std::min(safe_terms, dimension_ - first);
    for (std::size_t p = 0; p < x.planes.size(); ++p) {
      for (std::size_t q = 0; q < v.planes.size(); q += 2) {
        const std::size_t next = std::min(q + 1, v.planes.size() - 1);
        const auto wholes = whole_dots(&x.planes[p][first], &v.planes[q][first], &v.planes[next][first], count);
        for (std::size_t k = q; k <= next; ++k) sum.add_whole(wholes[k - q], exponent_of(x, p) + exponent_of(v, k));
      }
    }
  }
  return sum.value();
}

}  // namespace novikoff

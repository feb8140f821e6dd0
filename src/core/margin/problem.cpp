#include "core/margin/problem.hpp"

#include <bit>

#include "core/data/extent.hpp"
#include "core/numeric/products.hpp"

namespace novikoff {
namespace {

/// w·x for a block of points, worked out beforehand.
struct StoredProducts {
  const double* products;

  [[nodiscard]] double one(std::size_t k) const { return products[k]; }
  [[nodiscard]] Lanes two(std::size_t k) const { return load(products + k); }
};

/// In the plane, they cost less to work out than to store.
struct PlanarProducts {
  const double* x;
  double first, second;  ///< w

  [[nodiscard]] double one(std::size_t k) const { return first * x[2 * k] + second * x[2 * k + 1]; }
  [[nodiscard]] Lanes two(std::size_t k) const {
    const Lanes a = load(x + 2 * k) * Lanes{first, second};
    const Lanes b = load(x + 2 * k + 2) * Lanes{first, second};
    return Lanes{a[0], b[0]} + Lanes{a[1], b[1]};
  }
};

/// Passes over points, eight at a time, while each has y·(product + shift) above the level. Gives where it stopped.
template <class Products>
[[gnu::noinline]] std::size_t skip_high(Products products, std::span<const std::int8_t> y, std::size_t k, double shift,
                                        double level) {
  using Words = std::uint64_t __attribute__((vector_size(16)));
  for (; k + 8 <= y.size(); k += 8) {
    // A label's top bit is its sign, and is moved to where a double has its own.
    const auto labels = load<std::uint64_t>(&y[k]);
    const Words pairs{labels << 8U, labels};
    LaneMask high = ~LaneMask{};
    for (std::size_t m = 0; m < 4; ++m) {
      const Words signs = (pairs << (48 - 16 * m)) & (std::uint64_t{1} << 63U);
      high &= std::bit_cast<Lanes>(std::bit_cast<Words>(products.two(k + 2 * m) + shift) ^ signs) > level;
    }
    if (any(~high)) break;
  }
  return k;
}

/// Calls `found` for each point from `first` on whose y·(product + b) is not above its class's level.
template <class Products>
void report_low(Products products, std::size_t first, std::span<const std::int8_t> y, double b, const double& positive,
                const double& negative, const MarginProblem::Found& found) {
  for (std::size_t k = 0; k < y.size();) {
    // Seen from midway between them, the two classes have one level. It is raised by more than that move's rounding.
    const double rounding = 8 * epsilon<double> * (std::abs(b) + std::abs(positive) + std::abs(negative)) + 0x1p-1022;
    k = skip_high(products, y, k, b - (positive - negative) / 2, (positive + negative) / 2 + rounding);
    for (const std::size_t end = std::min(y.size(), k + 8); k < end; ++k) {
      const double score = y[k] * (products.one(k) + b);
      if (!(score > (y[k] > 0 ? positive : negative))) found(first + k, score);
    }
  }
}

/// As `dots`, but in an order that is quicker on long rows. `score_error` holds for any order, though on few points
/// another might choose otherwise among equally good α.
void grouped_dots_of(Point w, Point rows, std::span<double> out) {
  for (std::size_t k = 0; k < out.size(); k += 4) {
    const auto x = [&](std::size_t m) { return &rows[std::min(k + m, out.size() - 1) * w.size()]; };
    const Four<double> sums = grouped_dots(w, {x(0), x(1), x(2), x(3)});
    for (std::size_t m = 0; m < 4 && k + m < out.size(); ++m) out[k + m] = sums[m];
  }
}

/// scores ← y·(w·x + b), where b is v's further coordinate if it has one.
template <class Real>
void score_each(const Dataset& data, std::span<const std::size_t> points, const std::vector<Real>& v, Real* scores) {
  for (const std::size_t i : points) {
    const Point x = data.point(i);
    Real sum = v.size() > x.size() ? v.back() : Real(0);
    for (std::size_t j = 0; j < x.size(); ++j) sum += v[j] * x[j];
    *scores++ = data.label(i) > 0 ? sum : -sum;
  }
}

void score_each(const Dataset& data, std::span<const std::size_t> points, const Vector& v, double* scores) {
  const double b = v.size() > data.features() ? v.back() : 0;
  grouped_dots(Point(v).first(data.features()), data.rows(0, data.size()), points, scores);
  for (std::size_t k = 0; k < points.size(); ++k) scores[k] = data.label(points[k]) * (scores[k] + b);
}

}  // namespace

Task<MarginProblem> MarginProblem::of(SharedData data, MarginKind kind) {
  MarginProblem problem;
  problem.data_ = std::move(data);
  problem.kind_ = kind;
  Extent extent = co_await Extent::of(*problem.data_);
  if (kind == MarginKind::augmented) {
    extent.largest.push_back(1);
    extent.least.push_back(1);
  }
  BigFloat::Sum sum;
  co_await for_each_index(extent.largest.size(), 200, [&](std::size_t j) {
    problem.finest_ = std::min(problem.finest_, std::max(extent.least[j], 0x1p-140 * extent.largest[j]));
    sum.add(extent.largest[j], extent.largest[j]);
  });
  problem.sizes_ = std::move(extent.largest);
  problem.square_size_ = sum.value();
  co_return problem;
}

template <class Real>
void MarginProblem::score(std::span<const std::size_t> points, const std::vector<Real>& v, Real* scores) const {
  score_each(*data_, points, v, scores);
}
template void MarginProblem::score(std::span<const std::size_t>, const Vector&, double*) const;
template void MarginProblem::score(std::span<const std::size_t>, const std::vector<DoubleDouble>&, DoubleDouble*) const;
template void MarginProblem::score(std::span<const std::size_t>, const std::vector<BigFloat>&, BigFloat*) const;

Task<> MarginProblem::scan(const Vector& v, const std::array<double, 2>& levels, Found found) const {
  const Point w = Point(v).first(data_->features());
  const double b = kind_ == MarginKind::augmented ? v.back() : 0;
  Vector buffer(std::min(longest_block, data_->size()));
  co_await in_blocks(data_->size(), w.size() + 2, [&](std::size_t first, std::size_t last) {
    const Point rows = data_->rows(first, last);
    const auto report = [&](auto products) {
      report_low(products, first, data_->labels().subspan(first, last - first), b, levels[0], levels[groups() - 1],
                 found);
    };
    if (w.size() == 2) {
      report(PlanarProducts{rows.data(), w[0], w[1]});
    } else {
      (data_->size() > 1000 && w.size() >= 8 ? grouped_dots_of : dots)(w, rows, std::span(buffer).first(last - first));
      report(StoredProducts{buffer.data()});
    }
  });
}

double MarginProblem::score_error(const Vector& v) const {
  // A weight that was rounded to a subnormal number is off by as much as the least normal one would be.
  constexpr double least = 0x1p-1022;
  double terms = least;
  for (std::size_t j = 0; j < v.size(); ++j) terms += (std::abs(v[j]) + least) * sizes_[j];
  return static_cast<double>(v.size() + 2) * epsilon<double> * terms;
}

BigFloat MarginProblem::exact_score(std::size_t i, const std::vector<BigFloat>& v) const {
  const Point x = data_->point(i);
  const double y = data_->label(i);
  BigFloat::Sum sum;
  for (std::size_t j = 0; j < x.size(); ++j) sum.add(v[j], y * x[j]);
  if (kind_ == MarginKind::augmented) sum.add(v.back(), y);
  return sum.value();
}

void MarginProblem::exact_accumulate(std::span<BigFloat::Sum> sums, const BigFloat& weight, std::size_t i) const {
  const Point x = data_->point(i);
  const double y = data_->label(i);
  for (std::size_t j = 0; j < x.size(); ++j) sums[j].add(weight, y * x[j]);
  if (kind_ == MarginKind::augmented) sums.back().add(weight, y);
}

/// A relative gap δ leaves v within √(2δ)‖v‖ of the best, and so each score, and b, within √(2δ)‖v‖R. This δ makes that
/// 2⁻⁵⁰; and less again if a coordinate is so small that it can only break ties, which it does by its square.
BigFloat MarginProblem::tolerance(const BigFloat& square_norm) const {
  const int spread = square_size_.magnitude() + std::max(square_norm.magnitude(), -2 * std::ilogb(finest_));
  return BigFloat::power_of_two(-103 - std::max(0, spread));
}

}  // namespace novikoff

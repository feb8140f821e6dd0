#include "core/numeric/products.hpp"

namespace novikoff {
namespace {

template <std::size_t Features, class Term>
void sum_rows(std::span<const double, Features> x, const double* row, std::span<double> out, Term term) {
  const std::size_t n = x.size();
  std::size_t i = 0;
  for (; i + 4 <= out.size(); i += 4, row += 4 * n) {
    const auto [low, high] = four_sums(x, {row, row + n, row + 2 * n, row + 3 * n}, term);
    store(&out[i], low);
    store(&out[i + 2], high);
  }
  for (; i < out.size(); ++i, row += n) {
    double sum = 0;
    for (std::size_t j = 0; j < n; ++j) sum += term(x[j], row[j]);
    out[i] = sum;
  }
}

/// Points in the plane get a copy of the loop in which n is a constant.
template <class Term>
void sum_terms(Point x, Point rows, std::span<double> out, Term term) {
  if (x.size() == 2) {
    sum_rows(x.first<2>(), rows.data(), out, term);
  } else {
    sum_rows(x, rows.data(), out, term);
  }
}

}  // namespace

void dots(Point x, Point rows, std::span<double> out) {
  sum_terms(x, rows, out, [](auto a, auto b) { return a * b; });
}

void square_distances(Point x, Point rows, std::span<double> out) {
  sum_terms(x, rows, out, [](auto a, auto b) { return (a - b) * (a - b); });
}

double grouped_dot(Point a, Point b) {
  const auto product = [&](std::size_t j) { return load(&a[j]) * load(&b[j]); };
  Lanes first{};
  Lanes second{};
  Lanes third{};
  Lanes fourth{};
  std::size_t j = 0;
  for (; j + 8 <= a.size(); j += 8) {
    first += product(j);
    second += product(j + 2);
    third += product(j + 4);
    fourth += product(j + 6);
  }
  const Lanes sums = (first + second) + (third + fourth);
  return (sums[0] + sums[1]) + dot(a.subspan(j), b.subspan(j));
}

Four<double> grouped_dots(Point x, const Four<const double*>& rows) {
  Four<Lanes> sums{};
  std::size_t j = 0;
  for (; j + 2 <= x.size(); j += 2) {
    for (std::size_t m = 0; m < 4; ++m) sums[m] += load(&x[j]) * load(rows[m] + j);
  }
  Four<double> totals{};
  for (std::size_t m = 0; m < 4; ++m) totals[m] = sums[m][0] + sums[m][1] + (j < x.size() ? x[j] * rows[m][j] : 0);
  return totals;
}

void grouped_dots(Point x, Point rows, std::span<const std::size_t> chosen, double* out) {
  for (std::size_t k = 0; k < chosen.size(); k += 4) {
    const auto row = [&](std::size_t m) { return rows.data() + chosen[std::min(k + m, chosen.size() - 1)] * x.size(); };
    const Four<double> sums = grouped_dots(x, {row(0), row(1), row(2), row(3)});
    for (std::size_t m = 0; m < 4 && k + m < chosen.size(); ++m) out[k + m] = sums[m];
  }
}

}  // namespace novikoff

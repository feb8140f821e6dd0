#include "core/learn/warnings.hpp"

#include <algorithm>

#include "core/numeric/products.hpp"
#include "core/text/decimal.hpp"

namespace novikoff {
namespace {

constexpr std::size_t sample_size = 31;
constexpr double least_similarity = 1e-3;
/// SMO's steps grow about with the square of the ratio of the features' ranges.
constexpr double unscaled_ratio = 100;
/// Past this, the narrowest feature has a four-hundredth of the widest's say in a distance.
constexpr double wide_ratio = 20;
/// Among a handful of points, it is no sign of anything if all are support vectors.
constexpr std::size_t least_to_judge = 30;

double to_two_digits(double value) { return rounded_to_digits(value, 2); }

/// Some point other than x and its repeats has ‖x − z‖² within `reach`.
Task<bool> has_neighbour(const Dataset& data, Point x, double reach) {
  Vector squares;
  for (std::size_t first = 0; first < data.size(); first += squares.size()) {
    squares.resize(std::min<std::size_t>(64, data.size() - first));
    square_distances(x, data.rows(first, first + squares.size()), squares);
    co_yield std::uint64_t{squares.size()} * (data.features() + 2);
    if (std::ranges::any_of(squares, [&](double each) { return each > 0 && each <= reach; })) co_return true;
  }
  co_return false;
}

Task<std::optional<double>> gamma_if_too_narrow(const Dataset& data, double gamma) {
  const std::size_t size = std::min(sample_size, data.size());
  Dataset sample(data.features());
  std::size_t with_neighbours = 0;
  for (std::size_t s = 0; s < size; ++s) {
    const Point x = data.point(s * data.size() / size);
    sample.add(x, 1);
    if (co_await has_neighbour(data, x, -std::log(least_similarity) / gamma)) ++with_neighbours;
    if (2 * with_neighbours >= size) co_return std::nullopt;
  }
  Vector squares(size * size);
  co_await for_each_index(size, std::uint64_t{size} * data.features(), [&](std::size_t s) {
    square_distances(sample.point(s), sample.rows(0, size), std::span(squares).subspan(s * size, size));
  });
  std::erase(squares, 0);
  if (squares.empty()) co_return std::nullopt;
  const auto middle = squares.begin() + std::ssize(squares) / 2;
  std::ranges::nth_element(squares, middle);
  if (1 / *middle >= gamma) co_return std::nullopt;
  co_return to_two_digits(1 / *middle);
}

}  // namespace

Task<double> range_ratio_of(const Dataset& data) {
  Vector low(data.point(0).begin(), data.point(0).end());
  Vector high = low;
  co_await for_each_index(data.size(), 2 * data.features() + 4, [&](std::size_t i) {
    for (std::size_t j = 0; j < low.size(); ++j) {
      low[j] = std::min(low[j], data.point(i)[j]);
      high[j] = std::max(high[j], data.point(i)[j]);
    }
  });
  add_scaled(high, -1, low);
  std::erase(high, 0);
  co_return high.empty() ? 1 : std::ranges::max(high) / std::ranges::min(high);
}

std::optional<Warning> advise_scaling(const Training& training, double range_ratio) {
  if (training.scale != Scale::none || training.feature_map.scaling() || range_ratio < wide_ratio) return std::nullopt;
  return Warning{Warning::Kind::wide_ranges, {to_two_digits(range_ratio)}};
}

std::optional<Warning> advise_on_support(const Training& training, std::size_t support_vectors, std::size_t points) {
  if (!training.is_svm() || points < least_to_judge || 10 * support_vectors < 9 * points) return std::nullopt;
  const std::size_t percentage = 100 * support_vectors / points;
  return Warning{Warning::Kind::mostly_support, {static_cast<double>(percentage)}};
}

std::optional<Warning> advise_on_predictions(const Dataset& data, const Indices& predicted) {
  const bool varied = std::ranges::adjacent_find(predicted, std::not_equal_to()) != predicted.end();
  if (varied || classes_present(data).size() < 2) return std::nullopt;
  return Warning{Warning::Kind::one_class};
}

const char* Warning::code() const {
  return std::array{"narrow-kernel", "unscaled",       "short-of-optimum", "rounded-plane",
                    "wide-ranges",   "mostly-support", "one-class",        "direct-solver"}[std::to_underlying(kind)];
}

Message Warning::message() const {
  const auto value = [&](std::size_t k) { return decimal_text(values[k], 6); };
  const auto ratio = [&] { return values[0] < 1e12 ? grouped_text(static_cast<std::uint64_t>(values[0])) : value(0); };
  switch (kind) {
    case Kind::narrow_kernel:
      return {
          "The kernel is too narrow for these points: most are similar to no other, so new points tend to get one "
          "class. Standardise the features, or widen the kernel to gamma = {} (σ = {}).",
          value(0), value(1)};
    case Kind::unscaled:
      return {
          "SMO stopped short of the optimum. It is slow when one feature's range is about {} times another's. "
          "Standardise the features.",
          ratio()};
    case Kind::short_of_optimum:
      return "SMO stopped short of the optimum. It usually needs fewer steps with a smaller C, or with standardised "
             "features.";
    case Kind::rounded_plane:
      return "The classes are separable, but doubles cannot hold the widest plane: once rounded, it gets points wrong. "
             "Centre the features, or leave out the farthest points.";
    case Kind::wide_ranges:
      return {"One feature's range is about {} times another's, so the narrow ones count for little. Try scaling them.",
              ratio()};
    case Kind::mostly_support:
      return {
          "{}% of the points are support vectors, so the model may do badly on new ones. Try scaling the features or a "
          "larger C, and with the RBF kernel a smaller gamma.",
          value(0)};
    case Kind::direct_solver:
      return "The soft-margin SVM (soft-svm) solves this same problem directly, at any scale and any C.";
    case Kind::one_class:
      return "The model gives every training point the same class. Try scaling the features. For an SVM, try a larger "
             "C or balanced class weights.";
  }
  std::unreachable();
}

Task<ScaleCheck> ScaleCheck::of(SharedData data, Training training) {
  ScaleCheck result;
  if (training.kernel_in_use().type == KernelType::rbf) {
    result.suitable_gamma = co_await gamma_if_too_narrow(*data, training.kernel.scale);
  } else if (training.learner().step == StepKind::pair) {
    result.range_ratio = co_await range_ratio_of(*data);
  }
  co_return result;
}

std::vector<Warning> ScaleCheck::warnings(const Training& training, Stop stop, std::size_t errors) const {
  using enum Warning::Kind;
  std::vector<Warning> all;
  if (suitable_gamma) all.push_back({narrow_kernel, {*suitable_gamma, to_two_digits(rbf_width(*suitable_gamma))}});
  if (training.learner().step == StepKind::pair && stop == Stop::cap) {
    all.push_back(range_ratio >= unscaled_ratio ? Warning{unscaled, {to_two_digits(range_ratio)}}
                                                : Warning{short_of_optimum});
    if (training.kernel.linear() && training.has_soft_margin()) all.push_back({direct_solver});
  }
  if (training.learner().exact() && stop == Stop::converged && errors > 0) {
    all.push_back({rounded_plane});
  }
  return all;
}

}  // namespace novikoff

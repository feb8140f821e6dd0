#include "core/learn/svm/shrinking/packed_points.hpp"

#include <algorithm>
#include <array>

#include "core/learn/svm/shrinking/decay.hpp"
#include "core/numeric/products.hpp"

namespace novikoff {
namespace {

/// A feature that fewer than one point in so many has is quicker in a list.
constexpr std::size_t sparse_share = 6;
/// Up to so many features, differences are as quick as products.
constexpr std::size_t few_features = 5;
/// ‖x‖² + ‖z‖² − 2x·z cancels. Beyond this gamma·‖x‖², it would cost the RBF kernel more than three digits.
constexpr double most_cancellation = 500;

/// One feature of the point whose row is wanted.
struct Term {
  std::size_t offset;  ///< in a panel
  double value;
};

/// out ← Σ part(term, coordinate), with the sums of a whole panel held in registers.
template <class Part>
void sum_panels(const double* panels, std::size_t features, std::span<const Term> terms, std::span<double> out,
                Part part) {
  constexpr std::size_t panel = PackedPoints::panel;
  for (std::size_t first = 0; first < out.size(); first += panel, panels += features * panel) {
    std::array<Lanes, panel / 2> sums{};
    for (const Term& term : terms) {
      const Lanes value = both(term.value);
      const double* const column = panels + term.offset;
#pragma GCC unroll 8
      for (std::size_t k = 0; k < sums.size(); ++k) sums[k] += part(value, load(column + 2 * k));
    }
#pragma GCC unroll 8
    for (std::size_t k = 0; k < sums.size(); ++k) store(&out[first + 2 * k], sums[k]);
  }
}

}  // namespace

Point PackedPoints::Layout::point(std::size_t i, Vector& room) const {
  if (origin.empty()) return data->point(i);
  room.assign(data->point(i).begin(), data->point(i).end());
  add_scaled(room, -1, origin);
  return room;
}

double PackedPoints::Layout::square_of(Point x) const {
  double sum = 0;
  for (const std::size_t j : dense) sum += square(x[j]);
  for (const std::size_t j : sparse) sum += square(x[j]);
  return sum;
}

Task<PackedPoints> PackedPoints::of(SharedData data, Kernel kernel, Vector origin) {
  const auto layout = std::make_shared<Layout>(data, kernel, std::move(origin));
  const std::size_t features = data->features();
  Indices counts(features);
  double largest = 0;
  Vector room;
  co_await for_each_index(data->size(), 4 * features + 8, [&](std::size_t i) {
    const Point x = layout->point(i, room);
    for (std::size_t j = 0; j < features; ++j) counts[j] += std::size_t{x[j] != 0};
    largest = std::max(largest, grouped_dot(x, x));
  });

  const bool rbf = kernel.type == KernelType::rbf;
  const double cancellation = rbf ? kernel.scale * largest : 0;
  layout->by_differences = rbf && (features <= few_features || !(cancellation <= most_cancellation));
  double terms = 0;  // that a typical point has
  for (std::size_t j = 0; j < features; ++j) {
    const bool dense = layout->by_differences || sparse_share * counts[j] >= data->size();
    (dense ? layout->dense : layout->sparse).push_back(j);
    const double share = static_cast<double>(counts[j]) / static_cast<double>(data->size());
    terms += layout->by_differences ? 1 : share * (dense ? 1 : sparse_share * share);
  }
  const double growth = rbf ? 1 + 4 * cancellation : kernel.degree;
  layout->roundings = static_cast<double>(features + 4) * (layout->by_differences ? 1 : growth);
  layout->value_cost = terms / 2 + (kernel.linear() ? 1 : 5);

  co_return co_await packed(layout, data->complement({}));
}

Task<PackedPoints> PackedPoints::subset(Indices members) const { return packed(layout_, std::move(members)); }

Task<PackedPoints> PackedPoints::packed(std::shared_ptr<const Layout> layout, Indices members) {
  const Indices& dense = layout->dense;
  const Indices& sparse = layout->sparse;
  PackedPoints result;
  result.panels_.reserve(padded(members.size()) * dense.size());
  result.lists_.resize(sparse.size());
  result.squares_.resize(padded(members.size()));
  Vector room;
  co_await for_each_index(members.size(), 6 * layout->data->features() + 8, [&](std::size_t place) {
    if (place % panel == 0) result.panels_.resize((place + panel) * dense.size());
    const Point x = layout->point(members[place], room);
    const std::size_t first = place / panel * panel * dense.size() + place % panel;
    double sum = 0;
    for (std::size_t d = 0; d < dense.size(); ++d) sum += square(result.panels_[first + d * panel] = x[dense[d]]);
    for (std::size_t s = 0; s < sparse.size(); ++s) {
      if (x[sparse[s]] == 0) continue;
      result.lists_[s].emplace_back(static_cast<std::uint32_t>(place), x[sparse[s]]);
      sum += square(x[sparse[s]]);
    }
    result.squares_[place] = sum;
  });
  result.layout_ = std::move(layout);
  result.members_ = std::move(members);
  co_return result;
}

std::uint64_t PackedPoints::products(Point w, std::span<double> out) const {
  const Indices& dense = layout_->dense;
  std::vector<Term> terms;
  terms.reserve(dense.size());
  for (std::size_t d = 0; d < dense.size(); ++d) {
    if (w[dense[d]] != 0) terms.emplace_back(d * panel, w[dense[d]]);
  }
  sum_panels(panels_.data(), dense.size(), terms, out, [](Lanes a, Lanes b) { return a * b; });
  std::uint64_t work = w.size() + std::uint64_t{out.size()} * (terms.size() / 2 + 1);
  for (std::size_t s = 0; s < lists_.size(); ++s) {
    const double factor = w[layout_->sparse[s]];
    if (factor == 0) continue;
    for (const auto& [place, value] : lists_[s]) out[place] += factor * value;
    work += 2 * std::uint64_t{lists_[s].size()};
  }
  return work;
}

std::uint64_t PackedPoints::square_distances(Point x, std::span<double> out) const {
  if (layout_->by_differences) {
    std::vector<Term> terms(x.size());
    for (std::size_t j = 0; j < x.size(); ++j) terms[j] = {j * panel, x[j]};
    sum_panels(panels_.data(), x.size(), terms, out, [](Lanes a, Lanes b) { return (a - b) * (a - b); });
    return std::uint64_t{out.size()} * (x.size() / 2 + 1);
  }
  const std::uint64_t work = products(x, out);
  const Lanes own = both(layout_->square_of(x));
  for (std::size_t k = 0; k < out.size(); k += 2) {
    const Lanes twice = load(&out[k]) + load(&out[k]);
    const Lanes distance = (own + load(&squares_[k])) - twice;
    store(&out[k], distance < Lanes{} ? Lanes{} : distance);
  }
  return work + out.size();
}

std::uint64_t PackedPoints::row(std::size_t i, std::span<double> out) const {
  Vector room;
  const Point x = layout_->point(i, room);
  const Kernel& kernel = layout_->kernel;
  const bool rbf = kernel.type == KernelType::rbf;
  const std::uint64_t work = rbf ? square_distances(x, out) : products(x, out);
  rbf ? decay_quickly(out, kernel.scale) : kernel.finish(out);
  return work + (kernel.linear() ? 0 : 4 * std::uint64_t{out.size()});
}

Vector PackedPoints::diagonal() const {
  Vector values(members_.size());
  if (layout_->kernel.type != KernelType::rbf) std::copy_n(squares_.begin(), values.size(), values.begin());
  layout_->kernel.finish(values);
  return values;
}

}  // namespace novikoff

#include "core/learn/online/error_counter.hpp"

#include <bit>
#include <numeric>

#include "core/numeric/products.hpp"

namespace novikoff {
namespace {

using EightShorts = std::int16_t __attribute__((vector_size(16)));
using FourSums = std::int32_t __attribute__((vector_size(16)));

constexpr std::size_t block = 16;
constexpr double largest_short = 32'767;
constexpr double largest_sum = 0x1p31 - 1;
/// One count rounds or ranks no more values than this, so that it stays short. The rest are scored in doubles.
constexpr std::size_t most_at_once = 1'000'000;

/// a₀b₀ + a₁b₁, a₂b₂ + a₃b₃, …, which is one instruction in WebAssembly.
FourSums pair_products(EightShorts a, EightShorts b) {
#ifdef __wasm_simd128__
  return __builtin_wasm_dot_s_i32x4_i16x8(a, b);
#else
  FourSums sums{};
  for (int m = 0; m < 4; ++m) sums[m] = a[2 * m] * b[2 * m] + a[2 * m + 1] * b[2 * m + 1];
  return sums;
#endif
}

/// Adding 1.5·2⁵² rounds to a whole number, and leaves it in the last bits.
std::int16_t nearest_short(double value) {
  return static_cast<std::int16_t>(std::bit_cast<std::int64_t>(value + 0x1.8p52));
}

/// A rank that rises with the value: four for each power of two from 2⁻³¹ to 1, on either side of 0.
std::uint8_t rank_of(double value) {
  const auto quarters = static_cast<int>(std::bit_cast<std::uint64_t>(std::abs(value)) >> 50U);
  const int size = std::clamp(quarters - 4 * (1023 - 31), 0, 127);
  return static_cast<std::uint8_t>(value > 0 ? 128 + size : 127 - size);
}

/// Σ |ŵⱼ|·sizeⱼ, which no score exceeds.
double reach_of(const Plane& plane, Point sizes) {
  double sum = std::abs(plane.b);
  for (std::size_t j = 0; j < plane.w.size(); ++j) sum += std::abs(plane.w[j]) * sizes[j];
  return sum;
}

}  // namespace

ErrorCounter::ErrorCounter(SharedData data, Vector sizes)
    : data_(std::move(data)),
      sizes_(std::move(sizes)),
      // A sum has 31 bits, which the points and the weights share evenly.
      full_scale_(std::floor(std::sqrt(largest_sum / static_cast<double>(data_->features() + 1)))),
      order_(data_->size()),
      weights_((data_->features() + 2) / 2 * 2),
      patience_(std::uint64_t{4} * data_->size()) {
  sizes_.push_back(1);
  for (std::uint32_t i = 0; i < order_.size(); ++i) order_[i] = i;
  if (std::ranges::any_of(sizes_, [](double size) { return size > 0 && size < 1e-200; })) return;
  for (const double size : sizes_) to_whole_.push_back(size > 0 ? full_scale_ / size : 0);
}

std::shared_ptr<ErrorCounter> ErrorCounter::of(const SharedData& data, const Vector& sizes) {
  return std::make_shared<ErrorCounter>(data, sizes);
}

std::size_t ErrorCounter::count(const Plane& plane, std::size_t enough, Budget& budget) {
  const std::size_t points = order_.size();
  if (plane.b == 0 && std::ranges::all_of(plane.w, [](double weight) { return weight == 0; }))
    return std::min(points, enough);
  if (best_ && scored_ >= patience_) reorder(budget);

  const std::size_t width = weights_.size();
  const std::size_t rounded_before = rounded_.size();
  const std::optional<std::int32_t> error = round_weights(plane);
  std::size_t errors = 0;
  std::size_t first = 0;
  for (; first < points && errors < enough; first += block) {
    const bool whole = error && first + block <= points;
    if (whole && first * width == rounded_.size() && rounded_.size() - rounded_before < most_at_once) round_block();
    if (whole && first * width < rounded_.size()) {
      errors += screen(first, *error);
    } else {
      doubtful_.append_range(std::span(order_).subspan(first, std::min(block, points - first)));
    }
    if (doubtful_.size() >= block) errors += settle_doubts(plane, budget);
  }
  if (errors < enough) errors += settle_doubts(plane, budget);
  doubtful_.clear();
  scored_ += first;
  budget.spend(std::uint64_t{first} * (width / 8 + 1) + std::uint64_t{4} * (rounded_.size() - rounded_before + width));
  if (errors < enough) best_ = plane;
  return std::min(errors, enough);
}

/// A weight p and a coordinate q are each within ½ of their scaled values, so a term is off by at most half of |p| and
/// half of the full scale. The 4 covers the rounding of that scaling, and of the score in doubles.
std::optional<std::int32_t> ErrorCounter::round_weights(const Plane& plane) {
  const double reach = reach_of(plane, sizes_);
  const bool fits = !to_whole_.empty() && reach > 1e-200 && reach < 1e200;
  if (!fits) return std::nullopt;
  const std::size_t n = plane.w.size();
  const auto terms = static_cast<double>(n + 1);
  double largest = std::abs(plane.b);
  for (std::size_t j = 0; j < n; ++j) largest = std::max(largest, std::abs(plane.w[j]) * sizes_[j]);
  const double scale = std::min(largest_short / largest, (largest_sum / full_scale_ - terms) / reach);
  for (std::size_t j = 0; j < n; ++j) weights_[j] = nearest_short(plane.w[j] * sizes_[j] * scale);
  weights_[n] = nearest_short(plane.b * scale);
  return static_cast<std::int32_t>((reach * scale + terms + terms * full_scale_) / 2 + 4);
}

void ErrorCounter::round_block() {
  const std::size_t start = rounded_.size();
  rounded_.reserve(order_.size() * weights_.size());
  rounded_.resize(start + block * weights_.size());
  for (std::size_t m = 0; m < block; ++m) {
    const std::size_t i = order_[start / weights_.size() + m];
    const Point x = data_->point(i);
    const double y = data_->label(i);
    std::int16_t* const lane = &rounded_[start + 2 * m];
    const auto place = [&](std::size_t j) { return j / 2 * 2 * block + j % 2; };
    for (std::size_t j = 0; j < x.size(); ++j) lane[place(j)] = nearest_short(y * x[j] * to_whole_[j]);
    lane[place(x.size())] = nearest_short(y * full_scale_);
  }
}

std::size_t ErrorCounter::screen(std::size_t first, std::int32_t error) {
  const std::int16_t* x = &rounded_[first * weights_.size()];
  Four<FourSums> sums{};
  for (std::size_t j = 0; j < weights_.size(); j += 2, x += 2 * block) {
    const auto pair = std::bit_cast<EightShorts>(FourSums{} + load<std::int32_t>(&weights_[j]));
    for (std::size_t m = 0; m < 4; ++m) sums[m] += pair_products(pair, load<EightShorts>(x + 8 * m));
  }
  FourSums wrong{};
  FourSums unsure{};
  for (const FourSums& sum : sums) {
    wrong -= sum < -error;
    unsure |= (sum >= -error) & (sum <= error);
  }
  if (any(std::bit_cast<LaneMask>(unsure))) {
    const auto each = std::bit_cast<std::array<std::int32_t, block>>(sums);
    for (std::size_t m = 0; m < block; ++m) {
      if (std::abs(each[m]) <= error) doubtful_.push_back(order_[first + m]);
    }
  }
  const std::int32_t total = wrong[0] + wrong[1] + wrong[2] + wrong[3];
  return static_cast<std::size_t>(total);
}

std::size_t ErrorCounter::settle_doubts(const Plane& plane, Budget& budget) {
  std::size_t errors = 0;
  for (std::size_t k = 0; k < doubtful_.size(); k += 4) {
    const auto x = [&](std::size_t m) { return data_->point(doubtful_[std::min(k + m, doubtful_.size() - 1)]).data(); };
    const auto sums =
        std::bit_cast<Four<double>>(four_sums(Point(plane.w), {x(0), x(1), x(2), x(3)}, std::multiplies{}));
    for (std::size_t m = 0; m < 4 && k + m < doubtful_.size(); ++m) {
      errors += is_mistake(data_->label(doubtful_[k + m]), sums[m] + plane.b) ? 1 : 0;
    }
  }
  budget.spend(std::uint64_t{doubtful_.size()} * (plane.w.size() + 8));
  doubtful_.clear();
  return errors;
}

void ErrorCounter::reorder(Budget& budget) {
  const std::size_t points = order_.size();
  const std::size_t first = ranks_.size();
  const double shrink = 1 / reach_of(*best_, sizes_);
  Vector products(std::min(points - first, most_at_once / weights_.size()));
  dots(best_->w, data_->rows(first, first + products.size()), products);
  ranks_.resize(first + products.size());
  for (std::size_t k = 0; k < products.size(); ++k) {
    ranks_[first + k] = rank_of(data_->label(first + k) * (products[k] + best_->b) * shrink);
  }
  budget.spend(std::uint64_t{products.size()} * (data_->features() + 8));
  if (ranks_.size() < points) return;

  std::array<std::uint32_t, 257> starts{};
  for (const std::uint8_t rank : ranks_) ++starts[rank + 1U];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  for (std::uint32_t i = 0; i < points; ++i) order_[starts[ranks_[i]]++] = i;
  ranks_.clear();
  rounded_.clear();
  best_.reset();
  scored_ = 0;
  patience_ = std::min(2 * patience_, std::uint64_t{256} * points);
  budget.spend(std::uint64_t{8} * points);
}

}  // namespace novikoff

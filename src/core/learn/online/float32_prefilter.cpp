#include "core/learn/online/float32_prefilter.hpp"

namespace novikoff {
namespace {

using Floats = float __attribute__((vector_size(16)));

void round_into(Point values, float* rounded) {
  std::ranges::transform(values, rounded, [](double value) { return static_cast<float>(value); });
}

}  // namespace

std::optional<Float32Prefilter> Float32Prefilter::of(const SharedData& data, double size) {
  if (data->features() < 16 || size < 1e-10 || size > 1e10) return std::nullopt;
  Float32Prefilter prefilter;
  prefilter.data_ = data;
  prefilter.size_ = size;
  prefilter.width_ = (data->features() + 3) / 4 * 4;
  prefilter.rows_ = std::make_shared<std::vector<float>>();
  return prefilter;
}

bool Float32Prefilter::fill(Budget& budget) {
  const std::size_t total = data_->size() * width_;
  rows_->reserve(total);
  for (std::size_t at = rows_->size(); at < total && !budget.spent(); at += width_) {
    rows_->resize(at + width_);
    round_into(data_->point(at / width_), &(*rows_)[at]);
    budget.spend(std::uint64_t{2} * width_);
  }
  return rows_->size() == total;
}

void Float32Prefilter::set_weights_if_it_pays(Point w, const Progress& run, Budget& budget) {
  w_.clear();
  const bool pays = run.visits > std::uint64_t{2} * data_->size() && run.visits > 8 * run.steps;
  if (pays && fill(budget)) set_weights(w);
}

void Float32Prefilter::set_weights(Point w) {
  const double length = std::sqrt(grouped_dot(w, w));
  w_.resize(length <= 1e20 ? width_ : 0);
  if (!has_weights()) return;
  round_into(w, w_.data());
  // A term meets at most n/4 + 5 roundings of 2⁻²⁴, and Σ|wⱼxⱼ| ≤ ‖w‖‖x‖. This is twice that, and more than any
  // underflow.
  error_ = static_cast<double>(width_ + 20) * (0x1p-25 * length * size_ + 1e-40 * (1 + length + size_));
}

Four<double> Float32Prefilter::rough_dots(const Four<std::size_t>& points) const {
  Four<Floats> sums{};
  for (std::size_t j = 0; j < width_; j += 4) {
    for (std::size_t m = 0; m < 4; ++m)
      sums[m] += load<Floats>(&w_[j]) * load<Floats>(&(*rows_)[points[m] * width_ + j]);
  }
  // Pairs of neighbours are added twice, which leaves each sum's total in a lane of its own.
  const auto folded = [](Floats a, Floats b) {
    return Floats{a[0], a[2], b[0], b[2]} + Floats{a[1], a[3], b[1], b[3]};
  };
  const Floats totals = folded(folded(sums[0], sums[1]), folded(sums[2], sums[3]));
  return {totals[0], totals[1], totals[2], totals[3]};
}

std::optional<Four<double>> Float32Prefilter::scores(const Four<std::size_t>& points, const Plane& plane) const {
  Four<double> result = rough_dots(points);
  std::optional<std::size_t> doubtful;
  for (std::size_t m = 0; m < 4; ++m) {
    result[m] += plane.b;
    if (data_->label(points[m]) * result[m] > error_) continue;
    if (doubtful) return std::nullopt;
    doubtful = m;
  }
  if (doubtful) result[*doubtful] = plane.score(data_->point(points[*doubtful]));
  return result;
}

}  // namespace novikoff

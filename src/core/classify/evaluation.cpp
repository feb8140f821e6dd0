#include "core/classify/evaluation.hpp"

#include <algorithm>
#include <limits>

namespace novikoff {
namespace {

std::optional<double> share_of(std::size_t part, std::size_t whole) {
  if (whole == 0) return std::nullopt;
  return static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace

std::size_t ConfusionTable::of_class(std::size_t actual) const {
  std::size_t sum = 0;
  for (std::size_t c = 0; c < classes_; ++c) sum += count(actual, c);
  return sum;
}

std::size_t ConfusionTable::taken_for(std::size_t predicted) const {
  std::size_t sum = 0;
  for (std::size_t c = 0; c < classes_; ++c) sum += count(c, predicted);
  return sum;
}

std::size_t ConfusionTable::correct() const {
  std::size_t sum = 0;
  for (std::size_t c = 0; c < classes_; ++c) sum += count(c, c);
  return sum;
}

std::size_t ConfusionTable::total() const { return std::ranges::fold_left(counts_, std::size_t{0}, std::plus{}); }

std::optional<double> ConfusionTable::accuracy() const { return share_of(correct(), total()); }
std::optional<double> ConfusionTable::precision(std::size_t c) const { return share_of(count(c, c), taken_for(c)); }
std::optional<double> ConfusionTable::recall(std::size_t c) const { return share_of(count(c, c), of_class(c)); }

std::optional<RocCurve> RocCurve::of(std::vector<std::pair<double, bool>> points) {
  return finished(in_slices(std::move(points))).result();
}

Task<std::optional<RocCurve>> RocCurve::in_slices(std::vector<std::pair<double, bool>> points) {
  std::array<double, 2> totals{};
  for (auto& [score, positive] : points) {
    if (std::isnan(score)) score = -std::numeric_limits<double>::infinity();
    ++totals[positive ? 1 : 0];
  }
  if (totals[0] == 0 || totals[1] == 0) co_return std::nullopt;
  // A heap sort takes far less code than any other, and can pause.
  co_await for_each_index(points.size(), 30,
                          [&](std::size_t i) { std::ranges::push_heap(std::span(points).first(i + 1)); });
  co_await for_each_index(points.size(), 300,
                          [&](std::size_t i) { std::ranges::pop_heap(std::span(points).first(points.size() - i)); });

  // In whole counts until the end, so that a straight run is told exactly.
  RocCurve curve{{{0, 0}}};
  std::array<double, 2> last_step{};
  while (!points.empty()) {
    std::array<double, 2> step{};
    for (const double score = points.back().first; !points.empty() && points.back().first == score; points.pop_back()) {
      ++step[points.back().second ? 1 : 0];
    }
    const auto [across, up] = curve.corners.back();
    curve.area += step[0] * (up + step[1] / 2);
    if (curve.corners.size() > 1 && step[0] * last_step[1] == step[1] * last_step[0]) curve.corners.pop_back();
    curve.corners.push_back({across + step[0], up + step[1]});
    last_step = step;
    co_yield 20;
  }
  for (auto& corner : curve.corners) corner = {corner[0] / totals[0], corner[1] / totals[1]};
  curve.area /= totals[0] * totals[1];
  co_return curve;
}

void Evaluation::add(std::size_t actual, std::size_t predicted, Point class_scores) {
  confusion_.add(actual, predicted);
  actual_.push_back(actual);
  predicted_.push_back(predicted);
  class_scores_.append_range(class_scores);
}

std::optional<RocCurve> Evaluation::roc(std::size_t c) const { return finished(roc_in_slices(c)).result(); }

Task<std::optional<RocCurve>> Evaluation::roc_in_slices(std::size_t c) const {
  std::vector<std::pair<double, bool>> points(size());
  for (std::size_t i = 0; i < size(); ++i) points[i] = {class_score(i, c), actual_[i] == c};
  return RocCurve::in_slices(std::move(points));
}

Indices Evaluation::in_cell(std::size_t actual, std::size_t predicted) const {
  Indices places;
  for (std::size_t i = 0; i < size(); ++i) {
    if (actual_[i] == actual && predicted_[i] == predicted) places.push_back(i);
  }
  return places;
}

bool EvaluationJob::advance(Budget& budget) {
  const std::uint64_t cost = classifier_->cost();
  for (std::size_t i = evaluation_.size(); i < points_->size() && !budget.spent(); ++i) {
    evaluation_.add(points_->class_of(i), classifier_->decide(*points_, i, unseen_.empty() ? 0 : unseen_[i]));
    budget.spend(cost);
  }
  return done();
}

double EvaluationJob::share_done() const { return share_of(evaluation_.size(), points_->size()).value_or(1); }

}  // namespace novikoff

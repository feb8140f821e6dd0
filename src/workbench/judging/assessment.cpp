#include "workbench/judging/assessment.hpp"

#include <algorithm>

#include "core/data/copying.hpp"

namespace novikoff {
namespace {

Task<SharedData> gathered(SharedData data, Indices points) {
  if (points.size() == data->size()) co_return data;
  co_return share(co_await subset_in_slices(*data, std::move(points)));
}

}  // namespace

Assessment::Assessment(std::shared_ptr<const Classifier> classifier, SharedData data, Indices points)
    : points_(std::move(points)), classifier_(std::move(classifier)), gathering_(gathered(std::move(data), points_)) {}

bool Assessment::advance(Budget& budget) {
  if (!gathering_.advance(budget)) return false;
  if (!job_) job_.emplace(classifier_, gathering_.result());
  if (!job_->advance(budget)) return false;
  while (curves_.size() < confusion().classes()) {
    if (budget.spent()) return false;
    if (!next_curve_) next_curve_ = job_->result().roc_in_slices(curves_.size());
    if (!next_curve_->advance(budget)) return false;
    curves_.push_back((*std::exchange(next_curve_, std::nullopt)).result());
  }
  list_mistakes();
  return true;
}

void Assessment::list_mistakes() {
  const std::size_t classes = confusion().classes();
  mistakes_.clear();
  for (std::size_t actual = 0; actual < classes; ++actual) {
    for (std::size_t predicted = 0; predicted < classes; ++predicted) {
      const std::size_t count = confusion().count(actual, predicted);
      if (actual == predicted || count == 0) continue;
      const auto as_full = [&](Cell cell) { return confusion().count(cell.actual, cell.predicted) >= count; };
      mistakes_.insert(std::ranges::partition_point(mistakes_, as_full), {actual, predicted});
    }
  }
}

Indices Assessment::points_in(Cell cell) const {
  Indices places = job_->result().in_cell(cell.actual, cell.predicted);
  for (std::size_t& i : places) i = points_[i];
  return places;
}

}  // namespace novikoff

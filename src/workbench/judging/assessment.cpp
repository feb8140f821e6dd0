#include "workbench/judging/assessment.hpp"

#include <algorithm>

namespace novikoff {

Assessment::Assessment(std::shared_ptr<const Classifier> classifier, const Dataset& data, Indices points)
    : points_(std::move(points)), job_(std::move(classifier), share(data.subset(points_))) {}

bool Assessment::advance(Budget& budget) {
  if (!job_.advance(budget)) return false;
  while (curves_.size() < confusion().classes()) {
    if (budget.spent()) return false;
    curves_.push_back(job_.result().roc(curves_.size()));
    budget.spend(200 * std::uint64_t{points_.size()});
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
  Indices places = job_.result().in_cell(cell.actual, cell.predicted);
  for (std::size_t& i : places) i = points_[i];
  return places;
}

}  // namespace novikoff

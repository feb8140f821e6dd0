#include "core/learn/svm/shrinking/kernel_rows.hpp"

#include <algorithm>

namespace novikoff {
namespace {

/// The caches hold from 2 MB to 128 MB of values.
constexpr double least_values = 1 << 18, most_values = 1 << 24;
/// Between those, the share of the rows ever wanted that there is room for. Half would be what LIBSVM takes, in floats.
constexpr double share_kept = 0.35;

}  // namespace

KernelRows::KernelRows(const SvmDual& dual)
    : ridges_(dual.ridges), all_(PackedPoints::of(dual.data, dual.kernel, dual.origin)) {}

bool KernelRows::prepare(Budget& budget) {
  if (!diagonal_.empty()) return true;
  if (!all_.advance(budget)) return false;
  diagonal_ = self_products_ = points().diagonal();
  add_scaled(diagonal_, 1, ridges_);
  largest_ = std::ranges::max(self_products_);
  whole_rows_ = {diagonal_.size(), PackedPoints::padded(diagonal_.size())};
  was_wanted_.resize(diagonal_.size());
  budget.spend(16 * std::uint64_t{diagonal_.size()});
  return true;
}

bool KernelRows::focus_on(const SharedIndices& members, Budget& budget) {
  if (members != members_) {
    members_ = members;
    subset_.reset();
    rows_ = {};
    if (!focus_is_whole()) {
      subset_ = points().subset(*members);
      rows_ = {members->size(), PackedPoints::padded(members->size())};
    }
  }
  return !subset_ || subset_->advance(budget);
}

/// The working set's rows are the shorter and the more used, so they have first claim.
RowCache::Found KernelRows::find(RowCache& cache, std::size_t place, std::size_t i) {
  if (cache.kept(place).empty()) {
    if (!was_wanted_[i]) ++rows_wanted_;
    was_wanted_[i] = true;
    const double share = share_kept * static_cast<double>(rows_wanted_) * static_cast<double>(diagonal_.size());
    const auto allowed = static_cast<std::size_t>(std::clamp(share, least_values, most_values));
    if (subset_) rows_.limit_to(allowed);
    whole_rows_.limit_to(allowed - std::min(allowed, rows_.values()));
  }
  return cache.find(place);
}

Point KernelRows::whole_row(std::size_t i, Budget& budget) {
  const auto [row, filled] = find(whole_rows_, i, i);
  if (!filled) budget.spend(points().row(i, row));
  return row;
}

Point KernelRows::row(std::size_t place, Budget& budget) {
  if (!subset_) return whole_row(place, budget);
  const Indices& members = *members_;
  const auto [row, filled] = find(rows_, place, members[place]);
  if (filled) return row;
  if (const Point whole = whole_rows_.kept(members[place]); !whole.empty()) {
    for (std::size_t k = 0; k < members.size(); ++k) row[k] = whole[members[k]];
    budget.spend(2 * std::uint64_t{members.size()});
  } else {
    budget.spend(subset_->result().row(members[place], row));
  }
  return row;
}

}  // namespace novikoff

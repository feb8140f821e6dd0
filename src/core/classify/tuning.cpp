#include "core/classify/tuning.hpp"

#include <algorithm>
#include <bit>

#include "core/learn/settings.hpp"

namespace novikoff {
namespace {

Vector powers_of_two(int least, int most) {
  Vector values;
  for (int power = least; power <= most; power += 2) values.push_back(std::ldexp(1.0, power));
  return values;
}

/// Every cell whose column and row are both multiples of 2ᵏ, before any that needs 2ᵏ⁻¹. They count from the middle,
/// where the best usually is.
std::vector<Tuning::Cell> coarse_first(std::size_t columns, std::size_t rows) {
  const auto off_middle = [](std::size_t place, std::size_t count) {
    return std::max(place, count / 2) - std::min(place, count / 2);
  };
  std::vector<Tuning::Cell> cells;
  const std::size_t widest = std::bit_ceil(std::max(columns, rows));
  for (std::size_t stride = widest; stride > 0; stride /= 2) {
    for (std::size_t column = 0; column < columns; ++column) {
      for (std::size_t row = 0; row < rows; ++row) {
        const std::size_t offsets = off_middle(column, columns) | off_middle(row, rows) | widest;
        if (std::size_t{1} << static_cast<unsigned>(std::countr_zero(offsets)) == stride)
          cells.push_back({column, row});
      }
    }
  }
  return cells;
}

}  // namespace

Grid Grid::usual(const Training& training) {
  return {training.learner().uses("C") ? powers_of_two(-5, 15) : Vector(),
          training.kernel_in_use().type == KernelType::rbf ? powers_of_two(-15, 3) : Vector()};
}

Result<void> Grid::check(const Training& training) const {
  if (penalties.empty() && gammas.empty()) {
    return fail(ErrorCode::option, "There is nothing to tune: choose a soft margin, or the RBF kernel.");
  }
  if (!penalties.empty() && !training.learner().uses("C"))
    return fail(ErrorCode::option, "This learner has no C to tune.");
  if (training.algorithm == Algorithm::pegasos && std::ranges::contains(penalties, hard_margin)) {
    return fail(ErrorCode::option, "Pegasos needs a finite C, since its steps are CN/t.");
  }
  if (!gammas.empty() && training.kernel_in_use().linear()) {
    return fail(ErrorCode::option, "Only a kernel other than the linear one has a gamma to tune.");
  }
  if (std::uint64_t{columns()} * rows() > most_cells) return fail(ErrorCode::limit, "The limit is 10,000 cells.");
  for (const auto& [key, values] : {std::pair{"C", &penalties}, std::pair{"kernel.gamma", &gammas}}) {
    for (const double value : *values) {
      if (auto valid = setting_with_key(key).check(value); !valid) return valid;
    }
  }
  return {};
}

Tuning::Tuning(SharedData data, Training training, Grid grid, Indices fold_of)
    : data_(std::move(data)),
      training_(std::move(training)),
      grid_(std::move(grid)),
      fold_of_(std::move(fold_of)),
      cells_(coarse_first(grid_.columns(), grid_.rows())) {}

Training Tuning::at(const Cell& cell, Training training) const {
  if (!grid_.penalties.empty()) training.smo.penalty = grid_.penalties[cell.column];
  if (!grid_.gammas.empty()) setting_with_key("kernel.gamma").field.set(training, grid_.gammas[cell.row]);
  return training;
}

bool Tuning::advance(Budget& budget) {
  for (; done_ < cells_.size(); ++done_) {
    Cell& cell = cells_[done_];
    if (!job_) job_.emplace(data_, at(cell, training_), fold_of_);
    if (!job_->advance(budget)) return false;
    cell.done = true;
    cell.converged = job_->unconverged() == 0;
    if (!job_->fault()) cell.accuracy = job_->evaluation().confusion().accuracy();
    if (!fault_) fault_ = job_->fault();
    job_.reset();
  }
  return true;
}

double Tuning::share_done() const {
  return (static_cast<double>(done_) + (job_ ? job_->share_done() : 0)) / static_cast<double>(cells_.size());
}

const Tuning::Cell* Tuning::best() const {
  const Cell* found = nullptr;
  for (const Cell& cell : cells_) {
    if (!cell.accuracy || (found != nullptr && cell.accuracy < found->accuracy)) continue;
    const bool better = found == nullptr || cell.accuracy > found->accuracy;
    if (better || std::pair(cell.column, cell.row) < std::pair(found->column, found->row)) found = &cell;
  }
  return found;
}

}  // namespace novikoff

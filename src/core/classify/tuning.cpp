#include "core/classify/tuning.hpp"

#include <algorithm>
#include <bit>

#include "core/learn/settings.hpp"
#include "core/sharing/archive.hpp"

namespace novikoff {
namespace {

constexpr std::size_t most_parts_of_cell = 10;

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
    : training_(for_folds(std::move(training))),
      grid_(std::move(grid)),
      folding_(std::move(data), std::move(fold_of), training_),
      cells_(coarse_first(grid_.columns(), grid_.rows())),
      parts_of_cell_(std::min(folding_.runs(), most_parts_of_cell)),
      counts_(cells_.size() * parts_of_cell_) {
  divide(counts_.size());
}

Training Tuning::at(const Cell& cell, Training training) const {
  if (!grid_.penalties.empty()) training.smo.penalty = grid_.penalties[cell.column];
  if (!grid_.gammas.empty()) setting_with_key("kernel.gamma").field.set(training, grid_.gammas[cell.row]);
  return training;
}

bool Tuning::work_on(std::size_t part, Budget& budget) {
  const std::size_t place = part % parts_of_cell_;
  const std::size_t first = place * folding_.runs() / parts_of_cell_;
  const std::size_t last = (place + 1) * folding_.runs() / parts_of_cell_;
  // Once a fold has no model, the cell's later ones count for nothing.
  if (place > 0 && counts_[part - 1].without_model) under_way_.without_model = counts_[part - 1].without_model;
  while (first + under_way_.runs < last && !under_way_.without_model) {
    if (!job_) job_.emplace(folding_, first + under_way_.runs, at(cells_[part / parts_of_cell_], training_), budget);
    if (!job_->advance(budget)) return false;
    const FoldOutcome& outcome = job_->outcome();
    if (why_no_model(outcome.stop, training_)) under_way_.without_model = outcome.stop;
    if (!outcome.predicted.empty() && outcome.stop != Stop::converged) under_way_.converged = false;
    under_way_.correct += outcome.correct;
    ++under_way_.runs;
    job_.reset();
  }
  store(part, under_way_);
  return true;
}

void Tuning::drop_part() {
  job_.reset();
  under_way_ = {};
}

void Tuning::store(std::size_t part, Count count) {
  count.stored = true;
  counts_[part] = count;
  const auto of_cell = std::span(counts_).subspan(part - part % parts_of_cell_, parts_of_cell_);
  if (!std::ranges::all_of(of_cell, &Count::stored)) return;
  Cell& cell = cells_[part / parts_of_cell_];
  cell.done = true;
  ++cells_done_;
  std::size_t correct = 0;
  for (const Count& each : of_cell) {
    cell.converged = cell.converged && each.converged;
    if (each.without_model) return;
    correct += each.correct;
  }
  cell.accuracy = static_cast<double>(correct) / static_cast<double>(folding_.data->size());
}

bool Tuning::combine(std::size_t part) {
  if (!fault_ && counts_[part].without_model) fault_ = why_no_model(*counts_[part].without_model, training_);
  return true;
}

void Tuning::describe(Archive& archive) const {
  archive.put(Kind::tuning, training_, grid_.penalties, grid_.gammas, folding_.fold_of, folding_.data);
}

void Tuning::transfer(std::size_t part, Archive& archive) {
  if (archive.reading()) {
    store(part, archive.take<Count>());
  } else {
    archive.put(counts_[part]);
  }
}

double Tuning::share_done() const {
  const double runs = static_cast<double>(under_way_.runs) + (job_ ? job_->share_done() : 0);
  return share_with(std::min(1.0, runs * static_cast<double>(parts_of_cell_) / static_cast<double>(folding_.runs())));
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

bool Tuning::best_on_edge() const {
  const Cell* top = best();
  if (top == nullptr || top->accuracy == 1.0) return false;
  const auto next_to_end = [](std::size_t place, std::size_t end, std::size_t count) {
    return count >= 3 && ((end == 0 && place == 1) || (end == count - 1 && place == count - 2));
  };
  return std::ranges::any_of(cells_, [&](const Cell& cell) {
    return cell.accuracy && cell.accuracy < top->accuracy &&
           ((cell.row == top->row && next_to_end(cell.column, top->column, grid_.columns())) ||
            (cell.column == top->column && next_to_end(cell.row, top->row, grid_.rows())));
  });
}

}  // namespace novikoff

#include "workbench/iteration_table.hpp"

#include <algorithm>

#include "workbench/paid_snapshot.hpp"

namespace novikoff {

IterationTable::IterationTable(const Workbench& bench) : algorithm_(bench.scene().training.algorithm) {
  const Dataset& train = *bench.analysis().train();
  for (std::size_t i = 0; i < train.size(); ++i)
    numbers_.push_back(static_cast<double>(bench.analysis().scene_index(i) + 1));
  choose_columns(train.features());

  std::size_t width = 0;
  for (const Column& column : columns_) width += column.width;
  most_rows_ = std::min(max_rows, max_values / width);
  first_ = bench.run()->progress().steps / most_rows_ * most_rows_;
  Budget none(0);
  bench.run()->timeline().replay(trainer_, {.steps = first_}, none);
}

bool IterationTable::lists_every_alpha() const {
  return algorithm_ == Algorithm::dual_perceptron && numbers_.size() <= 12;
}

void IterationTable::choose_columns(std::size_t features) {
  using enum Column::Kind;
  columns_ = {{"k", "k", "$k$"}, {"point", "point", "point", point}};
  if (algorithm_ == Algorithm::smo) {
    columns_.push_back({"second_point", "second point", "second point", point});
    columns_.push_back({"alpha", "their new α", "their new $\\alpha$", vector, 2});
  } else if (lists_every_alpha()) {
    for (const double each : numbers_) {
      const std::string i = std::to_string(static_cast<std::size_t>(each));
      columns_.push_back({"alpha" + i, "α" + i, "$\\alpha_{" + i + "}$"});
    }
  } else if (algorithm_ == Algorithm::dual_perceptron) {
    columns_.push_back({"alpha", "its α", "its $\\alpha$"});
  } else {
    columns_.push_back({"w", "w", "$w$", vector, features});
  }
  columns_.push_back({"b", "b", "$b$"});
  if (algorithm_ == Algorithm::hard_margin_svm) columns_.push_back({"margin", "margin", "margin"});
}

Vector IterationTable::row_of(const Snapshot& now) const {
  constexpr double none = std::numeric_limits<double>::quiet_NaN();
  const auto* visit = std::get_if<Visit>(&now.step);
  const auto* pair = std::get_if<PairStep>(&now.step);
  const auto* admission = std::get_if<Admission>(&now.step);
  Vector row{static_cast<double>(now.progress.steps), none};
  if (visit) row[1] = numbers_[visit->point];
  if (admission) row[1] = numbers_[admission->point];
  if (pair) row[1] = numbers_[pair->points[0]];

  if (algorithm_ == Algorithm::smo) {
    row.append_range(pair ? Vector{numbers_[pair->points[1]], pair->after[0], pair->after[1]} : Vector(3, none));
  } else if (lists_every_alpha()) {
    row.append_range(now.working.alphas());
  } else if (algorithm_ == Algorithm::dual_perceptron) {
    row.push_back(visit ? now.working.alpha(visit->point) : none);
  } else {
    row.append_range(now.working.plane()->w);
  }
  row.push_back(now.working.bias());
  if (algorithm_ == Algorithm::hard_margin_svm) row.push_back(admission ? admission->margin_after : none);
  return row;
}

bool IterationTable::advance(Budget& budget) {
  while (rows_.size() < most_rows_) {
    const Goal next{.steps = first_ + rows_.size()};
    trainer_->advance(next, budget);
    if (trainer_->progress().steps < next.steps) return trainer_->progress().stop != Stop::running;
    rows_.push_back(row_of(paid_snapshot(*trainer_, budget)));
  }
  return true;
}

}  // namespace novikoff

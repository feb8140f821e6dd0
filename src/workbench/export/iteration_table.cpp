#include "workbench/export/iteration_table.hpp"

#include <algorithm>

namespace novikoff {

namespace {

/// Without a bias, a step of SMO changes one α, as the dual perceptron's does.
StepKind kind_of_steps(const Training& training) {
  const StepKind kind = training.learner().step;
  return kind == StepKind::pair && !training.bias_in_use() ? StepKind::dual_update : kind;
}

}  // namespace

IterationTable::IterationTable(const Player& player) : kind_(kind_of_steps(player.scene().training)) {
  const Dataset& train = *player.analysis().train();
  for (std::size_t i = 0; i < train.size(); ++i)
    numbers_.push_back(static_cast<double>(player.analysis().scene_index(i) + 1));
  choose_columns(train.features());

  std::size_t width = 0;
  for (const Column& column : columns_) width += column.width;
  most_rows_ = std::min(max_rows, max_values / width);
  first_ = player.run()->progress().steps / most_rows_ * most_rows_;
  Budget none(0);
  player.run()->timeline().replay(trainer_, {.steps = first_}, none);
}

bool IterationTable::lists_every_alpha() const {
  return kind_ == StepKind::dual_update && numbers_.size() <= StepRow::most_alphas;
}

void IterationTable::choose_columns(std::size_t features) {
  using enum Column::Kind;
  columns_ = {{"k", "k", "$k$"}, {"point", "point", "point", point}};
  if (kind_ == StepKind::pair) {
    columns_.push_back({"second_point", "second point", "second point", point});
    columns_.push_back({"alpha", "their new α", "their new $\\alpha$", vector, 2});
  } else if (lists_every_alpha()) {
    for (const double each : numbers_) {
      const std::string i = std::to_string(static_cast<std::size_t>(each));
      columns_.push_back({"alpha" + i, "α" + i, "$\\alpha_{" + i + "}$"});
    }
  } else if (kind_ == StepKind::dual_update) {
    columns_.push_back({"alpha", "its α", "its $\\alpha$"});
  } else {
    columns_.push_back({"w", "w", "$w$", vector, features});
  }
  columns_.push_back({"b", "b", "$b$"});
  if (kind_ == StepKind::admission) columns_.push_back({"margin", "margin", "margin"});
}

Vector IterationTable::row_of(const StepRow& now) const {
  constexpr double none = std::numeric_limits<double>::quiet_NaN();
  const auto* pair = std::get_if<PairStep>(&now.step);
  const auto* admission = std::get_if<Admission>(&now.step);
  Vector row{static_cast<double>(now.progress.steps), now.point() ? numbers_[*now.point()] : none};
  if (kind_ == StepKind::pair) {
    row.append_range(pair ? Vector{numbers_[pair->points[1]], pair->after[0], pair->after[1]} : Vector(3, none));
  } else if (lists_every_alpha()) {
    row.append_range(now.alphas);
  } else if (kind_ == StepKind::dual_update) {
    row.push_back(now.alpha.value_or(none));
  } else {
    row.append_range(now.plane.w);
  }
  row.push_back(now.plane.b);
  if (kind_ == StepKind::admission) row.push_back(admission ? admission->margin_after : none);
  return row;
}

bool IterationTable::advance(Budget& budget) {
  while (rows_.size() < most_rows_) {
    const Goal next{.steps = first_ + rows_.size()};
    trainer_->advance(next, budget);
    if (trainer_->progress().steps < next.steps) return trainer_->progress().stop != Stop::running;
    rows_.push_back(row_of(StepRow::of(trainer_->snapshot_and_charge(budget), numbers_.size())));
  }
  return true;
}

}  // namespace novikoff

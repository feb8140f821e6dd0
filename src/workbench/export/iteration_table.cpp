#include "workbench/export/iteration_table.hpp"

#include <algorithm>

#include "workbench/export/step_figures.hpp"

namespace novikoff {

namespace {

constexpr double none = std::numeric_limits<double>::quiet_NaN();

/// Without a bias, a step of SMO changes one α, as the dual perceptron's does.
StepKind kind_of_steps(const Training& training) {
  const StepKind kind = training.step_kind();
  return kind == StepKind::pair && !training.bias_in_use() ? StepKind::dual_update : kind;
}

/// It is short, and means the same in CSV, Markdown and LaTeX.
bool is_plain(const std::string& name) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-";
  return !name.empty() && name.size() <= 16 && name.find_first_not_of(plain) == std::string::npos;
}

/// Their own names, or else their numbers from 1.
std::vector<std::string> class_words(const Scene& scene) {
  std::vector<std::string> names = scene.schema->class_names(scene.data->classes());
  if (names.size() == scene.data->classes() && std::ranges::all_of(names, is_plain)) return names;
  names.clear();
  while (names.size() < scene.data->classes()) names.push_back(std::to_string(names.size() + 1));
  return names;
}

}  // namespace

IterationTable::IterationTable(const Player& player)
    : training_(player.scene().training), kind_(kind_of_steps(training_)), train_(player.analysis().train()) {
  for (std::size_t i = 0; i < train_->size(); ++i)
    numbers_.push_back(static_cast<double>(player.analysis().scene_index(i) + 1));
  columns_ = {{"k", "k", "$k$"}, {"point", "point", "point", Column::Kind::point}};
  kind_ == StepKind::class_update ? add_class_columns(class_words(player.scene())) : add_binary_columns();

  std::size_t width = 0;
  for (const Column& column : columns_) width += column.width;
  most_rows_ = std::clamp<std::size_t>(max_values / width, 1, max_rows);
  first_ = player.run()->progress().steps / most_rows_ * most_rows_;
  Budget no_work(0);
  player.run()->timeline().replay(trainer_, {.steps = first_}, no_work);
}

bool IterationTable::lists_every_alpha() const {
  return kind_ == StepKind::dual_update && numbers_.size() <= StepRow::most_alphas;
}

void IterationTable::add_binary_columns() {
  using enum Column::Kind;
  for (const StepFigure& figure : step_figures(training_)) {
    columns_.push_back({figure.name, figure.title, figure.latex});
    if (figure.yes_or_no) columns_.back().words = {"no", "yes"};
  }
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
    columns_.push_back({"w", "w", "$w$", vector, train_->features()});
  }
  columns_.push_back({"b", "b", "$b$"});
  if (kind_ == StepKind::admission) columns_.push_back({"margin", "margin", "margin"});
  if (training_.learner().kept.votes) columns_.push_back({"c", "c", "$c$"});
}

void IterationTable::add_class_columns(const std::vector<std::string>& classes) {
  const bool bias = training_.bias_in_use();
  const auto add_weights = [&](const std::string& whose) {
    columns_.push_back({.name = whose + "_w",
                        .text = "ŵ " + whose,
                        .latex = R"($\hat w$ )" + whose,
                        .kind = Column::Kind::vector,
                        .width = train_->features() + (bias ? 1 : 0),
                        .bias_name = bias ? whose + "_b" : ""});
  };
  for (const char* role : {"class", "rival"})
    columns_.push_back({.name = role, .text = role, .latex = role, .words = classes});
  if (lists_every_class()) {
    std::ranges::for_each(classes, add_weights);
  } else {
    add_weights("class");
    add_weights("rival");
  }
}

void IterationTable::add_binary_values(const StepRow& now, Vector& row) const {
  const auto* pair = std::get_if<PairStep>(&now.step);
  const auto* admission = std::get_if<Admission>(&now.step);
  for (const StepFigure& figure : step_figures(training_)) row.push_back(figure.in(now, *train_, training_));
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
  if (training_.learner().kept.votes) row.push_back(none);  // it is known at the next step
}

void IterationTable::add_class_values(const StepRow& now, Vector& row) const {
  const std::array changed{now.point() ? train_->class_of(*now.point()) : 0, now.rival};
  for (const std::size_t c : changed) row.push_back(now.point() ? static_cast<double>(c) : none);
  for (std::size_t k = 0; k < (lists_every_class() ? now.planes.size() : changed.size()); ++k) {
    const Plane& plane = now.planes[lists_every_class() ? k : changed[k]];
    row.append_range(training_.bias_in_use() ? plane.augmented() : plane.w);
  }
}

Vector IterationTable::row_of(const StepRow& now) const {
  Vector row{static_cast<double>(now.progress.steps), now.point() ? numbers_[*now.point()] : none};
  kind_ == StepKind::class_update ? add_class_values(now, row) : add_binary_values(now, row);
  return row;
}

bool IterationTable::advance(Budget& budget) {
  const bool votes = training_.learner().kept.votes;
  while (rows_.size() < most_rows_ || votes) {
    const Goal next{.steps = first_ + rows_.size()};
    trainer_->advance(next, budget);
    const bool arrived = trainer_->progress().steps == next.steps;
    if (!arrived && trainer_->progress().stop == Stop::running) return false;
    const Snapshot now = trainer_->snapshot_and_charge(budget);
    if (votes && !rows_.empty())
      rows_.back().back() = static_cast<double>(now.kept->vote()->count(static_cast<std::size_t>(next.steps - 1)));
    if (!arrived || rows_.size() == most_rows_) break;
    rows_.push_back(row_of(StepRow::of(now, numbers_.size())));
  }
  return true;
}

}  // namespace novikoff

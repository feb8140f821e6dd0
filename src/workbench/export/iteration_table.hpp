#pragma once

#include <string>

#include "core/text/exact_forms.hpp"
#include "workbench/run/player.hpp"

namespace novikoff {

/// A run's steps as the textbook tabulates them, for export. It is worked out in slices, from its own trainer.
class IterationTable {
 public:
  static constexpr std::size_t max_rows = 10'000;
  static constexpr std::size_t max_values = 200'000;

  struct Column {
    enum class Kind : std::uint8_t { number, point, vector };

    std::string name, text, latex;  ///< its title in CSV, in Markdown and in LaTeX
    Kind kind = Kind::number;
    std::size_t width = 1;  ///< the values that it takes of each row
    /// If there are any, its value is an index into these.
    std::vector<std::string> words;
    std::string bias_name;  ///< in CSV, of a vector's last value, if that is b
  };

  /// The player has a run. A run too long for one table gives the part that holds the cursor.
  explicit IterationTable(const Player& player);

  /// True once it is complete.
  bool advance(Budget& budget);
  [[nodiscard]] const std::vector<Column>& columns() const { return columns_; }
  /// Points count from 1, as on the screen. A value that does not exist is NaN.
  [[nodiscard]] const std::vector<Vector>& rows() const { return rows_; }
  [[nodiscard]] std::uint64_t first_step() const { return first_; }
  [[nodiscard]] bool whole_run() const {
    return first_ == 0 && trainer_->progress().stop != Stop::running && trainer_->progress().steps < rows_.size();
  }

 private:
  void add_binary_columns();
  void add_class_columns(const std::vector<std::string>& classes);
  void add_binary_values(const StepRow& now, Vector& row) const;
  void add_class_values(const StepRow& now, Vector& row) const;
  [[nodiscard]] Vector row_of(const StepRow& now) const;
  [[nodiscard]] bool lists_every_alpha() const;
  /// Otherwise a row has the weights of the two classes that its step changed.
  [[nodiscard]] bool lists_every_class() const { return train_->classes() <= 4; }

  Training training_;
  StepKind kind_;
  SharedData train_;
  Vector numbers_;  ///< each training point's on the screen
  std::unique_ptr<Trainer> trainer_;
  std::vector<Column> columns_;
  std::vector<Vector> rows_;
  std::uint64_t first_ = 0;
  std::size_t most_rows_ = 0;
};

/// With every digit, and a column for each weight.
std::string csv_of(const IterationTable& table);
/// These two round to six significant digits, where a number has no exact form.
std::string markdown_of(const IterationTable& table, const ExactForms* forms = nullptr);
/// It needs no package. A long table is a tabular for each page, and a long vector goes on over several lines.
std::string latex_of(const IterationTable& table, const ExactForms* forms = nullptr);

}  // namespace novikoff

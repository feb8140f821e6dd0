#pragma once

#include "core/classify/cross_validation.hpp"

namespace novikoff {

/// The values to try, each rising. One that is empty leaves that setting as it is.
struct Grid {
  static constexpr std::size_t most_cells = 10'000;

  Vector penalties;  ///< C
  Vector gammas;     ///< the kernel's scale

  /// The ranges of LIBSVM's guide, for the settings that this learner uses: C = 2⁻⁵, 2⁻³, …, 2¹⁵, and for the RBF
  /// kernel gamma = 2⁻¹⁵, 2⁻¹³, …, 2³.
  static Grid usual(const Training& training);
  /// There is something to try, the learner uses it, and every value is allowed.
  [[nodiscard]] Result<void> check(const Training& training) const;
  [[nodiscard]] std::size_t columns() const { return std::max<std::size_t>(1, penalties.size()); }
  [[nodiscard]] std::size_t rows() const { return std::max<std::size_t>(1, gammas.size()); }
};

/// Cross-validates each cell of a grid on the same folds. Coarse cells come first, so that the picture is soon whole.
/// A part is one cell's fold, or a few of them if there are many, so that even a small grid keeps many workers busy.
class Tuning final : public DividedWork {
 public:
  struct Cell {
    std::size_t column = 0, row = 0;  ///< the places of its C and its gamma in the grid
    bool done = false;
    std::optional<double> accuracy;  ///< empty if some fold has no model
    bool converged = true;           ///< no run met its cap
  };

  /// The settings, the grid and the folds have passed their checks.
  Tuning(SharedData data, Training training, Grid grid, Indices fold_of);

  [[nodiscard]] double share_done() const;
  [[nodiscard]] const Grid& grid() const { return grid_; }
  /// In the order in which they are tried.
  [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
  [[nodiscard]] std::size_t cells_done() const { return cells_done_; }
  /// The most accurate so far. A tie goes to the smaller C, and then to the smaller gamma. Null if there is none.
  [[nodiscard]] const Cell* best() const;
  /// The best is at an end of three values or more, and the accuracy still rises towards it. So a wider grid may do
  /// better.
  [[nodiscard]] bool best_on_edge() const;
  /// These settings with that cell's values.
  [[nodiscard]] Training at(const Cell& cell, Training training) const;
  /// The first reason that a cell had for giving no accuracy.
  [[nodiscard]] const std::optional<Message>& fault() const { return fault_; }

  void describe(Archive& archive) const override;
  [[nodiscard]] Size size() const override { return folding_.size(training_); }

 private:
  /// Of one part's runs, up to the first that has no model.
  struct Count {
    std::size_t runs = 0, correct = 0;
    bool converged = true;
    std::optional<Stop> without_model;
    bool stored = false;
  };

  bool work_on(std::size_t part, Budget& budget) override;
  void drop_part() override;
  void transfer(std::size_t part, Archive& archive) override;
  bool combine(std::size_t part) override;
  /// A cell is filled in as soon as it has all of its parts, whatever cells before it have not.
  void store(std::size_t part, Count count);

  Training training_;
  Grid grid_;
  Folding folding_;
  std::vector<Cell> cells_;
  std::size_t cells_done_ = 0;
  std::size_t parts_of_cell_;
  std::vector<Count> counts_;
  Count under_way_;
  std::optional<FoldJob> job_;
  std::optional<Message> fault_;
};

}  // namespace novikoff

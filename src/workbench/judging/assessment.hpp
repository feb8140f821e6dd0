#pragma once

#include "core/classify/evaluation.hpp"

namespace novikoff {

/// A classifier on some of a scene's points: its confusion table, and each class's ROC curve.
class Assessment {
 public:
  struct Cell {
    std::size_t actual = 0, predicted = 0;

    bool operator==(const Cell&) const = default;
  };

  /// `points` are indices in `data`, rising.
  Assessment(std::shared_ptr<const Classifier> classifier, SharedData data, Indices points);

  bool advance(Budget& budget);
  [[nodiscard]] double share_done() const { return job_ ? job_->share_done() : 0; }

  /// The rest are for when it is done.
  [[nodiscard]] const ConfusionTable& confusion() const { return job_->result().confusion(); }
  /// This class against the rest. Empty unless there are points of both.
  [[nodiscard]] const std::optional<RocCurve>& roc(std::size_t c) const { return curves_[c]; }
  /// The cells off the diagonal that have points, the fullest first.
  [[nodiscard]] const std::vector<Cell>& mistakes() const { return mistakes_; }
  /// Among the scene's points.
  [[nodiscard]] Indices points_in(Cell cell) const;

 private:
  void list_mistakes();

  Indices points_;
  std::shared_ptr<const Classifier> classifier_;
  Task<SharedData> gathering_;
  std::optional<EvaluationJob> job_;
  std::optional<Task<std::optional<RocCurve>>> next_curve_;
  std::vector<std::optional<RocCurve>> curves_;
  std::vector<Cell> mistakes_;
};

}  // namespace novikoff

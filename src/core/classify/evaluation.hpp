#pragma once

#include <array>

#include "core/classify/classifier.hpp"
#include "core/numeric/budget.hpp"
#include "core/numeric/task.hpp"

namespace novikoff {

/// How often each class was taken for each.
class ConfusionTable {
 public:
  explicit ConfusionTable(std::size_t classes = 2) : classes_(classes), counts_(classes * classes) {}

  void add(std::size_t actual, std::size_t predicted) { ++counts_[actual * classes_ + predicted]; }
  [[nodiscard]] std::size_t classes() const { return classes_; }
  [[nodiscard]] std::size_t count(std::size_t actual, std::size_t predicted) const {
    return counts_[actual * classes_ + predicted];
  }
  [[nodiscard]] std::size_t of_class(std::size_t actual) const;
  [[nodiscard]] std::size_t taken_for(std::size_t predicted) const;
  [[nodiscard]] std::size_t correct() const;
  [[nodiscard]] std::size_t total() const;
  /// Each of these three is empty where it would be 0/0.
  [[nodiscard]] std::optional<double> accuracy() const;
  /// Of the points taken for this class, the share that are of it.
  [[nodiscard]] std::optional<double> precision(std::size_t c) const;
  /// Of the points of this class, the share that are taken for it.
  [[nodiscard]] std::optional<double> recall(std::size_t c) const;

 private:
  std::size_t classes_;
  Indices counts_;
};

/// The true against the false positive rate, as the threshold on a score falls.
struct RocCurve {
  /// (false, true) from (0, 0) to (1, 1), with only its corners. Points with equal scores make one slanting piece.
  std::vector<std::array<double, 2>> corners;
  double area = 0;  ///< the chance that a positive point outscores a negative one, a tie counting half

  /// Each point is a score, and whether it is positive. Empty unless there are both kinds.
  static std::optional<RocCurve> of(std::vector<std::pair<double, bool>> points);
  static Task<std::optional<RocCurve>> in_slices(std::vector<std::pair<double, bool>> points);
};

/// Decisions beside the true classes, in the order in which they were added.
class Evaluation {
 public:
  explicit Evaluation(std::size_t classes = 2) : confusion_(classes) {}

  void add(std::size_t actual, const Decision& decision) { add(actual, decision.predicted, decision.class_scores); }
  void add(std::size_t actual, std::size_t predicted, Point class_scores);
  [[nodiscard]] std::size_t size() const { return actual_.size(); }
  [[nodiscard]] const ConfusionTable& confusion() const { return confusion_; }
  [[nodiscard]] const Indices& actual() const { return actual_; }
  [[nodiscard]] const Indices& predicted() const { return predicted_; }
  /// As in `Decision`.
  [[nodiscard]] double class_score(std::size_t i, std::size_t c) const {
    return class_scores_[i * confusion_.classes() + c];
  }
  /// This class against the rest, by its own score.
  [[nodiscard]] std::optional<RocCurve> roc(std::size_t c) const;
  [[nodiscard]] Task<std::optional<RocCurve>> roc_in_slices(std::size_t c) const;
  /// The places of the points in one cell of the table.
  [[nodiscard]] Indices in_cell(std::size_t actual, std::size_t predicted) const;

 private:
  ConfusionTable confusion_;
  Indices actual_, predicted_;
  Vector class_scores_;  ///< row by row
};

/// Evaluates a classifier on some points, in slices.
class EvaluationJob {
 public:
  /// `unseen` has a value for each point, as for `Model::with_unseen`, or none.
  EvaluationJob(std::shared_ptr<const Classifier> classifier, SharedData points, Vector unseen = {})
      : classifier_(std::move(classifier)),
        points_(std::move(points)),
        unseen_(std::move(unseen)),
        evaluation_(classifier_->classes) {}

  bool advance(Budget& budget);
  [[nodiscard]] bool done() const { return evaluation_.size() == points_->size(); }
  [[nodiscard]] double share_done() const;
  /// Of the points so far.
  [[nodiscard]] const Evaluation& result() const { return evaluation_; }

 private:
  std::shared_ptr<const Classifier> classifier_;
  SharedData points_;
  Vector unseen_;
  Evaluation evaluation_;
};

}  // namespace novikoff

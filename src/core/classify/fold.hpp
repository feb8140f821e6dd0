#pragma once

#include "core/classify/classifier_job.hpp"

namespace novikoff {

/// The runs of a cross-validation: one for each fold. Leave-one-out with an SVM begins with one more, on all of the
/// points, for its bound.
struct Folding {
  SharedData data;
  Indices fold_of;
  std::size_t folds;
  bool has_bound;

  Folding(SharedData points, Indices fold_of_each, const Training& training);

  [[nodiscard]] std::size_t runs() const { return folds + (has_bound ? 1 : 0); }
  [[nodiscard]] Indices held_out(std::size_t run) const;
  [[nodiscard]] DividedWork::Size size(const Training& training) const;
};

struct FoldOutcome {
  Stop stop = Stop::running;
  std::size_t support_vectors = 0;  ///< counted only for the bound
  // Of the points that are held out, if there is a model.
  std::size_t correct = 0;
  Indices predicted;
  Vector class_scores;  ///< row by row
};

/// Empty if training that ends in this way has a model.
std::optional<Message> why_no_model(Stop stop, const Training& training);

/// One of those runs. It trains on the other folds, and then predicts its own.
class FoldJob {
 public:
  /// The budget pays for finding its points.
  FoldJob(const Folding& folding, std::size_t run, const Training& training, Budget& budget);

  bool advance(Budget& budget);
  [[nodiscard]] double share_done() const { return training_ ? training_->share_done() : (preparing_ ? 0 : 1); }
  /// Once it is done.
  [[nodiscard]] const FoldOutcome& outcome() const { return predicting_->result(); }

 private:
  SharedData data_;
  Indices held_out_;
  std::optional<Task<std::optional<ClassifierJob>>> preparing_;
  std::optional<ClassifierJob> training_;
  std::optional<Task<FoldOutcome>> predicting_;
};

}  // namespace novikoff

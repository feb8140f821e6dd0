#pragma once

#include "core/data/rescaling.hpp"
#include "workbench/run/analysis.hpp"

namespace novikoff {

/// A scene's bound beside its run, as a row of a comparison.
struct BoundSummary {
  BoundForm form = BoundForm::solving;
  std::optional<double> radius, gamma, limit;
  Progress run;

  static BoundSummary of(const Analysis& analysis, const Training& training, const Progress& run);
};

/// What a scene would come to, rescaled by the mean and the deviation of its training points.
class RescalePreview {
 public:
  /// The scene trains a perceptron on `train`, which has both classes.
  static Task<RescalePreview> of(Scene scene, SharedData train, Rescale method);

  void advance(Budget& budget);
  [[nodiscard]] bool busy() const { return analysis_ && (!trainer_ || trainer_->progress().stop == Stop::running); }

  [[nodiscard]] const Rescaling& rescaling() const { return rescaling_; }
  /// With its test points and queries moved alike; or why it cannot be.
  [[nodiscard]] const Result<Scene>& scene() const { return scene_; }
  /// No coordinate moves by more than rounding error.
  [[nodiscard]] bool changes_nothing() const { return changes_nothing_; }
  /// There must be a scene.
  [[nodiscard]] BoundSummary summary() const;

 private:
  Rescaling rescaling_;
  Result<Scene> scene_;
  bool changes_nothing_ = true;
  std::optional<Analysis> analysis_;
  std::unique_ptr<Trainer> trainer_;
};

std::string csv_of(std::span<const std::pair<const char*, BoundSummary>> rows);

}  // namespace novikoff

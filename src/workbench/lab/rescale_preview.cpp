#include "workbench/lab/rescale_preview.hpp"

#include "core/experiments/tables.hpp"
#include "workbench/document/edits.hpp"

namespace novikoff {

BoundSummary BoundSummary::of(const Analysis& analysis, const Training& training, const Progress& run) {
  BoundSummary summary{.form = analysis.form(training), .limit = analysis.limit(training), .run = run};
  if (const auto& bound = analysis.separation().bound) {
    summary.radius = bound->radius.length;
    summary.gamma = bound->gamma;
  }
  return summary;
}

RescalePreview::RescalePreview(const Scene& scene, const Dataset& train, Rescale method)
    : rescaling_(Rescaling::of(train, method)) {
  const Vector sizes = train.magnitudes();
  for (std::size_t j = 0; j < sizes.size(); ++j) {
    const bool moves = std::abs(rescaling_.shift[j]) > 1e-12 * sizes[j] || std::abs(rescaling_.scale[j] - 1) > 1e-12;
    if (moves) changes_nothing_ = false;
  }
  scene_ = changes_nothing_ ? scene : edited(scene, edit::RescaleData{rescaling_});
  if (scene_) analysis_.emplace(*scene_);
}

void RescalePreview::advance(Budget& budget) {
  if (!busy() || !analysis_->advance(budget)) return;
  if (!trainer_) {
    const Training training = fitted(scene_->training, analysis_->all_train());
    trainer_ = make_trainer(analysis_->train(), training, analysis_->separation());
  }
  trainer_->advance({}, budget);
}

BoundSummary RescalePreview::summary() const {
  return BoundSummary::of(*analysis_, scene_->training, trainer_ ? trainer_->progress() : Progress{});
}

std::string csv_of(std::span<const std::pair<const char*, BoundSummary>> rows) {
  Csv csv("data,radius,gamma,bound,mistakes,stop");
  for (const auto& [name, summary] : rows) {
    csv.cell(name).cell(summary.radius).cell(summary.gamma).cell(summary.limit);
    csv.outcome({.mistakes = summary.run.mistakes, .stop = summary.run.stop}).end_row();
  }
  return csv.text();
}

}  // namespace novikoff

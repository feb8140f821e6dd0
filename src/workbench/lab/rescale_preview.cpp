#include "workbench/lab/rescale_preview.hpp"

#include "core/data/extent.hpp"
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

Task<RescalePreview> RescalePreview::of(Scene scene, SharedData train, Rescale method) {
  RescalePreview preview;
  preview.rescaling_ = co_await rescaling_in_slices(*train, method);
  const auto& [shift, scale] = preview.rescaling_;
  const Extent extent = co_await Extent::of(*train);
  for (std::size_t j = 0; j < shift.size(); ++j) {
    const bool moves = std::abs(shift[j]) > 1e-12 * extent.largest[j] || std::abs(scale[j] - 1) > 1e-12;
    if (moves) preview.changes_nothing_ = false;
  }
  const Edit rescale = edit::RescaleData{preview.rescaling_};
  preview.scene_ = scene;
  if (!preview.changes_nothing_) preview.scene_ = co_await edited_in_slices(scene, rescale);
  if (!preview.scene_) co_return preview;
  Preparation prepared = co_await Preparation::of(*preview.scene_);
  preview.analysis_.emplace(*preview.scene_, std::move(prepared), Indices{});
  co_return preview;
}

void RescalePreview::advance(Budget& budget) {
  if (!busy() || !analysis_->advance(budget)) return;
  if (!trainer_) {
    const Training training = analysis_->fitted(scene_->training);
    trainer_ = make_trainer(analysis_->train(), training, analysis_->separation());
    budget.spend(analysis_->train()->bytes() / 8);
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

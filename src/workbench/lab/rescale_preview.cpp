#include "workbench/lab/rescale_preview.hpp"

#include "core/lab/csv.hpp"
#include "workbench/edits.hpp"

namespace novikoff {

Standing Standing::of(const Analysis& analysis, const Training& training, const Progress& run) {
  Standing standing{.form = analysis.form(training), .limit = analysis.limit(training), .run = run};
  if (const auto& bound = analysis.separation().bound) {
    standing.radius = bound->radius.length;
    standing.gamma = bound->gamma;
  }
  return standing;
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
  if (!trainer_) trainer_ = make_trainer(analysis_->train(), scene_->training, analysis_->separation());
  trainer_->advance({}, budget);
}

Standing RescalePreview::standing() const {
  return Standing::of(*analysis_, scene_->training, trainer_ ? trainer_->progress() : Progress{});
}

std::string csv_of(std::span<const std::pair<std::string_view, Standing>> rows) {
  Csv csv("data,radius,gamma,bound,mistakes,stop");
  for (const auto& [name, standing] : rows) {
    csv.cell(name).cell(standing.radius).cell(standing.gamma).cell(standing.limit);
    csv.outcome({.mistakes = standing.run.steps, .stop = standing.run.stop}).end_row();
  }
  return csv.text();
}

}  // namespace novikoff

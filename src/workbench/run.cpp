#include "workbench/run.hpp"

namespace novikoff {

Run::Run(const Scene& scene, const Analysis& analysis, const Goal& goal)
    : train_(analysis.train()),
      test_(scene.data->subset(analysis.test_points())),
      training_(scene.training),
      cap_(training_.is_svm() ? training_.smo.max_steps : epoch_cap(*train_, training_, analysis.separation())),
      timeline_(make_trainer(train_, training_, analysis.separation())) {
  read_cursor();
  timeline_.seek(goal);
}

void Run::read_cursor() {
  reading_ = Reading::of(timeline_.cursor(), *train_, training_);
  corrections_.assign_range(timeline_.cursor().corrections());
  test_confusion_ = {};
}

void Run::advance(Budget& budget) {
  // While the scout has a long way to go, the rest get a part of each slice, so that the chart grows as it runs.
  Budget part(budget.left() / 3);
  timeline_.advance(budget);
  if (timeline_.cursor().progress() != progress()) read_cursor();

  Budget& rest = timeline_.busy() ? part : budget;
  while (test_confusion_.total() < test_.size() && !rest.spent()) {
    const std::size_t i = test_confusion_.total();
    test_confusion_.count(test_.label(i), model().score(test_.point(i)));
    rest.spend(model().cost());
  }
  if (!timeline_.seeking()) recent_.advance(timeline_, rest);
  curve_.advance(timeline_, *train_, training_, rest);
}

bool Run::busy() const {
  return timeline_.busy() || timeline_.cursor().progress() != progress() || test_confusion_.total() < test_.size() ||
         recent_.busy(timeline_) || curve_.busy(timeline_);
}

std::optional<Confusion> Run::test_confusion() const {
  if (test_.empty() || test_confusion_.total() < test_.size()) return std::nullopt;
  return test_confusion_;
}

double Run::share_of_cap() const {
  const Progress& reached = timeline_.frontier();
  return static_cast<double>(training_.is_svm() ? reached.steps : reached.epochs) / static_cast<double>(cap_);
}

}  // namespace novikoff

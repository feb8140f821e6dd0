#include "workbench/lab/laboratory.hpp"

#include <algorithm>

#include "core/learn/caps.hpp"

namespace novikoff {
namespace {

/// Experiments on the order must outlive the loading of one of their own runs.
bool differ_only_in_order(const Scene& a, const Scene& b) {
  const std::size_t features = a.training.feature_map.dimensions(a.data->features());
  return a.same_points(b) && a.problem == b.problem &&
         shuffled(a.training, features, 0) == shuffled(b.training, features, 0);
}

/// Those of the problem that is shown, as the learner would get them. Null if none is held out.
SharedData test_points_of(const Laboratory::Subject& subject) {
  const Indices& held_out = subject.analysis.test_points();
  if (held_out.empty()) return nullptr;
  const SharedData points = subject.analysis.problem().points(share(subject.scene.data->subset(held_out)));
  return subject.analysis.feature_map().applied(points);
}

Task<std::vector<RescalePreview>> previews_of(Scene scene, SharedData train) {
  std::vector<RescalePreview> previews;
  for (const Rescale method : {Rescale::centre, Rescale::standardise})
    previews.push_back(co_await RescalePreview::of(scene, train, method));
  co_return previews;
}

}  // namespace

bool Laboratory::Subject::ready() const {
  return run != nullptr && scene.training.learner().theorem == Theorem::novikoff &&
         analysis.form(scene.training) != BoundForm::needs_points && run->timeline().frontier().stop != Stop::range;
}

Result<void> Laboratory::apply(const lab::Command& command, const Subject& subject) {
  if (const auto* action = std::get_if<lab::Action>(&command)) return act(*action, subject);
  if (const auto* watch = std::get_if<lab::Watch>(&command)) watching_ = *watch;
  if (const auto* run = std::get_if<lab::RunSweep>(&command)) {
    for (auto& sweep : sweeps_) {
      if (sweep.running()) sweep.drop();
    }
    sweeps_[std::to_underlying(run->swept)].start(Sweep({.swept = run->swept}));
  }
  return {};
}

Result<void> Laboratory::act(lab::Action action, const Subject& subject) {
  using enum lab::Action;
  if (action == shuffle) {
    if (!subject.ready()) return fail(ErrorCode::data, "Shuffles need a perceptron, and points of both classes.");
    const SharedData& points = subject.analysis.train();
    shuffles_.start({points, subject.fitted,
                     shuffle_cap(*points, subject.fitted, subject.analysis.separation(), Shuffles::default_runs,
                                 subject.analysis.test_points().size()),
                     Shuffles::default_runs, test_points_of(subject)});
  }
  if (action == attack) {
    if (!subject.has_bound()) return fail(ErrorCode::data, "There is no bound to attack.");
    orders_.start({*subject.analysis.proof(subject.scene.training), subject.fitted, {}});
  }
  if (action == cancel_shuffles) shuffles_.cancel();
  if (action == cancel_attack) orders_.cancel();
  if (action == cancel_sweep) std::ranges::for_each(sweeps_, &Experiment<Sweep>::cancel);
  return {};
}

void Laboratory::cancel() {
  shuffles_.cancel();
  orders_.cancel();
  std::ranges::for_each(sweeps_, &Experiment<Sweep>::cancel);
}

void Laboratory::follow(const Scene& before, const Scene& scene) {
  const bool rescaled = scene.data != before.data && std::ranges::any_of(previews_, [&](const RescalePreview& preview) {
                          return preview.scene() && *preview.scene() == scene;
                        });
  before_rescaling_ = rescaled ? latest_ : std::optional<BoundSummary>();
  making_previews_.reset();
  previews_.clear();
  proof_log_.reset();
  if (differ_only_in_order(before, scene)) return;
  shuffles_.drop();
  orders_.drop();
}

bool Laboratory::proof_pending(const Subject& subject) const {
  if (!watching_.proof || !subject.has_proof()) return false;
  const Timeline& timeline = subject.run->timeline();
  return !proof_log_ || !proof_log_->reached(timeline.explored() ? Goal::never : timeline.frontier().steps);
}

bool Laboratory::previews_pending(const Subject& subject) const {
  return watching_.rescaling && subject.ready() &&
         (previews_.empty() || std::ranges::any_of(previews_, &RescalePreview::busy));
}

void Laboratory::advance(const Subject& subject, Budget& budget) {
  const auto& [scene, analysis, run, fitted] = subject;
  if (run) latest_ = BoundSummary::of(analysis, scene.training, run->timeline().frontier());
  if (proof_pending(subject)) {
    if (!proof_log_) {
      proof_log_.emplace(*analysis.proof(scene.training),
                         make_trainer(analysis.train(), fitted, analysis.separation()));
    }
    proof_log_->advance(budget, run->timeline().explored() ? Goal::never : run->timeline().frontier().steps);
  }
  if (previews_pending(subject)) {
    if (previews_.empty()) {
      if (!making_previews_) making_previews_ = previews_of(scene, analysis.points());
      if (making_previews_->advance(budget)) previews_ = (*std::exchange(making_previews_, std::nullopt)).result();
    }
    // Each gets a share, since the first may run for a long time.
    const auto running = std::ranges::count_if(previews_, &RescalePreview::busy);
    const std::int64_t share = budget.left() / std::max<std::int64_t>(running, 1);
    for (RescalePreview& preview : previews_) {
      Budget part(share);
      preview.advance(part);
      budget.spend(static_cast<std::uint64_t>(share - part.left()));
    }
  }
  for (auto& sweep : sweeps_) sweep.advance(budget);
  orders_.advance(budget);
  shuffles_.advance(budget);
}

bool Laboratory::busy(const Subject& subject) const {
  return proof_pending(subject) || previews_pending(subject) || shuffles_.running() || orders_.running() ||
         std::ranges::any_of(sweeps_, &Experiment<Sweep>::running);
}

}  // namespace novikoff

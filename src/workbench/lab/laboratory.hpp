#pragma once

#include "core/experiments/all_orders.hpp"
#include "core/experiments/sweep.hpp"
#include "workbench/lab/experiment.hpp"
#include "workbench/lab/rescale_preview.hpp"
#include "workbench/run/run.hpp"

namespace novikoff {

namespace lab {

/// What is kept up to date with the scene, while someone is looking.
struct Watch {
  bool proof = false, rescaling = false;
  bool assessment = false, validation = false, penalties = false;    ///< of `Judging`
  bool repeat = false, step_curves = false, learning_curve = false;  ///< of `Generalisation`

  bool operator==(const Watch&) const = default;
};
enum class Action : std::uint8_t {
  shuffle,
  cancel_shuffles,
  attack,
  cancel_attack,
  cancel_sweep,
  // These are for `Judging`, where work that was cancelled goes on from where it was.
  assess,
  cancel_assessment,
  validate,
  cancel_validation,
  tune,
  cancel_tuning,
  chart_penalties,
  cancel_penalties,
  // And these for whichever of `Generalisation`'s experiments is watched.
  resume_trials,
  cancel_trials,
};
/// Takes the place of any other sweep that is running.
struct RunSweep {
  Swept swept;
};

using Command = std::variant<Watch, Action, RunSweep>;

}  // namespace lab

/// The bound laboratory's experiments. Each result is dropped as soon as the scene is no longer the one it describes.
class Laboratory {
 public:
  /// The workbench as it is now.
  struct Subject {
    const Scene& scene;
    const Analysis& analysis;
    const Run* run;
    const Training& fitted;

    /// A perceptron, on both classes, that can run.
    [[nodiscard]] bool ready() const;
    [[nodiscard]] bool has_bound() const { return ready() && analysis.separation().bound; }
    /// Some form of the theorem is in force.
    [[nodiscard]] bool has_proof() const { return has_bound() || (ready() && analysis.soft_bound_for(scene.training)); }
  };

  Result<void> apply(const lab::Command& command, const Subject& subject);
  /// Every experiment that is running.
  void cancel();
  /// The training points or the settings are no longer those of `before`.
  void follow(const Scene& before, const Scene& scene);
  void advance(const Subject& subject, Budget& budget);
  [[nodiscard]] bool busy(const Subject& subject) const;

  [[nodiscard]] lab::Watch watching() const { return watching_; }
  /// As far as the run's outcome is known.
  [[nodiscard]] const std::optional<ProofLog>& proof_log() const { return proof_log_; }
  [[nodiscard]] const Experiment<Shuffles>& shuffles() const { return shuffles_; }
  [[nodiscard]] const Experiment<AllOrders>& orders() const { return orders_; }
  [[nodiscard]] const Experiment<Sweep>& sweep(Swept swept) const { return sweeps_[std::to_underlying(swept)]; }
  /// One for each `Rescale`, or none.
  [[nodiscard]] const std::vector<RescalePreview>& previews() const { return previews_; }
  /// If the latest change to the scene was to take one of those previews: how things stood until then.
  [[nodiscard]] const std::optional<BoundSummary>& before_rescaling() const { return before_rescaling_; }

 private:
  Result<void> act(lab::Action action, const Subject& subject);
  [[nodiscard]] bool proof_pending(const Subject& subject) const;
  [[nodiscard]] bool previews_pending(const Subject& subject) const;

  lab::Watch watching_;
  std::optional<ProofLog> proof_log_;
  Experiment<Shuffles> shuffles_;
  Experiment<AllOrders> orders_;
  std::array<Experiment<Sweep>, swept_names.size()> sweeps_;
  std::optional<Task<std::vector<RescalePreview>>> making_previews_;
  std::vector<RescalePreview> previews_;
  BoundSummary latest_;
  std::optional<BoundSummary> before_rescaling_;
};

}  // namespace novikoff

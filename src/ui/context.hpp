#pragma once

#include "ui/kit/text.hpp"
#include "ui/permissions.hpp"
#include "ui/screen.hpp"

namespace novikoff::ui {

using Outbox = std::vector<Command>;

/// What a panel gets: the workbench to read, the screen to change, and a way to send commands. Commands take effect
/// after the frame, so nothing that a panel is reading changes under it.
struct Context {
  const Workbench& bench;
  Screen& screen;
  Outbox& outbox;
  RunId run_id = RunId::main;

  void send(Command command) const { outbox.push_back(std::move(command)); }
  /// The same, about the pinned run, which must be open.
  [[nodiscard]] Context pinned() const { return {bench, screen, outbox, RunId::pinned}; }

  [[nodiscard]] bool permits(const Command& command) const {
    return ui::permits(screen.host.parts, bench.scene(), command);
  }
  [[nodiscard]] bool shows(Part part) const { return screen.host.parts.has(part); }
  [[nodiscard]] bool shows(const Setting& setting) const {
    return screen.host.parts.has(setting) && setting.is_offered(training());
  }
  [[nodiscard]] bool allows(PointEdit edit) const { return screen.host.parts.allows(edit); }
  [[nodiscard]] bool presenting() const { return screen.appearance.presenting; }
  [[nodiscard]] bool practising() const { return screen.homework.practice.has_value(); }
  /// In practice a click chooses a point, and must not change the problem. Its table still can.
  [[nodiscard]] bool allows_on_plot(PointEdit edit) const { return allows(edit) && !practising(); }
  [[nodiscard]] bool takes_files() const { return permits(edit::ReplaceData{}); }
  /// These are of the run that is named above.
  [[nodiscard]] const Player& player() const { return bench.player(run_id); }
  [[nodiscard]] const Scene& scene() const { return player().scene(); }
  [[nodiscard]] const Training& training() const { return scene().training; }
  [[nodiscard]] const Learner& learner() const { return training().learner(); }
  [[nodiscard]] const Analysis& analysis() const { return player().analysis(); }
  /// With the scaling, gamma and the class weights worked out. Read numbers from these, and make edits from the others.
  [[nodiscard]] const Training& fitted() const { return player().fitted(); }
  /// The formulas, and then the scaling.
  [[nodiscard]] const FeatureMap& feature_map() const { return fitted().feature_map; }
  /// After the feature map.
  [[nodiscard]] const Dataset& train() const { return *analysis().train(); }
  /// It is hidden while the student practises, so that no panel can give the outcome away.
  [[nodiscard]] const Run* run() const { return practising() ? nullptr : player().run(); }
  /// There is no run yet, but there will be.
  [[nodiscard]] bool solving() const {
    return !practising() && run() == nullptr && analysis().form(training()) != BoundForm::needs_points;
  }
  /// There is a run, and it has a model to show: a hard margin may not exist.
  [[nodiscard]] bool has_model() const { return run() != nullptr && run()->progress().stop != Stop::not_separable; }
  /// f(x) at a point with the scene's features. There must be a model.
  [[nodiscard]] double score(Point x) const { return run()->model().score(feature_map()(x)); }

  /// What to write this step's numbers with. Null for decimals.
  [[nodiscard]] const ExactForms* exact_forms() const {
    return run_id == RunId::main && run() != nullptr ? screen.homework.forms_at(run()->progress().steps) : nullptr;
  }

  /// No step has been taken from w = 0, so there is no boundary, and nothing yet to count.
  [[nodiscard]] bool before_first_step() const {
    const bool from_zero = !training().has_start() || training().perceptron.start == Start::zero;
    return run() != nullptr && run()->progress().steps == 0 && run()->progress().visits == 0 && from_zero;
  }
  /// The user chooses each point that the learner visits.
  [[nodiscard]] bool picking() const {
    return run_id == RunId::main && !practising() && learner().online() && training().perceptron.order == Order::manual;
  }
  /// A symbol with the number that a training point has on screen: x₃.
  [[nodiscard]] std::string named(std::string_view symbol, std::size_t train_index) const {
    return indexed(symbol, analysis().scene_index(train_index));
  }
  /// The one selected point, among the training points.
  [[nodiscard]] std::optional<std::size_t> selected() const {
    return screen.editing.only_selected().and_then([&](std::size_t i) { return analysis().train_index(i); });
  }
  void select(std::optional<std::size_t> train_index) const {
    if (train_index) screen.editing.selection = {analysis().scene_index(*train_index)};
  }
};

}  // namespace novikoff::ui

#include "ui/spaces/obstacles.hpp"

#include "ui/panels/panels.hpp"
#include "ui/plot/model_form.hpp"
#include "ui/spaces/spaces.hpp"
#include "workbench/document/presets.hpp"

namespace novikoff::ui {
namespace {

Obstacle with_first_example(std::string why) {
  return {std::move(why), "Open Example 2.1", {edit::LoadPreset{std::string(first_preset)}}};
}

Obstacle with_three_points(std::string why) {
  const Training by_smo{.algorithm = Algorithm::smo, .smo = {.penalty = hard_margin}};
  return {
      std::move(why), "Open Example 7.2, by SMO", {edit::LoadPreset{"li-hang-7-1"}, edit::SetTraining{by_smo}, Seek{}}};
}

/// With a bias, the hinge, and one C for every point.
Training with_standard_svm(Training training) {
  training.smo.bias = true;
  training.smo.loss = Loss::hinge;
  training.smo.weighting = Weighting::equal;
  training.smo.typed_weights.clear();
  return training;
}

/// The dual's two pictures are of Σαy = 0 and a square box.
std::optional<Obstacle> obstacle_of_variant(const Context& ui, Goal position) {
  const SmoOptions svm = ui.training().svm_in_use();
  if (svm.standard()) return std::nullopt;
  const char* why = "With class weights, each class has its own limit on α. This picture has one C for all.";
  if (svm.loss != Loss::hinge)
    why = "With the squared hinge, α has no upper limit and the dual has another term. This picture is of the hinge.";
  if (!svm.bias)
    why =
        "Without a bias, Σαy need not be 0, so each multiplier is free by itself. This picture needs that constraint.";
  return Obstacle{
      phrase(why), "Use the textbook's SVM", {edit::SetTraining{with_standard_svm(ui.training())}, Seek{position}}};
}

Obstacle with_smo(const Context& ui, std::string why, Goal position) {
  Training training = with_standard_svm(ui.training());
  training.kernel = training.kernel_in_use();
  training.multiclass = training.strategy();
  training.algorithm = Algorithm::smo;
  if (ui.learner().exact() && ui.analysis().linear().svm) training.smo.penalty = hard_margin;
  return {std::move(why), "Switch to SMO", {edit::SetTraining{training}, Seek{position}}};
}

Obstacle with_perceptron(const Context& ui, const char* why) {
  return {phrase(why), "Switch to the perceptron", {edit::SetTraining{as_perceptron(ui.training())}}};
}

std::string needs_both_classes() { return phrase("This picture needs points of both classes."); }

}  // namespace

/// x̂ and ŵ can be drawn where they have two coordinates or three.
std::optional<Obstacle> obstacle_to_lifting(const Context& ui) {
  Training changed = ui.training();
  const std::size_t dimensions = augmented_dimensions(ui);
  if (ui.train().empty()) return with_first_example(needs_both_classes());
  if (dimensions == 1) {
    (changed.is_svm() ? changed.smo.bias : changed.perceptron.bias) = true;
    return Obstacle{phrase("With one feature and no bias, this space is only a line."),
                    "Learn a bias b",
                    {edit::SetTraining{changed}}};
  }
  const std::string too_many = phrase("Here this space has {} dimensions, and a picture can show three.", dimensions);
  if (dimensions > 3 && ui.scene().data->features() > 2) return with_first_example(too_many);
  if (dimensions > 3) {
    changed.feature_map = {};
    changed.kernel.type = KernelType::linear;
    return Obstacle{too_many, "Use the features as they are", {edit::SetTraining{changed}}};
  }
  if (changed.kernel_in_use().linear()) return std::nullopt;
  return Obstacle{phrase("With a kernel, the weights lie in its feature space and are never written down."),
                  "Use the linear kernel",
                  {edit::ChooseKernel{KernelType::linear}}};
}

std::optional<Obstacle> obstacle_to_weights(const Context& ui) {
  std::optional<Obstacle> obstacle = obstacle_to_lifting(ui);
  if (!obstacle || augmented_dimensions(ui) == 1 || obstacle_to_proof(ui)) return obstacle;
  return Obstacle{.why = obstacle->why, .remedy = "See it in the proof's plane", .instead = Space::proof};
}

std::optional<Obstacle> obstacle_to_proof(const Context& ui) {
  if (!ui.train().has_both_classes()) return with_first_example(needs_both_classes());
  if (ui.learner().theorem != Theorem::novikoff) {
    return with_perceptron(ui,
                           ui.learner().theorem == Theorem::none
                               ? ui.learner().why_no_theorem
                               : "This is a picture of Novikoff's proof, and this learner has a theorem of its own.");
  }
  if (ui.solving() || ui.bench.subject().has_proof()) return std::nullopt;
  return with_first_example(phrase("No form of the theorem holds for this run, so there is no u to measure along."));
}

std::optional<Obstacle> obstacle_to_features(const Context& ui) {
  const std::size_t features = ui.scene().data->features();
  const bool lifted = !weights_in_x(ui);
  if (ui.train().empty() || (features > 2 && !(lifted && has_drawable_features(ui)))) {
    const Training on_bowl{.algorithm = Algorithm::hard_margin_svm, .feature_map = usual_lift(2)};
    return Obstacle{ui.train().empty()
                        ? needs_both_classes()
                        : phrase("With more than two features, this picture needs two formulas or three."),
                    "Open the circles, lifted onto a bowl",
                    {edit::LoadPreset{"circles"}, edit::SetTraining{on_bowl}}};
  }
  if (lifted && weighs_each_class(ui) && !has_drawable_features(ui))
    return with_perceptron(
        ui, "Each class has its own score, so there is no one surface f(x). Two formulas or three can be drawn.");
  if (lifted) return std::nullopt;
  Training training = ui.training();
  training.feature_map = usual_lift(features);
  return Obstacle{
      phrase("The learner has neither a kernel nor formulas for φ, so its feature space is the plot itself."),
      "Lift the points",
      {edit::SetTraining{training}, Seek{}}};
}

std::optional<Obstacle> obstacle_to_dual(const Context& ui) {
  if (!ui.train().has_both_classes()) return with_three_points(needs_both_classes());
  if (ui.train().size() != 3) {
    return with_three_points(
        phrase("Three points leave two free multipliers, which can be drawn. These {} points leave {}.",
               ui.train().size(), ui.train().size() - 1));
  }
  if (ui.learner().maximises_margin) return obstacle_of_variant(ui, {});
  return with_smo(ui, phrase("This is a picture of the SVM's dual, and the learner is not an SVM."), {});
}

std::optional<Obstacle> obstacle_to_pair(const Context& ui) {
  if (!ui.train().has_both_classes()) return with_three_points(needs_both_classes());
  if (ui.learner().step != StepKind::pair)
    return with_smo(ui, phrase("Only SMO changes two multipliers at a time."), {.steps = 1});
  if (auto variant = obstacle_of_variant(ui, {.steps = 1})) return variant;
  if (ui.solving() || std::holds_alternative<PairStep>(ui.run()->metrics().snapshot.step)) return std::nullopt;
  if (ui.run()->progress().stop != Stop::running)
    return with_three_points(phrase("SMO takes no step on these points."));
  return Obstacle{phrase("SMO has not yet chosen a pair."), "Take the first step", {Action::step}};
}

std::optional<Obstacle> obstacle_to_scatter(const Context& ui) {
  const std::size_t features = ui.scene().data->features();
  if (features == 3 && !ui.train().empty()) return std::nullopt;
  return Obstacle{ui.train().empty()
                      ? needs_both_classes()
                      : phrase("This picture is for three features, and these points have {}.", features),
                  "Open the irises, in three features",
                  {edit::LoadPreset{"iris-three-features"}, Seek{}}};
}

std::optional<Obstacle> obstacle_to_scores(const Context& ui) {
  if (ui.train().has_both_classes()) return std::nullopt;
  return with_first_example(needs_both_classes());
}

}  // namespace novikoff::ui

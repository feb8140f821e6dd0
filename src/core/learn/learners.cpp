#include "core/learn/learners.hpp"

#include <algorithm>
#include <ranges>

#include "core/learn/online/dual_trainer.hpp"
#include "core/learn/online/linear_dual_trainer.hpp"
#include "core/learn/online/multiclass_trainer.hpp"
#include "core/learn/online/primal_trainer.hpp"
#include "core/learn/online/rules/adaline.hpp"
#include "core/learn/online/rules/margin_perceptron.hpp"
#include "core/learn/online/rules/passive_aggressive.hpp"
#include "core/learn/online/rules/pegasos.hpp"
#include "core/learn/soft_margin/direct_svm.hpp"
#include "core/learn/svm/make_smo.hpp"
#include "core/learn/svm/support_search.hpp"
#include "core/learn/training.hpp"

namespace novikoff {
namespace {

template <UpdateRule Rule, Keep Kept = Keep::last>
std::unique_ptr<Trainer> primal(SharedData data, const Training& training, const Separation& /*known*/) {
  return std::make_unique<PrimalTrainer<Rule>>(std::move(data), training.perceptron, Kept);
}

std::unique_ptr<Trainer> dual(SharedData data, const Training& training, const Separation& known) {
  if (!LinearDualTrainer::suits(*data, training.kernel, training.perceptron.order))
    return std::make_unique<DualTrainer>(std::move(data), training.perceptron, training.kernel);
  Training plain = training;
  plain.perceptron.start = Start::zero;
  plain.perceptron.rate = 1;
  return std::make_unique<LinearDualTrainer>(data, primal<PerceptronRule>(data, plain, known), training.kernel,
                                             training.perceptron.rate);
}

/// The weights themselves while the kernel is linear, and otherwise their dual form.
template <Keep Kept>
std::unique_ptr<Trainer> primal_or_dual(SharedData data, const Training& training, const Separation& known) {
  if (training.kernel_in_use().linear()) return primal<PerceptronRule, Kept>(std::move(data), training, known);
  return std::make_unique<DualTrainer>(std::move(data), training.perceptron, training.kernel, Kept);
}

template <UpdateRule Rule>
std::unique_ptr<Trainer> from_zero(SharedData data, const Training& training, Rule rule) {
  PerceptronOptions options = training.perceptron;
  options.start = Start::zero;
  options.rate = training.rate_in_use();
  return std::make_unique<PrimalTrainer<Rule>>(std::move(data), options, Keep::last, rule);
}

std::unique_ptr<Trainer> margin_perceptron(SharedData data, const Training& training, const Separation& /*known*/) {
  return from_zero(std::move(data), training, MarginPerceptronRule{training.perceptron.threshold});
}

std::unique_ptr<Trainer> passive_aggressive(SharedData data, const Training& training, const Separation& /*known*/) {
  return from_zero(std::move(data), training, PassiveAggressiveRule{training.smo.penalty, training.perceptron.bias});
}

std::unique_ptr<Trainer> pegasos(SharedData data, const Training& training, const Separation& /*known*/) {
  const PegasosRule rule{training.smo.penalty * static_cast<double>(data->size())};
  return from_zero(std::move(data), training, rule);
}

std::unique_ptr<Trainer> multiclass(SharedData data, const Training& training, const Separation& /*known*/) {
  return std::make_unique<MulticlassTrainer>(std::move(data), training.perceptron);
}

std::unique_ptr<Trainer> support_search(SharedData data, const Training& training, const Separation& known) {
  return std::make_unique<SupportSearch>(std::move(data), known.svm, training.smo.bias);
}

std::unique_ptr<Trainer> smo(SharedData data, const Training& training, const Separation& known) {
  return make_smo(std::move(data), training, known, ShrinkingSmo::Watched::yes);
}

std::unique_ptr<Trainer> direct_svm(SharedData data, const Training& training, const Separation& known) {
  return std::make_unique<DirectSvm>(std::move(data), training.svm_in_use(), known);
}

constexpr const char* svm_has_no_mistakes = "The bound counts a perceptron's mistakes, and an SVM makes none to count.";

constexpr const char* perceptrons = "Perceptrons";
constexpr const char* for_overlap = "When no line separates";
constexpr const char* towards_margin = "Towards a wide margin";
constexpr const char* machines = "Support vector machines";

/// A new learner goes at the end, since the first rows are those of `Algorithm`.
constexpr std::array table{
    Learner{.id = "perceptron",
            .name = "Perceptron",
            .help = "On each mistake: w ← w + ηyx, b ← b + ηy.",
            .purpose = "Finds a line, if there is one",
            .group = perceptrons,
            .theorem = Theorem::novikoff,
            .rule = &PerceptronRule::text,
            .make = primal<PerceptronRule>},
    Learner{.id = "dual",
            .method = "dualPerceptron",
            .name = "Dual perceptron",
            .help = "The same run, counted in α and scored from the Gram matrix. It takes kernels.",
            .purpose = "The same in α, with kernels",
            .group = perceptrons,
            .settings = "rate maxEpochs bias order firstPoint seed kernel featureMap scale multiclass",
            .theorem = Theorem::novikoff,
            .step = StepKind::dual_update,
            .tabs = "steps alpha gram margins losses predict",
            .rule = &PerceptronRule::text,
            .make = dual},
    Learner{.id = "pocket",
            .name = "Pocket perceptron",
            .help = "Keeps the weights with the fewest errors so far.",
            .purpose = "Keeps the best weights",
            .group = for_overlap,
            .theorem = Theorem::novikoff,
            .kept = {.name = "Pocket", .chart_key = "pocket {}", .has_step = true},
            .rule = &PerceptronRule::text,
            .make = primal<PerceptronRule, Keep::pocket>},
    Learner{.id = "averaged",
            .name = "Averaged perceptron",
            .help = "Predicts with the mean of the weights after every visit. It takes kernels.",
            .purpose = "Takes the mean of the weights",
            .group = for_overlap,
            .settings = "rate maxEpochs bias order firstPoint seed start kernel featureMap scale multiclass",
            .theorem = Theorem::novikoff,
            .kept = {.name = "Mean", .chart_key = "mean {}"},
            .rule = &PerceptronRule::text,
            .make = primal_or_dual<Keep::average>},
    Learner{.id = "svm",
            .method = "maxMargin",
            .name = "Hard-margin SVM",
            .help = "The widest band, solved exactly.",
            .purpose = "The widest band, exactly",
            .group = machines,
            .settings = "bias featureMap scale multiclass",
            .why_no_theorem = svm_has_no_mistakes,
            .maximises_margin = true,
            .step = StepKind::admission,
            .charts = Charts::primal_and_dual,
            .tabs = "support kkt steps margins losses predict",
            .problem = "min ½‖w‖² subject to y(w·x + b) ≥ 1 for every point.",
            .make = support_search},
    Learner{.id = "smo",
            .name = "SVM by SMO",
            .help = "Two multipliers at a time. It takes soft margins and kernels.",
            .purpose = "Step by step, with kernels",
            .group = machines,
            .settings = "C loss classWeights bias kernel tolerance maxSteps featureMap scale multiclass",
            .why_no_theorem = svm_has_no_mistakes,
            .maximises_margin = true,
            .step = StepKind::pair,
            .charts = Charts::primal_and_dual,
            .tabs = "support kkt steps margins losses predict",
            .make = smo},
    Learner{
        .id = "adaline",
        .name = "Adaline",
        .help = "At every visit: w ← w + η(y − f(x))x. It needs a small rate η.",
        .purpose = "Fits the labels by least squares",
        .group = for_overlap,
        .why_no_theorem = "No theorem limits Adaline's mistakes: it fits the scores to the labels by least squares.",
        .rule = &AdalineRule::text,
        .make = primal<AdalineRule>},
    Learner{.id = "soft-svm",
            .method = "softMargin",
            .name = "Soft-margin SVM",
            .help = "The best plane at a price of C for slack, solved directly. It suits data that is not separable.",
            .purpose = "Allows slack, at a price",
            .group = machines,
            .settings = "C loss classWeights bias featureMap scale multiclass",
            .why_no_theorem = svm_has_no_mistakes,
            .maximises_margin = true,
            .step = StepKind::solution,
            .charts = Charts::primal_and_dual,
            .tabs = "support kkt margins losses predict",
            .make = direct_svm},
    Learner{.id = "voted",
            .name = "Voted perceptron",
            .help = "Every set of weights votes, once for each visit that it lasted. It takes kernels.",
            .purpose = "Lets all of the weights vote",
            .group = for_overlap,
            .settings = "rate maxEpochs bias order firstPoint seed start kernel featureMap scale multiclass",
            .theorem = Theorem::novikoff,
            .tabs = "steps predict",
            .kept = {.name = "Vote", .chart_key = "vote {}", .votes = true},
            .rule = &PerceptronRule::text,
            .make = primal_or_dual<Keep::vote>},
    Learner{.id = "margin-perceptron",
            .method = "marginPerceptron",
            .name = "Margin perceptron",
            .help = "Updates whenever y·f(x) ≤ θ, so the line ends clear of the points.",
            .purpose = "Keeps its distance from the points",
            .group = towards_margin,
            .settings = "threshold rate maxEpochs bias order firstPoint seed featureMap scale multiclass",
            .theorem = Theorem::margin,
            .tabs = "steps threshold margins losses predict",
            .rule = &MarginPerceptronRule::text,
            .make = margin_perceptron},
    Learner{.id = "passive-aggressive",
            .method = "passiveAggressive",
            .name = "Passive-aggressive",
            .help = "Whenever y·f(x) < 1, it makes the least change that brings it to 1. C limits that step.",
            .purpose = "Steps just far enough",
            .group = towards_margin,
            .settings = "C maxEpochs bias order firstPoint seed featureMap scale multiclass",
            .theorem = Theorem::passive_aggressive,
            .rule = &PassiveAggressiveRule::text,
            .make = passive_aggressive},
    Learner{.id = "pegasos",
            .name = "Pegasos",
            .help = "Descends the soft margin's objective one point at a time, by steps of 1/(λt) with λ = 1/(CN).",
            .purpose = "Nears the SVM, a point at a time",
            .group = towards_margin,
            .settings = "C maxEpochs bias order firstPoint seed featureMap scale multiclass",
            .why_no_theorem = "No theorem limits Pegasos's mistakes: it nears the optimum of the soft margin.",
            .charts = Charts::objective_and_errors,
            .problem = "min ½‖w‖² + C Σ max(0, 1 − y·f(x))",
            .rule = &PegasosRule::text,
            .make = pegasos},
    Learner{.id = "multiclass-perceptron",
            .method = "multiclassPerceptron",
            .name = "Multi-class perceptron",
            .help = "Each class has its own weights, and the largest score wins.",
            .purpose = "All of the classes at once",
            .group = perceptrons,
            .settings = "rate maxEpochs bias order firstPoint seed featureMap scale",
            .theorem = Theorem::multiclass,
            .step = StepKind::class_update,
            .tabs = "steps predict",
            .rule = &MulticlassTrainer::text,
            .make = multiclass},
};

}  // namespace

std::span<const Learner> learners() { return table; }

const char* Learner::why_out_of_range(const Progress& end) const {
  if (online() && rule->diverged != nullptr && end.visits > 0) return rule->diverged;
  return "Stopped: the numbers are too large or too small for doubles. Rescale the data, or change the settings.";
}

bool lists(std::string_view words, std::string_view word) {
  return std::ranges::any_of(std::views::split(words, ' '), [&](auto each) { return std::string_view(each) == word; });
}

}  // namespace novikoff

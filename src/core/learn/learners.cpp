#include "core/learn/learners.hpp"

#include <algorithm>
#include <ranges>

#include "core/learn/online/dual_trainer.hpp"
#include "core/learn/online/primal_trainer.hpp"
#include "core/learn/online/rules/adaline.hpp"
#include "core/learn/online/rules/perceptron.hpp"
#include "core/learn/soft_margin/direct_svm.hpp"
#include "core/learn/svm/smo.hpp"
#include "core/learn/svm/support_search.hpp"
#include "core/learn/training.hpp"

namespace novikoff {
namespace {

template <UpdateRule Rule, Keep Kept = Keep::last>
std::unique_ptr<Trainer> primal(SharedData data, const Training& training, const Separation& /*known*/) {
  return std::make_unique<PrimalTrainer<Rule>>(std::move(data), training.perceptron, Kept);
}

std::unique_ptr<Trainer> dual(SharedData data, const Training& training, const Separation& /*known*/) {
  return std::make_unique<DualTrainer>(std::move(data), training.perceptron, training.kernel);
}

std::unique_ptr<Trainer> support_search(SharedData data, const Training& training, const Separation& known) {
  return std::make_unique<SupportSearch>(std::move(data), known.svm, training.smo.bias);
}

std::unique_ptr<Trainer> smo(SharedData data, const Training& training, const Separation& known) {
  SmoOptions options = training.svm_in_use();
  options.max_steps = step_cap(*data, training);
  auto trainer = std::make_unique<Smo>(std::move(data), options, training.kernel_in_use());
  const auto& witness = known.witness;
  const bool overlap =
      witness && !(witness->through_origin && options.bias) && (!witness->undecided || training.kernel.linear());
  if (options.penalty == hard_margin && overlap) trainer->refuse();
  return trainer;
}

std::unique_ptr<Trainer> direct_svm(SharedData data, const Training& training, const Separation& known) {
  return std::make_unique<DirectSvm>(std::move(data), training.svm_in_use(), known);
}

constexpr const char* svm_has_no_mistakes = "The bound counts a perceptron's mistakes, and an SVM makes none to count.";

/// A new learner goes at the end, since the first rows are those of `Algorithm`.
constexpr std::array table{
    Learner{.id = "perceptron",
            .name = "Perceptron",
            .help = "On each mistake: w ← w + ηyx, b ← b + ηy.",
            .group = "Perceptrons",
            .theorem = Theorem::novikoff,
            .rule = &PerceptronRule::text,
            .make = primal<PerceptronRule>},
    Learner{.id = "dual",
            .method = "dualPerceptron",
            .name = "Dual perceptron",
            .help = "The same run, counted in α and scored from the Gram matrix. It takes kernels.",
            .settings = "rate maxEpochs bias order seed kernel featureMap scale multiclass",
            .theorem = Theorem::novikoff,
            .step = StepKind::dual_update,
            .tabs = "steps alpha gram margins predict",
            .rule = &PerceptronRule::text,
            .make = dual},
    Learner{.id = "pocket",
            .name = "Pocket perceptron",
            .help = "Keeps the weights with the fewest errors so far.",
            .theorem = Theorem::novikoff,
            .kept = {.name = "Pocket", .chart_key = "pocket {}", .has_step = true},
            .rule = &PerceptronRule::text,
            .make = primal<PerceptronRule, Keep::pocket>},
    Learner{.id = "averaged",
            .name = "Averaged perceptron",
            .help = "Predicts with the mean of the weights after every visit.",
            .theorem = Theorem::novikoff,
            .kept = {.name = "Mean", .chart_key = "mean {}"},
            .rule = &PerceptronRule::text,
            .make = primal<PerceptronRule, Keep::average>},
    Learner{.id = "svm",
            .method = "maxMargin",
            .name = "Hard-margin SVM",
            .help = "The widest band, solved exactly.",
            .group = "Support vector machines",
            .settings = "bias featureMap scale multiclass",
            .why_no_theorem = svm_has_no_mistakes,
            .maximises_margin = true,
            .step = StepKind::admission,
            .charts = Charts::primal_and_dual,
            .tabs = "support kkt steps margins predict",
            .problem = "min ½‖w‖² subject to y(w·x + b) ≥ 1 for every point.",
            .make = support_search},
    Learner{.id = "smo",
            .name = "SVM by SMO",
            .help = "Two multipliers at a time. It takes soft margins and kernels.",
            .settings = "C loss classWeights bias kernel tolerance maxSteps featureMap scale multiclass",
            .why_no_theorem = svm_has_no_mistakes,
            .maximises_margin = true,
            .step = StepKind::pair,
            .charts = Charts::primal_and_dual,
            .tabs = "support kkt steps margins predict",
            .make = smo},
    Learner{
        .id = "adaline",
        .name = "Adaline",
        .help = "At every visit: w ← w + η(y − f(x))x. It needs a small rate η.",
        .group = "Least squares",
        .why_no_theorem = "No theorem limits Adaline's mistakes: it fits the scores to the labels by least squares.",
        .rule = &AdalineRule::text,
        .make = primal<AdalineRule>},
    Learner{.id = "soft-svm",
            .method = "softMargin",
            .name = "Soft-margin SVM",
            .help = "The best plane at a price of C for slack, solved directly. It suits data that is not separable.",
            .group = "Support vector machines",
            .settings = "C loss classWeights bias featureMap scale multiclass",
            .why_no_theorem = svm_has_no_mistakes,
            .maximises_margin = true,
            .step = StepKind::solution,
            .charts = Charts::primal_and_dual,
            .tabs = "support kkt margins predict",
            .make = direct_svm},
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

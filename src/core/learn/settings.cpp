#include "core/learn/settings.hpp"

#include <algorithm>

namespace novikoff {
namespace {

using enum Setting::Type;
using Choice = Setting::Choice;

constexpr double none = std::numeric_limits<double>::quiet_NaN();
constexpr double unlimited = std::numeric_limits<double>::infinity();
constexpr double above_zero = std::numeric_limits<double>::denorm_min();
constexpr double finite = std::numeric_limits<double>::max();

template <class Value>
double to_double(Value value) {
  return static_cast<double>(value);
}
double to_double(std::optional<std::uint64_t> value) { return value ? static_cast<double>(*value) : none; }

template <class Value>
void assign(Value& target, double value) {
  target = static_cast<Value>(static_cast<std::uint64_t>(std::min<double>(value, largest_count)));
}
void assign(double& target, double value) { target = value; }
void assign(std::optional<std::uint64_t>& target, double value) {
  std::isnan(value) ? target.reset() : assign(target.emplace(), value);
}

/// A `Training`'s member, or that of one of its parts.
template <auto... Path>
constexpr Setting::Field field{[](const Training& training) { return to_double((training.*....*Path)); },
                               [](Training& training, double value) { assign((training.*....*Path), value); }};

constexpr std::array scales{
    Choice{"none", "None", "Train on the features as they are."},
    Choice{"standard", "Standard", "Each feature gets mean 0 and standard deviation 1 on the training points."},
    Choice{"range", "To [−1, 1]", "Each feature runs from −1 to 1 on the training points."},
};

constexpr std::array strategies{
    Choice{"one-vs-one", "One vs one", "A model for each pair of classes. They vote."},
    Choice{"one-vs-rest", "One vs rest", "A model for each class. The largest score wins."},
};

constexpr std::array losses{
    Choice{"hinge", "Hinge", "min ½‖w‖² + CΣξ"},
    Choice{"squared-hinge", "Squared hinge", "min ½‖w‖² + CΣξ²"},
};

constexpr std::array weightings{
    Choice{"equal", "Equal", "Every point has the same C."},
    Choice{"balanced", "Balanced", "Each class counts as much as any other, however few points it has."},
    Choice{"typed", "Typed in", "Weights of your own.", true},
};

constexpr std::array kernel_types{
    Choice{"linear", "Linear", "K(x, z) = x·z"},
    Choice{"polynomial", "Polynomial", "K(x, z) = (x·z + c)ᵖ"},
    Choice{"rbf", "Gaussian (RBF)", "K(x, z) = exp(−‖x − z‖² / 2σ²)"},
};

constexpr std::array orders{
    Choice{"cyclic", "Cyclic", "x₁, x₂, … to the last, and round again."},
    Choice{"first", "First mistake", "After each update, search again from x₁."},
    Choice{"shuffled", "Shuffled", "A new order in each epoch."},
    Choice{"random", "Random mistake", "Any one of the points that are wrong now."},
    Choice{"worst", "Worst mistake", "The point with the least y·f(x)."},
    Choice{"manual", "You pick", "Click the point to visit next.", true},
};

constexpr std::array starts{
    Choice{"zero", "Zero", "w = 0 and b = 0, as the theorem first assumes."},
    Choice{"random", "Random", "Each weight from −1 to 1, drawn from the seed."},
    Choice{"typed", "Typed in", "Weights of your own.", true},
};

bool draws_at_random(const Training& training) {
  const PerceptronOptions& options = training.perceptron;
  return options.order == Order::shuffled || options.order == Order::random ||
         (options.start == Start::random && training.has_start());
}

bool has_slack(const Training& training) { return training.has_soft_margin(); }

constexpr std::array table{
    Setting{.key = "scale",
            .flag = "--scale <name>",
            .type = choice,
            .field = field<&Training::scale>,
            .choices = scales,
            .label = "Scaling",
            .help = "It is fitted on the training points alone, and saved in the model.",
            .of_data = true,
            .since_scene_version = 5,
            .reference = "scales each feature to mean 0 and deviation 1, or to [−1, 1], by the training points alone"},
    Setting{.key = "multiclass",
            .flag = "--multiclass <name>",
            .type = choice,
            .field = field<&Training::multiclass>,
            .choices = strategies,
            .label = "Classes",
            .help = "How more than two classes are split into binary problems",
            .of_data = true,
            .since_scene_version = 5,
            .reference = "how more than two classes are split into binary problems"},
    Setting{.key = "kernel.type",
            .name = "kernel",
            .flag = "--kernel <type>",
            .type = choice,
            .field = {[](const Training& training) {
                        const bool ignored = training.algorithm == Algorithm::averaged && !training.has_kernel();
                        return to_double(ignored ? KernelType::linear : training.kernel.type);
                      },
                      [](Training& training, double value) {
                        assign(training.kernel.type, value);
                        training.averages_with_kernel =
                            training.algorithm == Algorithm::averaged && !training.kernel.linear();
                      }},
            .choices = kernel_types,
            .label = "Kernel",
            .help = "The inner product to use in place of x·z",
            .reference = "x·z, (gamma·x·z + coef0)^degree, or exp(−gamma·‖x − z‖²)"},
    Setting{.key = "kernel.degree",
            .controls = "kernel",
            .flag = "--degree <p>",
            .type = whole,
            .field = field<&Training::kernel, &Kernel::degree>,
            .range = {.least = 1, .most = Kernel::max_degree, .refusal = "The kernel's degree must be from 1 to 100."},
            .slider = {1, 10, 1},
            .label = "Degree p",
            .help = kernel_types[1].help,
            .reference = "the polynomial kernel's degree, from 1 to 100",
            .kernels = "polynomial"},
    Setting{.key = "kernel.coef0",
            .controls = "kernel",
            .flag = "--coef0 <c>",
            .field = field<&Training::kernel, &Kernel::offset>,
            .range = {.least = 0, .most = finite, .refusal = "The kernel's coef0 must be 0 or more."},
            .slider = {0, 10, 0.5},
            .label = "Offset c",
            .help = kernel_types[1].help,
            .reference = "the polynomial kernel's constant term, 0 or more",
            .kernels = "polynomial"},
    Setting{.key = "kernel.gamma",
            .controls = "kernel",
            .flag = "--gamma <g>",
            .field = {field<&Training::kernel, &Kernel::scale>.get,
                      [](Training& training, double value) {
                        training.kernel.scale = value;
                        training.gamma_from_data = false;
                      }},
            .word = {"scale", &Training::gamma_from_data},
            .range = {.least = above_zero, .most = finite, .refusal = "The kernel's gamma must be positive."},
            .label = "1/2σ²",
            .reference = "the kernel's scale, above 0, which has nothing to do with Novikoff's γ; "
                         "'scale' is 1/(n · the variance of all values)",
            .kernels = "polynomial rbf",
            // The textbook's polynomial kernel has no scale, so the page does not offer one.
            .offered = [](const Training& training) { return training.kernel.type == KernelType::rbf; }},
    Setting{.key = "C",
            .name = "penalty",
            .flag = "-C, --penalty <C>",
            .field = field<&Training::smo, &SmoOptions::penalty>,
            .range = {above_zero, 1e30, true, "C must be above 0 and at most 1e30, or Infinity for a hard margin."},
            .slider = {0.001, 10'000},
            .label = "Penalty C",
            .help = "The price of slack, and the limit on each α. A larger C gives a narrower band.",
            .reference =
                "the price of slack, where Infinity is a hard margin; for passive-aggressive, the limit on a step"},
    Setting{.key = "loss",
            .flag = "--loss <name>",
            .type = choice,
            .field = field<&Training::smo, &SmoOptions::loss>,
            .choices = losses,
            .label = "Loss",
            .help = "What a point's slack ξ costs",
            .seldom_changed = true,
            .since_scene_version = 5,
            .reference = "whether a point with slack ξ costs Cξ or Cξ²",
            .offered = has_slack},
    Setting{.key = "classWeights",
            .name = "weights",
            .flag = "--class-weights <weights>",
            .type = choice,
            .field = field<&Training::smo, &SmoOptions::weighting>,
            .choices = weightings,
            .label = "Class weights",
            .help = "A class's weight multiplies C for its points.",
            .seldom_changed = true,
            .since_scene_version = 5,
            .reference = "what multiplies C for each class",
            .offered = has_slack},
    Setting{.key = "tolerance",
            .flag = "--tolerance <t>",
            .field = field<&Training::smo, &SmoOptions::tolerance>,
            .range = {.least = above_zero, .most = 1, .refusal = "The tolerance must be above 0 and at most 1."},
            .slider = {1e-9, 0.1},
            .label = "Tolerance",
            .help = "SMO stops when the KKT conditions hold to within this.",
            .seldom_changed = true,
            .reference = "how nearly the KKT conditions must hold"},
    Setting{.key = "maxSteps",
            .controls = "",
            .flag = "--max-steps <n>",
            .type = whole,
            .field = field<&Training::smo, &SmoOptions::max_steps>,
            .range = {.least = 1, .most = unlimited, .refusal = "The cap must be at least one step."},
            .reference = "the most steps that SMO takes"},
    Setting{.key = "threshold",
            .flag = "--threshold <θ>",
            .field = field<&Training::perceptron, &PerceptronOptions::threshold>,
            .range = {.least = 0, .most = 1e100, .refusal = "The threshold θ must be from 0 to 1e100."},
            .slider = {0.01, 1000},
            .label = "Threshold θ",
            .help = "A point causes an update while y·f(x) ≤ θ. A larger θ gives a wider margin, after more updates.",
            .since_scene_version = 6,
            .reference = "the margin perceptron updates while y·f(x) is at most this"},
    Setting{
        .key = "rate",
        .flag = "--rate <η>",
        .field = field<&Training::perceptron, &PerceptronOptions::rate>,
        // Below 1e-100, multiplying a score by η could round it to 0.
        .range = {.least = 1e-100, .most = 1, .refusal = "The rate η must be above 0 (at least 1e-100) and at most 1."},
        .slider = {0.001, 1},
        .label = "Rate η",
        .help = "The size of an update. For a perceptron from zero it only rescales w: the mistakes are the same.",
        .reference = "the learning rate η, above 0 and at most 1"},
    Setting{.key = "order",
            .flag = "--order <name>",
            .type = choice,
            .field = field<&Training::perceptron, &PerceptronOptions::order>,
            .choices = orders,
            .label = "Order",
            .help = "Which point is visited next",
            .reference = "which point is visited next"},
    Setting{.key = "firstPoint",
            .name = "first",
            .controls = "order",
            .flag = "--first-point <index>",
            .type = whole,
            .field = field<&Training::perceptron, &PerceptronOptions::first_point>,
            .range = {.least = 0,
                      .most = limits::points,
                      .refusal = "The first point must be the index of a training point."},
            .label = "First point",
            .help = "Each epoch begins at this point, and goes round.",
            .seldom_changed = true,
            .since_scene_version = 6,
            .reference = "the index, from 0, of the training point at which the cyclic order begins",
            .offered = [](const Training& training) { return training.perceptron.order == Order::cyclic; }},
    Setting{.key = "start",
            .flag = "--start <name>",
            .type = choice,
            .field = field<&Training::perceptron, &PerceptronOptions::start>,
            .choices = starts,
            .label = "Start",
            .help = "The weights w₀ and b₀ before the first step",
            .seldom_changed = true,
            .reference = "the weights before the first step",
            .offered = [](const Training& training) { return training.has_start(); }},
    Setting{
        .key = "seed",
        .controls = "order start",
        .flag = "--seed <n>",
        .type = whole,
        .field = field<&Training::perceptron, &PerceptronOptions::seed>,
        .range = {.least = 0, .most = 4'294'967'295, .refusal = "A seed is a whole number from 0 to 4,294,967,295."},
        .label = "Seed",
        .help = "The same seed always gives the same run",
        .reference = "fixes the random start and the random orders",
        .offered = draws_at_random},
    Setting{
        .key = "maxEpochs",
        .name = "cap",
        .flag = "--max-epochs <n>",
        .type = whole,
        .field = field<&Training::perceptron, &PerceptronOptions::max_epochs>,
        .range = {.least = 1, .most = unlimited, .refusal = "The cap must be a whole number of epochs, at least one."},
        .label = "Epoch cap",
        .help = "The most passes over the data. Unless you set it, it is 1,000, and far more for a perceptron on "
                "separable data.",
        .seldom_changed = true,
        .reference =
            "the most passes over the data; unless it is set, 1000, and far more for a perceptron on separable data",
        .offered = [](const Training& training) { return training.perceptron.order != Order::manual; }},
    Setting{.key = "bias",
            .flag = "--no-bias",
            .type = flag,
            // The perceptrons and the SVMs each remember their own.
            .field = {[](const Training& training) { return to_double(training.bias_in_use()); },
                      [](Training& training, double value) {
                        (training.is_svm() ? training.smo.bias : training.perceptron.bias) = value != 0;
                      }},
            .label = "Learn a bias b",
            .help = "Without it, the boundary passes through the origin.",
            .seldom_changed = true,
            .reference = "without a bias b, the plane passes through the origin"},
    Setting{.key = "featureMap",
            .name = "features",
            .flag = "--feature-map <formulas>",
            .type = text,
            .field = {[](const Training& training) { return to_double(training.feature_map.formulas().size()); },
                      [](Training& training, double /*zero*/) { training.feature_map = {}; }},
            .text = {[](const Training& training) { return training.feature_map.text(); },
                     [](Training& training, std::string_view typed) {
                       return FeatureMap::parse(typed).transform(
                           [&](FeatureMap map) { training.feature_map = std::move(map); });
                     }},
            .label = "Features φ",
            .help =
                "Train on formulas in place of x, such as x1, x2, x1^2 + x2^2. They can use + − * / ^, sqrt, exp, log, "
                "sin, cos and abs.",
            .seldom_changed = true,
            .reference = "formulas to train on in place of the features, such as 'x1, x2, x1^2 + x2^2'"},
};

}  // namespace

Result<void> Setting::check(double value) const {
  if (range.refusal == nullptr || (std::isnan(value) && std::isnan(field.get({})))) return {};
  const bool within = (value >= range.least && value <= range.most) || (range.or_infinite && value == unlimited);
  if (within && (type != whole || value == std::floor(value))) return {};
  return fail(ErrorCode::option, range.refusal);
}

bool Setting::is_default(const Training& training) const {
  return !has_word(training) && std::is_eq(std::strong_order(field.get(training), field.get({})));
}

bool Setting::suits(const Kernel& kernel) const {
  return kernels == nullptr || lists(kernels, kernel_types[std::to_underlying(kernel.type)].id);
}

bool Setting::is_offered(const Training& training) const {
  return training.learner().uses(key) && suits(training.kernel_in_use()) && (offered == nullptr || offered(training));
}

std::span<const Setting> settings() { return table; }

const Setting& setting_with_key(std::string_view key) { return *std::ranges::find(table, key, &Setting::key); }

Result<void> check_settings(const Training& training) {
  for (const Setting& setting : table) {
    if (auto valid = setting.check(setting.field.get(training)); !valid) return valid;
  }
  return check_class_weights(training.smo);
}

Result<void> check_class_weights(const SmoOptions& options) {
  if (std::ranges::all_of(options.typed_weights, [](double each) { return each >= 1e-9 && each <= 1e9; })) return {};
  return fail(ErrorCode::option, "A class's weight must be from 1e-9 to 1e9.");
}

Result<void> Kernel::check() const { return check_settings({.kernel = *this}); }

Result<void> SmoOptions::check() const { return check_settings({.smo = *this}); }

}  // namespace novikoff

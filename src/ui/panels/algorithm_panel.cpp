#include "core/rbf_width.hpp"
#include "ui/feature_menu.hpp"
#include "ui/panels/panels.hpp"

namespace novikoff::ui {
namespace {

using enum Range::Scale;

constexpr std::array algorithms{
    Option{"perceptron", "Perceptron", "On each mistake: w ← w + ηyx, b ← b + ηy.", "Perceptrons"},
    Option{"dual", "Dual perceptron", "The same run, counted in α and scored from the Gram matrix. It takes kernels."},
    Option{"pocket", "Pocket perceptron", "Keeps the weights with the fewest errors so far."},
    Option{"averaged", "Averaged perceptron", "Predicts with the mean of the weights after every visit."},
    Option{"svm", "Hard-margin SVM", "The widest band, solved exactly.", "Support vector machines"},
    Option{"smo", "SVM by SMO", "Two multipliers at a time. It takes soft margins and kernels."},
};

constexpr std::array orders{
    Option{"cyclic", "Cyclic", "x₁, x₂, … to the last, and round again."},
    Option{"first", "First mistake", "After each update, search again from x₁."},
    Option{"shuffled", "Shuffled", "A new order in each epoch."},
    Option{"random", "Random mistake", "Any one of the points that are wrong now."},
    Option{"worst", "Worst mistake", "The point with the least y·f(x)."},
    Option{"manual", "You pick", "Click the point to visit next."},
};

constexpr std::array starts{
    Option{"zero", "Zero", "w = 0 and b = 0, as the theorem first assumes."},
    Option{"random", "Random", "Each weight from −1 to 1, drawn from the seed."},
    Option{"typed", "Typed in", "Weights of your own."},
};

constexpr std::array kernels{
    Option{"linear", "Linear", "K(x, z) = x·z"},
    Option{"polynomial", "Polynomial", "K(x, z) = (x·z + c)ᵖ"},
    Option{"rbf", "Gaussian (RBF)", "K(x, z) = exp(−‖x − z‖² / 2σ²)"},
};

void draw_kernel(const Context& ui, Kernel& kernel) {
  row_label("Kernel", "The inner product to use in place of x·z");
  if (KernelType type = kernel.type; dropdown("kernel", kernels, type)) ui.send(edit::ChooseKernel{type});
  if (kernel.type == KernelType::polynomial) {
    double degree = kernel.degree;
    slider("kernel.degree", "Degree p", degree, {1, 10, linear, 1}, kernels[1].help);
    kernel.degree = static_cast<int>(degree);
    slider("kernel.offset", "Offset c", kernel.offset, {0, 10, linear, 0.5}, kernels[1].help);
  } else if (kernel.type == KernelType::rbf) {
    double width = rbf_width(kernel.scale);
    const std::string help = phrase(
        "K(x, z) = exp(−‖x − z‖² / 2σ²). LIBSVM's “gamma” is 1/2σ² = {}; it has nothing to do with Novikoff's γ.",
        kernel.scale);
    if (slider("kernel.width", "Width σ", width, {0.01, 100, logarithmic}, help)) kernel.scale = rbf_scale(width);
  }
}

/// Too many for a row: one weight at a time.
void draw_chosen_weight(const Context& ui, PerceptronOptions& options) {
  std::size_t& feature = ui.screen.start_feature;
  if (feature >= options.typed_start.w.size()) feature = 0;
  text("w₀", palette().muted);
  feature_menu("start.feature", ui.scene(), feature, ImGui::GetContentRegionAvail().x - 68, "Which weight to type");
  ImGui::SameLine(0, 4);
  number_field(phrase("start.w{}", std::to_string(feature + 1)).c_str(), options.typed_start.w[feature]);
  if (!options.bias) return;
  row_label("b₀");
  number_field("start.b", options.typed_start.b);
}

void draw_start(const Context& ui, PerceptronOptions& options) {
  const std::size_t features = ui.train().features();
  row_label("Start", "The weights w₀ and b₀ before the first step");
  const Plane shown = options.starting_plane(features);
  if (dropdown("start", starts, options.start) && options.start == Start::typed) options.typed_start = shown;
  if (options.start != Start::typed) return;
  if (features > 2) {
    draw_chosen_weight(ui, options);
    return;
  }
  row_label(options.bias ? "w₀, b₀" : "w₀");
  const auto fields = static_cast<float>(features + (options.bias ? 1 : 0));
  const float width = (ImGui::GetContentRegionAvail().x - 4 * (fields - 1)) / fields;
  for (std::size_t j = 0; j < features; ++j) {
    if (j > 0) ImGui::SameLine(0, 4);
    number_field(phrase("start.w{}", j + 1).c_str(), options.typed_start.w[j], width);
  }
  if (!options.bias) return;
  ImGui::SameLine(0, 4);
  number_field("start.b", options.typed_start.b, width);
}

void draw_cap(const Context& ui, PerceptronOptions& options) {
  row_label("Epoch cap",
            "The most passes over the data. Unless you set it, it is 1,000, and far more when the data is separable.");
  auto cap = static_cast<double>(epoch_cap(ui.train(), ui.training(), ui.analysis().separation()));
  const float width = ImGui::GetContentRegionAvail().x - (options.max_epochs ? ImGui::GetFrameHeight() + 6 : 0);
  if (number_field("cap", cap, width)) {
    if (cap >= 1 && cap <= 1e12 && cap == std::floor(cap)) {
      options.max_epochs = static_cast<std::uint64_t>(cap);
    } else {
      ui.screen.notice = "The cap is a whole number of epochs, from 1 to 10¹².";
    }
  }
  if (!ui.training().perceptron.max_epochs) return;
  ImGui::SameLine(0, 6);
  if (icon_button("cap.default", icon::close, "Back to the default", Look::plain)) options.max_epochs.reset();
}

void draw_perceptron_options(const Context& ui, PerceptronOptions& options) {
  if (ui.shows(Part::rate)) {
    slider("rate", "Rate η", options.rate, {0.001, 1, logarithmic},
           "The size of an update. From a zero start it only rescales w: the mistakes are the same.");
  }
  if (ui.shows(Part::order)) {
    row_label("Order", "Which point is visited next");
    dropdown("order", orders, options.order);
  }
  if (ui.shows(Part::start)) draw_start(ui, options);
  const bool random_start = options.start == Start::random;
  const bool random_order = options.order == Order::shuffled || options.order == Order::random;
  if ((random_start && ui.shows(Part::start)) || (random_order && ui.shows(Part::order))) {
    seed_field("seed", options.seed, "The same seed always gives the same run");
  }
  if (ui.shows(Part::cap) && options.order != Order::manual) draw_cap(ui, options);
  if (!ui.shows(Part::bias)) return;
  toggle("bias", "Learn a bias b", options.bias, "Without it, the boundary passes through the origin.");
}

void draw_penalty(const Context& ui, SmoOptions& options) {
  bool soft = options.penalty != hard_margin;
  if (toggle("soft", "Soft margin", soft, "Lets points into the band, at a price of C for each unit of slack.")) {
    ui.send(edit::SetSoftMargin{soft});
  }
  if (options.penalty != hard_margin) {
    slider("penalty", "Penalty C", options.penalty, {0.001, 10'000, logarithmic},
           "The price of slack, and the limit on each α. A larger C gives a narrower band.");
  }
}

void draw_smo_options(const Context& ui, SmoOptions& options) {
  if (ui.shows(Part::penalty)) draw_penalty(ui, options);
  if (!ui.shows(Part::tolerance)) return;
  slider("tolerance", "Tolerance", options.tolerance, {1e-9, 0.1, logarithmic},
         "SMO stops when the KKT conditions hold to within this.");
}

bool has_controls(const Context& ui) {
  using enum Part;
  return std::ranges::any_of(std::array{algorithm, kernel, penalty, tolerance, rate, order, start, cap, bias},
                             [&](Part part) { return ui.shows(part); });
}

}  // namespace

std::span<const Option> algorithm_options() { return algorithms; }
std::span<const Option> order_options() { return orders; }
std::span<const Option> kernel_options() { return kernels; }

void draw_algorithm_panel(const Context& ui) {
  if (!has_controls(ui)) return;
  const Card card("algorithm");
  heading(ui.shows(Part::algorithm) ? "Algorithm" : algorithms[std::to_underlying(ui.training().algorithm)].label);
  Training training = ui.training();
  if (ui.shows(Part::algorithm)) dropdown("algorithm", algorithms, training.algorithm);
  if (ui.shows(Part::kernel)) draw_kernel(ui, training.kernel);
  draw_smo_options(ui, training.smo);
  draw_perceptron_options(ui, training.perceptron);
  if (ui.training().algorithm == Algorithm::hard_margin_svm) {
    note("min ½‖w‖² subject to y(w·x + b) ≥ 1 for every point. It has no settings.");
  }
  if (training != ui.training()) ui.send(edit::SetTraining{training});
}

}  // namespace novikoff::ui

#include "ui/panels/setting_control.hpp"

#include "ui/feature_menu.hpp"
#include "ui/names.hpp"
#include "ui/panels/panels.hpp"

namespace novikoff::ui {
namespace {

void change(const Context& ui, const Setting& setting, double value) {
  if (const auto valid = setting.check(value); valid) {
    ui.send(change_of_setting(ui.scene(), setting, value));
  } else {
    ui.screen.notice = text_of(valid.error().translatable);
  }
}

/// The control that suits the setting's type.
void draw_setting(const Context& ui, const Setting& setting) {
  double value = setting.field.get(ui.training());
  const Setting::Slider& slide = setting.slider;
  if (setting.type == Setting::Type::choice) {
    std::vector<Option> options;
    for (const Setting::Choice& choice : setting.choices) options.push_back({choice.id, choice.label, choice.help});
    auto index = static_cast<std::size_t>(value);
    row_label(setting.label, setting.help);
    if (dropdown(setting.name, options, index)) change(ui, setting, static_cast<double>(index));
  } else if (setting.type == Setting::Type::flag) {
    if (bool on = value != 0; toggle(setting.name, setting.label, on, setting.help)) change(ui, setting, on ? 1 : 0);
  } else if (slide.high > 0) {
    const Range range{slide.low, slide.high, slide.step > 0 ? Range::Scale::linear : Range::Scale::logarithmic,
                      slide.step};
    if (slider(setting.name, setting.label, value, range, setting.help)) change(ui, setting, value);
  } else {
    row_label(setting.label, setting.help);
    if (number_field(setting.name, value)) change(ui, setting, value);
  }
}

/// The textbook gives the RBF kernel a width in place of a scale.
void draw_width(const Context& ui, const Setting& gamma) {
  const double scale = ui.fitted().kernel.scale;
  if (double width = rbf_width(scale); slider("kernel.width", "Width σ", width, {0.01, 100, Range::Scale::logarithmic},
                                              "K(x, z) = exp(−‖x − z‖² / 2σ²)")) {
    change(ui, gamma, rbf_scale(width));
  }
  row_label("LIBSVM's gamma", "It is 1/2σ², and has nothing to do with Novikoff's γ.");
  if (double typed = scale; number_field(gamma.name, typed)) change(ui, gamma, typed);
  Training training = ui.training();
  if (toggle("kernel.fromData", "Gamma from the data", training.gamma_from_data,
             "gamma = 1/(n · the variance of all values), which scikit-learn calls “scale”")) {
    training.kernel.scale = scale;
    ui.send(edit::SetTraining{training});
  }
}

/// For passive-aggressive, C is no price of slack.
void draw_step_limit(const Context& ui, Setting limit) {
  bool limited = ui.training().smo.penalty != hard_margin;
  if (toggle("soft", "Limit the steps", limited, "Without a limit, one wrong label can throw the line far off.")) {
    ui.send(edit::SetSoftMargin{limited});
  }
  limit.label = "Limit C";
  limit.help = "τ = min(C, ℓ/‖x̂‖²). A smaller C takes more careful steps.";
  if (ui.training().smo.penalty != hard_margin) draw_setting(ui, limit);
}

void draw_penalty(const Context& ui, const Setting& penalty) {
  if (ui.learner().theorem == Theorem::passive_aggressive) {
    draw_step_limit(ui, penalty);
    return;
  }
  bool soft = ui.training().smo.penalty != hard_margin;
  const bool always_soft = soft && ui.learner().step != StepKind::pair;
  if (!always_soft &&
      toggle("soft", "Soft margin", soft, "Lets points into the band, at a price of C for each unit of slack.")) {
    ui.send(edit::SetSoftMargin{soft});
  }
  if (ui.training().smo.penalty != hard_margin) draw_setting(ui, penalty);
}

/// The orders that search look for whatever causes this learner's updates, and are named after that.
Option order_option(const Context& ui, const Setting::Choice& choice, Order order) {
  const bool seeks_margin =
      ui.learner().theorem == Theorem::margin || ui.learner().theorem == Theorem::passive_aggressive;
  if (order == Order::random && ui.training().algorithm == Algorithm::pegasos) {
    return {choice.id, "At random", "Each visit draws one of all the points, as in the paper."};
  }
  if (seeks_margin && order == Order::first) return {choice.id, "First violation", choice.help};
  if (seeks_margin && order == Order::worst) return {choice.id, "Worst violation", choice.help};
  if (seeks_margin && order == Order::random) {
    return {choice.id, "Random violation", "Any one of the points whose y·f(x) is too small now."};
  }
  return {choice.id, choice.label, choice.help};
}

void draw_order(const Context& ui, const Setting& setting) {
  std::vector<Option> options;
  std::vector<Order> orders;
  for (const Setting::Choice& choice : setting.choices) {
    const auto order = static_cast<Order>(&choice - setting.choices.data());
    if (!suits_order(ui.training(), order)) continue;
    orders.push_back(order);
    options.push_back(order_option(ui, choice, order));
  }
  const Order now = ui.training().perceptron.order;
  auto index = static_cast<std::size_t>(std::ranges::find(orders, now) - orders.begin());
  row_label(setting.label, setting.help);
  if (dropdown(setting.name, options, index)) change(ui, setting, std::to_underlying(orders[index]));
}

void draw_first_point(const Context& ui, const Setting& setting) {
  if (ui.train().empty()) return;
  row_label(setting.label, setting.help);
  double typed = first_point_number(ui);
  if (!number_field(setting.name, typed)) return;
  if (const Result<double> index = first_point_from_number(ui, typed)) {
    change(ui, setting, *index);
  } else {
    ui.screen.notice = text_of(index.error().translatable);
  }
}

void draw_class_weights(const Context& ui, const Setting& setting) {
  draw_setting(ui, setting);
  Training training = ui.training();
  const Vector& in_use = ui.fitted().smo.typed_weights;
  if (training.smo.weighting == Weighting::balanced && !in_use.empty())
    note(phrase("In the order of the classes: {}", tuple(in_use)), "weights.balanced");
  for (std::size_t c = 0; c < training.smo.typed_weights.size(); ++c) {
    row_label(class_label(ui.scene(), c, 80));
    if (number_field(widget_name("weights.{}", c).c_str(), training.smo.typed_weights[c]))
      ui.send(edit::SetTraining{training});
  }
}

/// Too many for a row: one weight at a time.
void draw_chosen_weight(const Context& ui, PerceptronOptions& options) {
  std::size_t& feature = ui.screen.panels.start_feature;
  if (feature >= options.typed_start.w.size()) feature = 0;
  text("w₀", palette().muted);
  feature_menu("start.feature", ui.scene(), feature, ImGui::GetContentRegionAvail().x - 68, "Which weight to type");
  ImGui::SameLine(0, 4);
  keyboard::label("w₀");
  number_field(widget_name("start.w{}", std::to_string(feature + 1)).c_str(), options.typed_start.w[feature]);
  if (!options.bias) return;
  row_label("b₀");
  number_field("start.b", options.typed_start.b);
}

void draw_all_weights(PerceptronOptions& options) {
  const std::size_t features = options.typed_start.w.size();
  row_label(options.bias ? "w₀, b₀" : "w₀");
  const auto fields = static_cast<float>(features + (options.bias ? 1 : 0));
  const float width = std::max(42.0F, std::floor((ImGui::GetContentRegionAvail().x - 4 * (fields - 1)) / fields));
  for (std::size_t j = 0; j < features; ++j) {
    if (j > 0) same_line_if_fits(width, 4);
    keyboard::label(phrase("{}, {}", "w₀", feature_symbol(j)));
    number_field(widget_name("start.w{}", j + 1).c_str(), options.typed_start.w[j], width);
  }
  if (!options.bias) return;
  same_line_if_fits(width, 4);
  keyboard::label("b₀");
  number_field("start.b", options.typed_start.b, width);
}

void draw_start(const Context& ui, const Setting& start) {
  draw_setting(ui, start);
  if (ui.training().perceptron.start != Start::typed) return;
  Training training = ui.training();
  ui.train().features() > 2 && ui.feature_map().formulas().empty() ? draw_chosen_weight(ui, training.perceptron)
                                                                   : draw_all_weights(training.perceptron);
  if (training != ui.training()) ui.send(edit::SetTraining{training});
}

void draw_seed(const Context& ui, const Setting& setting) {
  if (std::uint32_t seed = ui.training().perceptron.seed; seed_field(setting.name, seed, setting.help)) {
    change(ui, setting, seed);
  }
}

/// It shows the default for this data until it is set.
void draw_cap(const Context& ui, const Setting& setting) {
  row_label(setting.label, setting.help);
  const bool is_set = ui.training().perceptron.max_epochs.has_value();
  auto cap = static_cast<double>(epoch_cap(ui.train(), ui.training(), ui.analysis().separation()));
  const float width = ImGui::GetContentRegionAvail().x - (is_set ? ImGui::GetFrameHeight() + 6 : 0);
  if (number_field(setting.name, cap, width)) change(ui, setting, cap);
  if (!is_set) {
    note("Chosen for these points, until you type one.");
    return;
  }
  ImGui::SameLine(0, 6);
  if (icon_button("cap.default", icon::close, "Back to the default", Look::plain))
    change(ui, setting, setting.field.get({}));
}

void draw_feature_map(const Context& ui, const Setting& setting) {
  text(setting.label, palette().muted);
  explain(setting.help);
  draw_feature_map_field(ui, setting.name);
}

/// The settings that need more than their type's control.
struct CustomControl {
  std::string_view key;
  void (*draw)(const Context&, const Setting&);
};
constexpr std::array custom_controls{CustomControl{"kernel.gamma", draw_width},
                                     CustomControl{"C", draw_penalty},
                                     CustomControl{"classWeights", draw_class_weights},
                                     CustomControl{"order", draw_order},
                                     CustomControl{"firstPoint", draw_first_point},
                                     CustomControl{"start", draw_start},
                                     CustomControl{"seed", draw_seed},
                                     CustomControl{"maxEpochs", draw_cap},
                                     CustomControl{"featureMap", draw_feature_map}};

}  // namespace

void draw_control(const Context& ui, const Setting& setting) {
  auto* draw = draw_setting;
  for (const CustomControl& custom : custom_controls) {
    if (custom.key == setting.key) draw = custom.draw;
  }
  draw(ui, setting);
}

double first_point_number(const Context& ui) {
  if (ui.train().empty()) return 1;
  return static_cast<double>(ui.analysis().scene_index(ui.training().perceptron.first_point % ui.train().size()) + 1);
}

Result<double> first_point_from_number(const Context& ui, double typed) {
  const bool exists = typed >= 1 && typed <= static_cast<double>(ui.scene().data->size()) && typed == std::floor(typed);
  if (const auto index = exists ? ui.analysis().train_index(static_cast<std::size_t>(typed) - 1) : std::nullopt)
    return static_cast<double>(*index);
  return fail(ErrorCode::option, Message("Type the number of a point that this run trains on, such as {}.",
                                         number(first_point_number(ui))));
}

bool has_control(const Context& ui, const Setting& setting) {
  return ui.shows(setting) && (ui.scene().data->many_classes() || setting.key != std::string_view("multiclass"));
}

bool is_beside_data(const Context& ui, const Setting& setting) {
  const Scene& scene = ui.scene();
  return setting.of_data &&
         (!scene.schema->source.empty() || scene.data->features() != 2 || scene.data->many_classes() ||
          ui.screen.host.parts.names(setting) || !setting.is_default(ui.training()));
}

}  // namespace novikoff::ui

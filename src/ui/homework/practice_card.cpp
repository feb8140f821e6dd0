#include <imgui_internal.h>

#include <algorithm>

#include "ui/homework/homework.hpp"
#include "ui/kit/controls.hpp"

namespace novikoff::ui {
namespace {

constexpr std::size_t most_listed = 12;

/// One part of an answer.
struct Field {
  const char* part;
  const char* label;
  const char* hint;
};

std::vector<Field> fields_for(const Context& ui, Practice question) {
  const Training& training = ui.training();
  constexpr Field w{"w", "w", "such as 3/4, -5"};
  constexpr Field alpha{"alpha", "α", "one for each point"};
  std::vector<Field> fields;
  if (question == Practice::table) return fields;
  if (question == Practice::bound) {
    return {
        {"radius", "radius R", "such as sqrt(7)"}, {"gamma", "margin γ", "such as 2/sqrt(7)"}, {"bound", "(R/γ)²", ""}};
  }
  if (question == Practice::steps) {
    fields = {{"point", "point", "click it, or type it"}, training.has_alpha() ? Field{"alpha", "its α", ""} : w};
  } else {
    if (training.has_alpha()) fields.push_back(alpha);
    if (training.kernel_in_use().linear()) fields.push_back(w);
  }
  if (training.bias_in_use()) fields.push_back({"b", "b", ""});
  if (question != Practice::model) return fields;
  fields.push_back(training.is_svm() ? Field{"margin", "1/‖w‖", "such as 2/sqrt(7)"}
                                     : Field{"mistakes", "mistakes k", ""});
  return fields;
}

void draw_questions(const Context& ui) {
  static constexpr std::array questions{Option{"steps", "Each step", "Give one update at a time"},
                                        Option{"table", "Table", "Type or paste your whole update table"},
                                        Option{"model", "Model", "Give the final model"},
                                        Option{"bound", "Bound", "Give R, γ and Novikoff's bound"}};
  std::vector<Practice> asked;
  if (ui.learner().online()) asked = {Practice::steps, Practice::table};
  if (!ui.learner().kept.votes) asked.push_back(Practice::model);
  asked.push_back(Practice::bound);
  std::vector<Option> options;
  options.reserve(asked.size());
  for (const Practice each : asked) options.push_back(questions[std::to_underlying(each)]);
  auto chosen = static_cast<std::size_t>(std::ranges::find(asked, question_of(ui)) - asked.begin());
  if (tabs("practice", options, chosen)) ui.screen.practise(asked[chosen]);
}

std::string value_in_words(const Setting& setting, const Training& training) {
  const double value = setting.field.get(training);
  if (setting.type == Setting::Type::text) return setting.text.get(training);
  if (setting.type == Setting::Type::choice) return phrase(setting.choices[static_cast<std::size_t>(value)].label);
  if (setting.type == Setting::Type::flag) return phrase(value != 0 ? "yes" : "no");
  return typed_number(value);
}

/// The learner, and each setting that the answer depends on, unless it is a seldom changed one at its default.
std::string settings_in_words(const Context& ui) {
  const Training& training = ui.training();
  const Kernel kernel = training.kernel_in_use();
  std::string words = phrase("{}.", ui.learner().name);
  const auto add = [&](const std::string& sentence) { words = phrase("{} {}", words, sentence); };
  if (kernel.type == KernelType::polynomial) {
    const std::string scale = kernel.scale == 1 ? "" : typed_number(kernel.scale) + " ";
    add(phrase("{}.", phrase("K(x, z) = ({}x·z + {}){}", scale, typed_number(kernel.offset),
                             power_of_ten(kernel.degree).substr(2))));
  }
  for (const char* key : {"C", "rate", "order", "maxEpochs", "bias", "featureMap"}) {
    const Setting& setting = setting_with_key(key);
    const bool usual = std::is_eq(std::strong_order(setting.field.get(training), setting.field.get({})));
    if (!setting.is_offered(training) || (usual && setting.seldom_changed)) continue;
    add(phrase("{}: {}.", setting.label, value_in_words(setting, training)));
  }
  if (const Plane start = training.start_in_use(ui.train().features()); norm(start.augmented()) > 0)
    add(phrase("At the start: {}", phrase("w = {},  b = {}", tuple(start.w, 9), typed_number(start.b))));
  return words;
}

/// All that the student needs, whichever panels are shown.
void draw_problem(const Context& ui) {
  note(settings_in_words(ui), "practice.settings");
  const Dataset& points = *ui.analysis().points();
  if (points.size() > most_listed || points.features() > longest_tuple) return;
  for (const int label : {1, -1}) {
    std::string listed;
    for (std::size_t i = 0; i < points.size(); ++i) {
      if (points.label(i) != label) continue;
      listed += (listed.empty() ? "" : ",  ") + ui.named("x", i);
      for (std::size_t j = 0; j < points.features(); ++j)
        listed += (j == 0 ? "(" : ",\u00a0") + typed_number(points.point(i)[j]);
      listed += ")";
    }
    fact(label > 0 ? "practice.positive" : "practice.negative", label_text(label), listed, {}, 26);
  }
}

void draw_prompt(const Context& ui, Practice question) {
  const Attempt& attempt = ui.screen.homework.attempt;
  if (question == Practice::steps && !attempt.weights.empty()) {
    paragraph("practice.weights",
              attempt.steps == 0 ? phrase("At the start: {}", attempt.weights)
                                 : phrase("After update {}: {}", attempt.steps, attempt.weights),
              palette().text, Font::bold);
  }
  constexpr std::array prompts{"Which point is the next mistake, and what do the weights become?",
                               "Give a line for each update, and the first wrong one will be named.",
                               "What is the final model? Fill in any of these.",
                               "What does Novikoff's theorem give? Fill in any of these."};
  if (!attempt.finished) paragraph("practice.prompt", prompts[std::to_underlying(question)]);
}

/// A finger's fields are tall, so b's shares a row with the one before it.
bool shares_row(const Context& ui, std::span<const Field> fields, std::size_t i) {
  return ui.screen.appearance.touch && i > 0 && i < fields.size() && fields[i].part == std::string_view("b");
}

void label_beside(Text label) {
  ImGui::SameLine();
  keyboard::label(label);
  text(label, palette().muted);
  ImGui::SameLine();
}

/// True if Enter sends the answer. An update needs all of its parts, so there it first goes on to an empty field.
bool draw_fields(const Context& ui, Practice question) {
  Attempt& attempt = ui.screen.homework.attempt;
  auto& answer = attempt.typed[std::to_underlying(question)];
  if (const auto selected = ui.screen.editing.only_selected();
      std::exchange(attempt.selected, selected) != selected && selected && question == Practice::steps)
    answer["point"] = indexed("x", *selected);
  const std::string focus = std::exchange(attempt.focus_wanted, {});
  bool entered = false;
  const char* first_empty = nullptr;
  const std::vector<Field> fields = fields_for(ui, question);
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const auto& [part, label, hint] = fields[i];
    shares_row(ui, fields, i) ? label_beside(label) : row_label(label);
    const float width = ImGui::GetContentRegionAvail().x - (shares_row(ui, fields, i + 1) ? 90.0F : 0.0F);
    std::string& typed = answer[part];
    if (focus == part) ImGui::SetKeyboardFocusHere();
    if (auto words = text_field(widget_name("practice.{}.field", part).c_str(), typed, hint, std::max(20.0F, width)))
      typed = *std::move(words);
    entered = entered || (ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(ImGuiKey_Enter));
    if (typed.empty() && first_empty == nullptr) first_empty = part;
  }
  if (entered && first_empty != nullptr && question == Practice::steps) attempt.focus_wanted = first_empty;
  return entered && (first_empty == nullptr || question != Practice::steps);
}

void draw_buttons(const Context& ui, Practice question, bool entered) {
  bool first = true;
  const auto ask = [&](const char* name, Text label, Text help, Look look = Look::plain, bool anyway = false) {
    if (!std::exchange(first, false)) same_line_if_fits(text_size(label).x + 2 * ImGui::GetStyle().FramePadding.x, 4);
    if (!button(name, label, help, look) && !anyway) return;
    ui.screen.host.requests.emplace_back(name);
    ui.screen.homework.attempt.entered = anyway;
  };
  if (ui.screen.homework.attempt.finished) {
    if (button("practice.again", "Start again")) ui.screen.homework.outdate();
    return;
  }
  if (question == Practice::table) {
    ask("practice.edit", "Type the table…", {}, Look::primary);
  } else {
    ask("practice.check", "Check", {}, Look::primary, entered);
  }
  if (question == Practice::steps) ask("practice.done", "It has ended", "Say that no point is a mistake any more");
  if (ui.shows(Part::homework)) ask("practice.reveal", "Show me", "Gives the answer away", Look::quiet);
}

void draw_attempt(const Context& ui, Practice question) {
  if (ui.shows(Part::homework)) draw_questions(ui);
  draw_problem(ui);
  draw_prompt(ui, question);
  Attempt& attempt = ui.screen.homework.attempt;
  draw_buttons(ui, question, !attempt.finished && draw_fields(ui, question));
  if (!attempt.feedback.empty()) {
    paragraph("practice.feedback", attempt.feedback, attempt.correct ? palette().good : palette().bad);
    if (attempt.frames_to_scroll == 1) ImGui::ScrollToItem();
    attempt.frames_to_scroll = std::max(0, attempt.frames_to_scroll - 1);
  }
}

}  // namespace

Practice question_of(const Context& ui) {
  const Practice asked = ui.screen.homework.practice.value_or(Practice::model);
  if (ui.learner().kept.votes && asked == Practice::model) return Practice::steps;
  return ui.learner().online() ? asked : std::max(asked, Practice::model);
}

void draw_practice_card(const Context& ui) {
  const Card card("practice", {.padding = {14, 10}});
  keyboard::group("Practice");
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 6});
  heading("Practice", "practice.title");
  if (const char* refusal = why_no_practice(ui.training())) {
    paragraph("practice.why", refusal);
  } else {
    draw_attempt(ui, question_of(ui));
  }
  if (ui.shows(Part::homework)) {
    ImGui::Separator();
    if (button("practice.leave", "Stop practising", "Show the results again", Look::quiet)) ui.screen.practise({});
  }
  ImGui::PopStyleVar();
}

}  // namespace novikoff::ui

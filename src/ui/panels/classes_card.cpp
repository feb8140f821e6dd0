#include "ui/panels/classes_card.hpp"

#include "ui/kit/controls.hpp"
#include "ui/names.hpp"
#include "ui/run_facts.hpp"
#include "workbench/judging/judging.hpp"

namespace novikoff::ui {
namespace {

/// The pairs of ten classes.
constexpr std::size_t longest_menu = 45;

/// Of more pairs than that, it lists those that share a class with the present one. Two choices reach any.
void draw_problem_menu(const Context& ui, Text label) {
  const std::vector<BinaryProblem>& all = ui.analysis().problems();
  const BinaryProblem& present = ui.analysis().problem();
  std::vector<const BinaryProblem*> listed;
  std::vector<std::array<std::string, 2>> ids_and_names;
  std::size_t chosen = 0;
  for (const BinaryProblem& each : all) {
    if (all.size() > longest_menu && !each.involves(present.positive) && !each.involves(*present.negative)) continue;
    if (each == present) chosen = listed.size();
    listed.push_back(&each);
    ids_and_names.push_back({std::to_string(&each - all.data()), problem_name(ui.scene(), each, 120)});
  }
  std::vector<Option> options;
  options.reserve(listed.size());
  for (const auto& [id, name] : ids_and_names) options.push_back({id, name.c_str()});
  note(label);
  keyboard::label(label);
  if (dropdown("problem", options, chosen, Text()) && *listed[chosen] != present)
    ui.send(edit::ChooseProblem{*listed[chosen]});
}

void draw_accuracy(const char* name, Text label, const Experiment<Assessment>& assessment) {
  const Assessment* done = assessment.finished();
  const std::optional<double> accuracy = done ? done->confusion().accuracy() : std::nullopt;
  figure(name, label, accuracy ? percent(*accuracy) : "—",
         accuracy ? phrase("{} of {}", done->confusion().correct(), done->confusion().total()) : "");
}

/// Why the classifier is less than it seems, if it is.
void draw_faults(const Context& ui, const TrainedClassifier& trained) {
  const Stop stop = trained.stop();
  const auto& runs = trained.runs;
  const auto has_stop = [&](const Trained& run) { return run.end.progress.stop == stop; };
  const auto first = static_cast<std::size_t>(std::ranges::find_if(runs, has_stop) - runs.begin());
  const std::string name = problem_name(ui.scene(), trained.classifier.problems[first], 120);
  std::string fault;
  if (stop == Stop::not_separable) {
    fault = phrase("There is no hard margin for {}, and so no model of all the classes.", name);
  } else if (stop != Stop::converged) {
    fault = phrase("Not converged: {} of the {} problems, the first being {}.",
                   static_cast<std::size_t>(std::ranges::count_if(runs, has_stop)), runs.size(), name);
  }
  if (!fault.empty()) paragraph("classes.fault", fault, palette().bad, Font::small);
  const Assessment* on_training = ui.bench.judging().on_training().finished();
  for (std::size_t c = 0; on_training != nullptr && c < on_training->confusion().classes(); ++c) {
    if (on_training->confusion().taken_for(c) < on_training->confusion().total()) continue;
    paragraph("classes.warning", text_of(Warning{Warning::Kind::one_class}.message()), palette().bad, Font::small);
  }
}

void draw_progress(const Context& ui, const Classification& classification) {
  const bool busy = classification.busy();
  if (button("classes.stop", busy ? "Stop" : "Go on")) ui.send(busy ? Action::stop : Action::resume);
  ImGui::SameLine();
  ImGui::BeginGroup();
  note("Training every binary problem");
  progress_bar("classes.progress", classification.share_done());
  ImGui::EndGroup();
}

void draw_accuracies_of_all(const Context& ui) {
  draw_accuracy("classes.accuracy", "training accuracy", ui.bench.judging().on_training());
  if (ui.analysis().test_points().empty()) return;
  ImGui::SameLine(0, 14);
  draw_accuracy("classes.test", "test accuracy", ui.bench.judging().on_test());
}

/// The multi-class perceptron has one run, and its figures follow the cursor.
void draw_one_run(const Context& ui) {
  chip("classes.count", phrase("{} at once", competing_classes(ui.analysis()).size()), palette().muted,
       "One run trains all of the classes. These figures are of the step that is shown. A tie goes to the earlier "
       "class.");
  if (ui.before_first_step()) {
    note("Each class has its own weights, and the largest score wins.");
  } else {
    draw_accuracies_of_all(ui);
  }
  if (ui.bench.pinned() != nullptr && !ui.pinned().learner().all_classes())
    draw_problem_menu(ui, "The pinned run's binary problem");
}

void draw_binary_problems(const Context& ui, const Classification& classification) {
  chip("classes.count", counted(ui.analysis().problems().size(), "{} problem", "{} problems"), palette().muted,
       "These figures are of every binary problem at its end, whichever step is shown below.");
  if (const TrainedClassifier* trained = classification.trained()) {
    draw_accuracies_of_all(ui);
    draw_faults(ui, *trained);
  } else {
    draw_progress(ui, classification);
  }
  if (ui.picking())
    note(
        "These figures, the regions and the exported model are of the cyclic order. Your picks are only for the run "
        "below.",
        "classes.cyclic");
  draw_problem_menu(ui, "The binary problem to step through");
}

}  // namespace

void draw_classes_card(const Context& ui) {
  const Classification* classification = ui.bench.classification();
  if (classification == nullptr || ui.practising()) return;
  const Card card("classes", {.padding = {14, 10}});
  keyboard::group("All classes");
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 4});
  heading("All classes", "classes.title");
  ui.learner().all_classes() ? draw_one_run(ui) : draw_binary_problems(ui, *classification);
  ImGui::PopStyleVar();
}

}  // namespace novikoff::ui

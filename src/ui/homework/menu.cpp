#include "ui/homework/homework.hpp"
#include "ui/kit/controls.hpp"
#include "ui/kit/wrap.hpp"

namespace novikoff::ui {
namespace {

constexpr const char* about_working = "A complete solution in fractions, to read, print or export";

void draw_switch(const Context& ui, const char* name) {
  toggle(name, "Fractions", ui.screen.homework.exact, "Show exact fractions and roots in place of decimals (X)");
}

const char* why_no_working(const Training& training) {
  const Learner& learner = training.learner();
  if (learner.online() && (learner.theorem == Theorem::none || learner.all_classes()))
    return "There are no exact answers for Adaline, Pegasos or the multi-class perceptron.";
  if (learner.kept.name != nullptr && !training.kernel_in_use().linear())
    return "With a kernel, exact answers are for the dual perceptron and SMO.";
  return nullptr;
}

}  // namespace

const char* why_no_practice(const Training& training) {
  if (const char* why = why_no_working(training)) return why;
  return training.learner().online() && training.learner().theorem != Theorem::novikoff
             ? "Answers are not checked for this learner, but its working can be shown."
             : nullptr;
}

void draw_homework_menu(const Context& ui) {
  constexpr float width = 210;
  std::vector<std::string_view>& requests = ui.screen.host.requests;
  const bool many = ui.scene().data->many_classes();
  const char* refusal = many ? "Exact answers are for two classes." : why_no_practice(ui.training());
  if (const EnabledIf enabled(!many && why_no_working(ui.training()) == nullptr);
      menu_item("homework.working", "Show the working…", about_working, false, width))
    requests.emplace_back("homework.working");
  ImGui::BeginDisabled(refusal != nullptr);
  const auto practise = [&](const char* name, Text label, Text help, Practice question) {
    if (menu_item(name, label, help, ui.practising() && question_of(ui) == question, width))
      ui.screen.practise(question);
  };
  if (!ui.learner().kept.votes) {
    practise("homework.check", "Check my answer", "Hides the results, and says where your own answer goes wrong",
             Practice::model);
  }
  if (ui.learner().online()) {
    practise("homework.practise", "Practise step by step", "Hides the results, and asks you for each update",
             Practice::steps);
  }
  ImGui::EndDisabled();
  if (refusal != nullptr) {
    text(wrapped(refusal, width, Font::small), palette().muted, Font::small);
    probe::record("homework.why", refusal);
  }
  if (menu_item("homework.exercises", "Exercises…", "New problems to do by hand, and a sheet with its key", false,
                width))
    requests.emplace_back("homework.exercises");
  ImGui::Indent(ImGui::GetStyle().FramePadding.x);
  draw_switch(ui, "homework.exact");
  ImGui::Unindent(ImGui::GetStyle().FramePadding.x);
}

void draw_homework_row(const Context& ui) {
  constexpr std::size_t most_points_by_hand = 12;
  if (!ui.shows(Part::homework) || ui.presenting() || ui.train().size() > most_points_by_hand) return;
  if (ui.scene().data->many_classes() || ui.training().needs_fitting() || why_no_working(ui.training()) != nullptr)
    return;
  const float top = ImGui::GetCursorPosY();
  draw_switch(ui, "result.exact");
  const float width = text_size("Show the working…").x + 12;
  same_line_if_fits(width);
  if (ImGui::GetCursorPosY() == top) align_right(width);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {6, for_pointer(2, 13)});
  if (button("result.working", "Show the working…", about_working))
    ui.screen.host.requests.emplace_back("homework.working");
  ImGui::PopStyleVar();
}

void draw_fractions_note(const Context& ui) {
  const HomeworkView& view = ui.screen.homework;
  if (!view.exact) return;
  if (!view.fractions.why_none.empty()) note(view.fractions.why_none, "exact.why");
  if (ui.exact_forms() != &view.fractions.margins) return;
  note(phrase("Rounding breaks a tie at update {}, so this run is not the one on paper. The working follows the paper.",
              view.fractions.parting),
       "exact.why");
}

}  // namespace novikoff::ui

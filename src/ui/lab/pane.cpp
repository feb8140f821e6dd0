#include <algorithm>

#include "ui/experiments/tabs.hpp"
#include "ui/judging/judging_button.hpp"
#include "ui/layout/columns.hpp"
#include "ui/panels/panels.hpp"

namespace novikoff::ui {
namespace {

using Tab = LabTab;

constexpr std::array section_options{
    Option{"bound", "Bound", "See the proof, attack the bound, and learn why it is loose"},
    Option{"judging", "Test and tune", "Test the model, cross-validate it, and choose C and σ"},
    Option{"experiments", "Experiments", "Repeat the run many times, and draw its training and test error"}};
/// Where each section's tabs begin, and where the last one's end.
constexpr std::array<std::size_t, 4> first_tabs{0, 4, 8, 11};
constexpr std::array tab_options{
    Option{"proof", "Proof", "The two inequalities, along this run"},
    Option{"orders", "Orders", "Could another order do worse?"},
    Option{"sweeps", "Sweeps", "What the bound depends on, and what it does not"},
    Option{"rescale", "Rescale", "The bound of the same points, centred or standardised"},
    Option{"test", "Test", "Accuracy, the confusion table and the ROC curve"},
    Option{"validate", "Validate", "Cross-validation on the training points"},
    Option{"tune", "Tune", "Search for the best C and σ"},
    Option{"penalty", "Penalty", "The margin, the slack and the support vectors against C"},
    Option{"repeat", "Repeat", "Many trials of one or two learners, on fresh data or in fresh orders"},
    Option{"step-curves", "Error by step", "Training and test error along this run"},
    Option{"learning-curve", "Error by N", "Training and test error against the number of training points"}};

static_assert(tab_options.size() == first_tabs.back());

void draw_close_button(const Context& ui) {
  ImGui::SameLine(0, 0);
  align_right(ImGui::GetFrameHeight());
  if (icon_button("lab.close", icon::close, "Close the laboratory")) ui.screen.panels.laboratory = false;
}

/// The sections, and then the open one's tabs: on one line where there is room.
void draw_title_row(const Context& ui) {
  LabView& view = ui.screen.panels.lab;
  if (ui.presenting()) {
    ImGui::AlignTextToFramePadding();
    text(tab_options[std::to_underlying(view.tab)].label, palette().text, Font::bold);
    draw_close_button(ui);
    return;
  }
  const bool one_line = ImGui::GetContentRegionAvail().x >= 620;
  const std::size_t section = std::to_underlying(view.section());
  std::size_t wanted = section;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 2});
  {
    const WithFont with(one_line ? Font::body : Font::small);
    tabs("lab.section", section_options, wanted);
  }
  if (one_line) {
    ImGui::SameLine(0, 16);
    const ImVec2 at = ImGui::GetCursorScreenPos() - ImVec2(8, 0);
    Pen().patch(at + ImVec2(0, 4), at + ImVec2(1, ImGui::GetItemRectSize().y - 4), palette().axis);
  } else {
    draw_close_button(ui);
  }
  ImGui::PopStyleVar();
  const std::size_t first = first_tabs[section];
  std::size_t chosen = std::to_underlying(view.tab) - first;
  if (tabs("lab.tab", std::span(tab_options).subspan(first, first_tabs[section + 1] - first), chosen))
    view.tab = static_cast<Tab>(first + chosen);
  if (one_line) draw_close_button(ui);
  if (wanted != section) view.open(static_cast<LabSection>(wanted));
}

void draw_why_not(const Context& ui) {
  if (const Theorem theorem = ui.learner().theorem; theorem != Theorem::novikoff) {
    paragraph("lab.why", theorem == Theorem::none ? ui.learner().why_no_theorem
                                                  : "These tabs follow Novikoff's theorem for the perceptron. This "
                                                    "learner has a theorem of its own, which the bound card checks.");
    const edit::SetTraining change{as_perceptron(ui.training())};
    if (ui.permits(change) && button("lab.perceptron", "Switch to the perceptron", {}, Look::primary)) ui.send(change);
    if (ui.learner().online() && button("lab.repeat", "Run this learner in many orders")) {
      edit::SetExperiments orders{ui.scene().experiments};
      orders.experiments.repeat.fresh = Fresh::orders;
      ui.send(orders);
      ui.screen.panels.lab.open(LabSection::experiments);
      ui.screen.panels.lab.tab = Tab::repeat;
    }
  } else if (ui.analysis().form(ui.training()) == BoundForm::needs_points) {
    paragraph("lab.why", "Add points of both classes to study their bound.");
  } else {
    paragraph("lab.why", ui.run() ? "This run cannot be made in doubles." : "Solving for γ…", palette().muted);
  }
}

/// While results are worked out again the tab keeps its height, so that what is being dragged stays where it is.
void draw_judging_tab(const Context& ui, std::size_t tab, bool wide) {
  const ImGuiID id = ImGui::GetID(widget_name("height.{}", tab).c_str());
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 6});
  std::array{draw_test_tab,   draw_validate_tab,    draw_tune_tab,          draw_penalty_tab,
             draw_repeat_tab, draw_step_curves_tab, draw_learning_curve_tab}[tab](ui, {wide});
  ImGui::PopStyleVar();
  const float bottom = ImGui::GetCursorPosY();
  if (!ui.bench.busy()) ImGui::GetStateStorage()->SetFloat(id, bottom);
  const float missing = ImGui::GetStateStorage()->GetFloat(id) - bottom;
  if (!wide && missing > 6) ImGui::Dummy({0, missing - 6});
}

bool is_open(const Context& ui, bool judging) {
  return ui.screen.panels.laboratory && (ui.screen.panels.lab.section() == LabSection::judging) == judging;
}

/// At the right end of the line, a button that opens the pane with one kind of tabs, or closes it.
void draw_opener(const Context& ui, bool judging, const char* name, Text label, Text help) {
  if (!ui.shows(Part::laboratory) || ui.presenting()) return;
  const bool open = is_open(ui, judging);
  // The one that judges shares a line with the tabs.
  const Font face = judging ? Font::small : Font::body;
  const WithFont with(face);
  const float width = text_size(label, face).x + 12;
  // In a low window, the table of a few points needs a row more than they need testing. The laboratory has it too.
  const bool dispensable =
      judging && ui.scene().data->size() < 10 && ImGui::GetIO().DisplaySize.y < for_pointer(800, 0);
  const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  if (dispensable && ImGui::GetItemRectMax().x + 2 + width > right) return;
  same_line_if_fits(width, judging ? 2 : 8);
  align_right(width);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {6, judging ? for_pointer(6, 14) : for_pointer(2, 13)});
  if (button(name, label, help, open ? Look::chosen : Look::plain)) {
    LabView& view = ui.screen.panels.lab;
    // The bound's tabs have nothing to show for a learner with another theorem, or none.
    const LabSection own = ui.learner().theorem == Theorem::novikoff ? LabSection::bound : LabSection::experiments;
    view.open(judging ? LabSection::judging : own);
    view.reveal_frames = view.judging() && !open ? 4 : 0;
    ui.screen.panels.laboratory = !open;
  }
  ImGui::PopStyleVar();
}

}  // namespace

void draw_laboratory(const Context& ui, float height) {
  LabView& view = ui.screen.panels.lab;
  // A card that fits its contents takes some frames to find its height, and cannot be scrolled to until then.
  if (view.reveal_frames > 0) {
    --view.reveal_frames;
    ui.screen.unfinished = true;
    if (height == 0) ImGui::SetScrollFromPosY(ImGui::GetCursorScreenPos().y - ImGui::GetWindowPos().y - 44, 0);
  }
  const Card card("lab", {.height = height, .padding = {12, 8}, .flags = ImGuiWindowFlags_NoScrollbar});
  keyboard::group(view.judging() ? section_options[std::to_underlying(view.section())].label : "The bound laboratory");
  draw_title_row(ui);

  const std::size_t tab = std::to_underlying(view.tab);
  if (height > 0) ImGui::BeginChild(std::string(tab_options[tab].id).c_str());
  if (view.judging()) {
    draw_judging_tab(ui, tab - first_tabs[1], height > 0 && ImGui::GetWindowWidth() >= 700);
  } else if (view.tab == Tab::sweeps || ui.bench.subject().ready()) {
    std::array{draw_proof_tab, draw_orders_tab, draw_sweeps_tab, draw_rescale_tab}[tab](ui);
  } else {
    draw_why_not(ui);
  }
  if (height > 0) ImGui::EndChild();
}

void draw_laboratory_button(const Context& ui) {
  draw_opener(ui, false, "lab.open", with_icon(icon::laboratory, "Laboratory"),
              "See the proof, attack the bound, and repeat the run many times");
}

void draw_judging_button(const Context& ui) {
  draw_opener(ui, true, "judge.open", phrase("Test and tune"), "Test the model, cross-validate it, and choose C and σ");
}

bool shows_lab_tab(const Context& ui, LabTab tab) { return laboratory_open(ui) && ui.screen.panels.lab.tab == tab; }

void watch_laboratory(const Context& ui) {
  const auto shows = [&](Tab tab) { return shows_lab_tab(ui, tab); };
  const lab::Watch wanted{.proof = shows(Tab::proof) || ui.screen.space.is(Space::proof),
                          .rescaling = shows(Tab::rescale),
                          .assessment = shows(Tab::test),
                          .validation = shows(Tab::validate),
                          .penalties = shows(Tab::penalty),
                          .repeat = shows(Tab::repeat),
                          .step_curves = shows(Tab::step_curves),
                          .learning_curve = shows(Tab::learning_curve)};
  if (wanted != ui.bench.laboratory().watching()) ui.send(wanted);
}

void chart_and_notes(const std::function<void()>& chart, const std::function<void()>& notes) {
  constexpr float notes_width = 250;
  constexpr float gap = 14;
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const bool beside = room.x >= 580;
  const ImVec2 size = beside ? ImVec2(room.x - notes_width - gap, 0) : ImVec2(0, std::max(190.0F, room.y - 150));
  ImGui::BeginChild("chart", size, 0, no_scrolling);
  chart();
  ImGui::EndChild();
  if (beside) ImGui::SameLine(0, gap);
  ImGui::BeginChild("notes", {}, beside ? 0 : ImGuiChildFlags_AutoResizeY);
  notes();
  ImGui::EndChild();
}

void draw_running(const Context& ui, std::string_view name, Text words, double share, const Command& cancel) {
  if (button(widget_name("{}.cancel", name).c_str(), "Cancel", "Keep what is known so far (Esc)")) ui.send(cancel);
  ImGui::SameLine();
  ImGui::BeginGroup();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 2});
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() - 5);
  note(words, widget_name("{}.status", name));
  progress_bar(widget_name("{}.progress", name), share);
  ImGui::PopStyleVar();
  ImGui::EndGroup();
}

void chart_label(ImVec2 at, Text words, Colour colour, ImVec2 anchor) {
  const ImVec2 size = text_size(words, Font::small);
  const ImVec2 corner = at - size * anchor;
  const ImVec2 rim(2, 0);
  Pen().box(corner - rim, corner + size + rim, faded(palette().card, 0.85F), 3);
  draw_text(corner, words, colour);
}

}  // namespace novikoff::ui

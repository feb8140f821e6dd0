#include <algorithm>

#include "ui/lab/tabs.hpp"
#include "ui/panels/panels.hpp"

namespace novikoff::ui {
namespace {

using Tab = LabTab;

constexpr std::array tab_options{Option{"proof", "Proof", "The two inequalities, along this run"},
                                 Option{"orders", "Orders", "Could another order do worse?"},
                                 Option{"sweeps", "Sweeps", "What the bound depends on, and what it does not"},
                                 Option{"rescale", "Rescale", "The bound of the same points, centred or standardised"}};

void draw_title_row(const Context& ui) {
  if (ImGui::GetContentRegionAvail().x >= 400) {
    ImGui::AlignTextToFramePadding();
    text(icon::laboratory, palette().accent);
    explain("The bound laboratory");
    ImGui::SameLine();
  }
  auto chosen = static_cast<std::size_t>(ui.screen.panels.lab.tab);
  if (tabs("lab.tab", tab_options, chosen)) ui.screen.panels.lab.tab = static_cast<Tab>(chosen);
  ImGui::SameLine(0, 0);
  align_right(ImGui::GetFrameHeight());
  if (icon_button("lab.close", icon::close, "Close the laboratory")) ui.screen.panels.laboratory = false;
}

void draw_why_not(const Context& ui) {
  if (ui.learner().theorem == Theorem::none) {
    paragraph("lab.why", ui.learner().why_no_theorem);
    const edit::SetTraining change{as_perceptron(ui.training())};
    if (ui.permits(change) && button("lab.perceptron", "Switch to the perceptron", {}, Look::primary)) ui.send(change);
  } else if (ui.analysis().form(ui.training()) == BoundForm::needs_points) {
    paragraph("lab.why", "Add points of both classes to study their bound.");
  } else {
    paragraph("lab.why", ui.run() ? "This run cannot be made in doubles." : "Solving for γ…", palette().muted);
  }
}

}  // namespace

void draw_laboratory(const Context& ui, float height) {
  const Card card("lab", {.height = height, .padding = {12, 8}, .flags = ImGuiWindowFlags_NoScrollbar});
  keyboard::group("The bound laboratory");
  draw_title_row(ui);

  constexpr std::array draw{draw_proof_tab, draw_orders_tab, draw_sweeps_tab, draw_rescale_tab};
  const Tab tab = std::min(ui.screen.panels.lab.tab, Tab::rescale);
  ImGui::BeginChild(std::string(tab_options[std::to_underlying(tab)].id).c_str());
  if (tab == Tab::sweeps || ui.bench.subject().ready()) {
    draw[std::to_underlying(tab)](ui);
  } else {
    draw_why_not(ui);
  }
  ImGui::EndChild();
}

void draw_laboratory_button(const Context& ui) {
  const bool open = ui.screen.panels.laboratory;
  if (!ui.shows(Part::laboratory) || ui.presenting() || (ui.learner().theorem == Theorem::none && !open)) return;
  const std::string label = with_icon(icon::laboratory, "Laboratory");
  const float width = text_size(label).x + 12;
  same_line_if_fits(width);
  align_right(width);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {6, for_pointer(2, 13)});
  if (button("lab.open", label, "See the proof, attack the bound, and learn why it is loose",
             open ? Look::chosen : Look::plain)) {
    ui.screen.panels.laboratory = !open;
  }
  ImGui::PopStyleVar();
}

void watch_laboratory(const Context& ui) {
  const auto is_open = [&](Tab tab) { return ui.screen.panels.laboratory && ui.screen.panels.lab.tab == tab; };
  const lab::Watch wanted{is_open(Tab::proof) || ui.screen.space.is(Space::proof), is_open(Tab::rescale)};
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

void draw_running(const Context& ui, std::string_view name, Text words, double share, lab::Action cancel) {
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

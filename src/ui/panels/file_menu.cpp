#include <algorithm>

#include "ui/panels/panels.hpp"

namespace novikoff::ui {
namespace {

constexpr float menu_width = 310;
constexpr float subject_width = 52;

/// The page does the rest: it has the files and the dialogs.
void request_button(const Context& ui, std::string_view request, Text label, Text help, Look look, float width) {
  if (!button(widget_name("file.{}", request).c_str(), label, help, look, {width, 0})) return;
  if (request.starts_with("plot.")) {
    ui.screen.host.figure_wanted = {ui.screen.first_figure(), request == "plot.svg" ? "figure.svg" : "figure.png"};
  } else {
    ui.screen.host.requests.push_back(request);
  }
  ImGui::CloseCurrentPopup();
}

void item(const Context& ui, std::string_view request, Text label, Text help) {
  ImGui::PushStyleVar(ImGuiStyleVar_ButtonTextAlign, {0, 0.5F});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  request_button(ui, request, label, help, Look::quiet, menu_width);
  ImGui::PopStyleVar(2);
}

/// One line, so that the whole menu fits a phone. `title` says in full what `subject` does in a word.
void formats(const Context& ui, Text subject, Text title, std::span<const Option> options) {
  const float padding = ImGui::GetStyle().FramePadding.x;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {4, 4});
  ImGui::Indent(padding);
  ImGui::AlignTextToFramePadding();
  text(subject, palette().muted);
  ImGui::SameLine(0, std::max(4.0F, subject_width - text_size(subject).x));
  keyboard::group(title);
  ImGui::BeginGroup();
  for (const Option& format : options) {
    if (&format != options.data()) same_line_if_fits(text_size(format.label).x + 2 * padding, 4);
    const Text help = format.help;
    request_button(ui, format.id, format.label, help.empty() ? title : help, Look::plain, 0);
  }
  ImGui::EndGroup();
  ImGui::Unindent(padding);
  ImGui::PopStyleVar();
}

bool has_classifier(const Context& ui) { return !ui.practising() && ui.bench.classifier(); }

}  // namespace

void draw_file_menu(const Context& ui) {
  // The multi-class perceptron's model follows the cursor, as a binary one does.
  const bool many = ui.scene().data->many_classes() && !ui.learner().all_classes();
  if (ui.takes_files()) {
    item(ui, "open", "Open data or a scene…",
         "CSV, TSV, aligned text or LIBSVM. You can also drop the file on the page.");
    item(ui, "paste", "Paste from a spreadsheet…", "Or press Ctrl/⌘ + V on the plot");
    if (ui.screen.host.whole_page)
      item(ui, "recent", "Recent work…", "What this browser has kept: open it again, or remove it");
  }
  {
    const EnabledIf enabled(has_classifier(ui));
    item(ui, "predict", "Predict on a test file…",
         many ? "Gives each of its points a class" : "Scores its points with the model at this step");
  }
  item(ui, "save", "Save the scene", "The points, the settings, the step and the view, as JSON");
  item(ui, "page", "Save as a web page", "One HTML file with the playground in it, which needs no network");
  if (ui.takes_files())
    item(ui, "scenes", "List of scenes…", "Put scenes in order for a lecture, and save or share them as one");
  ImGui::Separator();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetStyle().FramePadding.x);
  text("Export", palette().muted, Font::small);

  static constexpr std::array data{Option{"data.csv", "CSV"}, Option{"data.libsvm", "LIBSVM"}};
  static constexpr std::array table{Option{"table.csv", "CSV"}, Option{"table.tex", "LaTeX"},
                                    Option{"table.md", "Markdown"}};
  static constexpr std::array plot{
      Option{"plot.png", "PNG", "Three pixels for each one here"},
      Option{"plot.svg", "SVG", "Shapes and text, for print and for editing"},
      Option{"animation", "Animation…", "The run for slides: a GIF, a video, or a figure for each step"}};
  static constexpr std::array model{Option{"model.json", "JSON"}, Option{"model.libsvm", "LIBSVM"}};
  {
    const EnabledIf enabled(!ui.scene().data->empty());
    formats(ui, "Data", "Export the data", data);
  }
  formats(ui, "Plot", "Export the plot", std::span(plot).first(ui.has_model() ? 3 : 2));
  {
    const EnabledIf enabled(ui.has_model());
    formats(ui, "Steps", "Export the run's iteration table", table);
  }
  const EnabledIf enabled(has_classifier(ui));
  const bool has_vectors =
      !ui.learner().kept.votes && (ui.training().has_alpha() || ui.learner().theorem != Theorem::novikoff);
  const bool suits_libsvm = has_vectors && ui.feature_map().formulas().empty() &&
                            (!ui.scene().data->many_classes() || ui.training().strategy() == Multiclass::one_vs_one);
  formats(ui, "Model", many ? "Export the model of all the classes" : "Export the model at this step",
          std::span(model).first(suits_libsvm ? 2 : 1));
  item(ui, "scikit-learn", "Copy as scikit-learn…", "A Python program that trains the same model");
}

}  // namespace novikoff::ui

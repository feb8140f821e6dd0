#include "ui/judging/hold_out.hpp"
#include "ui/judging/tabs.hpp"
#include "ui/kit/table.hpp"
#include "ui/names.hpp"

namespace novikoff::ui {
namespace {

constexpr std::array point_options{Option{"test", "Test points"}, Option{"training", "Training points"}};

void draw_why_no_model(const Context& ui) {
  const bool one_run = !ui.scene().data->many_classes() || ui.learner().all_classes();
  const Classification* all = one_run ? nullptr : ui.bench.classification();
  if (all != nullptr && all->busy()) {
    draw_running(ui, "test", "Training every binary problem…", all->share_done(), Action::stop);
  } else if (all != nullptr && all->trained() == nullptr) {
    if (button("test.resume", "Cancelled. Go on")) ui.send(Action::resume);
  } else if (one_run && ui.solving()) {
    note("Solving…", "test.why");
  } else {
    paragraph("test.why", all != nullptr || ui.run() != nullptr
                              ? "Some of the training points have no hard margin. Use a soft margin."
                              : "There is no model to test. Add points of two classes or more.");
  }
}

/// With two classes the model is the one at the cursor, which may be far from trained.
void draw_step_note(const Context& ui) {
  if (ui.scene().data->many_classes() || ui.run()->progress().stop != Stop::running) return;
  paragraph("test.step", phrase("This is the model at step {}, before the end of its run.", ui.run()->progress().steps),
            palette().accent, Font::small);
  if (ui.permits(Action::run_to_end) && button("test.end", with_icon(icon::end, "Go to the end")))
    ui.send(Action::run_to_end);
}

void draw_classes(const Context& ui, const Assessment& assessment, PaneShape shape) {
  const ConfusionTable& counts = assessment.confusion();
  const std::size_t classes = counts.classes();
  std::size_t& chosen = ui.screen.panels.lab.roc_class;
  const Table table{
      .name = "test.classes",
      .columns = {{"class", {}, 1.25F},
                  {"precision", "Of the points taken for this class, the share that are of it", 1.1F},
                  {"recall", "Of the points of this class, the share that are taken for it", 0.9F},
                  {"area", "Under its ROC curve against the rest", 0.95F}},
      .rows = classes,
      .height = shape.wide && classes > 3 ? 0 : 25 * static_cast<float>(std::min<std::size_t>(classes, 6) + 1),
      .marked = classes > 2 ? chosen : classes};
  const auto clicked = table.draw([&](std::size_t c) {
    cell(class_label(ui.scene(), c, 200));
    for (const auto share : {counts.precision(c), counts.recall(c)}) cell(share ? percent(*share) : "—");
    const std::optional<RocCurve>& curve = assessment.roc(c);
    cell(curve ? apart_from(1, curve->area, 3) : "—");
  });
  chosen = clicked.value_or(chosen);
}

void draw_summary(const Context& ui, const Experiment<Assessment>& assessment, PaneShape shape) {
  const bool has_test_points = !ui.analysis().test_points().empty();
  draw_hold_out(ui);
  if (ui.scene().test_points.empty() && ui.permits(edit::SetTestFile{}) &&
      button("test.open", with_icon(icon::folder, "Open a test file…"),
             "Other points with the same columns, to test on")) {
    ui.screen.host.requests.emplace_back("test-file");
  }
  if (!ui.bench.classifier()) {
    draw_why_no_model(ui);
    return;
  }
  draw_accuracies(ui);
  if (has_test_points) {
    bool& on_training = ui.screen.panels.lab.on_training;
    if (std::size_t chosen = on_training ? 1 : 0; tabs("test.points", point_options, chosen)) on_training = chosen == 1;
  } else {
    note("There are no test points. All of this is on the training points, which flatter a model.", "test.flatters");
  }
  draw_step_note(ui);
  if (const Assessment* made = assessment.finished()) {
    draw_classes(ui, *made, shape);
  } else if (const Assessment* job = assessment.job()) {
    draw_progress(ui, "test", assessment.phase(), "Predicting each point…", job->share_done(), lab::Action::assess);
  }
}

}  // namespace

void draw_test_tab(const Context& ui, PaneShape shape) {
  const bool of_test = !ui.analysis().test_points().empty() && !ui.screen.panels.lab.on_training;
  const Experiment<Assessment>& assessment = of_test ? ui.bench.judging().on_test() : ui.bench.judging().on_training();
  const Assessment* made = assessment.finished();
  const std::size_t points = made != nullptr ? made->confusion().total() : 0;
  const std::string of = of_test ? counted(points, "{} test point", "{} test points")
                                 : counted(points, "{} training point", "{} training points");
  const float width = ImGui::GetContentRegionAvail().x;
  const float first = std::clamp(0.37F * width, 280.0F, 340.0F);
  shape.lay_out({{first, [&] { draw_summary(ui, assessment, shape); }},
                 {(width - first - 28) / 2,
                  [&] {
                    if (made != nullptr) draw_confusion_table(ui, *made, of, shape);
                  }},
                 {0, [&] {
                    if (made != nullptr) draw_roc_chart(ui, *made, of, shape);
                  }}});
}

}  // namespace novikoff::ui

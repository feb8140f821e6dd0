#include "ui/judging/hold_out.hpp"

#include "ui/kit/controls.hpp"
#include "ui/names.hpp"
#include "workbench/judging/judging.hpp"

namespace novikoff::ui {
namespace {

struct Tally {
  std::size_t correct = 0, total = 0;
};

/// With two classes the run has counted too, so the assessment need not have been made.
Tally tally_of(const Context& ui, bool of_test) {
  const Judging& judging = ui.bench.judging();
  if (const Assessment* made = (of_test ? judging.on_test() : judging.on_training()).finished()) {
    return {made->confusion().correct(), made->confusion().total()};
  }
  if (ui.scene().data->many_classes() || !ui.has_model()) return {};
  const Confusion counts = of_test ? ui.run()->test_confusion().value_or(Confusion()) : ui.run()->metrics().confusion;
  return {counts.correct(), counts.total()};
}

void draw_accuracy(const Context& ui, std::string_view name, Text title, Tally tally) {
  const std::string value =
      phrase("{}  ({} of {})", percent(static_cast<double>(tally.correct) / static_cast<double>(tally.total)),
             tally.correct, tally.total);
  figure(name, title, value,
         ui.scene().data->many_classes() ? "The share of points whose class is the one predicted"
                                         : "The share of points whose label is sign(f)");
}

void draw_test_file(const Context& ui) {
  const bool removable = ui.permits(edit::SetTestFile{});
  const float width = ImGui::GetContentRegionAvail().x - 100 - (removable ? ImGui::GetFrameHeight() : 0);
  row_label("Test file", "Its points are kept with the scene. Training, scaling and tuning do not see them.");
  const std::string& source = ui.scene().test_source;
  const std::string name = source.empty() ? counted(ui.scene().test_points.size(), "{} point", "{} points")
                                          : fitted_name(source, width, Font::body);
  text(name);
  probe::record("test.source", name);
  if (!removable) return;
  ImGui::SameLine();
  align_right(ImGui::GetFrameHeight());
  if (icon_button("test.remove", icon::trash, "Remove the test file")) ui.send(edit::SetTestFile{});
}

}  // namespace

void draw_accuracies(const Context& ui) {
  const Tally train = tally_of(ui, false);
  const Tally test = tally_of(ui, true);
  if (train.total == 0) {
    ImGui::Dummy({0, 35});
    return;
  }
  draw_accuracy(ui, "accuracy.train", "training accuracy", train);
  if (test.total == 0) return;
  same_line_if_fits(text_size(phrase("{}  ({} of {})", percent(0.888), test.total, test.total), Font::bold).x, 14);
  draw_accuracy(ui, "accuracy.test", "test accuracy", test);
}

bool draw_hold_out(const Context& ui) {
  if (!ui.scene().test_points.empty()) draw_test_file(ui);
  if (!ui.scene().test_points.empty() || !ui.shows(Part::holdout)) return false;
  edit::SetSplit split{ui.scene().test_share, ui.scene().split_seed};
  bool changed = slider("split.share", "Hold out", split.test_share, {0, 0.9, Range::Scale::percent, 0.05},
                        "The share of each class kept for testing. Training and the bound do not see it.");
  if (split.test_share > 0)
    changed = seed_field("split.seed", split.seed, "The same seed always holds out the same points") || changed;
  if (changed) ui.send(split);
  return changed;
}

}  // namespace novikoff::ui

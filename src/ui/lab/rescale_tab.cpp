#include <algorithm>

#include "ui/kit/table.hpp"
#include "ui/lab/tabs.hpp"
#include "ui/names.hpp"
#include "ui/panels/panels.hpp"

namespace novikoff::ui {
namespace {

using Row = std::pair<const char*, BoundSummary>;

struct Method {
  const char* name;
  const char *verb, *result, *help;
};

constexpr std::array methods{
    Method{"lab.rescale.centre", "Centre", "centred", "Subtract the training points' mean"},
    Method{"lab.rescale.standardise", "Standardise", "standardised",
           "Subtract the training points' mean, and divide each feature by its standard deviation"}};

std::string bound_text(const BoundSummary& summary) {
  if (summary.limit) return upper_limit(*summary.limit);
  return summary.form == BoundForm::solving ? "…" : phrase("none");
}

std::string mistakes_text(const Progress& run) {
  if (run.stop == Stop::converged) return count(run.steps);
  if (run.stop == Stop::range) return "—";
  return phrase(run.stop == Stop::cap ? "{} (cap)" : "{}+", run.steps);
}

void draw_comparison(std::span<const Row> rows, std::size_t present) {
  const Table table{.name = "lab.rescale",
                    .columns = {{"points", {}, 1.85F},
                                {"R", {}, 0.9F},
                                {"γ"},
                                {"bound", {}, 1.1F},
                                {"mistakes", "Of the run with the present settings", 1.2F}},
                    .rows = rows.size(),
                    .height = 25 * static_cast<float>(rows.size() + 1),
                    .marked = present};
  (void)table.draw([&](std::size_t i) {
    const auto& [name, summary] = rows[i];
    cell(name);
    cell(summary.radius ? number(*summary.radius) : "—");
    cell(summary.gamma ? number(*summary.gamma) : "—");
    cell(bound_text(summary));
    cell(mistakes_text(summary.run), summary.run.stop == Stop::cap ? palette().bad : palette().text);
  });
}

void draw_apply_button(const Context& ui, const Method& method, const RescalePreview& preview) {
  const Result<Scene>& scene = preview.scene();
  const EnabledIf enabled(ui.permits(edit::RescaleData{}) && scene && !preview.changes_nothing());
  std::string help = scene ? phrase(method.help) : text_of(scene.error().translatable);
  if (preview.changes_nothing()) help = phrase("The points are {} already.", method.result);
  if (!button(method.name, method.verb, help, Look::primary)) return;
  ui.send(edit::RescaleData{preview.rescaling()});
  ui.screen.plot().fit_wanted = true;
}

const char* lesson(const Training& training) {
  if (training.scale != Scale::none && training.feature_map.formulas().empty()) {
    return "Scaling is on, so the learner sees the same points either way. Switch it off to compare them.";
  }
  if (training.kernel_in_use().type == KernelType::rbf) {
    return "RBF sees only distances, so centring leaves its bound as it is. Standardising changes them.";
  }
  if (!training.feature_map.empty())
    return "The points are rescaled first, and the formulas are then worked out on them.";
  if (!training.kernel_in_use().linear()) return "Rescaling the points moves them in the kernel's feature space too.";
  if (!training.bias_in_use()) {
    return "Without a bias the line must pass through the origin, so moving the points can change whether one "
           "separates them.";
  }
  return "R is measured from the origin, and γ pays for the length of b. So the same shape has a far larger bound "
         "when it lies far from the origin.";
}

/// Says so if the features are of very different sizes. `deviations` are their standard deviations.
bool draw_uneven_features(const Context& ui, const Vector& deviations) {
  const auto [least, most] = std::ranges::minmax_element(deviations);
  if (*most < 100 * *least) return false;
  const auto name = [&](auto at) {
    return feature_name(*ui.scene().schema, static_cast<std::size_t>(at - deviations.begin()), 200);
  };
  note(phrase("The features differ in size: the standard deviation is {} for {}, and {} for {}. The largest set R, "
              "while γ may rest on the smallest. Standardising gives them all one size.",
              number(*most, 3), name(most), number(*least, 3), name(least)),
       "lab.rescale.uneven");
  return true;
}

}  // namespace

void draw_rescale_tab(const Context& ui) {
  const Laboratory& lab = ui.bench.laboratory();
  if (lab.previews().empty()) return;
  std::vector<Row> rows;
  if (lab.before_rescaling()) rows.emplace_back("before", *lab.before_rescaling());
  const std::size_t present = rows.size();
  rows.emplace_back("now", BoundSummary::of(ui.analysis(), ui.training(), ui.run()->timeline().frontier()));
  for (std::size_t i = 0; i < methods.size(); ++i) {
    const RescalePreview& preview = lab.previews()[i];
    if (preview.scene() && !preview.changes_nothing()) rows.emplace_back(methods[i].result, preview.summary());
    if (i > 0) ImGui::SameLine();
    draw_apply_button(ui, methods[i], preview);
  }
  if (!ui.scene().schema->rescalings.empty() && ui.permits(edit::RestoreUnits{})) same_line_if_fits(130);
  draw_restore_button(ui, "lab.rescale.undo");
  export_button(ui, "lab.rescale.csv", "rescale.csv", [&] { return csv_of(rows); });
  draw_comparison(rows, present);
  const bool scaled = ui.training().scale != Scale::none;
  if (scaled || !draw_uneven_features(ui, lab.previews().back().rescaling().scale)) note(lesson(ui.training()));
}

}  // namespace novikoff::ui

#include <algorithm>

#include "ui/judging/tabs.hpp"

namespace novikoff::ui {
namespace {

void offer_rbf(const Context& ui, Look look) {
  if (ui.training().kernel_in_use().type == KernelType::rbf) return;
  Training rbf = ui.training();
  rbf.algorithm = Algorithm::smo;
  rbf.smo.penalty = ui.scene().soft_penalty;
  rbf.kernel.type = KernelType::rbf;
  rbf.kernel.scale = ui.scene().kernel_scales[std::to_underlying(KernelType::rbf)];
  offer_model(ui, "tune.rbf", "Use SMO with the RBF kernel", rbf, look);
}

void suggest_scaling(const Context& ui) {
  if (ui.training().scale != Scale::none) return;
  paragraph("tune.unscaled", "Scaling is off. The search suits features that are all of a size near 1.",
            palette().accent, Font::small);
  Training scaled = ui.training();
  scaled.scale = Scale::range;
  offer_model(ui, "tune.scale", "Scale to [−1, 1]", scaled, Look::plain);
}

/// What can be done next: to search, to cancel, or to take the best.
void draw_actions(const Context& ui, const Experiment<Tuning>& search) {
  const Tuning* tuning = search.job();
  if (tuning == nullptr) {
    if (button("tune.run", with_icon(icon::play, "Search"), "Cross-validate every cell of the map", Look::primary)) {
      ui.send(lab::Action::tune);
    }
    suggest_scaling(ui);
    return;
  }
  draw_progress(ui, "tune", search.phase(), phrase("{} of {} cells", tuning->cells_done(), tuning->cells().size()),
                tuning->share_done(), lab::Action::tune);
  const Tuning::Cell* best = tuning->best();
  if (best == nullptr || !best->accuracy) return;
  figure("tune.best", search.finished() != nullptr ? "best cross-validated accuracy" : "best so far",
         percent(*best->accuracy), "A tie goes to the smaller C, and then to the wider σ.");
  same_line_if_fits(text_size("Use the best", Font::bold).x + 24, 14);
  {
    const EnabledIf enabled(best != ui.bench.judging().present_cell());
    offer_model(ui, "tune.load", "Use the best", tuning->at(*best, ui.training()));
  }
  ImGui::AlignTextToFramePadding();
  paragraph("tune.settings", settings_of(tuning->grid(), *best));
  export_menu(ui, "tune.save", "tuning", [&] { return csv_of(*tuning); });
}

void draw_notes(const Context& ui, const Tuning* tuning) {
  const std::size_t folds = ui.scene().validation.folds;
  const std::size_t points = ui.analysis().all_train()->size();
  note(
      phrase("Each cell is cross-validated on the {} training points alone, in the {} folds of the Validate tab. Click "
             "a cell to load its model.",
             points, folds == Validation::leave_one_out ? points : folds),
      "tune.method");
  if (tuning != nullptr) {
    if (const auto& fault = tuning->fault()) paragraph("tune.fault", text_of(*fault), palette().bad, Font::small);
    if (!std::ranges::all_of(tuning->cells(), &Tuning::Cell::converged)) {
      paragraph("tune.capped", "A red corner marks a cell where a run stopped at its cap.", palette().bad, Font::small);
    }
    suggest_scaling(ui);
    if (tuning->cells_done() == tuning->cells().size() && tuning->best_on_edge()) {
      paragraph("tune.edge", "The accuracy is still rising at the map's edge, so a value beyond it may do better.",
                palette().accent, Font::small);
    }
  }
  offer_rbf(ui, Look::plain);
}

}  // namespace

void draw_tune_tab(const Context& ui, PaneShape shape) {
  const Grid grid = Grid::usual(ui.training());
  if (grid.penalties.empty() && grid.gammas.empty()) {
    paragraph("tune.why", "This learner has no C and no σ to tune.");
    offer_rbf(ui, Look::primary);
    return;
  }
  const Experiment<Tuning>& search = ui.bench.judging().tuning();
  const auto draw_map = [&] {
    const Tuning::Cell* chosen = nullptr;
    draw_figure(ui, "tuning", [&] { chosen = draw_tuning_map(ui, grid, shape.height(for_pointer(270, 320), 2)); });
    if (chosen != nullptr) load_model(ui, search.job()->at(*chosen, ui.training()));
  };
  shape.around(260, [&] { draw_actions(ui, search); }, draw_map, [&] { draw_notes(ui, search.job()); });
}

}  // namespace novikoff::ui

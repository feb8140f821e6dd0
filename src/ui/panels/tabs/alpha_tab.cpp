#include "ui/kit/table.hpp"
#include "ui/panels/arithmetic.hpp"
#include "ui/panels/comparison.hpp"
#include "ui/panels/panels.hpp"

namespace novikoff::ui {

void draw_alpha_tab(const Context& ui, const Run& run) {
  const Model& model = run.metrics().snapshot.working;
  const bool votes = run.model().vote() != nullptr;
  const bool averages = run.metrics().snapshot.kept && !votes;
  if (model.plane()) {
    fact("alpha.w", "w = Σαyx", weight_sum(ui, model), "w is recovered from α.");
  } else {
    note("With a kernel, w = Σαyφ(x) lies in feature space. It is never written down: α is all that is kept.");
  }
  if (ui.training().perceptron.bias) fact("alpha.b", "b = Σαy", phrase("= {}", model.bias()));
  if (votes)
    note("α and b are those of the latest voter. The last column is the vote's: the votes for y, less those against.",
         "alpha.kept");
  if (averages) note(phrase("The mean predicts, with the mean α and b = {}.", run.model().bias()), "alpha.kept");
  if (!ui.bench.pinned()) offer_alphas_against_svm(ui);

  const auto* visit = std::get_if<Visit>(&run.metrics().snapshot.step);
  Table table{"alpha",
              {{"point"}, {"mistakes", "How often it has been corrected"}, {"α", "η times its mistakes"}, {"y·f(x)"}},
              ui.train().size(),
              0,
              visit ? visit->point : std::optional<std::size_t>()};
  if (averages) table.columns.insert(table.columns.end() - 1, {"mean α", "Over all of the visits so far"});
  ui.select(table.draw([&](std::size_t i) {
    const int label = ui.train().label(i);
    const double score = run.metrics().scores[i];
    point_cell(ui.analysis().scene_index(i), label);
    cell(count(static_cast<std::uint64_t>(run.corrections()[i])));
    cell(number(model.alpha(i)));
    if (averages) cell(number(run.model().alpha(i)));
    cell(number(label * score), is_mistake(label, score) ? palette().bad : palette().text);
  }));
}

}  // namespace novikoff::ui

#include "ui/plot/pointing.hpp"

namespace novikoff::ui {

std::string describe_point(const Context& ui, std::size_t i) {
  const Dataset& data = *ui.scene().data;
  std::string words = phrase("{} = {},  y = {}", indexed("x", i), tuple(data.point(i), 10), label_text(data.label(i)));
  if (!ui.feature_map().empty()) words += phrase("\nφ(x) = {}", tuple(ui.feature_map()(data.point(i))));
  if (!ui.has_model()) return words;
  const auto train_index = ui.analysis().train_index(i);
  const double score = train_index ? ui.run()->metrics().scores[*train_index] : ui.score(data.point(i));
  words += phrase("\nf(x) = {},  y·f(x) = {}", score, data.label(i) * score);
  if (train_index && ui.run()->model().dual()) words += phrase("\nα = {}", ui.run()->model().alpha(*train_index));
  return words;
}

void choose_point(const Context& ui, std::size_t i) {
  ui.screen.editing.selection = ui.picking() ? Indices{} : Indices{i};
  if (ui.picking()) ui.send(Pick{i});
}

}  // namespace novikoff::ui

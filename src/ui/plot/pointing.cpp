#include "ui/plot/pointing.hpp"

#include "ui/names.hpp"
#include "ui/plot/class_scores.hpp"
#include "ui/plot/classes.hpp"

namespace novikoff::ui {

std::string note_on_point(const Context& ui, std::size_t i) {
  const Dataset& data = *ui.scene().data;
  std::string note = is_test_point(ui, i) ? phrase("A test point.") : "";
  std::size_t missing = 0;
  std::size_t last = 0;
  for (std::size_t j = 0; j < data.features() && data.allows_missing(); ++j) {
    if (!data.is_missing(i, j)) continue;
    ++missing;
    last = j;
  }
  if (missing == 0) return note;
  std::string filled_in = missing == 1
                              ? phrase("Its {} was missing, and is the training mean.",
                                       feature_name(*ui.scene().schema, last, std::numeric_limits<float>::infinity()))
                              : phrase("{} of its values were missing, and are the training means.", missing);
  return note.empty() ? filled_in : phrase("{} {}", note, filled_in);
}

std::string describe_point(const Context& ui, std::size_t i) {
  const Dataset& data = *ui.scene().data;
  const Point x = data.point(i);
  const std::size_t own = data.class_of(i);
  std::string words = phrase(data.many_classes() ? "{} = {},  {}" : "{} = {},  y = {}", indexed("x", i), tuple(x, 10),
                             class_text(ui, own, 200));
  if (const std::string note = note_on_point(ui, i); !note.empty()) words += "\n" + note;
  if (!ui.feature_map().empty())
    words += phrase(has_formulas(ui) ? "\nφ(x) = {}" : "\nScaled: {}", tuple(ui.feature_map()(x)));
  if (const auto predicted = data.many_classes() ? predicted_class(ui, x) : std::nullopt)
    words += phrase("\nPredicted: {}", class_text(ui, *predicted, 200));
  const BinaryProblem& problem = ui.analysis().problem();
  if (!ui.has_model() || !problem.involves(own)) return words;
  if (weighs_each_class(ui)) {
    const auto [rival, lead] = rivalry_at(ui, i);
    return rival == own ? words : words + phrase("\nIts lead over {} is {}", class_text(ui, rival, 200), lead);
  }
  const auto train_index = ui.analysis().train_index(i);
  const double score = train_index ? ui.run()->metrics().scores[*train_index] : ui.score(x);
  if (std::isnan(score)) return words;
  words += phrase("\nf(x) = {},  y·f(x) = {}", score, own == problem.positive ? score : -score);
  if (train_index && ui.run()->model().dual()) words += phrase("\nα = {}", ui.run()->model().alpha(*train_index));
  return words;
}

void choose_point(const Context& ui, std::size_t i) {
  ui.screen.editing.selection = ui.picking() ? Indices{} : Indices{i};
  if (ui.picking()) ui.send(Pick{i});
}

}  // namespace novikoff::ui

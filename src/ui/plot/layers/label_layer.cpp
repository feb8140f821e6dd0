#include "ui/plot/classes.hpp"
#include "ui/plot/layers/layers.hpp"

namespace novikoff::ui {
namespace {

constexpr std::size_t most_named = 12;
constexpr std::size_t most_labelled_queries = 30;

/// The point that fixes R, where that is to be said.
std::optional<std::size_t> farthest_point(const Context& ui) {
  if (ui.practising() || (!shows_gamma(ui) && !shows_radius(ui)) ||
      ui.training().kernel_in_use().type == KernelType::rbf)
    return std::nullopt;
  return ui.analysis().scene_index(ui.analysis().separation().bound->radius.farthest);
}

/// `i` counts among the scene's points, here and in the label's name.
void label_point(const Canvas& canvas, const char* kind, std::size_t i, ImVec2 side, Text words, Colour colour,
                 Font face) {
  const Place place = canvas.picture.place_of(i);
  if (!canvas.view.shows(place)) return;
  if (canvas.picture.kind() == Picture::Kind::line && place.y < 0) side.y = -side.y;
  canvas.labels.beside(widget_name("{}.{}", kind, std::to_string(i)), canvas.view.to_screen(place),
                       canvas.marker_radius() * 1.35F + 6, side, words, colour, face);
}

void name_points(const Canvas& canvas) {
  const std::optional<std::size_t> farthest = farthest_point(canvas.ui);
  if (farthest)
    label_point(canvas, "name", *farthest, {1, -1}, phrase("{} fixes R", indexed("x", *farthest)), palette().geometry,
                Font::body);
  const std::size_t size = canvas.ui.scene().data->size();
  for (std::size_t i = 0; i < size && size <= most_named; ++i) {
    if (i != farthest) label_point(canvas, "name", i, {1, -1}, indexed("x", i), palette().text, Font::body);
  }
}

void label_alphas(const Canvas& canvas, const Model& model) {
  if (!model.dual() || model.support().size() > most_alpha_labels) return;
  const ExactNumbers exact(canvas.ui.exact_forms());
  for (const std::size_t i : model.support()) {
    label_point(canvas, "alpha", canvas.ui.analysis().scene_index(i), {1, 1},
                phrase("{} = {}", canvas.ui.named("α", i), model.alpha(i)), palette().text, Font::small);
  }
}

void draw_queries(const Canvas& canvas) {
  const Context& ui = canvas.ui;
  const auto& queries = ui.scene().queries;
  for (std::size_t q = 0; q < queries.size(); ++q) {
    const Place place = canvas.picture.place_of(queries[q]);
    if (!canvas.view.shows(place)) continue;
    const ImVec2 at = canvas.view.to_screen(place);
    const std::optional<std::size_t> predicted = predicted_class(ui, queries[q]);
    canvas.pen.diamond(at, 8, predicted ? class_colour(*predicted) : palette().card, palette().text);
    canvas.legend.add("query", Legend::Sample::diamond, {palette().text}, "to predict");
    if (queries.size() > most_labelled_queries) continue;
    const std::string name = indexed("q", q);
    canvas.labels.beside(widget_name("query.{}", q), at, 13, {1, -1},
                         predicted ? phrase("{} → {}", name, class_text(ui, *predicted, 100)) : name, palette().text);
  }
}

}  // namespace

Labels labels_for(const Context& ui, const Picture& picture) {
  const View& view = ui.screen.plot().view;
  const bool crowd = picture.places().size() > Scatter::most_smooth;
  std::vector<ImVec2> markers;
  const auto add = [&](Place place) {
    if (view.shows(place)) markers.push_back(view.to_screen(place));
  };
  if (!crowd) std::ranges::for_each(picture.places(), add);
  for (const Vector& query : ui.scene().queries) add(picture.place_of(query));
  return {view, std::move(markers), marker_radius_of(ui), crowd};
}

void draw_point_labels(const Canvas& canvas) {
  name_points(canvas);
  draw_queries(canvas);
  if (canvas.ui.has_model()) label_alphas(canvas, canvas.ui.run()->model());
}

}  // namespace novikoff::ui

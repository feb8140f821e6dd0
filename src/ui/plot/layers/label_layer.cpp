#include "ui/plot/layers/layers.hpp"

namespace novikoff::ui {
namespace {

constexpr std::size_t most_named = 12;
constexpr std::size_t most_labelled_queries = 30;

void name_points(const Canvas& canvas, float away) {
  const std::span<const Place> places = canvas.picture.places();
  if (canvas.ui.scene().data->size() > most_named) return;
  const ImVec2 half = ImVec2(1, 1) * canvas.marker_radius();
  for (const Place place : places) {
    canvas.labels.reserve(canvas.view.to_screen(place) - half, canvas.view.to_screen(place) + half);
  }
  for (std::size_t i = 0; i < places.size(); ++i) {
    const ImVec2 side(1, canvas.picture.kind() == Picture::Kind::line && places[i].y < 0 ? 1 : -1);
    canvas.labels.beside(canvas.view.to_screen(places[i]), away + 2, side, indexed("x", i), palette().text, Font::body);
  }
}

void label_alphas(const Canvas& canvas, const Model& model, float away) {
  if (!model.dual() || model.support().size() > most_alpha_labels) return;
  for (const std::size_t i : model.support()) {
    const std::string words = phrase("α = {}", number(model.alpha(i), 3));
    if (!canvas.view.shows(canvas.place(i))) continue;
    if (!canvas.labels.beside(canvas.view.to_screen(canvas.place(i)), away, {1, 1}, words, palette().text)) continue;
    probe::record_area(widget_name("plot.alpha.{}", std::to_string(i)), words, canvas.view.min(), canvas.view.max());
  }
}

void draw_queries(const Canvas& canvas) {
  const Context& ui = canvas.ui;
  const auto& queries = ui.scene().queries;
  for (std::size_t q = 0; q < queries.size(); ++q) {
    const Place place = canvas.picture.place_of(queries[q]);
    if (!canvas.view.shows(place)) continue;
    const ImVec2 at = canvas.view.to_screen(place);
    const double score = ui.has_model() ? ui.run()->model().score(queries[q]) : std::nan("");
    canvas.pen.diamond(at, 8, std::isnan(score) ? palette().card : palette().of_class(sign(score)), palette().text);
    canvas.legend.add("query", Legend::Sample::diamond, {palette().text}, "to predict");
    if (queries.size() > most_labelled_queries) continue;
    const std::string name = indexed("q", q);
    canvas.labels.beside(at, 8, {1, -1}, std::isnan(score) ? name : phrase("{} → {}", name, label_text(sign(score))),
                         palette().text);
  }
}

}  // namespace

void draw_point_labels(const Canvas& canvas) {
  const Context& ui = canvas.ui;
  const float away = canvas.marker_radius() + 7;
  name_points(canvas, away);
  draw_queries(canvas);
  if (ui.has_model()) label_alphas(canvas, ui.run()->model(), away);
  if (!shows_gamma(ui) || ui.training().kernel_in_use().type == KernelType::rbf) return;
  const Place farthest = canvas.place(ui.analysis().separation().bound->radius.farthest);
  canvas.labels.beside(canvas.view.to_screen(farthest), away + 2, {-1, 1}, "fixes R", palette().geometry);
}

}  // namespace novikoff::ui

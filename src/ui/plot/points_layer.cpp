#include "ui/plot/layers.hpp"

namespace novikoff::ui {
namespace {

using Sample = Legend::Sample;

constexpr std::size_t most_named = 12;
constexpr std::size_t most_alphas = 14;
/// Beyond this many points, markers lose their smoothing and outlines: a fraction of the triangles.
constexpr std::size_t most_smooth = 800;

/// Lets each small cell of the plot be drawn on once, so that the cost follows the plot's area and not N.
class Occupancy {
 public:
  Occupancy(const View& view, float cell) : view_(view), cell_(cell), columns_(cells(view.max().x - view.min().x) + 1) {
    taken_.resize(columns_ * (cells(view.max().y - view.min().y) + 1));
  }

  bool claim(Place place) {
    if (!view_.shows(place)) return false;
    const ImVec2 offset = view_.to_screen(place) - view_.min();
    auto taken = taken_[cells(offset.y) * columns_ + cells(offset.x)];
    if (taken) return false;
    taken = true;
    return true;
  }

 private:
  [[nodiscard]] std::size_t cells(float length) const { return static_cast<std::size_t>(length / cell_); }

  const View& view_;
  float cell_;
  std::size_t columns_;
  std::vector<bool> taken_;
};

void draw_smooth(ImVec2 at, float radius, int label, bool held_out) {
  const Colour colour = palette().of_class(label);
  draw_marker(at, radius, label, held_out ? palette().card : colour, held_out ? colour : palette().card);
}

void draw_plain(ImVec2 at, float radius, int label, bool held_out) {
  const Colour colour = faded(palette().of_class(label), held_out ? 0.3F : 1);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (label > 0) {
    list.AddNgonFilled(at, radius, colour, 6);
  } else {
    list.AddTriangleFilled(at + ImVec2(0, -1.35F) * radius, at + ImVec2(1.17F, 0.675F) * radius,
                           at + ImVec2(-1.17F, 0.675F) * radius, colour);
  }
}

void draw_markers(const Canvas& canvas) {
  const Dataset& data = *canvas.ui.scene().data;
  const View& view = canvas.paint.view();
  const float radius = canvas.marker_radius();
  const bool smooth = data.size() <= most_smooth;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImDrawListFlags flags = std::exchange(list.Flags, smooth ? list.Flags : ImDrawListFlags_None);
  std::array free{Occupancy(view, smooth ? 1 : radius), Occupancy(view, smooth ? 1 : radius)};
  for (std::size_t i = 0; i < data.size(); ++i) {
    const Place place = Place::of(data.point(i));
    const int label = data.label(i);
    if (!free[label > 0 ? 0 : 1].claim(place)) continue;
    const bool held_out = !canvas.ui.analysis().train_index(i);
    (smooth ? draw_smooth : draw_plain)(view.to_screen(place), radius, label, held_out);
  }
  list.Flags = flags;
  canvas.legend.add("positive", Sample::positive, {palette().positive}, "y = +1");
  canvas.legend.add("negative", Sample::negative, {palette().negative}, "y = −1");
  if (!canvas.ui.analysis().test_points().empty()) {
    canvas.legend.add("test", Sample::hollow, {palette().muted}, "test point", "Training and the bound do not see it.");
  }
}

/// Rings the training points that pass the test, and names the ring in the legend if there are any.
void ring_where(const Canvas& canvas, std::string_view name, const Stroke& stroke, std::string label,
                std::string_view help, const std::function<bool(std::size_t)>& test) {
  const float radius = canvas.marker_radius() * 1.35F + 3;
  Occupancy free(canvas.paint.view(), canvas.ui.train().size() <= most_smooth ? 1 : 3 * radius);
  bool any = false;
  for (std::size_t i = 0; i < canvas.ui.train().size(); ++i) {
    if (!test(i)) continue;
    any = true;
    if (free.claim(canvas.place(i))) canvas.paint.ring(canvas.place(i), radius, stroke);
  }
  if (any) canvas.legend.add(name, Sample::ring, stroke, std::move(label), help);
}

void draw_rings(const Canvas& canvas, const Reading& reading) {
  const float width = canvas.marker_radius() > 4 ? 2 : 1;
  if (!reading.kkt) {
    ring_where(canvas, "wrong", {palette().bad, width}, "wrong now", "y·f(x) ≤ 0 with the present weights.",
               [&](std::size_t i) { return is_mistake(canvas.ui.train().label(i), reading.scores[i]); });
    return;
  }
  const Vector alpha = reading.snapshot.working.alphas();
  ring_where(canvas, "support", {palette().text, width}, "support vector", "α > 0: the boundary rests on it.",
             [&](std::size_t i) { return alpha[i] > 0; });
  ring_where(canvas, "touching", {palette().text, width, 3}, "on the margin, α = 0",
             "y·f(x) = 1, yet the boundary does not need it.",
             [&](std::size_t i) { return reading.kkt->roles[i] == Role::touching; });
}

void draw_spotlight(const Canvas& canvas, const Snapshot& now) {
  const auto spot = [&](std::size_t i, std::string label) {
    const float radius = canvas.marker_radius() * 1.35F + 9;
    const Stroke stroke{faded(palette().accent, 0.55F), 6};
    canvas.paint.ring(canvas.place(i), radius, stroke);
    canvas.legend.add("current", Sample::ring, stroke, std::move(label));
  };
  const bool running = now.progress.stop == Stop::running || now.progress.stop == Stop::waiting;
  if (now.visit && running) {
    spot(now.visit->point, "visited");
  } else if (const auto* visit = std::get_if<Visit>(&now.step)) {
    spot(visit->point, "corrected");
  } else if (const auto* pair = std::get_if<PairStep>(&now.step); pair && running) {
    for (const std::size_t i : pair->points) spot(i, "this step's pair");
  } else if (const auto* admission = std::get_if<Admission>(&now.step); admission && running) {
    spot(admission->point, "taken in");
  }
}

void draw_names(const Canvas& canvas) {
  const Context& ui = canvas.ui;
  const Dataset& data = *ui.scene().data;
  const View& view = canvas.paint.view();
  const float away = canvas.marker_radius() + 7;
  for (std::size_t i = 0; i < data.size() && data.size() <= most_named; ++i) {
    const ImVec2 at = view.to_screen(Place::of(data.point(i)));
    draw_text(at + ImVec2(away + 2, -away + 2), indexed("x", i), palette().text, Font::body, {0, 1});
  }
  if (!ui.run() || !ui.run()->model().dual() || ui.run()->model().support().size() > most_alphas) return;
  for (const std::size_t i : ui.run()->model().support()) {
    if (!view.shows(canvas.place(i))) continue;
    const std::string words = phrase("α = {}", number(ui.run()->model().alpha(i), 3));
    canvas.paint.label(view.to_screen(canvas.place(i)) + ImVec2(away, away - 4), words, palette().text, {0, 0});
    probe::record_area(phrase("plot.alpha.{}", std::to_string(i)), words, view.min(), view.max());
  }
}

/// Too many to label: a disc whose area is in proportion to α.
void draw_alpha_discs(const Canvas& canvas, const Model& model) {
  if (model.support().size() <= most_alphas || model.support().size() > most_smooth) return;
  double largest = 0;
  for (const std::size_t i : model.support()) largest = std::max(largest, model.alpha(i));
  const Colour colour = faded(palette().text, 0.13F);
  for (const std::size_t i : model.support()) {
    const auto radius = static_cast<float>(std::sqrt(model.alpha(i) / largest)) * (canvas.marker_radius() + 12);
    ImGui::GetWindowDrawList()->AddCircleFilled(canvas.paint.view().to_screen(canvas.place(i)), radius, colour);
  }
  canvas.legend.add("alpha", Sample::disc, {faded(palette().text, 0.25F)}, "area ∝ α");
}

void draw_queries(const Canvas& canvas) {
  const Context& ui = canvas.ui;
  for (std::size_t q = 0; q < ui.scene().queries.size(); ++q) {
    const Vector& query = ui.scene().queries[q];
    if (!canvas.paint.view().shows(Place::of(query))) continue;
    const ImVec2 at = canvas.paint.view().to_screen(Place::of(query));
    const double score = ui.has_model() ? ui.run()->model().score(query) : std::nan("");
    draw_diamond(at, 8, std::isnan(score) ? palette().card : palette().of_class(sign(score)), palette().text);
    const std::string name = indexed("q", q);
    canvas.paint.label(at + ImVec2(11, 0), std::isnan(score) ? name : phrase("{} → {}", name, label_text(sign(score))),
                       palette().text, {0, 0.5F});
    canvas.legend.add("query", Sample::diamond, {palette().text}, "to predict");
  }
}

}  // namespace

void draw_points(const Canvas& canvas) {
  const Context& ui = canvas.ui;
  const bool trained = ui.has_model();
  if (trained && ui.run()->model().dual()) draw_alpha_discs(canvas, ui.run()->model());
  Occupancy free(canvas.paint.view(), 4);
  for (const std::size_t i : ui.screen.selection) {
    const Place place = Place::of(ui.scene().data->point(i));
    if (!free.claim(place)) continue;
    const ImVec2 half = ImVec2(1, 1) * (canvas.marker_radius() * 1.35F + 6);
    const ImVec2 at = canvas.paint.view().to_screen(place);
    ImGui::GetWindowDrawList()->AddRectFilled(at - half, at + half, faded(palette().accent, 0.3F), 4);
  }
  draw_markers(canvas);
  if (trained) {
    draw_rings(canvas, ui.run()->reading());
    draw_spotlight(canvas, ui.run()->reading().snapshot);
  }
  draw_names(canvas);
  draw_queries(canvas);
}

}  // namespace novikoff::ui

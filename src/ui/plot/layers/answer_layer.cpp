#include "ui/homework/homework.hpp"
#include "ui/plot/layers/layers.hpp"

namespace novikoff::ui {

void draw_answer(const Canvas& canvas) {
  const Attempt& attempt = canvas.ui.screen.homework.attempt;
  const auto seen = attempt.plane && canvas.picture.whole() ? canvas.picture.trace(*attempt.plane, {}) : std::nullopt;
  if (seen && norm(seen->w) > 0) {
    const Plane& plane = *seen;
    const Stroke stroke{palette().text, 2.5F};
    draw_sides(canvas, plane);
    if (canvas.ui.learner().maximises_margin) draw_band(canvas, plane);
    canvas.paint.line(plane, stroke);
    draw_normal(canvas, plane, 0.3, "w", palette().text);
    canvas.legend.add("answer", Legend::Sample::line, stroke,
                      question_of(canvas.ui) < Practice::model ? "after the last right update" : "your line");
    if (!canvas.paint.crossing(plane)) canvas.captions.model = phrase("The boundary is outside this view");
  }
  if (!attempt.point || *attempt.point >= canvas.picture.places().size()) return;
  const Stroke stroke{palette().bad, 3};
  canvas.paint.ring(canvas.picture.place_of(*attempt.point), canvas.marker_radius() * 1.35F + 8, stroke);
  canvas.legend.add("fault", Legend::Sample::ring, stroke, "where it fails");
}

}  // namespace novikoff::ui

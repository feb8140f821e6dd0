#include "core/geometry/lines.hpp"
#include "ui/kit/table.hpp"
#include "ui/names.hpp"
#include "ui/panels/panels.hpp"

namespace novikoff::ui {
namespace {

/// Its handles start either side of the middle of the view.
void draw_hand_line_toggle(Screen& screen) {
  bool wanted = screen.panels.hand_line.has_value();
  if (!toggle("margins.hand", "Draw my own line", wanted, "Drag its two handles, and try to beat the SVM.")) return;
  const ImVec2 reach = (screen.plot().view.max() - screen.plot().view.min()) * ImVec2(0.25F, 0.1F);
  screen.panels.hand_line.reset();
  if (wanted)
    screen.panels.hand_line = {screen.plot().view.to_data(screen.plot().view.middle() - reach),
                               screen.plot().view.to_data(screen.plot().view.middle() + reach)};
}

void offer_handles_to_keyboard(std::array<Place, 2>& handles) {
  for (std::size_t k = 0; k < handles.size() && keyboard::listing(); ++k) {
    for (std::size_t j = 0; j < 2; ++j) {
      double& coordinate = j == 0 ? handles[k].x : handles[k].y;
      const std::string label = phrase("Handle {}, {}", k + 1, feature_symbol(j));
      if (keyboard_number(widget_name("margins.handle.{}.x{}", k, j + 1), label, coordinate)) {
        coordinate = std::clamp(coordinate, -limits::magnitude, limits::magnitude);
      }
    }
  }
}

void draw_controls(const Context& ui) {
  Screen& screen = ui.screen;
  slider("margins.scale", "Scale by", screen.panels.plane_scale, {0.1, 10, Range::Scale::logarithmic},
         "Multiplies w and b alike. The line and the geometric margin stay; the functional margin does not.");
  if (ui.train().features() == 2 && ui.feature_map().empty()) draw_hand_line_toggle(screen);
  if (screen.panels.hand_line) offer_handles_to_keyboard(*screen.panels.hand_line);
}

void draw_verdict(const Context& ui, double margin) {
  const auto& svm = ui.analysis().linear().svm;
  if (margin <= 0) {
    paragraph("margins.verdict",
              ui.train().features() == 2 ? "This line does not separate the classes."
                                         : "This plane does not separate the classes.",
              palette().bad, Font::small);
  } else if (svm && margin >= svm->margin * (1 - 1e-12)) {
    paragraph("margins.verdict",
              ui.train().features() == 2 ? "This is the widest margin: no line can beat it."
                                         : "This is the widest margin: no plane can beat it.",
              palette().good, Font::small);
  } else if (svm) {
    note(phrase("That is {} of the SVM's margin, {}.", percent(margin / svm->margin), svm->margin), "margins.verdict");
  }
}

}  // namespace

void draw_margins_tab(const Context& ui, const Run& run) {
  Screen& screen = ui.screen;
  if (ui.train().features() != 2 || !ui.feature_map().empty()) screen.panels.hand_line.reset();
  const auto& hand = screen.panels.hand_line;
  const Plane unscaled =
      hand ? line_through((*hand)[0].vector(), (*hand)[1].vector(), ui.train()) : *run.model().plane();
  const double scale = screen.panels.plane_scale;
  const Plane plane = unscaled.scaled(scale);
  // Scaled afterwards, so that a score of exactly 0 stays 0.
  const Margins margins =
      hand ? Margins::of(ui.train(), unscaled) : Margins::of(ui.train(), run.metrics().scores, norm(unscaled.w));
  const auto functional = [&](std::size_t i) { return number(scale * margins.functional[i]); };

  const bool flat = margins.length == 0;
  figure("margins.functional", "functional margin", flat ? "—" : functional(margins.closest), "The least y(w·x + b)");
  ImGui::SameLine(0, 24);
  figure("margins.geometric", "geometric margin", flat ? "—" : number(margins.geometric(margins.closest)),
         "The least y(w·x + b)/‖w‖: the signed distance of the nearest point");
  draw_controls(ui);
  paragraph("margins.plane", phrase("w = {},  b = {},  ‖w‖ = {}", tuple(plane.w), plane.b, norm(plane.w)));
  if (flat) {
    note("With w = 0 there is no line, and so no geometric margin.", "margins.verdict");
    return;
  }
  draw_verdict(ui, margins.geometric(margins.closest));

  const Table table{"margins",
                    {{"point", "", 0.7F}, {"functional", "y(w·x + b)"}, {"geometric", "y(w·x + b)/‖w‖"}},
                    ui.train().size(),
                    0,
                    ui.selected().value_or(margins.closest)};
  ui.select(table.draw([&](std::size_t i) {
    const Colour colour = margins.functional[i] <= 0 ? palette().bad : palette().text;
    point_cell(ui.analysis().scene_index(i), ui.train().label(i));
    cell(functional(i), colour);
    cell(number(margins.geometric(i)), colour);
  }));
}

}  // namespace novikoff::ui

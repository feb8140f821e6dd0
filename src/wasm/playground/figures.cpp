// The figure that a frame has recorded, on its way to an SVG, a PNG or a series of pictures.
#include "ui/app.hpp"
#include "values.hpp"

namespace novikoff::bindings {
namespace {

/// For a picture that is made without a page: the plot is recorded in the next frame.
void want_plot(ui::App& app) { app.screen().host.figure_wanted = {app.screen().first_figure(), "figure.svg"}; }

/// The last figure's frame alone, without the words around it.
std::string take_frame_svg(ui::App& app) {
  ui::Drawing drawing = std::exchange(app.screen().host.figure, {});
  drawing.items.resize(drawing.framed_to);
  drawing.min = drawing.frame_min;
  drawing.max = drawing.frame_max;
  return svg_of(drawing);
}

/// Puts a line of words above the last figure, and makes it as large as the display, so that a series has one size.
void title_figure(ui::App& app, const std::string& words) {
  constexpr float title_height = 20;
  ui::Drawing& drawing = app.screen().host.figure;
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  drawing.items.push_back({.fill = ui::palette().text,
                           .words = words,
                           .at = {drawing.min.x + 8, 6},
                           .size = 18,
                           .length = display.x,
                           .bold = true});
  drawing.min = {0, -title_height};
  drawing.max = display;
}

std::string figure_name(ui::App& app) { return app.screen().host.figure.name; }
std::string take_svg(ui::App& app) { return svg_of(std::exchange(app.screen().host.figure, {})); }

val paint_of(ui::Colour colour) {
  return object({{"colour", ui::colour_code(colour)}, {"opacity", (colour >> IM_COL32_A_SHIFT) / 255.0}});
}

val item_value(const ui::Drawing::Item& item) {
  return object({{"path", item.path},
                 {"fill", paint_of(item.fill)},
                 {"edge", paint_of(item.edge.colour)},
                 {"width", item.edge.width},
                 {"dash", item.edge.dash},
                 {"gap", item.edge.gap()},
                 {"words", item.words},
                 {"x", item.at.x},
                 {"y", item.at.y},
                 {"anchor", item.anchor},
                 {"size", item.size},
                 {"length", item.length},
                 {"bold", item.bold}});
}

val take_drawing(ui::App& app) {
  const ui::Drawing drawing = std::exchange(app.screen().host.figure, {});
  const auto box = [](ImVec2 min, ImVec2 max) {
    return object({{"x", min.x}, {"y", min.y}, {"width", max.x - min.x}, {"height", max.y - min.y}});
  };
  return object({{"page", box(drawing.min, drawing.max)},
                 {"frame", box(drawing.frame_min, drawing.frame_max)},
                 {"background", ui::colour_code(drawing.background)},
                 {"font", std::string(ui::Drawing::font_family)},
                 {"framedFrom", drawing.framed_from},
                 {"framedTo", drawing.framed_to},
                 {"items", list_of(drawing.items, item_value)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(figures) {
  emscripten::function("wantPlot", &want_plot);
  emscripten::function("takeFrameSvg", &take_frame_svg);
  emscripten::function("titleFigure", &title_figure);
  emscripten::function("figureName", &figure_name);
  emscripten::function("takeSvg", &take_svg);
  emscripten::function("takeDrawing", &take_drawing);
}

}  // namespace novikoff::bindings

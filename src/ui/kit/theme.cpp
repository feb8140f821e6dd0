#include "ui/kit/theme.hpp"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "core/data/classes.hpp"

namespace novikoff::ui {
namespace {

constexpr Colour rgb(unsigned hex) { return IM_COL32(hex >> 16U, hex >> 8U & 0xffU, hex & 0xffU, 255U); }

constexpr Palette light{.page = rgb(0xeef0f4),
                        .card = rgb(0xffffff),
                        .field = rgb(0xf0f2f6),
                        .hover = rgb(0xe1e5ec),
                        .border = rgb(0xd8dce4),
                        .text = rgb(0x171c26),
                        .muted = rgb(0x586174),
                        .accent = rgb(0x4f46d6),
                        .accent_hover = rgb(0x4038b8),
                        .on_accent = rgb(0xffffff),
                        .grid = rgb(0xe6e9ef),
                        .axis = rgb(0x8d96a8),
                        .positive = rgb(0x0b6fc0),
                        .negative = rgb(0xd96a00),
                        .good = rgb(0x0a7550),
                        .bad = rgb(0xc21f4b),
                        .geometry = rgb(0x0b7d78),
                        .comparison = rgb(0xa8329b),
                        .pinned = rgb(0x5d7a00),
                        .further_classes = {rgb(0x008f63), rgb(0xc2479f), rgb(0x3b2a96), rgb(0x9c8a00), rgb(0x8a1f45),
                                            rgb(0x1aa3c9), rgb(0x70481c), rgb(0xe8587a)}};

constexpr Palette night{.page = rgb(0x0e1117),
                        .card = rgb(0x181d27),
                        .field = rgb(0x242b39),
                        .hover = rgb(0x313a4c),
                        .border = rgb(0x2d3545),
                        .text = rgb(0xe9edf4),
                        .muted = rgb(0x9fa9bc),
                        .accent = rgb(0x9b95ff),
                        .accent_hover = rgb(0xb3aeff),
                        .on_accent = rgb(0x12102e),
                        .grid = rgb(0x252c3a),
                        .axis = rgb(0x69748a),
                        .positive = rgb(0x56b0f5),
                        .negative = rgb(0xf5a142),
                        .good = rgb(0x4cd0a0),
                        .bad = rgb(0xff7597),
                        .geometry = rgb(0x4fd1c5),
                        .comparison = rgb(0xe58ad9),
                        .pinned = rgb(0xb9d452),
                        .further_classes = {rgb(0x35c98f), rgb(0xf08fd8), rgb(0x9a7df5), rgb(0xece35e), rgb(0xe85c66),
                                            rgb(0xa8ecf5), rgb(0xb8906a), rgb(0xffc9c2)}};

const Palette* current = &light;
bool for_touch = false;
std::size_t classes_shown = 2;
BinaryProblem problem_shown;

void paint(Colour colour, std::initializer_list<ImGuiCol> parts) {
  for (const ImGuiCol part : parts) ImGui::GetStyle().Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
}

}  // namespace

const Palette& palette() { return *current; }

Colour Palette::of(Marker marker) const {
  switch (marker) {
    case Marker::triangle: return negative;
    case Marker::disc: return positive;
    case Marker::dot: return muted;
    default: return further_classes[std::to_underlying(marker) - 2U];
  }
}

Colour Palette::of_class(int label) const { return of(marker_of_label(label)); }

void show_classes(std::size_t classes, const BinaryProblem& problem) {
  classes_shown = classes;
  problem_shown = problem;
}

Marker marker_of_class(std::size_t of_class) {
  if (classes_shown <= most_drawn_classes) return static_cast<Marker>(std::min(of_class, most_drawn_classes));
  if (of_class == problem_shown.positive) return Marker::disc;
  return problem_shown.involves(of_class) ? Marker::triangle : Marker::dot;
}

Marker marker_of_label(int label) {
  if (label > 0) return marker_of_class(problem_shown.positive);
  if (problem_shown.negative) return marker_of_class(*problem_shown.negative);
  return classes_shown <= most_drawn_classes ? Marker::dot : Marker::triangle;
}

Colour class_colour(std::size_t of_class) { return palette().of(marker_of_class(of_class)); }

float for_pointer(float mouse, float finger) { return for_touch ? finger : mouse; }

void apply_theme(bool dark, bool touch) {
  for_touch = touch;
  current = dark ? &night : &light;
  const Palette& p = *current;

  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {14, 12};
  style.FramePadding = {9, for_pointer(6, 13)};
  style.ItemSpacing = {8, 7};
  style.CellPadding = {5, 3};
  style.WindowRounding = style.ChildRounding = style.PopupRounding = 10;
  style.FrameRounding = style.GrabRounding = 6;
  style.ScrollbarSize = for_pointer(10, 5);
  style.HoverDelayShort = 0.25F;
  style.CircleTessellationMaxError = 0.1F;
  style.DisabledAlpha = 0.4F;

  paint(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_BorderShadow, ImGuiCol_TableRowBg});
  paint(0, {ImGuiCol_WindowBg});  // the renderer clears to the page's colour, which is cheaper than painting it
  paint(p.card, {ImGuiCol_PopupBg, ImGuiCol_TableHeaderBg});
  paint(p.text, {ImGuiCol_Text});
  paint(p.muted, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
  paint(p.field, {ImGuiCol_FrameBg, ImGuiCol_Button});
  paint(p.hover, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered});
  paint(p.border, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive,
                   ImGuiCol_TableBorderStrong, ImGuiCol_TableBorderLight});
  paint(faded(p.axis, 0.55F), {ImGuiCol_ScrollbarGrab});
  paint(p.axis, {ImGuiCol_ScrollbarGrabHovered});
  paint(p.accent, {ImGuiCol_CheckMark, ImGuiCol_NavHighlight, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
  paint(faded(p.accent, 0.16F), {ImGuiCol_Header});
  paint(faded(p.accent, 0.3F), {ImGuiCol_TextSelectedBg});
}

}  // namespace novikoff::ui

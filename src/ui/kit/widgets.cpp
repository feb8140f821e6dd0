#include "ui/kit/widgets.hpp"

#include <imgui_internal.h>

#include <algorithm>

#include "ui/kit/browser_text.hpp"
#include "ui/kit/drawing.hpp"
#include "ui/kit/glossary.hpp"
#include "ui/kit/language.hpp"
#include "ui/kit/markers.hpp"
#include "ui/kit/wrap.hpp"

namespace novikoff::ui {

Card::Card(const char* name, const Options& options) {
  ImGui::PushStyleColor(ImGuiCol_ChildBg, palette().card);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, options.padding);
  ImGui::BeginChild(name, {0, options.height},
                    ImGuiChildFlags_Border | (options.height == 0 ? ImGuiChildFlags_AutoResizeY : 0), options.flags);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  if (options.always_laid_out) ImGui::GetCurrentWindow()->SkipItems = false;
  // Edges are smoothed over one device pixel, not one layout pixel.
  ImGui::GetWindowDrawList()->_FringeScale = 1 / std::max(1.0F, ImGui::GetIO().DisplayFramebufferScale.x);
}

void text(Text words, Colour colour, Font face) {
  const WithFont with(face);
  const std::string copy = shown(words);
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::TextUnformatted(copy.c_str());
  ImGui::PopStyleColor();
  Recording::add_text(words, ImGui::GetItemRectMin(), ImGui::GetItemRectSize(), 0, colour, face);
}

void paragraph(std::string_view name, Text words, Colour colour, Font face) {
  text(wrapped(words, ImGui::GetContentRegionAvail().x, face), colour, face);
  probe::record(name, words);
}

void note(Text words, std::string_view name) { paragraph(name, words, palette().muted, Font::small); }

void heading(Text words, std::string_view name) { paragraph(name, words, palette().text, Font::bold); }

void chip(std::string_view name, Text words, Colour colour, Text help) {
  const ImVec2 size(text_size(words, Font::small).x + 16, 20);
  same_line_if_fits(size.x);
  align_right(size.x);
  const ImVec2 at = ImGui::GetCursorScreenPos();
  ImGui::GetWindowDrawList()->AddRectFilled(at, at + size, faded(colour, 0.13F), 10);
  draw_text(at + size / 2, words, colour, Font::small, {0.5F, 0.5F});
  ImGui::Dummy(size);
  probe::record(name, words);
  explain(help);
}

void fact(std::string_view name, Text label, Text words, Text help, float label_width) {
  const float room = ImGui::GetContentRegionAvail().x;
  const float indent = std::max(label_width, text_size(label).x + 8);
  ImGui::BeginGroup();
  text(label, palette().muted);
  // Beside a long label, a sum would have a few words to a line.
  if (indent > 0.35F * room && indent + text_size(words).x > 1.5F * room) {
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + 14);
  } else {
    ImGui::SameLine(indent, 0);
  }
  paragraph(name, words);
  ImGui::EndGroup();
  explain(help.empty() ? meaning_of(label) : help);
}

void figure(std::string_view name, Text symbol, Text value, Text help, Colour colour, Font face) {
  ImGui::BeginGroup();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 1});
  text(symbol, palette().muted, Font::small);
  text(value, colour, face);
  ImGui::PopStyleVar();
  ImGui::EndGroup();
  probe::record(name, value);
  explain(help);
}

void explain(Text help) {
  // A pointer left where it clicked has done its asking.
  const ImGuiIO& io = ImGui::GetIO();
  if (io.MouseSource == ImGuiMouseSource_Mouse && io.MousePos == io.MouseClickedPos[0]) return;
  if (!help.empty() && ImGui::IsItemHovered(ImGuiHoveredFlags_DelayShort | ImGuiHoveredFlags_AllowWhenDisabled)) {
    tooltip(help);
  }
}

void tooltip(Text words) {
  const Recording none(nullptr);
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {10, 8});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 6);
  if (ImGui::BeginTooltip()) {
    text(wrapped(words, std::min(340.0F, ImGui::GetIO().DisplaySize.x - 40), Font::small), palette().text, Font::small);
    probe::record("tooltip", words);
    ImGui::EndTooltip();
  }
  ImGui::PopStyleVar(3);
}

void progress_bar(std::string_view name, double share) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 size(ImGui::GetContentRegionAvail().x, 6);
  const float filled = std::max(6.0F, size.x * static_cast<float>(std::clamp(share, 0.0, 1.0)));
  ImGui::GetWindowDrawList()->AddRectFilled(at, at + size, palette().hover, 3);
  ImGui::GetWindowDrawList()->AddRectFilled(at, at + ImVec2(filled, size.y), palette().accent, 3);
  ImGui::Dummy(size);
  probe::record(name, percent(share));
}

bool button(const char* name, Text label, Text help, Look look, ImVec2 size) {
  const Palette& p = palette();
  struct Colours {
    Colour rest, hover, words;
  };
  const auto [rest, hover, words] = [&]() -> Colours {
    switch (look) {
      case Look::plain: return {p.field, p.hover, p.text};
      case Look::primary: return {p.accent, p.accent_hover, p.on_accent};
      case Look::quiet: return {0, p.hover, p.text};
      case Look::chosen: return {faded(p.accent, 0.15F), faded(p.accent, 0.24F), p.accent};
    }
    std::unreachable();
  }();
  ImGui::PushStyleColor(ImGuiCol_Button, rest);
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, hover);
  ImGui::PushStyleColor(ImGuiCol_ButtonActive, hover);
  ImGui::PushStyleColor(ImGuiCol_Text, words);
  ImGui::PushFont(look == Look::primary ? font(Font::bold) : ImGui::GetFont());
  const bool pressed = ImGui::Button(widget_name("{}###{}", shown(label), name).c_str(), size);
  ImGui::PopFont();
  ImGui::PopStyleColor(4);
  if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  probe::record(name, label);
  explain(help);
  return keyboard::button(name, keyboard::has_words(label) ? label : help,
                          look == Look::chosen ? true : std::optional<bool>()) ||
         pressed;
}

bool icon_button(const char* name, const char* glyph, Text help, Look look) {
  const float side = ImGui::GetFrameHeight();
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  const bool pressed = button(name, glyph, help, look, {side, side});
  ImGui::PopStyleVar();
  return pressed;
}

void same_line_if_fits(float width, float spacing) {
  const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  if (ImGui::GetItemRectMax().x + spacing + width <= right) ImGui::SameLine(0, spacing);
}

void align_right(float width) {
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, ImGui::GetContentRegionAvail().x - width));
}

ImVec2 text_size(Text words, Font face) { return browser_text::size_of(words, face); }

void draw_text(ImVec2 at, Text words, Colour colour, Font face, ImVec2 anchor) {
  const std::string copy = shown(words);
  const ImVec2 size = text_size(words, face);
  ImGui::GetWindowDrawList()->AddText(font(face), font(face)->FontSize, at - size * anchor, colour, copy.c_str());
  Recording::add_text(words, at - size * anchor, size, anchor.x, colour, face);
}

void draw_marker(ImVec2 centre, float radius, int label, Colour fill, Colour edge) {
  draw_marker(centre, radius, marker_of_label(label), fill, edge);
}

void marker(int label) {
  const ImVec2 size(14, ImGui::GetTextLineHeight());
  ImGui::Dummy(size);
  draw_marker(ImGui::GetItemRectMin() + size / 2 + ImVec2(0, label > 0 ? 0.0F : 1.5F), 5, label,
              palette().of_class(label), 0);
}

}  // namespace novikoff::ui

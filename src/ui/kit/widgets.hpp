#pragma once

#include <span>

#include "ui/kit/fonts.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/keyboard.hpp"
#include "ui/kit/probe.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/theme.hpp"

/// Text, cards and buttons in the playground's style. `name` is the widget's stable name in the probe's list.
namespace novikoff::ui {

inline constexpr ImGuiWindowFlags no_scrolling = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

/// A raised panel, until the end of the scope. A height of 0 fits the content; a negative one leaves that much below.
class Card {
 public:
  struct Options {
    float height = 0;
    ImVec2 padding = ImGui::GetStyle().WindowPadding;
    ImGuiWindowFlags flags = 0;
    /// Its items keep their places when it is scrolled out of view, where Dear ImGui would skip them.
    bool always_laid_out = false;
  };

  explicit Card(const char* name) : Card(name, Options{}) {}
  Card(const char* name, const Options& options);
  Card(const Card&) = delete;
  Card& operator=(const Card&) = delete;
  ~Card() { ImGui::EndChild(); }
};

/// Greys out widgets until the end of the scope.
class EnabledIf {
 public:
  explicit EnabledIf(bool enabled) { ImGui::BeginDisabled(!enabled); }
  EnabledIf(const EnabledIf&) = delete;
  EnabledIf& operator=(const EnabledIf&) = delete;
  ~EnabledIf() { ImGui::EndDisabled(); }
};

void text(Text words, Colour colour = palette().text, Font face = Font::body);
/// Wrapped to the width available.
void paragraph(std::string_view name, Text words, Colour colour = palette().text, Font face = Font::body);
/// Small, muted and wrapped.
void note(Text words, std::string_view name = {});
void heading(Text words, std::string_view name = {});
/// A tag at the right end of the line just drawn.
void chip(std::string_view name, Text words, Colour colour, Text help = {});
/// A muted label and what it stands for, wrapped beside it.
void fact(std::string_view name, Text label, Text words, Text help = {}, float label_width = 78);
/// A value under its symbol.
void figure(std::string_view name, Text symbol, Text value, Text help, Colour colour = palette().text,
            Font face = Font::bold);
/// Explains the item just drawn, on hover.
void explain(Text help);
void tooltip(Text words);
void progress_bar(std::string_view name, double share);

enum class Look : std::uint8_t { plain, primary, quiet, chosen };

bool button(const char* name, Text label, Text help = {}, Look look = Look::plain, ImVec2 size = {});
bool icon_button(const char* name, const char* glyph, Text help, Look look = Look::quiet);
inline std::string with_icon(const char* glyph, Text label) { return phrase("{} {}", glyph, label); }

/// Stays on this line if something this wide still fits.
void same_line_if_fits(float width, float spacing = 8);
/// Moves to where something this wide ends at the right edge.
void align_right(float width);
ImVec2 text_size(Text words, Font face = Font::body);
void draw_text(ImVec2 at, Text words, Colour colour, Font face = Font::small, ImVec2 anchor = {});

/// The marker of the class that has this label. Of two classes, it is a circle for +1 and a triangle for −1.
void draw_marker(ImVec2 centre, float radius, int label, Colour fill, Colour edge);
/// That marker as an item in a line of text.
void marker(int label);

}  // namespace novikoff::ui

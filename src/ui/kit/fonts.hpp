#pragma once

#include <imgui.h>

#include <cstdint>
#include <string>

namespace novikoff::ui {

/// The bytes of TrueType files, which must outlive the atlas. `symbols` has what the text faces lack.
struct FontFiles {
  std::string regular, bold, symbols, icons;
};

/// Dear ImGui sizes a font by its line, which in Inter is this many ems.
inline constexpr float line_in_ems = 1.21F;
inline constexpr float baseline_in_lines = 0.8F;

enum class Font : std::uint8_t { body, bold, small, large };

/// Rebuilds the atlas for so many device pixels to each layout pixel. Without files it uses Dear ImGui's own font.
void build_fonts(FontFiles& files, float density);
ImFont* font(Font which);
/// The height of its line, in layout pixels.
float line_of(Font which);

/// Sets the font until the end of the scope.
class WithFont {
 public:
  explicit WithFont(Font which) { ImGui::PushFont(font(which)); }
  WithFont(const WithFont&) = delete;
  WithFont& operator=(const WithFont&) = delete;
  ~WithFont() { ImGui::PopFont(); }
};

}  // namespace novikoff::ui

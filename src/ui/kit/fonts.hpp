#pragma once

#include <imgui.h>

#include <cstdint>
#include <string>

namespace novikoff::ui {

/// The bytes of TrueType files, which must outlive the atlas. `symbols` has what the text faces lack.
struct FontFiles {
  std::string regular, bold, symbols, icons;
};

enum class Font : std::uint8_t { body, bold, small, large };

/// Rebuilds the atlas for so many device pixels to each layout pixel. Without files it uses Dear ImGui's own font.
void build_fonts(FontFiles& files, float density);
ImFont* font(Font which);

/// Sets the font until the end of the scope.
class WithFont {
 public:
  explicit WithFont(Font which) { ImGui::PushFont(font(which)); }
  WithFont(const WithFont&) = delete;
  WithFont& operator=(const WithFont&) = delete;
  ~WithFont() { ImGui::PopFont(); }
};

}  // namespace novikoff::ui

#include "ui/kit/fonts.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "ui/kit/browser_text.hpp"
#include "ui/kit/glyphs.hpp"

namespace novikoff::ui {
namespace {

// The files are already cut down to the characters in use, so these can be generous.
constexpr std::array<ImWchar, 5> text_range{0x20, 0x3ff, 0x1d00, 0x2cff, 0};
constexpr std::array<ImWchar, 3> icon_range{0xe000, 0xefff, 0};

void add_file(std::string& file, float size, const ImWchar* range, ImFontConfig config) {
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(file.data(), static_cast<int>(file.size()), size, &config, range);
}

/// The atlas's longest side, which WebGL allows on phones too.
constexpr int most_texels = 4096;
/// □, for a glyph that is on its way.
constexpr ImWchar missing_glyph = u'\u25a1';

void add_font(FontFiles& files, Font which, float density) {
  const float size = line_of(which);
  std::string& face = which == Font::bold || which == Font::large ? files.bold : files.regular;
  if (face.empty()) {
    ImGui::GetIO().Fonts->AddFontDefault();
    return;
  }
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.RasterizerDensity = density;
  config.OversampleH = density < 2 ? 3 : 1;
  config.RasterizerMultiply = density < 2 ? 1.15F : 1;  // unhinted stems look thin on coarse screens
  add_file(face, size, text_range.data(), config);
  config.MergeMode = true;
  add_file(files.symbols, size, text_range.data(), config);
  if (which != Font::large) glyphs::merge(which == Font::bold, size, config);  // large text is only numbers
  font(which)->FallbackChar = missing_glyph;
  config.GlyphOffset.y = 0.18F * size;
  add_file(files.icons, size, icon_range.data(), config);
}

/// Dear ImGui does not place combining marks. The only one in use is the hat of x̂, so it is moved over an x.
void centre_hat(ImFont& face) {
  const float x_width = face.GetCharAdvance('x');
  for (ImFontGlyph& glyph : face.Glyphs) {
    if (glyph.Codepoint != 0x302) continue;
    const float shift = -x_width / 2 - (glyph.X0 + glyph.X1) / 2;
    glyph.X0 += shift;
    glyph.X1 += shift;
  }
}

}  // namespace

void build_fonts(FontFiles& files, float density) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  // Baked lines are one texel to a layout pixel, which blurs on dense screens.
  atlas.Flags |= ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines | ImFontAtlasFlags_NoPowerOfTwoHeight;
  glyphs::begin_atlas();
  atlas.TexDesiredWidth = density > 2 ? most_texels : most_texels / 2;
  for (const Font which : {Font::body, Font::bold, Font::small, Font::large}) add_font(files, which, density);
  browser_text::reserve(density);
  atlas.Build();
  browser_text::paint(density);
  for (ImFont* face : atlas.Fonts) centre_hat(*face);
  if (atlas.TexHeight <= most_texels) return;
  // Text that is a little soft is better than a texture that cannot be made.
  build_fonts(files, 0.95F * density * std::sqrt(most_texels / static_cast<float>(atlas.TexHeight)));
}

float line_of(Font which) { return std::array<float, 4>{18, 18, 16, 36}[std::to_underlying(which)]; }

ImFont* font(Font which) { return ImGui::GetIO().Fonts->Fonts[std::to_underlying(which)]; }

}  // namespace novikoff::ui

#pragma once

#include <imgui.h>

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "ui/kit/fonts.hpp"

/// Text in scripts that our fonts lack. Arabic, Devanagari and Thai must be shaped as whole words, which Dear ImGui
/// cannot do. So the browser draws each run of such text, and the picture joins the atlas as one glyph.
namespace novikoff::ui::browser_text {

/// Lengths are in pixels.
struct Painter {
  struct Bitmap {
    int width, height;
    float baseline;
  };

  std::function<float(const std::string& words, float em, bool bold)> measure;
  /// A byte of coverage for each pixel, row by row.
  std::function<std::string(const std::string& words, float em, bool bold, Bitmap bitmap)> paint;
};

/// Without a painter, such text is drawn as boxes.
void set_painter(Painter painter);

ImVec2 size_of(std::string_view words, Font face);
/// With each run's glyph in its place. The glyph is in the next atlas, if it is not in this one.
std::string with_glyphs(std::string_view words);

/// True if the atlas lacks a glyph.
bool stale();
void end_frame();
/// Before the atlas is built, and after.
void reserve(float density);
void paint(float density);

}  // namespace novikoff::ui::browser_text

#pragma once

#include <emscripten/html5_webgl.h>

#include <string>

namespace novikoff {

/// Draws Dear ImGui's output on one canvas with WebGL 2.
class Renderer {
 public:
  /// `target` names the canvas in Emscripten's specialHTMLTargets.
  explicit Renderer(const std::string& target);
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  ~Renderer();

  [[nodiscard]] bool usable() const { return context_ > 0; }
  /// Makes the shaders and the font texture anew: after the atlas changes, or a lost context comes back.
  void reload();
  /// Skips a frame that is the same as the one on the canvas.
  void draw();
  /// Draws the last frame again.
  void repaint() {
    shown_ = 0;
    draw();
  }

 private:
  EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context_;
  std::size_t shown_ = 0;  ///< a hash of that frame
};

}  // namespace novikoff

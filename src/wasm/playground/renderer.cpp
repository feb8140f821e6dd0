#include "renderer.hpp"

#include <backends/imgui_impl_opengl3.h>

namespace novikoff {
namespace {

EMSCRIPTEN_WEBGL_CONTEXT_HANDLE create_context(const std::string& target) {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.alpha = false;
  attributes.depth = false;
  attributes.antialias = false;  // Dear ImGui smooths its own edges
  attributes.enableExtensionsByDefault = false;
  return emscripten_webgl_create_context(target.c_str(), &attributes);
}

}  // namespace

Renderer::Renderer(const std::string& target) : context_(create_context(target)) {
  if (!usable()) return;
  emscripten_webgl_make_context_current(context_);
  ImGui_ImplOpenGL3_Init("#version 300 es");
}

Renderer::~Renderer() {
  if (!usable()) return;
  ImGui_ImplOpenGL3_Shutdown();
  emscripten_webgl_destroy_context(context_);
}

void Renderer::reload() const {
  if (emscripten_is_webgl_context_lost(context_)) return;
  ImGui_ImplOpenGL3_DestroyDeviceObjects();
  ImGui_ImplOpenGL3_CreateDeviceObjects();
}

void Renderer::draw() const {
  if (!emscripten_is_webgl_context_lost(context_)) ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace novikoff

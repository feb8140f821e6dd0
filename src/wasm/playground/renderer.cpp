#include "renderer.hpp"

#include <GLES3/gl3.h>
#include <backends/imgui_impl_opengl3.h>

#include <string_view>

#include "ui/kit/theme.hpp"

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

std::size_t hash_of(const ImDrawData& frame) {
  std::size_t hash = 0;
  const auto mix = [&](const void* bytes, int size) {
    hash = 31 * hash + std::hash<std::string_view>{}({static_cast<const char*>(bytes), static_cast<std::size_t>(size)});
  };
  mix(&frame.DisplaySize, sizeof frame.DisplaySize);
  for (const ImDrawList* list : frame.CmdLists) {
    mix(list->VtxBuffer.Data, list->VtxBuffer.size_in_bytes());
    mix(list->CmdBuffer.Data, list->CmdBuffer.size_in_bytes());
  }
  return hash;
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

void Renderer::reload() {
  shown_ = 0;
  if (emscripten_is_webgl_context_lost(context_)) return;
  ImGui_ImplOpenGL3_DestroyDeviceObjects();
  ImGui_ImplOpenGL3_CreateDeviceObjects();
}

void Renderer::draw() {
  const std::size_t hash = hash_of(*ImGui::GetDrawData());
  if (emscripten_is_webgl_context_lost(context_) || std::exchange(shown_, hash) == hash) return;
  const ImVec4 page = ImGui::ColorConvertU32ToFloat4(ui::palette().page);
  glClearColor(page.x, page.y, page.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace novikoff

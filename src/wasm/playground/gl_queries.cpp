// Dear ImGui's backend asks for the GL state before each frame, and puts it back after. Some of those questions wait
// for the GPU. Nothing else uses our context, so the answers never change, and scripts/imgui.cmake sends them here.
#include <GLES3/gl3.h>

#include <algorithm>
#include <array>
#include <map>

extern "C" void novikoff_remembered_integers(GLenum name, GLint* values) {
  static std::map<GLenum, std::array<GLint, 4>> answers;
  const auto [answer, is_new] = answers.try_emplace(name);
  if (is_new) glGetIntegerv(name, answer->second.data());
  std::copy_n(answer->second.begin(), name == GL_VIEWPORT || name == GL_SCISSOR_BOX ? 4 : 1, values);
}

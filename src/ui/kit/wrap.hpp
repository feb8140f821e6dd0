#pragma once

#include <string>
#include <string_view>

#include "ui/kit/fonts.hpp"

namespace novikoff::ui {

/// Translated, and broken into lines: at spaces, and in Chinese between characters. Dear ImGui would also break after
/// a decimal point, making one number look like two.
std::string wrapped(std::string_view words, float width, Font face);

}  // namespace novikoff::ui

#pragma once

#include <string>
#include <string_view>

#include "ui/kit/fonts.hpp"
#include "ui/kit/language.hpp"

namespace novikoff::ui {

/// Translated, and broken into lines: at spaces, and in Chinese between characters. Brackets and inequalities stay
/// whole if they can. Dear ImGui would also break after a decimal point, making one number look like two.
std::string wrapped(Text text, float width, Font face);

}  // namespace novikoff::ui

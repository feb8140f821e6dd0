#pragma once

#include <algorithm>

namespace novikoff::ui {

/// The nearest size of text, as a multiple of the usual, that the layout is made for.
constexpr float allowed_text_scale(float scale) { return std::clamp(scale, 0.75F, 2.0F); }

}  // namespace novikoff::ui

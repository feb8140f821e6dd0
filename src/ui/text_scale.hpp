#pragma once

#include <algorithm>

namespace novikoff::ui {

/// The nearest size of text, as a multiple of the usual, that the layout is made for.
constexpr float allowed_text_scale(float scale) { return std::clamp(scale, 0.75F, 2.0F); }

/// A presentation looks the same on a projector of any resolution: it is laid out on about 1024 × 576.
constexpr float presenting_scale(float width, float height) { return std::min(width / 900, height / 576); }

}  // namespace novikoff::ui

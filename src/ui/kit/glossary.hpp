#pragma once

#include <string_view>

namespace novikoff::ui {

/// What a symbol means wherever it stands alone, as a column's title does. A subscript is ignored. Empty if unknown.
const char* meaning_of(std::string_view symbol);

}  // namespace novikoff::ui

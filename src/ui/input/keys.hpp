#pragma once

#include <string_view>

#include "ui/context.hpp"

namespace novikoff::ui {

struct Key {
  std::string_view name;  ///< as in the DOM: "ArrowRight", "z"
  bool command = false;   ///< Ctrl or ⌘
  bool shift = false;
};

/// Does what the key stands for. False if it stands for nothing, and so is left to the browser.
bool run_shortcut(const Context& ui, const Key& key);
/// Hands the key to the text field being edited. False if a field has no use for it.
bool type_key(const Key& key);

}  // namespace novikoff::ui

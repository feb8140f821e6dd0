#pragma once

#include <optional>
#include <string>
#include <vector>

#include <cstdint>
#include "ui/kit/language.hpp"

/// A canvas has no controls that a keyboard or a screen reader can reach. So each widget also offers itself here, and
/// the page shows the list as a form. What is done to the form comes back to the widget in the next frame.
namespace novikoff::ui::keyboard {

struct Control {
  enum class Kind : std::uint8_t { button, flag, number, choice };

  Kind kind;
  std::string name, label;
  std::string value;  ///< 0 or 1 for a flag and for a button that can be chosen, and a choice's index
  std::vector<std::string> choices;
  std::string group;
  bool enabled = true;
  bool in_menu = false;
};

/// Controls are listed only while the form is open.
void set_listing(bool listing);
bool listing();
void begin_frame();
/// Those of the last frame. While a menu is open, its own.
std::vector<Control> controls();
/// Holds for one frame.
void operate(std::string name, std::string value);

/// It is more than icons, and so can name a control.
bool has_words(Text label);
/// The heading of the controls that follow.
void group(Text title);
/// For the controls that follow and have no label of their own.
void label(Text words);

/// Each of these offers a control, and gives what was done to it. Alone, it offers what a pointer does by dragging.
bool button(std::string_view name, Text words, std::optional<bool> chosen = {});
bool flag(std::string_view name, Text words, bool on);
std::optional<std::string> field(std::string_view name, const std::string& text);
std::optional<std::size_t> choice(std::string_view name, std::vector<std::string> choices, std::size_t chosen);

}  // namespace novikoff::ui::keyboard

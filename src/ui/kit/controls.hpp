#pragma once

#include <optional>
#include <vector>

#include "core/numeric/function_ref.hpp"
#include "ui/kit/widgets.hpp"

/// Widgets that change a value. Each returns true when it did.
namespace novikoff::ui {

struct Option {
  std::string_view id;  ///< its name in the probe's list is the control's, a dot, and this
  const char* label = "";
  const char* help = "";
  const char* group = "";    ///< a heading above it
  const char* purpose = "";  ///< a few words beside it, which need no hovering
};

/// A label, with room for a control to its right.
void row_label(Text label, Text help = {});

/// An empty box, and under it the list that it opens. This one returns true while the list is open.
bool combo_box(const char* name, float width, ImGuiComboFlags height, FunctionRef<void()> draw_rows);

/// The keyboard's form has its own menus for these. `chosen` may be past the options, and then the box reads
/// `otherwise`. Choosing it again counts as a change.
bool dropdown(const char* name, std::span<const Option> options, std::size_t& chosen, Text otherwise, float width = -1);
/// Buttons side by side, one of them chosen.
bool tabs(const char* name, std::span<const Option> options, std::size_t& chosen);

/// For an enumeration whose values are in the options' order.
template <class Enum>
bool dropdown(const char* name, std::span<const Option> options, Enum& value, float width = -1) {
  auto index = static_cast<std::size_t>(value);
  dropdown(name, options, index, {}, width);
  return std::exchange(value, static_cast<Enum>(index)) != static_cast<Enum>(index);
}

bool toggle(const char* name, Text label, bool& value, Text help = {});

/// A row that shows or hides what follows it. True if it was pressed.
bool disclosure(const char* name, Text label, bool open);

/// A popup that hangs from the button just drawn, and stays on the screen. If it gives true, call `end_menu`.
bool begin_menu(const char* name, bool opened);
/// A row of one. Pressing it closes the menu.
bool menu_item(const char* name, Text label, Text help, bool chosen, float width);
void end_menu();

/// For a number that a pointer drags: a field in the keyboard's form, and nothing on the screen.
bool keyboard_number(std::string_view name, Text label, double& value);
/// Takes effect on Enter or on leaving it. Text that is no number changes nothing, and goes to `take_typing_error`.
bool number_field(const char* name, double& value, float width = -1);
std::optional<std::string> take_typing_error();
/// Gives what was typed, on Enter or on leaving it. While it is empty it shows the hint.
std::optional<std::string> text_field(const char* name, const std::string& words, Text hint, float width = -1);
/// A share as people type it: 20%, 20, 0.2 and 1/5 are the same.
Result<double> parse_share(std::string_view typed);

struct Range {
  enum class Scale : std::uint8_t { linear, logarithmic, percent };

  double low, high;
  Scale scale = Scale::linear;
  double step = 0;  ///< dragged values are multiples of this, or else have two significant digits
};

/// A bare track. While it is held, gives how far along it the pointer is, from 0 to 1.
std::optional<double> track(const char* name, double position, float width = -1);
bool range_track(const char* name, double& value, const Range& range, float width = -1);
/// A label, a track and a field. A typed value outside the range is refused.
bool slider(const char* name, Text label, double& value, const Range& range, Text help = {});
/// A field for a seed, and a button for the next one.
bool seed_field(const char* name, std::uint32_t& seed, Text help);

}  // namespace novikoff::ui

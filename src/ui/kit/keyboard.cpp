#include "ui/kit/keyboard.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cstdlib>

namespace novikoff::ui::keyboard {
namespace {

struct Operation {
  std::string name, value;
};

struct Form {
  bool listing = false;
  std::vector<Control> controls;
  std::string group, label;
  Operation waiting, due;
};

Form& form() {
  static Form only;
  return only;
}

/// Icons are U+E000 to U+EFFF: three bytes in UTF-8, of which the first is 0xEE.
std::string without_icons(std::string_view words) {
  std::string plain(words);
  for (auto at = plain.find('\xee'); at != std::string::npos; at = plain.find('\xee')) plain.erase(at, 3);
  plain.erase(plain.find_last_not_of(' ') + 1);
  return plain.erase(0, plain.find_first_not_of(' '));
}

std::optional<std::string> offer(Control control) {
  Form& all = form();
  control.enabled = (GImGui->CurrentItemFlags & ImGuiItemFlags_Disabled) == 0;
  control.in_menu = !GImGui->BeginPopupStack.empty();
  control.group = all.group;
  control.label = without_icons(control.label);
  const bool operated = control.enabled && control.name == all.due.name;
  all.controls.push_back(std::move(control));
  return operated ? std::exchange(all.due, {}).value : std::optional<std::string>();
}

}  // namespace

void set_listing(bool listing) { form().listing = listing; }
bool listing() { return form().listing; }

void begin_frame() {
  form().controls.clear();
  form().due = std::exchange(form().waiting, {});
}

std::vector<Control> controls() {
  std::vector<Control> shown = form().controls;
  if (std::ranges::any_of(shown, &Control::in_menu))
    std::erase_if(shown, [](const Control& each) { return !each.in_menu; });
  return shown;
}

void operate(std::string name, std::string value) { form().waiting = {std::move(name), std::move(value)}; }

bool has_words(Text label) { return listing() && !without_icons(label).empty(); }

void group(Text title) {
  if (listing()) form().group = title;
}

void label(Text words) {
  if (listing()) form().label = words;
}

bool button(std::string_view name, Text words, std::optional<bool> chosen) {
  if (!listing()) return false;
  const std::string state = chosen ? std::to_string(static_cast<int>(*chosen)) : "";
  return offer({Control::Kind::button, std::string(name), words.string(), state}).has_value();
}

bool flag(std::string_view name, Text words, bool on) {
  return listing() && offer({Control::Kind::flag, std::string(name), words.string(), on ? "1" : "0"});
}

std::optional<std::string> field(std::string_view name, const std::string& text) {
  return listing() ? offer({Control::Kind::number, std::string(name), form().label, text}) : std::nullopt;
}

std::optional<std::size_t> choice(std::string_view name, std::vector<std::string> choices, std::size_t chosen) {
  if (!listing()) return std::nullopt;
  const std::size_t size = choices.size();
  const auto value =
      offer({Control::Kind::choice, std::string(name), form().label, std::to_string(chosen), std::move(choices)});
  const std::size_t index = value ? std::strtoul(value->c_str(), nullptr, 10) : size;
  return index < size ? index : std::optional<std::size_t>();
}

}  // namespace novikoff::ui::keyboard

#include "ui/kit/controls.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <array>

#include "core/text/fraction.hpp"
#include "ui/kit/language.hpp"
#include "ui/paint/ticks.hpp"

namespace novikoff::ui {
namespace {

constexpr float label_width = 84;
constexpr float field_width = 62;

std::optional<std::string>& typing_error() {
  static std::optional<std::string> message;
  return message;
}

float width_or_rest(float width) { return width < 0 ? std::max(20.0F, ImGui::GetContentRegionAvail().x) : width; }

/// A multiple of the step, or else two significant digits.
double rounded(double value, double step) { return snapped(value, step > 0 ? step : round_step(value / 20)); }

/// Rounded until it fits: a number that is merely cut off could lose its exponent.
std::string fitted(double value, float width) {
  const bool long_count = value >= 1e5 && value < 1e15 && value == std::floor(value);
  std::string words = long_count ? count(static_cast<std::uint64_t>(value)) : typed_number(value);
  for (int digits = 9; digits > 0 && text_size(words).x > width; --digits) {
    const bool coarse = digits < usual_digits - 1 && as_shown(value, digits) != as_shown(value, usual_digits);
    words = (coarse ? "≈" : "") + number(value, digits);
  }
  return words;
}

/// Where the options' purposes begin. It is 0 if the screen is too narrow, and each then goes under its label.
float purpose_column(std::span<const Option> options) {
  float labels = 0;
  float purposes = 0;
  for (const Option& option : options) {
    labels = std::max(labels, text_size(option.label).x + 16);
    purposes = std::max(purposes, text_size(option.purpose, Font::small).x);
  }
  return labels + purposes + 48 < ImGui::GetIO().DisplaySize.x ? labels : 0;
}

bool option_row(const char* name, const Option& option, bool chosen, float column) {
  if (!Text(option.group).empty()) text(option.group, palette().accent, Font::small);
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float line = ImGui::GetTextLineHeight();
  const ImVec2 purpose_at = column > 0 ? ImVec2(column, 2) : ImVec2(0, line);
  const ImVec2 end = purpose_at + text_size(option.purpose, Font::small);
  const bool has_purpose = !Text(option.purpose).empty();
  const ImVec2 size = has_purpose ? ImMax(end, text_size(option.label)) : ImVec2();
  const ImGuiSelectableFlags whole_row = ImGuiSelectableFlags_SpanAvailWidth;
  const bool pressed = ImGui::Selectable(shown(option.label).c_str(), chosen, whole_row, size);
  probe::record(widget_name("{}.{}", name, option.id), option.label);
  explain(option.help);
  if (has_purpose) draw_text(at + purpose_at, option.purpose, palette().muted);
  return pressed;
}

std::string in_hundredths(double share) { return number(100 * share, 12) + "%"; }

bool take_typed(const std::string& words, double& value, bool in_percent) {
  const Result<double> typed = in_percent ? parse_share(words) : parse_number(words);
  if (!typed) typing_error() = text_of(typed.error().translatable);
  return typed && std::exchange(value, *typed) != *typed;
}

/// Dear ImGui hands over the text as it is typed, not on leaving, so the field being edited keeps it here.
struct Draft {
  ImGuiID owner = 0;
  std::string words;
};

Draft& draft() {
  static Draft only;
  return only;
}

/// Its words are drawn only while it is being edited, and then it gives true.
bool input_box(const char* name, const std::string& words, std::size_t most_bytes, float width,
               ImGuiInputTextFlags flags) {
  const std::string label = widget_name("##{}", name);
  std::string buffer = words;
  buffer.resize(most_bytes);
  ImGui::SetNextItemWidth(width_or_rest(width));
  const bool editing = ImGui::GetActiveID() == ImGui::GetID(label.c_str());
  ImGui::PushStyleColor(ImGuiCol_Text, editing ? palette().text : 0);
  if (ImGui::InputText(label.c_str(), buffer.data(), most_bytes + 1, flags))
    draft() = {ImGui::GetItemID(), buffer.substr(0, buffer.find('\0'))};
  ImGui::PopStyleColor();
  probe::record(name, words);
  return editing;
}

void draw_in_box(Text words, Colour colour, Font face) {
  ImGui::PushClipRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), true);
  draw_text(ImGui::GetItemRectMin() + ImGui::GetStyle().FramePadding, words, ImGui::GetColorU32(colour), face);
  ImGui::PopClipRect();
}

/// What was typed in the box just drawn, once it has been left, or in its field of the keyboard's form.
std::optional<std::string> finished_text(const char* name, const std::string& words) {
  if (auto typed = keyboard::field(name, words)) return typed;
  if (draft().owner == 0 || draft().owner != ImGui::GetItemID() || ImGui::IsItemActive()) return std::nullopt;
  const Draft typed = std::exchange(draft(), {});
  return ImGui::IsKeyPressed(ImGuiKey_Escape) ? std::optional<std::string>() : typed.words;
}

bool field(const char* name, double& value, float width, bool in_percent) {
  const std::string shown = in_percent ? in_hundredths(value) : typed_text(value);
  const bool editing = input_box(name, shown, 63, width, ImGuiInputTextFlags_AutoSelectAll);
  if (!editing) {
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const float room = ImGui::GetItemRectSize().x - padding.x - 2;
    const std::string words = in_percent ? shown : fitted(value, room);
    const Font face = text_size(words).x > room ? Font::small : Font::body;
    draw_in_box(words, palette().text, face);
    if (text_size(shown).x > room) explain(shown);
  }
  const auto typed = finished_text(name, shown);
  return typed && take_typed(*typed, value, in_percent);
}

}  // namespace

void row_label(Text label, Text help) {
  keyboard::label(label);
  const float start = ImGui::GetCursorPosX();
  ImGui::AlignTextToFramePadding();
  text(label, palette().muted);
  explain(help);
  ImGui::SameLine();
  ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), start + label_width));
}

bool combo_box(const char* name, float width, ImGuiComboFlags height, FunctionRef<void()> draw_rows) {
  ImGui::SetNextItemWidth(width);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {14, 12});
  const bool open = ImGui::BeginCombo(widget_name("##{}", name).c_str(), "", ImGuiComboFlags_NoArrowButton | height);
  ImGui::PopStyleVar();
  if (!open) return false;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, for_pointer(10, 26)});
  draw_rows();
  ImGui::PopStyleVar();
  ImGui::EndCombo();
  return true;
}

bool dropdown(const char* name, std::span<const Option> options, std::size_t& chosen, Text otherwise, float width) {
  const Text shown = chosen < options.size() ? options[chosen].label : otherwise;
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 size(width_or_rest(width), ImGui::GetFrameHeight());
  probe::record_area(name, shown, at, at + size);

  bool changed = false;
  const bool open = combo_box(name, size.x, ImGuiComboFlags_HeightLargest, [&] {
    const float column = purpose_column(options);
    for (std::size_t i = 0; i < options.size(); ++i) {
      if (!option_row(name, options[i], i == chosen, column)) continue;
      chosen = i;
      changed = true;
    }
  });
  if (!open && chosen < options.size()) explain(options[chosen].help);

  const std::string label = ui::shown(shown);
  const ImVec2 end = at + size - ImVec2(26, 0);
  ImGui::RenderTextEllipsis(ImGui::GetWindowDrawList(), at + ImGui::GetStyle().FramePadding, end, end.x, end.x,
                            label.c_str(), nullptr, nullptr);
  draw_text(at + ImVec2(size.x - 15, size.y / 2), icon::down, palette().muted, Font::small, {0.5F, 0.5F});
  return changed;
}

bool tabs(const char* name, std::span<const Option> options, std::size_t& chosen) {
  const std::size_t before = chosen;
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {7, for_pointer(5, 13)});
  for (std::size_t i = 0; i < options.size(); ++i) {
    const Option& option = options[i];
    if (i > 0) same_line_if_fits(text_size(option.label).x + 14, 0);
    const Look look = i == before ? Look::chosen : Look::quiet;
    if (button(widget_name("{}.{}", name, option.id).c_str(), option.label, option.help, look)) chosen = i;
  }
  ImGui::PopStyleVar();
  return chosen != before;
}

bool toggle(const char* name, Text label, bool& value, Text help) {
  const float height = for_pointer(22, 44);
  const ImVec2 at = ImGui::GetCursorScreenPos() + ImVec2(0, height / 2 - 11);
  const bool clicked = ImGui::InvisibleButton(name, {38 + text_size(label).x, height});
  const bool pressed = keyboard::flag(name, label, value) || clicked;
  if (pressed) value = !value;
  probe::record(name, value ? "on" : "off");
  explain(help);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const Colour bed = value ? palette().accent : faded(palette().axis, 0.6F);
  list.AddRectFilled(at + ImVec2(0, 2), at + ImVec2(30, 20), ImGui::GetColorU32(bed), 9);
  list.AddCircleFilled(at + ImVec2(value ? 21 : 9, 11), 7, palette().card);
  draw_text(at + ImVec2(38, 2), label, ImGui::GetColorU32(palette().text), Font::body);
  return pressed;
}

bool disclosure(const char* name, Text label, bool open) {
  const ImVec2 size(width_or_rest(-1), for_pointer(20, 44));
  const ImVec2 left = ImGui::GetCursorScreenPos() + ImVec2(0, size.y / 2);
  const bool clicked = ImGui::InvisibleButton(name, size);
  if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  const Colour colour = ImGui::IsItemHovered() ? palette().accent : palette().muted;
  draw_text(left - ImVec2(3, 0), open ? icon::down : icon::forward, colour, Font::body, {0, 0.5F});
  draw_text(left + ImVec2(18, 0), label, colour, Font::body, {0, 0.5F});
  probe::record(name, label);
  return keyboard::button(name, label, open) || clicked;
}

bool begin_menu(const char* name, bool opened) {
  if (opened) ImGui::OpenPopup(name);
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  const ImVec2 pivot(max.x > display.x / 2 ? 1 : 0, min.y > display.y / 2 ? 1 : 0);
  const ImGuiID width_id = ImGui::GetID(widget_name("{}.width", name).c_str());
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const float width = storage.GetFloat(width_id);
  const float left = std::max(4.0F, std::min(pivot.x > 0 ? max.x - width : min.x, display.x - width - 4));
  ImGui::SetNextWindowPos({left, pivot.y > 0 ? min.y - 4 : max.y + 4}, ImGuiCond_Always, {0, pivot.y});
  ImGui::SetNextWindowSizeConstraints({}, {display.x - 8, (pivot.y > 0 ? min.y : display.y - max.y) - 8});
  if (!ImGui::BeginPopup(name)) return false;
  storage.SetFloat(width_id, ImGui::GetWindowWidth());
  return true;
}

bool menu_item(const char* name, Text label, Text help, bool chosen, float width) {
  ImGui::PushStyleVar(ImGuiStyleVar_ButtonTextAlign, {0, 0.5F});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 2});
  const bool pressed = button(name, label, help, chosen ? Look::chosen : Look::quiet, {width, 0});
  ImGui::PopStyleVar(2);
  if (pressed) ImGui::CloseCurrentPopup();
  return pressed;
}

void end_menu() {
  if (keyboard::button("menu.close", "Close the menu")) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

bool keyboard_number(std::string_view name, Text label, double& value) {
  if (!keyboard::listing()) return false;
  keyboard::label(label);
  const auto typed = keyboard::field(name, typed_text(value));
  return typed && take_typed(*typed, value, false);
}

bool number_field(const char* name, double& value, float width) { return field(name, value, width, false); }

std::optional<std::string> text_field(const char* name, const std::string& words, Text hint, float width) {
  constexpr std::size_t most_bytes = 4096;
  if (!input_box(name, words, most_bytes, width, 0)) {
    words.empty() ? draw_in_box(hint, palette().muted, Font::body) : draw_in_box(words, palette().text, Font::body);
    if (text_size(words).x > ImGui::GetItemRectSize().x - 12) explain(words);
  }
  return finished_text(name, words);
}

Result<double> parse_share(std::string_view typed) {
  const std::size_t sign = std::min(typed.find('%'), typed.find("％"));
  const bool has_sign = sign != std::string_view::npos;
  if (has_sign && typed.find_first_not_of("%％ ", sign) != std::string_view::npos) return parse_number(typed);
  return parse_number(typed.substr(0, sign)).transform([&](double value) {
    return has_sign || value >= 1 ? snapped(value / 100, 1e-15) : value;
  });
}

std::optional<std::string> take_typing_error() { return std::exchange(typing_error(), std::nullopt); }

std::optional<double> track(const char* name, double position, float width) {
  constexpr float knob = 7;
  const ImVec2 size(width_or_rest(width), ImGui::GetFrameHeight());
  const ImVec2 left = ImGui::GetCursorScreenPos() + ImVec2(knob, size.y / 2);
  const float length = size.x - 2 * knob;
  ImGui::InvisibleButton(widget_name("{}.track", name).c_str(), size);
  probe::record(widget_name("{}.track", name));
  if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 at = left + ImVec2(length * static_cast<float>(std::clamp(position, 0.0, 1.0)), 0);
  const Colour accent = ImGui::GetColorU32(palette().accent);
  list.AddRectFilled(left - ImVec2(2, 2), left + ImVec2(length + 2, 2), palette().hover, 2);
  list.AddRectFilled(left - ImVec2(2, 2), at + ImVec2(0, 2), accent, 2);
  list.AddCircleFilled(at, knob, accent);
  list.AddCircleFilled(at, knob - 3, palette().card);
  if (!ImGui::IsItemActive()) return std::nullopt;
  return std::clamp((ImGui::GetMousePos().x - left.x) / length, 0.0F, 1.0F);
}

bool range_track(const char* name, double& value, const Range& range, float width) {
  const bool logarithmic = range.scale == Range::Scale::logarithmic;
  const auto warped = [&](double x) { return logarithmic ? std::log(x) : x; };
  const double low = warped(range.low);
  const double high = warped(range.high);
  const auto held = track(name, (warped(std::max(value, range.low)) - low) / (high - low), width);
  if (!held) return false;
  const double along = std::lerp(low, high, *held);
  const double next = std::clamp(rounded(logarithmic ? std::exp(along) : along, range.step), range.low, range.high);
  return std::exchange(value, next) != next;
}

bool slider(const char* name, Text label, double& value, const Range& range, Text help) {
  row_label(label, help);
  const bool dragged = range_track(name, value, range, std::max(30.0F, width_or_rest(-1) - field_width - 6));
  ImGui::SameLine(0, 6);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {6, ImGui::GetStyle().FramePadding.y});
  const bool in_percent = range.scale == Range::Scale::percent;
  double typed = value;
  const bool changed = field(name, typed, -1, in_percent);
  ImGui::PopStyleVar();
  if (!changed) return dragged;
  if (typed < range.low || typed > range.high) {
    const auto limit = [&](double end) { return in_percent ? in_hundredths(end) : number(end); };
    typing_error() = phrase("{} goes from {} to {}.", label, limit(range.low), limit(range.high));
    return false;
  }
  value = range.step >= 1 ? std::round(typed) : typed;
  return true;
}

bool seed_field(const char* name, std::uint32_t& seed, Text help) {
  const std::uint32_t before = seed;
  row_label("Seed", help);
  double value = seed;
  if (number_field(name, value, width_or_rest(-1) - ImGui::GetFrameHeight() - 6)) {
    if (value >= 0 && value <= UINT32_MAX && value == std::floor(value)) {
      seed = static_cast<std::uint32_t>(value);
    } else {
      typing_error() = phrase("A seed is a whole number from 0 to 4,294,967,295.");
    }
  }
  ImGui::SameLine(0, 6);
  if (icon_button(widget_name("{}.next", name).c_str(), icon::dice, "Another draw", Look::plain)) ++seed;
  return seed != before;
}

}  // namespace novikoff::ui

#include "ui/parts.hpp"

#include <array>
#include <ranges>
#include <span>

namespace novikoff::ui {
namespace {

/// Those of `Part` in its order, and then the settings' controls.
const std::vector<std::string_view>& all_names() {
  static const std::vector<std::string_view> all = [] {
    std::vector<std::string_view> names{"legend",     "charts",    "bound",   "explanation", "details", "points",
                                        "laboratory", "rewind",    "back",    "step",        "play",    "end",
                                        "visit",      "epoch",     "speed",   "timeline",    "view",    "appearance",
                                        "present",    "homework",  "tools",   "undo",        "file",    "preset",
                                        "generator",  "algorithm", "holdout", "pin"};
    for (const Setting& setting : settings()) {
      if (setting.controls == std::string_view(setting.name)) names.emplace_back(setting.name);
    }
    return names;
  }();
  return all;
}

/// In the order of `PointEdit`.
constexpr std::array<std::string_view, 4> edit_names{"add", "move", "flip", "delete"};

constexpr std::size_t first_control = std::to_underlying(Part::rewind);
constexpr std::size_t first_changing = std::to_underlying(Part::tools);

constexpr std::uint64_t bits(std::size_t from, std::size_t to) {
  return (std::uint64_t{1} << to) - (std::uint64_t{1} << from);
}

struct Listed {
  std::uint64_t named = 0;  ///< a bit for each of the known names
  bool all = false;
};

Result<Listed> listed(std::string_view list, std::span<const std::string_view> known) {
  Listed found;
  for (const auto part : std::views::split(list, ' ')) {
    const std::string_view name(part);
    const auto index = static_cast<std::size_t>(std::ranges::find(known, name) - known.begin());
    if (index < known.size()) {
      found.named |= bits(index, index + 1);
    } else if (name == "all") {
      found.all = true;
    } else if (name != "none" && !name.empty()) {
      std::string choices;
      for (const std::string_view each : known) choices.append(" ").append(each);
      return fail(ErrorCode::option, {"“{}” is not one of:{}.", name, choices});
    }
  }
  return found;
}

}  // namespace

std::optional<PointEdit> point_edit_named(std::string_view name) {
  const auto index = static_cast<std::size_t>(std::ranges::find(edit_names, name) - edit_names.begin());
  return index < edit_names.size() ? static_cast<PointEdit>(index) : std::optional<PointEdit>();
}

bool Parts::has_index(std::size_t index) const {
  constexpr auto bit = [](Part part) { return std::uint64_t{1} << std::to_underlying(part); };
  constexpr std::uint64_t from_charts_to_view =
      bits(std::to_underlying(Part::charts), std::to_underlying(Part::view) + 1);
  constexpr std::uint64_t in_practice = (from_charts_to_view & ~bit(Part::points)) | bit(Part::tools) | bit(Part::pin);
  return (((hidden_ | (practising_ ? in_practice : 0)) >> index) & 1U) == 0;
}

bool Parts::has(std::string_view name) const {
  const auto& names = all_names();
  const auto found = std::ranges::find(names, name);
  return found != names.end() && has_index(static_cast<std::size_t>(found - names.begin()));
}

bool Parts::has(const Setting& setting) const {
  return std::ranges::any_of(all_names(),
                             [&](std::string_view name) { return lists(setting.controls, name) && has(name); });
}

Parts Parts::only_named() const {
  Parts parts;
  parts.hidden_ = ~named_;
  return parts;
}

bool Parts::names_any(std::initializer_list<Part> parts) const { return only_named().has_any(parts); }
bool Parts::names(const Setting& setting) const { return only_named().has(setting); }

Result<Parts> Parts::named(std::string_view panels, std::string_view controls, bool read_only, std::string_view edits) {
  const std::span names(all_names());
  const auto of_panels = listed(panels, names.first(first_control));
  const auto of_controls = listed(controls, names.subspan(first_control));
  const auto of_edits = listed(edits, edit_names);
  for (const auto& list : {of_panels, of_controls, of_edits}) {
    if (!list) return std::unexpected(list.error());
  }
  Parts parts;
  parts.named_ = of_panels->named | of_controls->named << first_control;
  parts.hidden_ = ~parts.named_;
  if (of_panels->all) parts.hidden_ &= ~bits(0, first_control);
  if (of_controls->all) parts.hidden_ &= ~bits(first_control, read_only ? first_changing : names.size());
  const std::uint64_t every_edit = bits(0, edit_names.size());
  if (!of_edits->all) parts.forbidden_ = every_edit & ~of_edits->named;
  if (read_only) parts.forbidden_ = every_edit;
  return parts;
}

}  // namespace novikoff::ui

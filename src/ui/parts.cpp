#include "ui/parts.hpp"

#include <ranges>
#include <span>

namespace novikoff::ui {
namespace {

/// Those of `Part` in its order, and then the settings' controls.
const std::vector<std::string_view>& all_names() {
  static const std::vector<std::string_view> all = [] {
    std::vector<std::string_view> names{
        "legend", "charts", "bound", "explanation", "details",   "points",    "laboratory", "rewind", "back",
        "step",   "play",   "end",   "visit",       "epoch",     "speed",     "timeline",   "view",   "appearance",
        "tools",  "undo",   "file",  "preset",      "generator", "algorithm", "holdout"};
    for (const Setting& setting : settings()) {
      if (setting.controls == std::string_view(setting.name)) names.emplace_back(setting.name);
    }
    return names;
  }();
  return all;
}

constexpr std::size_t first_control = std::to_underlying(Part::rewind);
constexpr std::size_t first_changing = std::to_underlying(Part::tools);

constexpr std::uint64_t bits(std::size_t from, std::size_t to) {
  return (std::uint64_t{1} << to) - (std::uint64_t{1} << from);
}

/// The parts that a list names, among those from `from` to `to`.
Result<std::uint64_t> listed(std::string_view list, std::size_t from, std::size_t to, std::uint64_t all) {
  const auto known = std::span(all_names()).subspan(from, to - from);
  std::uint64_t shown = 0;
  for (const auto part : std::views::split(list, ' ')) {
    const std::string_view name(part);
    const auto index = from + static_cast<std::size_t>(std::ranges::find(known, name) - known.begin());
    if (index < to) {
      shown |= bits(index, index + 1);
    } else if (name == "all") {
      shown |= all;
    } else if (name != "none" && !name.empty()) {
      std::string choices;
      for (const std::string_view each : known) choices.append(" ").append(each);
      return fail(ErrorCode::option, {"“{}” is not one of:{}.", name, choices});
    }
  }
  return shown;
}

}  // namespace

bool Parts::has(std::string_view name) const {
  const auto& names = all_names();
  const auto found = std::ranges::find(names, name);
  return found != names.end() && has_index(static_cast<std::size_t>(found - names.begin()));
}

bool Parts::has(const Setting& setting) const {
  return std::ranges::any_of(all_names(),
                             [&](std::string_view name) { return lists(setting.controls, name) && has(name); });
}

Result<Parts> Parts::named(std::string_view panels, std::string_view controls, bool read_only) {
  const std::size_t count = all_names().size();
  const auto shown_panels = listed(panels, 0, first_control, bits(0, first_control));
  const auto shown_controls =
      listed(controls, first_control, count, bits(first_control, read_only ? first_changing : count));
  if (!shown_panels) return std::unexpected(shown_panels.error());
  if (!shown_controls) return std::unexpected(shown_controls.error());
  Parts parts;
  parts.hidden_ = ~(*shown_panels | *shown_controls);
  parts.read_only_ = read_only;
  return parts;
}

}  // namespace novikoff::ui

#include "ui/parts.hpp"

#include <array>
#include <ranges>
#include <span>

#include "ui/kit/text.hpp"

namespace novikoff::ui {
namespace {

/// In the order of `Part`.
constexpr auto names = std::to_array<std::string_view>(
    {"legend", "charts", "bound",  "explanation", "details",   "points",    "laboratory", "rewind", "back",
     "step",   "play",   "end",    "visit",       "epoch",     "speed",     "timeline",   "view",   "appearance",
     "tools",  "undo",   "file",   "preset",      "generator", "algorithm", "rate",       "order",  "start",
     "cap",    "bias",   "kernel", "penalty",     "tolerance", "holdout"});
static_assert(names.size() == std::to_underlying(Part::holdout) + 1);

constexpr std::size_t first_control = std::to_underlying(Part::rewind);
constexpr std::size_t first_changing = std::to_underlying(Part::tools);

constexpr std::uint64_t bits(std::size_t from, std::size_t to) {
  return (std::uint64_t{1} << to) - (std::uint64_t{1} << from);
}

/// The parts that a list names, among those from `from` to `to`.
Result<std::uint64_t> listed(std::string_view list, std::size_t from, std::size_t to, std::uint64_t all) {
  const auto known = std::span(names).subspan(from, to - from);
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
      return fail(ErrorCode::option, phrase("“{}” is not one of:{}.", name, choices));
    }
  }
  return shown;
}

}  // namespace

std::optional<Part> part_named(std::string_view name) {
  const auto index = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
  return index < names.size() ? static_cast<Part>(index) : std::optional<Part>();
}

bool applies(Part part, const Training& training) {
  switch (part) {
    case Part::rate:
    case Part::order:
    case Part::cap:
    case Part::bias: return !training.is_svm();
    case Part::start: return !training.has_alpha();
    case Part::kernel: return training.has_kernel();
    case Part::penalty:
    case Part::tolerance: return training.algorithm == Algorithm::smo;
    default: return true;
  }
}

Result<Parts> Parts::named(std::string_view panels, std::string_view controls, bool read_only) {
  const auto shown_panels = listed(panels, 0, first_control, bits(0, first_control));
  const auto shown_controls =
      listed(controls, first_control, names.size(), bits(first_control, read_only ? first_changing : names.size()));
  if (!shown_panels) return std::unexpected(shown_panels.error());
  if (!shown_controls) return std::unexpected(shown_controls.error());
  Parts parts;
  parts.hidden_ = ~(*shown_panels | *shown_controls);
  parts.read_only_ = read_only;
  return parts;
}

}  // namespace novikoff::ui

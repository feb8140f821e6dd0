#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "core/result.hpp"
#include "core/training.hpp"

namespace novikoff::ui {

/// What an embedding page can leave out. The plot is always there.
enum class Part : std::uint8_t {
  // Panels
  legend,
  charts,
  bound,
  explanation,
  details,
  points,
  laboratory,
  // Controls that only look
  rewind,
  back,
  step,
  play,
  end,
  visit,
  epoch,
  speed,
  timeline,
  view,
  appearance,
  // Controls that change the scene
  tools,
  undo,
  file,
  preset,
  generator,
  algorithm,
  rate,
  order,
  start,
  cap,
  bias,
  kernel,
  penalty,
  tolerance,
  holdout,
};

/// As the attributes `panels` and `controls` spell it.
std::optional<Part> part_named(std::string_view name);

/// False for a setting that the algorithm does not use.
bool applies(Part part, const Training& training);

class Parts {
 public:
  /// From the element's attributes: lists of names, where “all” is the default. A read-only playground has no controls
  /// that change the scene, except those that are named.
  static Result<Parts> named(std::string_view panels, std::string_view controls, bool read_only);

  [[nodiscard]] bool has(Part part) const { return ((hidden_ >> std::to_underlying(part)) & 1U) == 0; }
  [[nodiscard]] bool has_any(std::initializer_list<Part> parts) const {
    return std::ranges::any_of(parts, [this](Part part) { return has(part); });
  }
  /// The user cannot edit the points.
  [[nodiscard]] bool read_only() const { return read_only_; }

 private:
  std::uint64_t hidden_ = 0;
  bool read_only_ = false;
};

}  // namespace novikoff::ui

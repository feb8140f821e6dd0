#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "core/learn/settings.hpp"
#include "core/text/result.hpp"

namespace novikoff::ui {

/// What an embedding page can leave out, besides the settings, whose table names their controls. The plot is always
/// there.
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
  present,
  homework,
  // Controls that change the scene
  tools,
  undo,
  file,
  preset,
  generator,
  algorithm,
  holdout,
  pin,
};

/// The ways in which the user may change the points.
enum class PointEdit : std::uint8_t { add, move, flip, remove };

/// By its name in the attribute `edits`.
std::optional<PointEdit> point_edit_named(std::string_view name);

class Parts {
 public:
  /// From the element's attributes: lists of names, where “all” is the default. A read-only playground has no controls
  /// that change the scene, except those that are named.
  static Result<Parts> named(std::string_view panels, std::string_view controls, bool read_only,
                             std::string_view edits = "all");

  /// The same, with or without what practice takes away: all that shows the outcome, and the tools.
  [[nodiscard]] Parts in_practice(bool practising) const {
    Parts parts = *this;
    parts.practising_ = practising;
    return parts;
  }

  [[nodiscard]] bool has(Part part) const { return has_index(std::to_underlying(part)); }
  /// By its name in the attributes `panels` and `controls`.
  [[nodiscard]] bool has(std::string_view name) const;
  /// One of its controls is shown.
  [[nodiscard]] bool has(const Setting& setting) const;
  [[nodiscard]] bool has_any(std::initializer_list<Part> parts) const {
    return std::ranges::any_of(parts, [this](Part part) { return has(part); });
  }
  /// The page names it, and does not only say “all”. So it is wanted, and starts unfolded.
  [[nodiscard]] bool names_any(std::initializer_list<Part> parts) const;
  [[nodiscard]] bool names(const Setting& setting) const;
  [[nodiscard]] bool allows(PointEdit edit) const { return ((forbidden_ >> std::to_underlying(edit)) & 1U) == 0; }
  /// The user may change the points in every way, and so may replace them.
  [[nodiscard]] bool allows_all_edits() const { return forbidden_ == 0; }

 private:
  [[nodiscard]] bool has_index(std::size_t index) const;
  [[nodiscard]] Parts only_named() const;

  std::uint64_t hidden_ = 0, named_ = 0, forbidden_ = 0;
  bool practising_ = false;
};

}  // namespace novikoff::ui

#pragma once

#include <map>
#include <optional>

#include "core/model/plane.hpp"
#include "core/text/exact_forms.hpp"
#include "workbench/document/viewpoint.hpp"

namespace novikoff::ui {

// Rational arithmetic would delay the first frame, so the page fetches it when it is wanted, and hands in its results.

struct Fractions {
  ExactForms margins, steps;  ///< as in homework::ScreenForms
  std::uint64_t parting = 0;  ///< 0 if the two runs agree
  std::string why_none;
};

/// What the student has typed, and what was said of it.
struct Attempt {
  /// For each question, by the names of an answer's parts.
  std::array<std::map<std::string, std::string>, practice_names.size()> typed;
  std::string focus_wanted;  ///< the part whose field is to take the keys next
  bool entered = false;      ///< the last answer was sent with Enter
  std::string weights;       ///< after the updates that were right
  std::size_t steps = 0;
  std::string feedback;
  int frames_to_scroll = 0;  ///< new feedback is scrolled into view once the card has grown to hold it
  bool correct = false;
  bool finished = false;  ///< the student has come to the end of the run
  std::optional<Plane> plane;
  std::optional<std::size_t> point;     ///< the one that shows a fault, among the scene's
  std::optional<std::size_t> selected;  ///< as of the last frame
};

struct HomeworkView {
  bool exact = false;
  std::optional<Practice> practice;
  Fractions fractions;
  Attempt attempt;
  unsigned revision = 0;  ///< goes up whenever the page has to work those two out again

  /// The points or the settings have changed.
  void outdate() {
    fractions = {};
    attempt = {};
    ++revision;
  }
  /// For the numbers of this step. Null while decimals are shown.
  [[nodiscard]] const ExactForms* forms_at(std::uint64_t step) const {
    if (!exact) return nullptr;
    return fractions.parting == 0 || step < fractions.parting - 1 ? &fractions.steps : &fractions.margins;
  }
};

}  // namespace novikoff::ui

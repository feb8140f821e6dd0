#pragma once

#include <optional>

#include "core/experiments/sweep.hpp"
#include "workbench/document/viewpoint.hpp"

namespace novikoff::ui {

/// The pane shows the tabs of one of these at a time.
enum class LabSection : std::uint8_t { bound, judging, experiments };

constexpr LabSection section_of(LabTab tab) {
  if (tab >= LabTab::repeat) return LabSection::experiments;
  return tab >= LabTab::test ? LabSection::judging : LabSection::bound;
}

/// Which errors the curves show.
enum class ErrorsShown : std::uint8_t { both, training, test };

/// How the user is looking at the laboratory.
struct LabView {
  LabTab tab = LabTab::proof;
  std::optional<bool> logarithmic;  ///< the proof's axes; empty for whichever suits the bound
  bool on_shuffles = false;         ///< their histogram is shown, where there is also a graph of states
  Swept swept = Swept::margin;

  std::array<LabTab, 3> last_tabs{LabTab::proof, LabTab::test, LabTab::repeat};  ///< by section
  int reveal_frames = 0;              ///< for so many more, the pane is scrolled into view
  bool on_training = false;           ///< the test is of the training points, though there are test points
  std::size_t roc_class = 0;          ///< of many, the one whose curve stands out
  std::array<std::size_t, 2> cell{};  ///< of the confusion table, the last to be chosen: its class, and the prediction

  std::optional<Measure> measure;  ///< of the repeated trials' histogram; empty for the first that applies
  ErrorsShown errors = ErrorsShown::both;
  std::array<bool, 5> hidden_predictors{};  ///< by `Predictor`
  std::optional<bool> logarithmic_steps;    ///< empty for whichever suits the run's length

  [[nodiscard]] LabSection section() const { return section_of(tab); }
  /// The tabs are about the model, and not about the bound.
  [[nodiscard]] bool judging() const { return section() != LabSection::bound; }
  /// At the tab that was last open there.
  void open(LabSection wanted) {
    last_tabs[std::to_underlying(section())] = tab;
    tab = last_tabs[std::to_underlying(wanted)];
  }
};

}  // namespace novikoff::ui

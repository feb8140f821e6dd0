#pragma once

#include <optional>

#include "core/experiments/sweep.hpp"
#include "workbench/document/viewpoint.hpp"

namespace novikoff::ui {

/// How the user is looking at the laboratory.
struct LabView {
  LabTab tab = LabTab::proof;
  std::optional<bool> logarithmic;  ///< the proof's axes; empty for whichever suits the bound
  bool on_shuffles = false;         ///< their histogram is shown, where there is also a graph of states
  Swept swept = Swept::margin;

  LabTab other_tab = LabTab::test;    ///< the last one open among the other four
  int reveal_frames = 0;              ///< for so many more, the pane is scrolled into view
  bool on_training = false;           ///< the test is of the training points, though there are test points
  std::size_t roc_class = 0;          ///< of many, the one whose curve stands out
  std::array<std::size_t, 2> cell{};  ///< of the confusion table, the last to be chosen: its class, and the prediction

  /// The pane has the four tabs that judge a model, and not the four about the bound.
  [[nodiscard]] bool judging() const { return tab >= LabTab::test; }
};

}  // namespace novikoff::ui

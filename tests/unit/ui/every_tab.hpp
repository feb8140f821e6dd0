#pragma once

#include <doctest.h>

#include "ui/app.hpp"

namespace novikoff {

/// Shows each tab, with the laboratory's tabs, the projections and the other pictures in turn, and calls `look` on
/// each.
void show_every_tab(ui::App& app, const auto& look) {
  app.screen().arrangement = ui::Arrangement::of("settings=1 results=1 points=1 more=1 charts=1 weaker=1 step=1");
  const auto show = [&](const Viewpoint& viewpoint) {
    app.look(viewpoint);
    for (int frame = 0; frame < 3; ++frame) {
      Budget budget(300'000);
      app.bench().advance(budget);
      app.set_display({1440, 1400}, 1);
      app.frame(0.1F);
    }
    look();
  };
  for (std::uint8_t tab = 0; tab <= std::to_underlying(Detail::threshold); ++tab) {
    Viewpoint viewpoint;
    viewpoint.axes = Axes{.kind = static_cast<Axes::Kind>(tab % 3)};
    viewpoint.layers = {.gamma = true, .hulls = true, .other = true, .target = true};
    viewpoint.detail = Detail{tab};
    if (tab >= 3 && tab < 7)
      viewpoint.laboratory = static_cast<LabTab>(tab - 3);  // the others leave room for the charts
    if (tab < 7) viewpoint.space = {Space{tab}};
    show(viewpoint);
  }
  for (const LabTab tab : {LabTab::test, LabTab::validate, LabTab::tune, LabTab::penalty}) show({.laboratory = tab});
  const bool generated = app.bench().scene().recipe.has_value();
  const edit::SetExperiments few{
      {.repeat = {.fresh = generated ? Fresh::data : Fresh::orders, .trials = 3},
       .step_curves = {.samples = 4, .test_points = 20},
       .learning_curve = {.draw = generated ? Draw::generated : Draw::subsets, .repeats = 2}}};
  REQUIRE(app.apply(few));
  for (const LabTab tab : {LabTab::repeat, LabTab::step_curves, LabTab::learning_curve}) show({.laboratory = tab});
}

}  // namespace novikoff

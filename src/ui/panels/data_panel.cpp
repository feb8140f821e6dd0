#include "ui/panels/panels.hpp"
#include "workbench/presets.hpp"

namespace novikoff::ui {
namespace {

std::string_view shelf_name(Shelf shelf) {
  switch (shelf) {
    case Shelf::textbook: return "From the textbook";
    case Shelf::generated: return "Generated";
    case Shelf::bound: return "About the bound";
  }
  std::unreachable();
}

void draw_preset_menu(const Context& ui) {
  std::vector<Option> options;
  std::size_t chosen = presets().size();
  for (std::size_t i = 0; i < presets().size(); ++i) {
    const Preset& preset = presets()[i];
    const bool first_on_shelf = i == 0 || presets()[i - 1].shelf != preset.shelf;
    options.push_back({preset.id, preset.name, preset.about, first_on_shelf ? shelf_name(preset.shelf) : ""});
    if (preset.id == ui.scene().preset) chosen = i;
  }
  if (dropdown("preset", options, chosen, "Your own points")) {
    ui.send(edit::LoadPreset{std::string(presets()[chosen].id)});
    ui.screen.fit_wanted = true;
  }
}

void draw_recipe(const Context& ui, const Recipe& before) {
  using enum Range::Scale;
  Recipe recipe = before;
  auto points = static_cast<double>(recipe.points);
  slider("recipe.points", "Points", points, {2, 100'000, logarithmic, 1}, "N, the number of points");
  recipe.points = static_cast<std::size_t>(points);
  slider("recipe.margin", "Margin", recipe.margin, {0.001, 2, logarithmic},
         "Half the width of the empty band between the classes");
  if (slider("recipe.offset", "Offset", recipe.offset, {0, 100, linear, 0.5},
             "Moves the data away from the origin. The SVM's margin stays the same; the bound does not.")) {
    ui.screen.fit_wanted = true;
  }
  slider("recipe.noise", "Noise", recipe.noise, {0, 0.5, linear, 0.01}, "The share of labels that are flipped");
  seed_field("recipe.seed", recipe.seed, "The same seed always gives the same points");
  if (recipe != before) ui.send(edit::Generate{recipe});
}

}  // namespace

void draw_data_panel(const Context& ui) {
  if (!ui.shows(Part::preset) && !(ui.shows(Part::generator) && ui.scene().recipe)) return;
  const Card card("data");
  const Dataset& data = *ui.scene().data;
  heading("Data");
  chip("data.count", counted(data.size(), "{} point", "{} points"), palette().muted,
       phrase("{} with y = +1, {} with y = −1", data.count(1), data.count(-1)));
  if (ui.shows(Part::preset)) draw_preset_menu(ui);
  if (ui.shows(Part::generator) && ui.scene().recipe) draw_recipe(ui, *ui.scene().recipe);
}

}  // namespace novikoff::ui

#include "ui/names.hpp"
#include "ui/panels/panels.hpp"
#include "ui/panels/setting_control.hpp"
#include "workbench/document/presets.hpp"

namespace novikoff::ui {
namespace {

const char* shelf_name(Shelf shelf) {
  switch (shelf) {
    case Shelf::textbook: return "From the textbook";
    case Shelf::generated: return "Generated";
    case Shelf::real: return "Real data";
    case Shelf::many_classes: return "Real data, in three classes";
    case Shelf::bound: return "About the bound";
  }
  std::unreachable();
}

void draw_recipe(const Context& ui, const Recipe& before) {
  using enum Range::Scale;
  Recipe recipe = before;
  auto points = static_cast<double>(recipe.points);
  slider("recipe.points", "Points", points, {2, 100'000, logarithmic, 1}, "N, the number of points");
  recipe.points = static_cast<std::size_t>(points);
  if (recipe.shape != Shape::target) {
    slider("recipe.margin", "Margin", recipe.margin, {0.001, 2, logarithmic},
           "Half the width of the empty band between the classes");
  }
  if (slider("recipe.offset", "Offset", recipe.offset, {0, 100, linear, 0.5},
             "Moves the data away from the origin. The SVM's margin stays the same; the bound does not.")) {
    ui.screen.plot().fit_wanted = true;
  }
  slider("recipe.noise", "Noise", recipe.noise, {0, 0.5, percent, 0.01}, "The share of labels that are flipped");
  seed_field("recipe.seed", recipe.seed, "The same seed always gives the same points");
  if (recipe != before) ui.send(edit::Generate{recipe});
}

/// Where the points came from, and what has been done to them.
void draw_source(const Scene& scene) {
  const Schema& schema = *scene.schema;
  const Preset* origin = preset_behind(schema);
  if (!schema.source.empty() && scene.preset.empty()) {
    const float room = ImGui::GetContentRegionAvail().x;
    paragraph("data.source", origin ? phrase(origin->name) : fitted_name(schema.source, room), palette().text,
              Font::small);
  }
  if (!schema.source.empty() || scene.data->features() != 2 || !schema.rescalings.empty()) {
    const std::string features = counted(scene.data->features(), "{} feature", "{} features");
    note(schema.rescalings.empty() ? features : phrase("{}, {}", features, rescaled_as(schema)), "data.features");
  }
  if (origin) note(origin->credit, "data.credit");
}

void draw_scaling_advice(const Context& ui) {
  for (const Warning& warning : ui.run() ? ui.run()->warnings() : std::vector<Warning>()) {
    if (warning.kind == Warning::Kind::wide_ranges)
      paragraph("data.advice", text_of(warning.message()), palette().accent, Font::small);
  }
}

}  // namespace

void draw_preset_menu(const Context& ui, float width) {
  std::vector<Option> options;
  std::size_t chosen = presets().size();
  for (std::size_t i = 0; i < presets().size(); ++i) {
    const Preset& preset = presets()[i];
    const bool first_on_shelf = i == 0 || presets()[i - 1].shelf != preset.shelf;
    options.push_back({preset.id, preset.name, preset.about, first_on_shelf ? shelf_name(preset.shelf) : ""});
    if (preset.id == ui.scene().preset) chosen = i;
  }
  if (dropdown("preset", options, chosen, "Your own points", width)) {
    ui.send(edit::LoadPreset{.id = std::string(presets()[chosen].id), .from_menu = true});
  }
}

void draw_restore_button(const Context& ui, const char* name) {
  if (ui.scene().schema->rescalings.empty() || !ui.permits(edit::RestoreUnits{})) return;
  if (!button(name, with_icon(icon::undo, "Original units"), "Take back the rescaling, and keep all else")) return;
  ui.send(edit::RestoreUnits{});
  ui.screen.plot().fit_wanted = true;
}

void draw_data_panel(const Context& ui) {
  const auto is_here = [&](const Setting& setting) { return is_beside_data(ui, setting) && has_control(ui, setting); };
  if (!ui.shows(Part::preset) && !(ui.shows(Part::generator) && ui.scene().recipe) &&
      std::ranges::none_of(settings(), is_here))
    return;
  const Card card("data");
  const Dataset& data = *ui.scene().data;
  const std::size_t positive = data.count(1);
  heading("Data");
  keyboard::group("Data");
  chip("data.count", counted(data.size(), "{} point", "{} points"), palette().muted,
       data.many_classes() ? phrase("In {} classes", data.classes())
                           : phrase("{} with y = +1, {} with y = −1", positive, data.size() - positive));
  if (ui.shows(Part::preset)) draw_preset_menu(ui);
  if (ui.shows(Part::generator) && ui.scene().recipe) draw_recipe(ui, *ui.scene().recipe);
  draw_source(ui.scene());
  draw_restore_button(ui, "data.restore");
  for (const Setting& setting : settings()) {
    if (!is_here(setting)) continue;
    draw_control(ui, setting);
    if (setting.key == std::string_view("scale")) draw_scaling_advice(ui);
  }
  if (ui.screen.host.whole_page && ui.takes_files() &&
      button("data.open", with_icon(icon::folder, "Open your own data…"),
             "CSV, TSV, aligned text or LIBSVM. You can also drop the file on the page.", Look::plain, {-1, 0})) {
    ui.screen.host.requests.emplace_back("open");
  }
}

}  // namespace novikoff::ui

#include <algorithm>

#include "core/learn/online/dual_trainer.hpp"
#include "ui/exports.hpp"
#include "ui/kit/table.hpp"
#include "ui/paint/pen.hpp"
#include "ui/panels/panels.hpp"

namespace novikoff::ui {
namespace {

constexpr std::size_t most_as_numbers = 6;
constexpr std::size_t most_cells = 64;

double entry(const Context& ui, std::size_t i, std::size_t j) {
  return ui.fitted().kernel(ui.train().point(i), ui.train().point(j));
}

void draw_numbers(const Context& ui, std::optional<std::size_t> in_use) {
  const std::size_t size = ui.train().size();
  Table table{"gram", {{"", "", 0.6F}}, size, 24 * static_cast<float>(size + 1) + 2, in_use};
  for (std::size_t j = 0; j < size; ++j) table.columns.emplace_back(ui.named("x", j));
  ui.select(table.draw([&](std::size_t i) {
    cell(ui.named("x", i), palette().muted);
    for (std::size_t j = 0; j < size; ++j) cell(number(entry(ui, i, j)));
  }));
}

void draw_heat_map(const Context& ui, std::optional<std::size_t> in_use) {
  const std::size_t size = ui.train().size();
  const std::size_t affordable = ui.train().features() > 2500 ? most_cells / 6 : most_cells / 3;
  const std::size_t cells = std::min(size, ui.train().features() > 200 ? affordable : most_cells);
  const auto point = [&](std::size_t index) { return index * size / cells; };
  double largest = 0;
  for (std::size_t i = 0; i < cells; ++i) largest = std::max(largest, entry(ui, point(i), point(i)));

  const float side = std::min(ImGui::GetContentRegionAvail().x - 130, 190.0F);
  const float pitch = side / static_cast<float>(cells);
  const ImVec2 at = ImGui::GetCursorScreenPos() + ImVec2(2, 2);
  const Pen pen;
  for (std::size_t i = 0; i < cells; ++i) {
    for (std::size_t j = 0; j < cells && largest > 0 && std::isfinite(largest); ++j) {
      const double share = std::clamp(entry(ui, point(i), point(j)) / largest, -1.0, 1.0);
      const ImVec2 corner = at + ImVec2(static_cast<float>(j), static_cast<float>(i)) * pitch;
      pen.patch(corner, corner + ImVec2(pitch, pitch),
                faded(share > 0 ? palette().geometry : palette().bad, static_cast<float>(std::abs(share))));
    }
  }
  pen.box(at, at + ImVec2(side, side), 0, 0, {palette().border, 1});
  if (in_use) {
    const float top = at.y + side * static_cast<float>(*in_use) / static_cast<float>(size);
    pen.box({at.x - 1, top - 1}, {at.x + side + 1, top + side / static_cast<float>(size) + 1}, 0, 0, {palette().text});
  }
  ImGui::Dummy({side + 4, side + 4});
  probe::record("gram.map", in_use ? ui.named("x", *in_use) : "");
  if (ImGui::IsItemHovered()) {
    const ImVec2 offset = (ImGui::GetMousePos() - at) / pitch;
    const auto index = [&](float along) {
      return point(std::min(cells - 1, static_cast<std::size_t>(std::max(0.0F, along))));
    };
    const std::size_t i = index(offset.y);
    const std::size_t j = index(offset.x);
    tooltip(phrase("K({}, {}) = {}", ui.named("x", i), ui.named("x", j), entry(ui, i, j)));
  }

  ImGui::SameLine();
  ImGui::BeginGroup();
  note(phrase("Teal is positive and red negative, up to {}.", largest));
  if (cells < size) note(phrase("{} of its {} rows are shown.", cells, size));
  if (size > GramMatrix::whole_up_to)
    note(phrase("Beyond {} points, only recent rows are kept.", GramMatrix::whole_up_to));
  ImGui::EndGroup();
}

void draw_costs(const Context& ui) {
  heading("Multiplications for one step");
  double features = ui.screen.panels.cost_features.value_or(static_cast<double>(ui.train().features()));
  if (slider("cost.features", "Features n", features, {1, 100'000, Range::Scale::logarithmic, 1},
             phrase("What if these points had n features? They have {}.", ui.train().features()))) {
    ui.screen.panels.cost_features = features;
  }
  const StepCost cost = StepCost::of(static_cast<double>(ui.train().size()), features);
  const auto whole = [](double value) { return count(static_cast<std::uint64_t>(value)); };
  fact("cost.primal", "Primal", phrase("2n = {}", whole(cost.primal)), "One inner product w·x, and one update of w");
  fact("cost.dual", "Dual", phrase("N = {}, after {} once for G", whole(cost.dual), whole(cost.gram)),
       "One row of G, whatever n is");
  const std::optional<double> steps = cost.break_even();
  note(steps ? phrase("The dual form is ahead after {} steps.", whole(*steps))
             : phrase("The primal form is no dearer here. The dual pays when n ≫ N."),
       "cost.verdict");
}

}  // namespace

void draw_gram_tab(const Context& ui, const Run& run) {
  const Snapshot& now = run.metrics().snapshot;
  const Visit* visit = now.visit && now.progress.stop == Stop::running ? &*now.visit : std::get_if<Visit>(&now.step);
  const auto in_use = visit ? visit->point : std::optional<std::size_t>();
  const char* matrix = ui.training().kernel_in_use().linear() ? "G = [xᵢ·xⱼ]." : "G = [K(xᵢ, xⱼ)].";
  note(in_use ? phrase("{} The row in use is that of {}.", matrix, ui.named("x", *in_use)) : phrase(matrix),
       "gram.note");
  if (ui.train().size() <= most_as_numbers) {
    draw_numbers(ui, in_use);
  } else {
    export_menu(ui, "gram.save", "gram");
    draw_figure(ui, "gram", [&] { draw_heat_map(ui, in_use); });
  }
  if (ui.training().kernel_in_use().linear()) draw_costs(ui);
}

}  // namespace novikoff::ui

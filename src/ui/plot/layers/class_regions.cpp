#include "ui/plot/layers/class_regions.hpp"

#include "ui/plot/classes.hpp"
#include "ui/plot/layers/layers.hpp"

namespace novikoff::ui {
namespace {

constexpr float fine_cell = 10;
constexpr std::int64_t work_a_frame = 6'000'000;

bool training_classes(const Context& ui) {
  return ui.bench.classification() != nullptr && ui.bench.classification()->busy();
}

const char* why_no_regions(const Context& ui) {
  const Classification* all = ui.bench.classification();
  if (all == nullptr) return "The regions need points of two classes or more";
  if (all->busy()) return "Working out the regions…";
  return all->trained() != nullptr ? "Some classes are not separable, so there are no regions"
                                   : "Stopped before the regions were worked out";
}

}  // namespace

const ClassMap* ClassRegions::update(const Context& ui, const Slice& slice) {
  const View& view = ui.screen.plot().view;
  const bool same_classes = schema_ == ui.scene().schema && data_id_ == ui.scene().data_id;
  const auto classifier = training_classes(ui) && same_classes ? classifier_ : ui.bench.classifier();
  const bool changed = std::exchange(classifier_, classifier) != classifier || slice != slice_ || view != view_;
  schema_ = ui.scene().schema;
  data_id_ = ui.scene().data_id;
  if (!classifier) return nullptr;

  Vector x(slice.origin.size());
  const std::uint64_t cost = classifier->cost() + x.size();
  const auto class_at = [&](ImVec2 pixel) {
    slice.put(view.to_data(pixel), x);
    return class_of(*classifier, x).value_or(ClassMap::no_class);
  };
  if (changed) {
    slice_ = slice;
    view_ = view;
    const ImVec2 size = view.max() - view.min();
    // The borders take about as many answers again as the nodes do.
    const float affordable = std::sqrt(2 * size.x * size.y * static_cast<float>(cost) / work_a_frame);
    fine_ = {view.min(), view.max(), fine_cell};
    if (affordable > fine_cell) coarse_ = {view.min(), view.max(), affordable};
    (affordable > fine_cell ? coarse_ : fine_).advance(Budget::unlimited(), cost, class_at);
  } else {
    fine_.advance(Budget(work_a_frame), cost, class_at);
  }
  if (fine_.complete()) return &fine_;
  ui.screen.unfinished = true;
  return &coarse_;
}

bool shades_classes(const Canvas& canvas) {
  const Context& ui = canvas.ui;
  return colours_every_class(ui) && canvas.picture.slice() && ui.run_id == RunId::main && !ui.practising();
}

void draw_class_regions(const Canvas& canvas, ClassRegions& regions) {
  const Context& ui = canvas.ui;
  const std::optional<Slice>& slice = canvas.picture.slice();
  if (!slice || !shades_classes(canvas) || !ui.screen.plot().layers.shading) {
    regions = {};
    return;
  }
  const ClassMap* map = regions.update(ui, *slice);
  if (map != nullptr) map->draw(canvas.pen);
  if (map == nullptr) {
    canvas.caption = phrase(why_no_regions(ui));
  } else if (training_classes(ui)) {
    canvas.legend.add("regions", Legend::Sample::area, {palette().grid}, "before this edit",
                      "The regions are being worked out again.");
  } else {
    canvas.legend.add("regions", Legend::Sample::area, {faded(palette().positive, 0.25F)}, "predicted class",
                      "The regions come from all of the binary problems, each trained to its end.");
  }
}

}  // namespace novikoff::ui

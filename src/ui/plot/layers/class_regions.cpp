#include "ui/plot/layers/class_regions.hpp"

#include "ui/plot/classes.hpp"
#include "ui/plot/layers/layers.hpp"

namespace novikoff::ui {
namespace {

constexpr float fine_cell = 10;

bool training_classes(const Context& ui) {
  if (weighs_each_class(ui)) return ui.solving();
  return ui.bench.classification() != nullptr && ui.bench.classification()->busy();
}

const char* why_no_regions(const Context& ui) {
  const Classification* all = ui.bench.classification();
  if (all == nullptr) return "The regions need points of two classes or more";
  if (weighs_each_class(ui) && ui.before_first_step()) return "No boundary yet";
  if (all->busy() || weighs_each_class(ui)) return "Working out the regions…";
  return all->trained() != nullptr ? "Some classes are not separable, so there are no regions"
                                   : "Stopped before the regions were worked out";
}

}  // namespace

void ClassRegions::update_map(const Context& ui, const Slice& slice,
                              const std::shared_ptr<const Classifier>& classifier) {
  const View& view = ui.screen.plot().view;
  const bool changed = std::exchange(classifier_, classifier) != classifier || slice != slice_ || view != view_;
  if (!classifier) return;
  if (changed) {
    view_ = view;
    fine_ = {view.min(), view.max(), fine_cell};
  }
  Vector x(slice.origin.size());
  const auto marker_at = [&](ImVec2 pixel) -> std::size_t {
    slice.put(view.to_data(pixel), x);
    const std::optional<std::size_t> predicted = class_of(*classifier, x);
    return predicted ? std::to_underlying(marker_of_class(*predicted)) : ClassMap::no_class;
  };
  if (!fine_.advance_a_frame(coarse_, classifier->cost() + x.size(), marker_at)) ui.screen.unfinished = true;
}

bool ClassRegions::update(const Context& ui, const Canvas& canvas) {
  const Slice& slice = *canvas.picture.slice();
  const bool keeps = training_classes(ui) && schema_ == ui.scene().schema && data_id_ == ui.scene().data_id;
  schema_ = ui.scene().schema;
  data_id_ = ui.scene().data_id;
  const bool unstarted = weighs_each_class(ui) && (ui.before_first_step() || ui.analysis().problems().empty());
  const bool polygons = weighs_each_class(ui) && weights_in_x(ui);
  if (!keeps || slice != slice_) scores_.clear();
  if (polygons && ui.has_model() && !unstarted) {
    scores_ = class_scores_of(ui, ui.run_id == canvas.ui.run_id ? canvas.arrived : 1,
                              [&](const Plane& plane) { return traced(ui, canvas.picture, plane); });
  }
  const auto current = polygons || unstarted ? nullptr : classifier_of(ui);
  const auto classifier = keeps ? classifier_ : current;
  update_map(ui, slice, classifier);
  slice_ = slice;
  return classifier_ || !scores_.empty();
}

void ClassRegions::shade(const Canvas& canvas) const {
  if (classifier_) map().draw(canvas.pen);
  if (!scores_.empty()) shade_class_polygons(canvas, scores_);
}

void ClassRegions::draw_borders(const Canvas& canvas, const Stroke& stroke) const {
  if (classifier_) map().draw_borders(canvas.pen, stroke);
  if (!scores_.empty()) draw_class_borders(canvas, scores_, stroke);
}

bool shades_classes(const Canvas& canvas) {
  const Context& ui = canvas.ui;
  return canvas.picture.slice() && !ui.practising() &&
         (weighs_each_class(ui) || (colours_every_class(ui) && ui.run_id == RunId::main));
}

void draw_class_regions(const Canvas& canvas, ClassRegions& regions) {
  const Context& ui = canvas.ui;
  const bool shading = ui.screen.plot().layers.shading;
  if (!shades_classes(canvas) || (!shading && !weighs_each_class(ui))) {
    regions = {};
    return;
  }
  if (!regions.update(ui, canvas)) {
    canvas.captions.model = phrase(why_no_regions(ui));
    return;
  }
  if (shading) regions.shade(canvas);
  if (training_classes(ui)) {
    canvas.legend.add("regions", Legend::Sample::area, {palette().grid}, "before this edit",
                      "The regions are being worked out again.");
  } else if (shading) {
    canvas.legend.add("regions", Legend::Sample::area, {faded(palette().positive, 0.25F)}, "predicted class",
                      weighs_each_class(ui)
                          ? "The class whose weights give the largest score, at this step."
                          : "The regions come from all of the binary problems, each trained to its end.");
  }
}

}  // namespace novikoff::ui

// Results on their way out. Each is a copy, so the scene may change while the page works through it in slices.
#include "classifier_value.hpp"
#include "scene_value.hpp"
#include "ui/app.hpp"
#include "workbench/export/iteration_table.hpp"

namespace novikoff::bindings {
namespace {

constexpr std::int64_t slice = 2'000'000;

/// The playground must have a model, for both of these.
class TableExport {
 public:
  explicit TableExport(ui::App& app) : table_(app.bench().player()) {
    if (const ExactForms* forms = app.screen().homework.forms_at(Goal::never)) forms_ = *forms;
  }

  bool advance() {
    Budget budget(slice);
    return table_.advance(budget);
  }

  [[nodiscard]] val file(const std::string& extension) const {
    const auto write = [&] {
      if (extension == "tex") return latex_of(table_, &forms_);
      return extension == "md" ? markdown_of(table_, &forms_) : csv_of(table_);
    };
    return object({{"text", write()},
                   {"whole", table_.whole_run()},
                   {"first", count_of(table_.first_step())},
                   {"rows", table_.rows().size()}});
  }

  /// The point of each step from the first, counted from 0. Empty if the table begins later in the run.
  [[nodiscard]] val points() const {
    Vector points;
    for (std::size_t k = 1; k < table_.rows().size() && table_.first_step() == 0; ++k)
      points.push_back(table_.rows()[k][1] - 1);
    return value_of(points);
  }

 private:
  IterationTable table_;
  ExactForms forms_;
};

/// The playground must have a classifier.
class ModelExport {
 public:
  explicit ModelExport(ui::App& app)
      : classifier_(app.bench().classifier()), classes_(app.bench().scene().schema->classes) {
    const Classification* many = app.bench().classification();
    const bool at_cursor = many == nullptr || app.bench().scene().training.learner().all_classes();
    stop_ = at_cursor ? app.bench().run()->progress().stop : many->trained()->stop();
  }

  [[nodiscard]] val value() const { return value_of(*classifier_, classes_); }
  [[nodiscard]] std::string stop() const { return name_of(stop_); }
  [[nodiscard]] std::size_t points_a_slice() const { return static_cast<std::size_t>(1 + slice / classifier_->cost()); }

  /// Each point's predicted class, and its score: f(x) for two classes, and that class's for more. The points have the
  /// scene's features, and `unseen` has a number for each of them, or none.
  [[nodiscard]] val predict(const val& data) const {
    return answer(dataset_of(data).transform([&](const Dataset& points) {
      const Vector unseen = vector_of(data["unseen"]);
      Indices classes(points.size());
      Vector scores(points.size());
      for (std::size_t i = 0; i < points.size(); ++i) {
        const Decision decision = classifier_->decide(points, i, i < unseen.size() ? unseen[i] : 0);
        classes[i] = decision.predicted;
        scores[i] = decision.class_scores[classifier_->classes > 2 ? decision.predicted : 1];
      }
      return object({{"classes", value_of(classes)}, {"scores", value_of(scores)}});
    }));
  }

 private:
  std::shared_ptr<const Classifier> classifier_;
  std::vector<std::string> classes_;
  Stop stop_;
};

val counts_of(const Progress& progress) {
  return object({{"stop", name_of(progress.stop)},
                 {"updates", count_of(progress.steps)},
                 {"visits", count_of(progress.visits)},
                 {"epochs", count_of(progress.epochs)}});
}

/// What it takes to train the classifier again, and the scene does not spell out. The playground must have one.
val training_record(ui::App& app) {
  const Workbench& bench = app.bench();
  const Scene& scene = bench.scene();
  const Classification* many = bench.classification();
  const bool at_cursor = many == nullptr || scene.training.learner().all_classes();
  val runs = val::array();
  if (at_cursor) {
    runs.call<void>("push", counts_of(bench.run()->progress()));
  } else {
    for (const Trained& run : many->trained()->runs) runs.call<void>("push", counts_of(run.end.progress));
  }
  const std::size_t dimensions = scene.training.feature_map.dimensions(scene.data->features());
  return object({{"heldOut", value_of(scene.split().test)},
                 {"start", value_of(scene.training.perceptron.starting_plane(dimensions))},
                 {"runs", runs}});
}

/// For a picture that is made without a page: the plot is recorded in the next frame.
void want_plot(ui::App& app) { app.screen().host.figure_wanted = {app.screen().first_figure(), "figure.svg"}; }

/// The last figure's frame alone, without the words around it.
std::string take_frame_svg(ui::App& app) {
  ui::Drawing drawing = std::exchange(app.screen().host.figure, {});
  drawing.items.resize(drawing.framed_to);
  drawing.min = drawing.frame_min;
  drawing.max = drawing.frame_max;
  return svg_of(drawing);
}

/// Puts a line of words above the last figure, and makes it as large as the display, so that a series has one size.
void title_figure(ui::App& app, const std::string& words) {
  constexpr float title_height = 20;
  ui::Drawing& drawing = app.screen().host.figure;
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  drawing.items.push_back({.fill = ui::palette().text,
                           .words = words,
                           .at = {drawing.min.x + 8, 6},
                           .size = 18,
                           .length = display.x,
                           .bold = true});
  drawing.min = {0, -title_height};
  drawing.max = display;
}

std::string figure_name(ui::App& app) { return app.screen().host.figure.name; }
std::string take_svg(ui::App& app) { return svg_of(std::exchange(app.screen().host.figure, {})); }

val paint_of(ui::Colour colour) {
  return object({{"colour", ui::colour_code(colour)}, {"opacity", (colour >> IM_COL32_A_SHIFT) / 255.0}});
}

val item_value(const ui::Drawing::Item& item) {
  return object({{"path", item.path},
                 {"fill", paint_of(item.fill)},
                 {"edge", paint_of(item.edge.colour)},
                 {"width", item.edge.width},
                 {"dash", item.edge.dash},
                 {"gap", item.edge.gap()},
                 {"words", item.words},
                 {"x", item.at.x},
                 {"y", item.at.y},
                 {"anchor", item.anchor},
                 {"size", item.size},
                 {"length", item.length},
                 {"bold", item.bold}});
}

val take_drawing(ui::App& app) {
  const ui::Drawing drawing = std::exchange(app.screen().host.figure, {});
  const auto box = [](ImVec2 min, ImVec2 max) {
    return object({{"x", min.x}, {"y", min.y}, {"width", max.x - min.x}, {"height", max.y - min.y}});
  };
  return object({{"page", box(drawing.min, drawing.max)},
                 {"frame", box(drawing.frame_min, drawing.frame_max)},
                 {"background", ui::colour_code(drawing.background)},
                 {"font", std::string(ui::Drawing::font_family)},
                 {"framedFrom", drawing.framed_from},
                 {"framedTo", drawing.framed_to},
                 {"items", list_of(drawing.items, item_value)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(exports) {
  emscripten::function("wantPlot", &want_plot);
  emscripten::function("takeFrameSvg", &take_frame_svg);
  emscripten::function("titleFigure", &title_figure);
  emscripten::function("figureName", &figure_name);
  emscripten::function("takeSvg", &take_svg);
  emscripten::function("takeDrawing", &take_drawing);
  emscripten::function("trainingRecord", &training_record);
  emscripten::class_<TableExport>("TableExport")
      .constructor<ui::App&>()
      .function("advance", &TableExport::advance)
      .function("file", &TableExport::file)
      .function("points", &TableExport::points);
  emscripten::class_<ModelExport>("ModelExport")
      .constructor<ui::App&>()
      .function("value", &ModelExport::value)
      .function("stop", &ModelExport::stop)
      .function("pointsASlice", &ModelExport::points_a_slice)
      .function("predict", &ModelExport::predict);
}

}  // namespace novikoff::bindings

// Tables and models on their way out. Each is a copy, so the scene may change while the page works through it in
// slices.
#include "classifier_value.hpp"
#include "core/data/missing.hpp"
#include "ui/app.hpp"
#include "workbench/export/iteration_table.hpp"

namespace novikoff::bindings {
namespace {

constexpr std::int64_t slice = 2'000'000;

/// The runs behind the playground's classifier. Null where that is the one run at its cursor.
const TrainedClassifier* runs_by_problem(const Workbench& bench) {
  const Classification* many = bench.classification();
  return many == nullptr || bench.scene().training.learner().all_classes() ? nullptr : &*many->trained();
}

/// The playground must have a model.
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
      : classifier_(app.bench().classifier()),
        train_(app.bench().analysis().all_train()),
        classes_(app.bench().scene().schema->classes) {
    const TrainedClassifier* trained = runs_by_problem(app.bench());
    stop_ = trained ? trained->stop() : app.bench().run()->progress().stop;
  }

  [[nodiscard]] val value() const { return value_of(*classifier_, classes_); }
  [[nodiscard]] std::string stop() const { return name_of(stop_); }
  [[nodiscard]] std::size_t points_a_slice() const { return static_cast<std::size_t>(1 + slice / classifier_->cost()); }

  /// A slice of the work that points with gaps need first: a model whose training points had none has no means to fill
  /// them with. True once it has.
  bool find_means() {
    if (!classifier_->fill.empty()) return true;
    if (!means_) means_ = means_in_slices(*train_);
    if (Budget budget(slice); !means_->advance(budget)) return false;
    Classifier filling = *classifier_;
    filling.fill = means_->result();
    classifier_ = std::make_shared<const Classifier>(std::move(filling));
    return true;
  }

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
  SharedData train_;
  std::optional<Task<Vector>> means_;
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
  const TrainedClassifier* trained = runs_by_problem(bench);
  const val runs = list_up_to(trained ? trained->runs.size() : 1, [&](std::size_t p) {
    return counts_of(trained ? trained->runs[p].end.progress : bench.run()->progress());
  });
  const std::size_t dimensions = scene.training.feature_map.dimensions(scene.data->features());
  return object({{"heldOut", value_of(scene.split().test)},
                 {"start", value_of(scene.training.perceptron.starting_plane(dimensions))},
                 {"runs", runs}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(exports) {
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
      .function("findMeans", &ModelExport::find_means)
      .function("predict", &ModelExport::predict);
}

}  // namespace novikoff::bindings

// Work on many points is done in slices, and must give just what the plain functions do.
#include "core/data/copying.hpp"
#include "core/data/missing.hpp"
#include "core/numeric/random.hpp"
#include "settled.hpp"

using namespace novikoff;

namespace {

/// The first feature tells the classes apart. Each feature has a scale of its own.
Dataset cloud(std::size_t points, std::size_t features, std::size_t classes = 2) {
  Random random(1, Random::Stream::data);
  Dataset data(features);
  data.set_classes(classes);
  Vector x(features);
  for (std::size_t i = 0; i < points; ++i) {
    for (std::size_t j = 0; j < features; ++j) x[j] = random.uniform(0, 1) * static_cast<double>(1 + j % 3);
    x[0] += 2 * static_cast<double>(i % classes);
    data.add_of_class(x, i % classes);
  }
  return data;
}

Dataset with_gaps(Dataset data) {
  data.allow_missing();
  for (std::size_t i = 0; i < data.size(); i += 7) data.set_missing(i, i % data.features(), true);
  return data;
}

/// It must pause on the way.
template <class Value>
Value in_slices(Task<Value> task, std::int64_t slice = 20'000) {
  int slices = 1;
  for (Budget budget(slice); !task.advance(budget); budget = Budget(slice)) ++slices;
  CHECK(slices > 2);
  return std::move(task).result();
}

edit::ReplaceData replacing(Dataset data) {
  Schema schema;
  if (data.many_classes()) schema.classes = {"a", "b", "c"};
  return {share(std::move(data)), share(std::move(schema))};
}

}  // namespace

TEST_CASE("a copy in slices has the points, the classes and the missing values") {
  for (const Dataset& data : {cloud(3000, 5), with_gaps(cloud(3000, 5, 3))}) {
    CHECK(in_slices(copy_in_slices(data)) == data);
    const Indices kept = data.complement({0, 7, 8, 2999});
    CHECK(in_slices(subset_in_slices(data, kept)) == data.subset(kept));
    CHECK(finished(subset_in_slices(data, {})).result() == data.subset({}));
  }
}

TEST_CASE("means leave out the missing values and the points that are held out") {
  Dataset data = *Dataset::make(2, {1, 10, 3, 99, 50, 50, 8, 20}, Vector{1, -1, 1, -1});
  data.allow_missing();
  data.set_missing(1, 1, true);
  CHECK(finished(means_in_slices(data, {2})).result() == Vector{4, 15});
}

TEST_CASE("a scaling that is fitted a few features at a time is that of all at once") {
  const SharedData data = share(cloud(1100, 500));
  for (const auto& [scale, method] :
       {std::pair(Scale::standard, Rescale::standardise), {Scale::range, Rescale::range}}) {
    const Training training{
        .algorithm = Algorithm::smo, .kernel = {KernelType::rbf}, .scale = scale, .gamma_from_data = true};
    const Fitting fitting = in_slices(Fitting::of(training, data));
    REQUIRE(fitting.scaling == Rescaling::of(*data, method));
    CHECK(*fitting.mapped == *fitting.scaling->applied(*data));
    if (scale == Scale::standard) CHECK(*fitting.gamma == doctest::Approx(1.0 / 500).epsilon(1e-9));
  }
}

TEST_CASE("a command that is prepared changes nothing until it is applied, and then what it would have at once") {
  Workbench plain;
  Workbench sliced;
  const std::vector<Command> commands{replacing(with_gaps(cloud(1500, 8, 3))),
                                      edit::SetTraining{{.scale = Scale::standard}},
                                      edit::SetSplit{0.3, 2},
                                      edit::MovePoints{{7}, Vector(8, 0.5)},
                                      edit::FlipPoints{{3}},
                                      edit::AddPoint{Vector(8, 1), 1, 2},
                                      edit::DeletePoints{{1, 4}},
                                      Action::undo,
                                      Action::redo};
  for (const Command& command : commands) {
    const Scene before = sliced.scene();
    Result<PreparedChange> prepared = in_slices(sliced.prepare(command));
    REQUIRE(prepared);
    CHECK(sliced.scene() == before);
    const Player::SharedAnalysis analysis = prepared->analyses.at(0);
    REQUIRE(sliced.apply(command, *std::move(prepared)));
    REQUIRE(plain.apply(command));
    CHECK(sliced.scene() == plain.scene());
    CHECK(sliced.player().shared_analysis() == analysis);

    const Scene& scene = plain.scene();
    const Split split = scene.split();
    const SharedData all = split.test.empty() ? scene.data : share(scene.data->subset(split.train));
    const Training training = fitted(scene.training, all);
    const BinaryProblem& problem = analysis->problem();
    CHECK(sliced.player().fitted() == training);
    CHECK(*analysis->train() == *training.feature_map.applied(problem.points(all)));
    CHECK(*analysis->test() == *training.feature_map.applied(problem.points(share(scene.data->subset(split.test)))));
  }
  CHECK_FALSE(finished(sliced.prepare(edit::DeletePoints{{5000}})).result());
}

TEST_CASE("metrics that are taken in slices are those of the trainer's own scores") {
  for (const Algorithm algorithm : {Algorithm::averaged, Algorithm::dual_perceptron, Algorithm::hard_margin_svm,
                                    Algorithm::multiclass_perceptron}) {
    CAPTURE(learner_of(algorithm).id);
    const SharedData data = share(cloud(14'000, 300, learner_of(algorithm).all_classes() ? 3 : 2));
    const Training training{.algorithm = algorithm, .perceptron = {.rate = 0.3}};
    const auto trainer = make_trainer(data, training, {.svm = HardMarginSvm()});
    trainer->run({.steps = 3});
    const Model model = trainer->snapshot().model();
    const Vector scores = algorithm == Algorithm::averaged ? model.scores(*data) : trainer->scores();
    Task<StepMetrics> task = StepMeter(*data, training).measure(*trainer);
    trainer->step();
    const StepMetrics metrics = in_slices(std::move(task), 400'000);
    CHECK(metrics.snapshot.progress.steps == 3);
    CHECK(metrics.scores == scores);
    CHECK(metrics.fit.errors == Fit::of(*data, scores).errors);
    if (!metrics.kkt) continue;
    const auto is_inside = [&](std::size_t i) { return data->label(i) * scores[i] < 1 - 1e-9; };
    CHECK(std::ranges::count(metrics.kkt->roles, Role::violating) ==
          std::ranges::count_if(data->complement({}), is_inside));
  }
}

TEST_CASE("a test file, original units and the removal of a class are the same in slices") {
  const Dataset data = with_gaps(cloud(1500, 8, 3));
  const SharedData test = share(cloud(700, 8, 3));
  Scene scene = *edited({}, replacing(data));
  const std::vector<Edit> edits{edit::RescaleData{Rescaling::of(data, Rescale::standardise)},
                                edit::RestoreUnits{},
                                edit::SetTestFile{share(cloud(900, 8, 3)), "first"},
                                edit::SetTestFile{test, "second"},
                                edit::RemoveClass{1},
                                edit::SetTestFile{}};
  for (const Edit& edit : edits) {
    const Result<Scene> after = in_slices(edited_in_slices(scene, edit));
    REQUIRE(after);
    CHECK(*after == *edited(scene, edit));
    scene = *after;
    if (scene.test_source != "second" || !scene.data->many_classes()) continue;
    CHECK(scene.test_points.front() == 1500);
    CHECK(std::ranges::equal(scene.data->rows(1500, scene.data->size()), test->rows(0, 700)));
  }
  CHECK(scene.data->size() == 1000);
}

TEST_CASE("new points that are the scene's own over again are shared, and any others are not") {
  const Scene scene = *edited({}, replacing(cloud(1500, 8)));
  Dataset data = cloud(1500, 8);
  CHECK(in_slices(edited_in_slices(scene, replacing(data)))->data == scene.data);
  data.coordinates(1499)[7] += 1;
  CHECK(*in_slices(edited_in_slices(scene, replacing(data)))->data == data);
}

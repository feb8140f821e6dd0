// Seeded random commands, with too little time between them for the work to finish.
#include <doctest.h>

#include <algorithm>

#include "core/experiments/trial_tables.hpp"
#include "random_points.hpp"
#include "rounds.hpp"
#include "settled.hpp"
#include "workbench/document/presets.hpp"
#include "workbench/lab/generalisation.hpp"

using namespace novikoff;

namespace {

edit::SetExperiments few_trials(Fresh fresh, Draw draw) {
  return {{.repeat = {.fresh = fresh, .trials = 3, .test_points = 10},
           .step_curves = {.samples = 3, .test_points = 10},
           .learning_curve = {.draw = draw, .sizes = {4}, .repeats = 2, .test_points = 10}}};
}

class Commands {
 public:
  explicit Commands(std::uint32_t seed) : random_(seed, Random::Stream::order) {}

  Command next(const Workbench& bench) {
    const Scene& scene = bench.scene();
    switch (random_.below(19)) {
      case 0: return edit::ReplaceData{random_points(random_)};
      case 1: return edit::LoadPreset{one_of({"li-hang-2-1", "li-hang-exercise-7-2", "li-hang-exercise-2-1"})};
      case 2: return edit::AddPoint{point(scene), one_of({1, -1})};
      case 3: return edit::MovePoints{{index(scene)}, point(scene)};
      case 4: return edit::FlipPoints{{index(scene)}};
      case 5: return edit::DeletePoints{random_.below(5) == 0 ? scene.data->complement({}) : Indices{index(scene)}};
      case 6:
      case 7: return edit::SetTraining{training(scene)};
      case 8: return one_of({Action::undo, Action::undo, Action::redo});
      case 9: return rarer(scene);
      case 10: return Seek{{.steps = random_.below(30)}};
      case 11: return Action::play_or_pause;
      case 12: return about_classes(scene);
      case 13:
      case 14: return about_experiments(bench.generalisation());
      default: return static_cast<Action>(random_.below(std::to_underlying(Action::resume) + 1));
    }
  }

  std::int64_t slice() { return one_of({0, 50, 2'000, 300'000, 300'000}); }

 private:
  template <class T>
  T one_of(std::initializer_list<T> options) {
    return options.begin()[random_.below(options.size())];
  }
  std::size_t index(const Scene& scene) { return random_.below(scene.data->size() + 1); }

  Vector point(const Scene& scene) {
    Vector x(scene.data->features());
    for (double& value : x) value = std::round(random_.uniform(-5, 5));
    if (random_.below(5) == 0) x[0] = one_of({1e300, -1e300, 1e-300, -1e-300, 1e100, 5e-324});
    return x;
  }

  Training training(const Scene& scene) {
    Training training{.algorithm = static_cast<Algorithm>(random_.below(learners().size()))};
    training.kernel.type = one_of({KernelType::linear, KernelType::linear, KernelType::polynomial, KernelType::rbf});
    training.smo = {.penalty = one_of({hard_margin, 1.0, 1e3}), .max_steps = 300};
    training.perceptron = {.rate = one_of({1.0, 0.1}),
                           .bias = random_.below(4) > 0,
                           .order = static_cast<Order>(random_.below(6)),
                           .start = static_cast<Start>(random_.below(3)),
                           .typed_start = {point(scene), 1},
                           .max_epochs = 60};
    if (random_.below(4) == 0) training.feature_map = *FeatureMap::parse(one_of({"x1*x2", "x1, x1^2, x2", "sqrt(x1)"}));
    training.scale = one_of({Scale::none, Scale::none, Scale::standard, Scale::range});
    training.multiclass = one_of({Multiclass::one_vs_one, Multiclass::one_vs_rest});
    training.perceptron.threshold = one_of({0.0, 1.0, 5.0});
    training.perceptron.first_point = random_.below(4) == 0 ? index(scene) : 0;
    training.averages_with_kernel = random_.below(2) == 0;
    training.gamma_from_data = random_.below(3) == 0;
    training.smo.bias = random_.below(4) > 0;
    training.smo.loss = one_of({Loss::hinge, Loss::squared_hinge});
    training.smo.weighting = one_of({Weighting::equal, Weighting::balanced});
    return training;
  }

  Command about_classes(const Scene& scene) {
    const auto some_class = [&] { return random_.below(scene.data->classes() + 1); };
    switch (random_.below(7)) {
      case 0: return edit::AddClass{};
      case 1: return edit::RemoveClass{some_class()};
      case 2: return edit::ChooseProblem{{some_class(), some_class()}};
      case 3: return edit::SetTestFile{share(scene.data->subset(scene.data->empty() ? Indices{} : Indices{0})), "test"};
      case 4: return edit::AddPoint{point(scene), 1, some_class()};
      default: return edit::SetClass{{index(scene)}, some_class()};
    }
  }

  Command about_experiments(const Generalisation& all) {
    const Repeat* repeat = all.repeat().job();
    switch (random_.below(8)) {
      case 0:
        return edit::Generate{
            {.shape = Shape::target, .points = 8, .noise = one_of({0.0, 0.25}), .seed = one_of({1U, 2U})}};
      case 1: return few_trials(one_of({Fresh::data, Fresh::orders}), one_of({Draw::generated, Draw::subsets}));
      case 2: return lab::Command(one_of({lab::Action::resume_trials, lab::Action::cancel_trials}));
      case 3:
      case 4:
        if (repeat != nullptr && !repeat->trials().empty()) return all.loading(random_.below(repeat->trials().size()));
        [[fallthrough]];
      default: return lab::Command(lab::Watch{.repeat = true, .step_curves = true, .learning_curve = true});
    }
  }

  Command rarer(const Scene& scene) {
    switch (random_.below(13)) {
      case 0: return edit::SetSplit{one_of({0.0, 0.3}), 1};
      case 1: return Pick{index(scene)};
      case 2: return SetSpeed{one_of({1.0, 30.0})};
      case 3: return lab::Command(lab::Watch{one_of({true, false}), one_of({true, false})});
      case 4: return lab::Command(static_cast<lab::Action>(random_.below(5)));
      case 5: return edit::RestoreUnits{};
      case 6: return edit::ChooseKernel{one_of({KernelType::linear, KernelType::polynomial, KernelType::rbf})};
      case 7: return edit::SetQueries{{point(scene)}};
      case 8: return edit::Clear{};
      case 9:
      case 10: return edit::Pin{training(scene)};
      case 11: return random_.below(2) == 0 ? Command(edit::Pin{}) : KeepReference{true};
      default: break;
    }
    if (scene.data->empty()) return edit::Clear{};
    return edit::RescaleData{Rescaling::of(*scene.data, one_of({Rescale::centre, Rescale::standardise}))};
  }

  Random random_;
};

bool close(double a, double b) { return a == b || std::abs(a - b) <= 1e-9 * std::abs(b); }

/// Whatever can be read is what a workbench that had only ever seen this scene would say.
void check_against_fresh(const Player& player) {
  Analysis fresh(player.scene());
  const Training training = fitted(player.scene().training, fresh.all_train());
  Budget unlimited = Budget::unlimited();
  fresh.advance(unlimited);
  REQUIRE(*player.analysis().train() == *fresh.train());
  CHECK(player.analysis().form(training) == fresh.form(training));
  const auto limit = player.analysis().limit(training);
  const auto& bound = fresh.separation().bound;
  if (limit && bound && bound->exact) CHECK(close(*limit, fresh.limit(training).value_or(-1)));
  if (!player.run()) return;

  const StepMetrics& metrics = player.run()->metrics();
  const Progress& now = metrics.snapshot.progress;
  if (training.algorithm != Algorithm::hard_margin_svm) {
    const auto trainer = make_trainer(player.analysis().train(), training, fresh.separation());
    trainer->run({.steps = now.steps});
    CHECK(trainer->snapshot().working == metrics.snapshot.working);
  } else if (now.stop == Stop::converged && fresh.linear().svm->exact) {
    CHECK(close(1 / norm(metrics.snapshot.working.plane()->w), fresh.linear().svm->margin));
  }
  CHECK(metrics.scores.size() == fresh.train()->size());
  CHECK(std::ranges::none_of(metrics.scores, [](double score) { return std::isnan(score); }));
  if (limit && training.learner().theorem != Theorem::none)
    CHECK(static_cast<double>(player.run()->timeline().frontier().mistakes) <= *limit);
}

/// Experiments that have ended are those that this scene gives when it is opened. It returns how many it has compared.
std::size_t check_experiments_against_fresh(const Workbench& bench) {
  const Generalisation& all = bench.generalisation();
  const lab::Watch ended{.repeat = all.repeat().finished() != nullptr,
                         .step_curves = all.step_curves().finished() != nullptr,
                         .learning_curve = all.learning_curve().finished() != nullptr};
  if (ended == lab::Watch()) return 0;
  Workbench fresh;
  REQUIRE(fresh.apply(edit::ReplaceScene{bench.scene()}));
  send(fresh, {lab::Command(ended)});
  const auto compare = [](const auto& own, const auto& other) -> std::size_t {
    if (own.finished() == nullptr) return 0;
    REQUIRE(other.finished());
    CHECK(csv_of(*own.job()) == csv_of(*other.job()));
    return 1;
  };
  const Generalisation& again = fresh.generalisation();
  return compare(all.repeat(), again.repeat()) + compare(all.step_curves(), again.step_curves()) +
         compare(all.learning_curve(), again.learning_curve());
}

/// Nothing that was about other points is left in the scene.
void check_nothing_outlives(const Scene& before, const Command& command, const Scene& after) {
  const Edit* edit = std::get_if<Edit>(&command);
  if (edit == nullptr) return;
  const PerceptronOptions& options = after.training.perceptron;
  const bool replaces = std::holds_alternative<edit::ReplaceData>(*edit) ||
                        std::holds_alternative<edit::LoadPreset>(*edit) || std::holds_alternative<edit::Clear>(*edit);
  if (replaces)
    CHECK((after.test_share == 0 && after.test_points.empty() && after.queries.empty() &&
           after.schema->rescalings.empty()));
  if (replaces || after.data->size() != before.data->size() || after.test_share != before.test_share) {
    CHECK(options.picks.empty());
  }
  for (const Vector& query : after.queries) CHECK(query.size() == after.data->features());
}

}  // namespace

TEST_CASE("random commands never leave a stale result, a NaN or a false bound to be read") {
  std::size_t runs_checked = 0;
  std::size_t experiments_checked = 0;
  for (const std::uint32_t seed : seeds(20)) {
    CAPTURE(seed);
    Commands commands(seed);
    Workbench bench;
    REQUIRE(bench.apply(few_trials(Fresh::orders, Draw::subsets)));
    for (int turn = 0; turn < 200; ++turn) {
      CAPTURE(turn);
      const Scene before = bench.scene();
      const Command command = commands.next(bench);
      if (bench.apply(command)) {
        check_nothing_outlives(before, command, bench.scene());
        if (bench.scene() != before) experiments_checked += check_experiments_against_fresh(bench);
      } else {
        REQUIRE(bench.scene() == before);
      }
      bench.tick(0.7);
      Budget budget(commands.slice());
      bench.advance(budget);
      for (const RunId id : {RunId::main, RunId::pinned, RunId::reference}) {
        if (!bench.is_open(id)) continue;
        const Player& player = bench.player(id);
        REQUIRE(player.scene().same_points(bench.scene()));
        if (player.analysis().done()) {
          check_against_fresh(player);
        } else {
          CHECK((!player.run() && !player.analysis().limit(player.scene().training)));
        }
        runs_checked += std::size_t{player.run() != nullptr};
      }
    }
  }
  CHECK(runs_checked > 1000);
  CHECK(experiments_checked > 20);
}

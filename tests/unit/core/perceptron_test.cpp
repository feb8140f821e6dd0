#include <algorithm>

#include "core/model/metrics.hpp"
#include "problems.hpp"

using namespace novikoff;
using namespace novikoff::problems;

TEST_CASE("the perceptron gives Table 2.1, row by row") {
  struct Row {
    std::size_t point;
    double score;
    Plane plane;
  };
  const std::vector<Row> table{{0, 0, {{3, 3}, 1}},   {2, 7, {{2, 2}, 0}},  {2, 4, {{1, 1}, -1}}, {2, 1, {{0, 0}, -2}},
                               {0, -2, {{3, 3}, -1}}, {2, 5, {{2, 2}, -2}}, {2, 2, {{1, 1}, -3}}};
  for (const Order order : {Order::cyclic, Order::first}) {
    Perceptron perceptron(example(), {.order = order});
    Plane before{{0, 0}};
    for (const Row& row : table) {
      perceptron.step();
      const Snapshot now = perceptron.snapshot();
      CHECK(std::get<Visit>(now.step) == Visit{row.point, row.score, true});
      CHECK(now.before.plane() == std::exchange(before, row.plane));
      CHECK(now.working.plane() == row.plane);
    }
    CHECK(perceptron.run().stop == Stop::converged);
    CHECK(perceptron.progress().steps == 7);
  }
  CHECK(Perceptron(example(), {}).run() == Progress{7, 18, 6, Stop::converged});
}

TEST_CASE("the book's other order of picks ends at another plane") {
  PerceptronOptions options{.order = Order::manual, .picks = {0, 2, 2, 2, 1, 2, 2, 2, 0, 2, 2}};
  Perceptron perceptron(example(), options);
  CHECK(perceptron.run() == Progress{11, 11, 0, Stop::converged});
  CHECK(perceptron.snapshot().working.plane() == Plane{{2, 1}, -5});

  options.picks.pop_back();
  CHECK(Perceptron(example(), options).run().stop == Stop::waiting);
}

TEST_CASE("the dual form gives Example 2.2, step by step") {
  GramMatrix gram(example(), {});
  Budget budget = Budget::unlimited();
  const std::vector<Vector> rows{{18, 21, 6}, {21, 25, 7}, {6, 7, 2}};
  for (std::size_t i = 0; i < rows.size(); ++i) CHECK(std::ranges::equal(gram.row(i, budget), rows[i]));

  const std::vector<std::pair<Vector, double>> table{{{1, 0, 0}, 1},  {{1, 0, 1}, 0},  {{1, 0, 2}, -1}, {{1, 0, 3}, -2},
                                                     {{2, 0, 3}, -1}, {{2, 0, 4}, -2}, {{2, 0, 5}, -3}};
  DualTrainer dual(example(), {}, {});
  Vector before(3);
  for (const auto& row : table) {
    dual.step();
    CHECK(dual.snapshot().before.alphas() == std::exchange(before, row.first));
    CHECK(dual.snapshot().working.alphas() == row.first);
    CHECK(dual.snapshot().working.bias() == row.second);
  }
  CHECK(dual.run().stop == Stop::converged);
  CHECK(dual.snapshot().working.plane() == Plane{{1, 1}, -3});
  CHECK(dual.scores() == Vector{3, 4, -1});
}

TEST_CASE("Exercise 7.2 takes 21 updates cyclically, and 12 searching from the top") {
  CHECK(Perceptron(exercise_7_2(), {}).run().steps == 21);
  CHECK(Perceptron(exercise_7_2(), {.order = Order::first}).run().steps == 12);
}

TEST_CASE("the mistakes are within the bound, in every order and from every start") {
  int past_the_plain_bound = 0;
  for (std::uint32_t seed = 1; seed <= 40; ++seed) {
    const bool bias = seed % 3 != 0;
    const SharedData data = seeded(seed, {.bias = bias});
    const MistakeBound bound = *separate(data, {.bias = bias}).bound;
    for (const Order order : orders) {
      for (const Start start : {Start::zero, Start::random, Start::typed}) {
        PerceptronOptions options = in_order(order, *data, seed);
        options.bias = bias;
        options.rate = seed % 2 == 0 ? 1 : 0.1;
        options.start = start;
        options.typed_start = bound.separator.scaled(-20);
        options.max_epochs = 100'000;
        const Progress end = Perceptron(data, options).run();
        const auto mistakes = static_cast<double>(end.steps);
        CHECK((end.stop == Stop::converged || order == Order::manual));
        CHECK(mistakes <= bound.limit_from(options.starting_plane(data->features()), options.rate));
        past_the_plain_bound += mistakes > bound.limit ? 1 : 0;
      }
    }
  }
  CHECK(past_the_plain_bound > 0);
}

TEST_CASE("from zero, every rate makes the same mistakes") {
  CHECK(Perceptron(make(2, {3, 0, 4, 0}, {-1, 1}), {.rate = 0.1}).run().steps == 53);
  for (std::uint32_t seed = 1; seed <= 10; ++seed) {
    const SharedData data = seeded(seed, {.noise = 0.1, .grain = 0.1});
    for (const Order order : orders) {
      PerceptronOptions options = in_order(order, *data, seed);
      options.max_epochs = 20;
      const Indices expected = mistakes_of(Perceptron(data, options));
      for (const double rate : {0.7, 0.1, 1e-100}) {
        options.rate = rate;
        CHECK(mistakes_of(Perceptron(data, options)) == expected);
      }
    }
  }
}

TEST_CASE("the dual form makes the primal's mistakes, even where decimals tie") {
  for (std::uint32_t seed = 1; seed <= 45; ++seed) {
    const SharedData data = seeded(seed, {.noise = 0.2, .grain = std::array{0.0, 0.1, 0.3}[seed % 3]});
    for (const Order order : orders) {
      PerceptronOptions options = in_order(order, *data, seed);
      options.bias = seed % 5 != 0;
      options.max_epochs = 30;
      CHECK(mistakes_of(DualTrainer(data, options, {})) == mistakes_of(Perceptron(data, options)));
    }
  }
}

TEST_CASE("'worst' corrects the least y·f, and 'random' any mistake") {
  const SharedData data = seeded(3, {.noise = 0.3});
  Perceptron worst(data, {.order = Order::worst});
  for (int k = 0; k < 30; ++k) {
    const Margins margins = Margins::of(*data, *worst.snapshot().working.plane());
    worst.step();
    CHECK(std::get<Visit>(worst.snapshot().step).point == margins.closest);
  }

  std::array<int, 3> firsts{};
  for (std::uint32_t seed = 1; seed <= 300; ++seed) {
    ++firsts.at(mistakes_of(Perceptron(example(), {.order = Order::random, .seed = seed})).front());
  }
  for (const int count : firsts) CHECK(std::abs(count - 100) < 30);
}

TEST_CASE("the pocket and the average are those of a naive run") {
  for (std::uint32_t seed = 1; seed <= 20; ++seed) {
    const SharedData data = seeded(seed, {.noise = 0.3, .grain = 0.25});
    const PerceptronOptions options{.rate = 0.5, .max_epochs = 15};
    Perceptron pocket(data, options, Keep::pocket);
    Perceptron averaged(data, options, Keep::average);
    const std::uint64_t visits = pocket.run().visits;
    averaged.run();

    const auto errors = [&](const Plane& plane) { return Fit::of(*data, Model(plane).scores(*data)).errors; };
    Plane plane{Vector(data->features())};
    Plane best = plane;
    Vector mean(data->features() + 1);
    for (std::uint64_t visit = 0; visit < visits; ++visit) {
      const auto i = static_cast<std::size_t>(visit % data->size());
      if (data->label(i) * plane.score(data->point(i)) <= 0) {
        add_scaled(plane.w, options.rate * data->label(i), data->point(i));
        plane.b += options.rate * data->label(i);
      }
      if (errors(plane) < errors(best)) best = plane;
      add_scaled(mean, 1 / static_cast<double>(visits), plane.augmented());
    }
    CHECK(pocket.snapshot().working.plane() == plane);
    CHECK(pocket.snapshot().model().plane() == best);
    check_near(averaged.snapshot().model().plane()->augmented(), mean, 1e-12);
  }
}

TEST_CASE("a kernel lets the dual form learn XOR, and its model scores as it does") {
  CHECK(DualTrainer(exclusive_or(), {}, {}).run().stop == Stop::cap);
  for (const KernelType type : {KernelType::polynomial, KernelType::rbf}) {
    DualTrainer dual(exclusive_or(), {.rate = 0.5}, {.type = type});
    CHECK(dual.run().stop == Stop::converged);
    check_near(dual.snapshot().working.scores(*exclusive_or()), dual.scores(), 1e-12);
    CHECK(Fit::of(*exclusive_or(), dual.scores()).errors == 0);
  }
}

TEST_CASE("the default cap is short only where the run cannot converge") {
  const SharedData slow = make(1, {100, 101}, {-1, 1});
  const Progress end = make_trainer(slow, {}, separate(slow))->run();
  CHECK(end.stop == Stop::converged);
  CHECK(end.epochs > short_epoch_cap);
  CHECK(make_trainer(exclusive_or(), {}, separate(exclusive_or()))->run().epochs == short_epoch_cap);
}

TEST_CASE("scores beyond the range of doubles are a named stop") {
  CHECK(Perceptron(make(1, {1e-200, -1e-200}, {1, -1}), {.bias = false}).run().stop == Stop::range);
  const Kernel steep{.type = KernelType::polynomial, .degree = 100};
  CHECK(DualTrainer(make(1, {1e5, -1e5}, {1, -1}), {}, steep).run().stop == Stop::range);
}

namespace {

void check_slices_and_clones(const SharedData& data, const Training& training) {
  const Separation separation = separate(data);
  const auto whole = make_trainer(data, training, separation);
  whole->run();
  for (const std::int64_t slice : {1, 37, 1000}) {
    auto sliced = make_trainer(data, training, separation);
    while (sliced->progress().stop == Stop::running) {
      const auto original = std::exchange(sliced, sliced->clone());
      original->step();  // must not disturb its copy
      Budget budget(slice);
      sliced->advance({}, budget);
    }
    CHECK(sliced->snapshot() == whole->snapshot());
    CHECK(sliced->scores() == whole->scores());
  }
}

}  // namespace

TEST_CASE("the size of a slice never changes a run, and a clone resumes exactly") {
  for (std::uint32_t seed = 1; seed <= 4; ++seed) {
    const SharedData data = seeded(seed, {.noise = seed % 2 == 0 ? 0.2 : 0});
    const Kernel kernel{.type = seed < 3 ? KernelType::linear : KernelType::rbf};
    for (const Order order : orders) {
      PerceptronOptions options = in_order(order, *data, seed);
      options.max_epochs = 8;
      for (const Algorithm form :
           {Algorithm::perceptron, Algorithm::dual_perceptron, Algorithm::pocket, Algorithm::averaged}) {
        check_slices_and_clones(data, {.algorithm = form, .perceptron = options, .kernel = kernel});
      }
    }
    check_slices_and_clones(data, {.algorithm = Algorithm::smo, .kernel = kernel});
    check_slices_and_clones(data, {.algorithm = Algorithm::hard_margin_svm});
  }
}

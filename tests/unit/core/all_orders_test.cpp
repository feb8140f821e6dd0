#include "core/experiments/all_orders.hpp"

#include <map>
#include <set>

#include "core/bounds/analysis.hpp"
#include "core/experiments/cycle.hpp"
#include "problems.hpp"
#include "rounds.hpp"

using namespace novikoff;

namespace {

AllOrders search_of(const SharedData& data, const Training& training = {}, AllOrders::Options options = {}) {
  return {*finished(BoundAnalysis(data, training, {})).proof(training), training, options};
}

Progress replayed(const SharedData& data, const Training& training, const Attack& order) {
  return make_trainer(data, attacked(training, order), {})->run();
}

/// Every order is walked to its end, with nothing remembered. The coordinates must be exact in doubles.
struct BruteForce {
  const Dataset& data;
  bool bias;
  std::set<Vector> states;
  std::size_t least = SIZE_MAX, most = 0;
  double mean = 0;

  void walk(const Plane& plane, std::size_t mistakes, double chance) {
    states.insert(plane.augmented());
    Indices wrong;
    for (std::size_t i = 0; i < data.size(); ++i) {
      if (data.label(i) * plane.score(data.point(i)) <= 0) wrong.push_back(i);
    }
    for (const std::size_t i : wrong) {
      Plane next = plane;
      add_scaled(next.w, data.label(i), data.point(i));
      next.b += bias ? data.label(i) : 0;
      walk(next, mistakes + 1, chance / static_cast<double>(wrong.size()));
    }
    if (!wrong.empty()) return;
    least = std::min(least, mistakes);
    most = std::max(most, mistakes);
    mean += chance * static_cast<double>(mistakes);
  }
};

}  // namespace

TEST_CASE("the extremes over all orders are the reference values") {
  struct Known {
    SharedData data;
    std::size_t states, least, most;
    double mean;
  };
  const SharedData near_gap = problems::make(2, {4, 1, 5, 1, 4, 2, 5, 2}, {-1, 1, -1, 1});
  for (const auto& [data, states, least, most, mean] :
       {Known{problems::example(), 23, 4, 11, 6.5}, Known{problems::exercise_7_2(), 348, 5, 32, 11.8116858},
        Known{near_gap, 20'137, 85, 592, 317.304738}}) {
    const AllOrders search = finished(search_of(data));
    const Extremes& found = search.extremes().value();
    CHECK(search.states() == states);
    CHECK(found.mean == doctest::Approx(mean).epsilon(5e-9));
    CHECK(replayed(data, {}, found.best.order) == Progress{least, least, 0, Stop::converged});
    CHECK(replayed(data, {}, found.worst.order) == Progress{most, most, 0, Stop::converged});
    CHECK(found.graph.states.size() == (states <= AllOrders::most_in_graph ? states : 0));
  }
}

TEST_CASE("the extremes match a brute force on small sets, from any start and in any slices") {
  std::size_t compared = 0;
  for (const std::uint32_t seed : seeds(400)) {
    CAPTURE(seed);
    const bool bias = seed % 3 != 0;
    const SharedData data = share(problems::seeded(seed, {.bias = bias, .grain = 0.25})->subset({0, 1, 2, 3}));
    Training training{.perceptron = {.rate = 0.5, .bias = bias}};
    if (seed % 4 == 0) {
      training.perceptron.start = Start::typed;
      training.perceptron.typed_start = {Vector(data->features(), 0.25), -0.5};
    }
    if (finished(BoundAnalysis(data, training, {})).limit(training) > 30) continue;
    BruteForce all{*data, bias};
    all.walk(training.start_in_units_of_rate(data->features()), 0, 1);

    AllOrders search = search_of(data, training);
    for (Budget budget(seed); !search.advance(budget);) budget = Budget(seed);
    const Extremes& found = search.extremes().value();
    CHECK(search.states() == all.states.size());
    CHECK(replayed(data, training, found.best.order).mistakes == all.least);
    CHECK(replayed(data, training, found.worst.order).mistakes == all.most);
    CHECK(found.mean == doctest::Approx(all.mean).epsilon(1e-12));
    ++compared;
  }
  CHECK(compared > 150);
}

TEST_CASE("decimals count as they are on paper, and a replay that rounding would change is marked") {
  const Training training{.perceptron = {.bias = false}};
  std::map<bool, std::size_t> replays;
  for (const std::uint32_t seed : seeds(150)) {
    CAPTURE(seed);
    Dataset whole = *problems::seeded(seed, {.bias = false, .grain = 0.25});
    // Without a bias, the scale changes no mistake. The longer decimal's scores need more than doubles.
    Dataset tenths = whole;
    Dataset long_decimals = whole;
    for (std::size_t i = 0; i < whole.size(); ++i) {
      for (double& value : tenths.coordinates(i)) value = 4 * value / 10;
      for (double& value : long_decimals.coordinates(i)) value = 4 * value * 123'456'789'012'347 / 1e15;
    }
    const AllOrders truth = finished(search_of(share(whole), training, {.states = 2000, .beam = {.effort = 1}}));
    if (!truth.extremes()) continue;
    for (const SharedData& data : {share(tenths), share(long_decimals)}) {
      const AllOrders search = finished(search_of(data, training));
      const Extremes::Witness& worst = search.extremes().value().worst;
      CHECK(search.states() == truth.states());
      CHECK(worst.order.picks.size() == truth.worst()->picks.size());
      const Progress end = replayed(data, training, worst.order);
      CHECK(worst.replays == (end.stop == Stop::converged && end.mistakes == worst.order.picks.size()));
      ++replays[worst.replays];
    }
  }
  CHECK(replays[true] > 100);
  CHECK(replays[false] > 0);
}

TEST_CASE("thirds are searched as thirds, beside decimals") {
  const Training training{.perceptron = {.bias = false}};
  const auto states_of = [&](double unit) {
    Vector x{10, 10, 20, 30, 30, 20, 10, -3};
    for (double& each : x) each /= unit;
    return finished(search_of(problems::make(2, x, {1, 1, 1, -1}), training)).states();
  };
  CHECK(states_of(30) == states_of(1));
  CHECK(states_of(70) == states_of(1));
}

TEST_CASE("past a limit, the beam search takes over and nothing is called proved") {
  const AllOrders::Options quick{.states = 347, .beam = {.effort = 100'000}};
  const AllOrders cut = finished(search_of(problems::exercise_7_2(), {}, quick));
  CHECK((cut.limit() == AllOrders::Limit::states && cut.states() == 347 && !cut.extremes()));
  CHECK(replayed(problems::exercise_7_2(), {}, *cut.worst()).mistakes == cut.worst()->picks.size());
  CHECK(finished(search_of(problems::exercise_7_2(), {}, {.states = 348})).extremes());

  const Training with_kernel{.algorithm = Algorithm::dual_perceptron, .kernel = {.type = KernelType::rbf}};
  CHECK(finished(search_of(problems::example(), with_kernel, quick)).limit() == AllOrders::Limit::kernel);
  const SharedData far_apart = problems::make(1, {1e-40, 2}, {-1, 1});
  CHECK(finished(search_of(far_apart, {}, quick)).limit() == AllOrders::Limit::digits);
  CHECK(finished(search_of(problems::make(1, {1e99, -3e99}, {1, -1}), {.perceptron = {.bias = false}})).extremes());
}

TEST_CASE("the cyclic run on XOR repeats every 4 updates, from (0, 0, 1)") {
  const Cycle cycle = finished(Cycle::find(problems::exclusive_or(), {})).result().value();
  CHECK((cycle.first == 1 && cycle.period == 4));
  CHECK(cycle.loop == std::vector<Plane>{{{0, 0}, 1}, {{0, -2}, 0}, {{-2, -2}, -1}, {{-2, -2}, 0}});
  CHECK_FALSE(finished(Cycle::find(problems::example(), {})).result());
}

TEST_CASE("a cycle is the run's own, and begins no earlier than it is said to") {
  std::size_t found = 0;
  for (const std::uint32_t seed : seeds(90)) {
    CAPTURE(seed);
    const SharedData data = problems::seeded(seed, {.noise = 0.3, .grain = 0.5});
    const Order order = std::array{Order::cyclic, Order::first, Order::worst}[seed % 3];
    const Training training{.perceptron = {.rate = 0.1, .order = order, .max_epochs = 100'000}};
    const std::optional<Cycle> cycle = finished(Cycle::find(data, training)).result();
    if (!cycle) continue;
    ++found;
    std::vector<std::pair<Plane, std::size_t>> states;  // ŵ, and the point of the next update
    for (const auto run = make_trainer(data, training, {}); states.size() < cycle->first + 3 * cycle->period;) {
      run->step();
      states.emplace_back(*run->snapshot().before.plane(), std::get<Visit>(run->snapshot().step).point);
    }
    const auto [first, period] = std::pair<std::size_t, std::size_t>(cycle->first, cycle->period);
    CHECK(states[first].first == cycle->loop.front());
    for (std::size_t k = first; k + period < states.size(); ++k) REQUIRE(states[k] == states[k + period]);
    if (first > 0) CHECK(states[first - 1] != states[first - 1 + period]);
  }
  CHECK(found > 40);
}

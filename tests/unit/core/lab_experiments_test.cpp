#include <doctest.h>

#include "core/bounds/kernel_separation.hpp"
#include "core/data/rescaling.hpp"
#include "core/experiments/tables.hpp"
#include "lab_problems.hpp"

using namespace novikoff;
using namespace novikoff::lab_problems;

namespace {

constexpr Adversary::Options brief{.effort = 30'000};

Proof proof_for(const SharedData& data, const Training& training) {
  const PerceptronOptions& options = training.perceptron;
  if (training.kernel_in_use().linear()) {
    return {data, *separate(data, {.bias = options.bias}).bound, training.start_in_use(data->features()), options.rate};
  }
  const auto solver = finished(KernelSeparationSolver(data, training.kernel, options.bias));
  return {data, *solver.result().bound, solver.margins(), options.rate};
}

/// The most mistakes that any order makes from here, by trying them all.
std::size_t exhaustive(const Dataset& data, const Plane& plane) {
  std::size_t most = 0;
  for (std::size_t i = 0; i < data.size(); ++i) {
    if (!is_mistake(data.label(i), plane.score(data.point(i)))) continue;
    Plane next{plane.w, plane.b + data.label(i)};
    add_scaled(next.w, data.label(i), data.point(i));
    most = std::max(most, 1 + exhaustive(data, next));
  }
  return most;
}

Sweep swept(Swept what, Vector values) { return finished(Sweep({what, std::move(values), 3})); }

}  // namespace

TEST_CASE("each shuffle is the run of its seed, from the start that the bound was worked out for") {
  const Training training{.algorithm = Algorithm::pocket, .perceptron = {.start = Start::random, .seed = 4}};
  const auto done = finished(Shuffles(textbook(), training, 1000, 40));
  REQUIRE(done.outcomes().size() == 40);
  for (const Outcome& outcome : done.outcomes()) {
    const Training again = shuffled(training, 2, outcome.seed);
    CHECK(again.start_in_use(2) == training.start_in_use(2));
    CHECK(make_trainer(textbook(), again, {})->run().steps == outcome.mistakes);
  }
  CHECK(Histogram::of(done.outcomes()).bins.size() > 1);
  CHECK(in_slices(Shuffles(textbook(), training, 1000, 40)).outcomes() == done.outcomes());
}

TEST_CASE("a histogram keeps capped runs apart") {
  const std::vector<Outcome> runs{
      {1, 4, Stop::converged}, {2, 9, Stop::cap}, {3, 5, Stop::converged}, {4, 5, Stop::cap}};
  const auto histogram = Histogram::of(runs, 3);
  REQUIRE(histogram.bins.size() == 3);
  CHECK(histogram.bins[0].to == 5);
  CHECK(histogram.bins[0].converged.runs == 2);
  CHECK(histogram.bins[0].converged.worst.seed == 3);
  CHECK(histogram.bins[0].unfinished.runs == 1);
  CHECK(histogram.bins[2].converged.runs == 0);
  CHECK(histogram.unfinished == 2);
  CHECK(histogram.spread->most == 5);
  CHECK(histogram.spread->median == 4.5);

  const auto capped = finished(Shuffles(textbook(), {}, 1, 5));
  CHECK_FALSE(Histogram::of(capped.outcomes()).spread);
  CHECK(csv_of(capped, 117).contains(",cap,117\n"));
}

TEST_CASE("the adversary matches an exhaustive search on Example 2.1") {
  const Attack worst = finished(Adversary(proof_for(textbook(), {}), {}, {})).worst_found();
  CHECK(worst.converged);
  CHECK(worst.picks.size() == exhaustive(*textbook(), {Vector(2)}));
}

TEST_CASE("an attack replays as picks, each of them a mistake, and stays within the bound") {
  for (std::uint32_t seed = 1; seed <= 120; ++seed) {
    CAPTURE(seed);
    const Training training{
        .algorithm = seed % 5 < 2 ? Algorithm::dual_perceptron : Algorithm::perceptron,
        .perceptron = {.rate = 0.3, .bias = seed % 4 != 0, .start = static_cast<Start>(seed % 2), .seed = seed},
        .kernel = {.type = static_cast<KernelType>(seed / 5 % 3)}};
    const SharedData data = seeded(seed, training.perceptron.bias);
    const Proof proof = proof_for(data, training);
    const Attack worst = finished(Adversary(proof, training, brief)).worst_found();
    const Progress end = make_trainer(data, attacked(training, worst), {})->run();
    CHECK(end.stop == Stop::converged);
    CHECK(end.steps == worst.picks.size());
    CHECK(static_cast<double>(end.steps) <= *proof.limit());
    CHECK(in_slices(Adversary(proof, training, brief)).worst_found() == worst);
  }
}

TEST_CASE("an attack that is cut off has not converged") {
  const Attack worst = finished(Adversary(proof_for(textbook(), {}), {}, {.max_mistakes = 3})).worst_found();
  CHECK(worst.picks.size() == 3);
  CHECK_FALSE(worst.converged);
}

TEST_CASE("the bound follows 1/γ², and neither the number of points nor the dimension") {
  CHECK(*swept(Swept::margin, {0.03, 0.1, 0.3}).slopes().bound == doctest::Approx(-2).epsilon(1e-9));
  for (const Swept what : {Swept::points, Swept::dimension}) {
    const Sweep sweep = swept(what, {4, 30, 200});
    REQUIRE(sweep.rows().size() == 3);
    for (const Sweep::Row& row : sweep.rows()) {
      CHECK(row.median_bound() == doctest::Approx(200).epsilon(1e-9));
      CHECK(*row.median_mistakes() <= 200);
    }
  }
}

TEST_CASE("a sweep leaves capped runs out of its medians and slopes") {
  const SweepOptions options{Swept::offset, {0.5, 100, 200}, 2, 50};
  const Sweep sweep = finished(Sweep(options));
  CHECK(sweep.rows()[0].median_mistakes());
  CHECK_FALSE(sweep.rows()[1].median_mistakes());
  CHECK_FALSE(sweep.slopes().mistakes);
  CHECK(*sweep.slopes().bound == doctest::Approx(4).epsilon(0.001));
  CHECK(csv_of(sweep).starts_with("offset,seed,mistakes,stop,bound\n0.5,1,"));
  CHECK(csv_of(in_slices(Sweep(options))) == csv_of(sweep));
  CHECK_FALSE(SweepOptions{Swept::points, {4.5}}.check());
}

TEST_CASE("standardising gives mean 0 and deviation 1, and only centres a constant feature") {
  const Dataset data = *Dataset::make(2, {1, 0.1, 5, 0.1, 1, 0.1, 5, 0.1}, Vector{1, -1, 1, -1});
  const Vector labels{1, -1, 1, -1};
  CHECK(Rescaling::of(data, Rescale::centre).applied(data).value() ==
        *Dataset::make(2, {-2, 0, 2, 0, -2, 0, 2, 0}, labels));
  CHECK(Rescaling::of(data, Rescale::standardise).applied(data).value() ==
        *Dataset::make(2, {-1, 0, 1, 0, -1, 0, 1, 0}, labels));
  const Dataset wide = *Dataset::make(1, {1e100, 1e100, 1e100, -1e100}, labels);
  CHECK_FALSE(Rescaling::of(wide, Rescale::centre).applied(wide).has_value());
}

TEST_CASE("CSV numbers are short where they can be, and read back exactly") {
  Csv csv("a,b,c");
  csv.cell(0.1).cell(std::nullopt).cell(0.1 + 0.2).end_row();
  CHECK(csv.text() == "a,b,c\n0.1,,0.30000000000000004\n");
}

// Times the playground's C++ without a page. Each line printed is a name and its numbers.
//   drag separable|crossing|noisy POINTS      timeline POINTS      slices POINTS FEATURES
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "core/learn/learners.hpp"
#include "core/numeric/random.hpp"
#include "workbench/document/edits.hpp"
#include "workbench/run/run.hpp"

using namespace novikoff;

namespace {

/// What the page gives the workbench at a time.
constexpr std::int64_t slice = 400'000;

template <class Action>
double milliseconds(Action action) {
  const auto start = std::chrono::steady_clock::now();
  action();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

void print(std::string line, const Vector& values) {
  for (const double value : values) line += " " + std::to_string(value);
  std::puts(line.c_str());
}

template <class Job>
void give_slice(Job& job) {
  Budget budget(slice);
  job.advance(budget);
}

/// Uniform in [−1, 1]ⁿ and labelled by an offset plane, with a gap of 0.001 and this share of the labels flipped.
Scene two_sides(std::size_t points, std::size_t features, double noise) {
  Random random(1, Random::Stream::data);
  const auto draw = [&] { return random.uniform(-1, 1); };
  Plane plane{Vector(features)};
  std::ranges::generate(plane.w, draw);
  plane = {plane.scaled(1 / norm(plane.w)).w, 0.1};
  Dataset data(features);
  for (Vector x(features); data.size() < points;) {
    std::ranges::generate(x, draw);
    const double distance = plane.score(x);
    if (std::abs(distance) > 0.001) data.add(x, sign(random.uniform() < noise ? -distance : distance));
  }
  Scene scene;
  scene.data = share(std::move(data));
  return scene;
}

/// A support vector circles within the gap, so that every move changes the answer; or, crossing, far beyond it.
void drag(std::string_view kind, std::size_t points) {
  Scene scene = two_sides(points, 2, kind == "noisy" ? 0.05 : 0);
  Analysis analysis = finished(Analysis(scene));
  const std::size_t held = analysis.linear().svm ? analysis.linear().svm->support[0] : 0;
  const Vector centre(std::from_range, scene.data->point(held));
  const double radius = kind == "separable" ? 0.0009 : 0.1;
  Vector times;
  for (int move = 0; move < 200; ++move) {
    const Vector x{centre[0] + radius * std::cos(move * 0.1), centre[1] + radius * std::sin(move * 0.1)};
    scene = *edited(scene, edit::MovePoints{{held}, x});
    times.push_back(milliseconds([&] {
      const auto& svm = analysis.linear().svm;
      analysis = Analysis(scene, svm ? svm->support : Indices{});
      while (!analysis.done()) give_slice(analysis);
    }));
  }
  print("moves", times);
}

/// Two close points so far from the origin, or a cloud so noisy, that the perceptron makes 10 million updates.
void timeline(std::size_t points) {
  Scene scene = two_sides(points, 2, 0.2);
  if (points == 2) scene.data = share(*Dataset::make(2, {1, 3200, 2, 3200}, Vector{-1, 1}));
  if (points > 2) scene.training.perceptron.max_epochs = 30'000'000 / points;
  Run run(scene.training, finished(Analysis(scene)), {});
  std::size_t peak = 0;
  print("run", {milliseconds([&] {
          for (; run.busy(); give_slice(run)) peak = std::max(peak, run.timeline().bytes());
        })});
  const auto updates = static_cast<std::size_t>(run.progress().steps);
  Random random(1, Random::Stream::order);
  Vector seeks(200);
  for (double& time : seeks) {
    time = milliseconds([&] {
      for (run.seek({.steps = random.below(updates)}); run.timeline().seeking();) give_slice(run);
    });
  }
  print("updates", {static_cast<double>(updates)});
  print("bytes", {static_cast<double>(peak)});
  print("seeks", seeks);
}

/// The whole analysis, and the first 200 slices of each algorithm's run. Making each counts as a slice.
void slices(std::size_t points, std::size_t features) {
  Scene scene = two_sides(points, features, 0);
  std::optional<Analysis> analysis;
  Vector times{milliseconds([&] { analysis.emplace(scene); })};
  while (!analysis->done()) times.push_back(milliseconds([&] { give_slice(*analysis); }));
  print("analysis", times);

  for (std::size_t k = 0; k < learners().size(); ++k) {
    scene.training.algorithm = static_cast<Algorithm>(k);
    std::optional<Run> run;
    times = {milliseconds([&] { run.emplace(scene.training, *analysis, Goal{}); })};
    while (run->busy() && times.size() <= 200) times.push_back(milliseconds([&] { give_slice(*run); }));
    print(learners()[k].id, times);
  }
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): only running out of memory throws
int main(int count, char** words) {
  const std::string_view mode = count > 1 ? words[1] : "";
  const auto number = [&](int k) { return std::strtoul(words[k], nullptr, 10); };
  if (mode == "drag" && count == 4) {
    drag(words[2], number(3));
  } else if (mode == "slices" && count == 4) {
    slices(number(2), number(3));
  } else if (mode == "timeline" && count == 3) {
    timeline(number(2));
  } else {
    return EXIT_FAILURE;
  }
}

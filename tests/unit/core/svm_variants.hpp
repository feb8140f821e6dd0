#pragma once

#include <algorithm>

#include "core/learn/soft_margin/direct_svm.hpp"
#include "core/learn/svm/kkt.hpp"
#include "problems.hpp"

namespace novikoff::problems {

/// In turn each loss, with and without a bias, under each weighting: twelve in all.
inline SmoOptions variant(std::uint32_t number, double penalty) {
  return {.penalty = penalty,
          .tolerance = 1e-10,
          .loss = static_cast<Loss>(number % 2),
          .bias = number / 2 % 2 == 0,
          .weighting = static_cast<Weighting>(number / 4 % 3),
          .typed_weights = {3, 0.5}};
}

inline Model solved_directly(const SharedData& data, const SmoOptions& options) {
  DirectSvm svm(data, options);
  REQUIRE(svm.run() == Progress{1, 1, 0, Stop::converged});
  return svm.snapshot().working;
}

inline KktReport report_on(const Dataset& data, const Model& model, const SmoOptions& options) {
  return KktReport::of(data, model, model.scores(data), options);
}

/// The KKT conditions by their plain formulas, from α and b alone.
inline void check_kkt(const Dataset& data, const Model& model, const SmoOptions& options, double tolerance) {
  const Vector alpha = model.alphas();
  const Vector penalties = options.penalties(data);
  double balance = 0;
  double worst = 0;
  for (std::size_t i = 0; i < data.size(); ++i) {
    double score = model.bias();
    for (std::size_t j = 0; j < data.size(); ++j) {
      score += alpha[j] * data.label(j) * model.kernel()(data.point(j), data.point(i));
    }
    const double slack = 1 - data.label(i) * score;
    worst = std::max(worst, std::abs(score - model.score(data.point(i))));
    if (options.loss == Loss::squared_hinge) {
      worst = std::max(worst, std::abs(std::max(0.0, slack) - alpha[i] / (2 * penalties[i])));
    } else {
      CHECK(alpha[i] <= penalties[i]);
      worst = std::max({worst, alpha[i] < penalties[i] ? slack : 0, alpha[i] > 0 ? -slack : 0});
    }
    balance += alpha[i] * data.label(i);
  }
  CHECK(worst <= tolerance);
  CHECK(std::abs(options.bias ? balance : model.bias()) <= tolerance);
}

/// What the squared hinge adds to a point's K(x, x).
inline double ridge_of(const Dataset& data, const SmoOptions& options, std::size_t i) {
  return options.loss == Loss::hinge ? 0 : 0.5 / options.penalties(data)[i];
}

/// A step follows its formulas. Gives its gain.
inline double check_pair(const Dataset& data, const SmoOptions& options, const Model& before, const PairStep& step) {
  const auto [i, j] = step.points;
  const auto error = [&](std::size_t k) {
    return before.score(data.point(k)) + data.label(k) * (ridge_of(data, options, k) * before.alpha(k) - 1);
  };
  const auto product = [&](std::size_t a, std::size_t b) { return before.kernel()(data.point(a), data.point(b)); };
  check_near(step.errors, {error(i), error(j)}, 1e-9);
  CHECK(step.curvature == doctest::Approx(product(i, i) + product(j, j) - 2 * product(i, j) +
                                          ridge_of(data, options, i) + ridge_of(data, options, j)));
  CHECK(step.after[1] == doctest::Approx(std::clamp(step.unclipped, step.low, step.high)));
  return step.gain;
}

/// Runs to the end in the least slices, going on each time with a copy.
inline Snapshot in_least_slices(std::unique_ptr<Trainer> trainer) {
  for (Budget budget(1); trainer->progress().stop == Stop::running; budget = Budget(1)) {
    trainer->advance({}, budget);
    trainer = trainer->clone();
  }
  return trainer->snapshot();
}

}  // namespace novikoff::problems

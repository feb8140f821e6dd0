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

/// Runs to the end in the least slices, going on each time with a copy.
inline Snapshot in_least_slices(std::unique_ptr<Trainer> trainer) {
  for (Budget budget(1); trainer->progress().stop == Stop::running; budget = Budget(1)) {
    trainer->advance({}, budget);
    trainer = trainer->clone();
  }
  return trainer->snapshot();
}

}  // namespace novikoff::problems

// What is measured on a model: predict, evaluate, margins and polynomial.
#include <algorithm>

#include "core/features/monomials.hpp"
#include "core/model/metrics.hpp"
#include "evaluation_value.hpp"
#include "job.hpp"
#include "model_argument.hpp"

namespace novikoff::bindings {
namespace {

/// Scores the points a block at a time, which is several times quicker than one by one.
class Scoring {
 public:
  /// Unless `decides`, only `scores` are kept.
  Scoring(const ModelOnPoints& subject, bool decides)
      : subject_(&subject),
        scorer_(subject.classifier, subject.points->size()),
        decides_(decides),
        evaluation_(subject.classifier.classes) {}

  bool advance(Budget& budget) {
    const std::uint64_t cost = scorer_.cost();
    const std::size_t size = subject_->points->size();
    const auto block = static_cast<std::size_t>(std::clamp<std::uint64_t>(4'000'000 / cost, 32, 1024));
    for (; scores_.size() < size && outcome_ && !budget.spent(); budget.spend(block * cost)) {
      outcome_ = subject_->scores(scorer_, scores_.size(), std::min(scores_.size() + block, size))
                     .transform([&](const std::vector<Vector>& by_model) { take(by_model); });
    }
    return scores_.size() == size || !outcome_;
  }
  [[nodiscard]] double share_done() const {
    return static_cast<double>(scores_.size()) / static_cast<double>(subject_->points->size());
  }

  [[nodiscard]] const Result<void>& outcome() const { return outcome_; }
  /// f(x); with many classes, the score of the class that is predicted.
  [[nodiscard]] const Vector& scores() const { return scores_; }
  [[nodiscard]] const Evaluation& evaluation() const { return evaluation_; }

 private:
  void take(const std::vector<Vector>& by_model) {
    const Classifier& classifier = subject_->classifier;
    if (!decides_) {
      scores_.append_range(by_model.front());
      return;
    }
    Vector own(by_model.size());
    for (std::size_t k = 0; k < by_model.front().size(); ++k) {
      for (std::size_t p = 0; p < own.size(); ++p) own[p] = by_model[p][k];
      const Decision decision = classifier.decide_by(own);
      evaluation_.add(subject_->points->class_of(scores_.size()), decision);
      scores_.push_back(classifier.classes > 2 ? decision.class_scores[decision.predicted] : own.front());
    }
  }

  const ModelOnPoints* subject_;
  BlockScorer scorer_;
  bool decides_;
  Result<void> outcome_;
  Vector scores_;
  Evaluation evaluation_;
};

Result<val> terms_of(const Model& model, const Dataset& points, const Vector& unseen) {
  if (model.vote() != nullptr) return fail(ErrorCode::option, "A vote is a sum of signs, and has no terms.");
  if (!model.dual()) return fail(ErrorCode::option, "Only a model with support vectors has terms.");
  if (std::uint64_t{points.size()} * model.support().size() > limits::points) {
    return fail(ErrorCode::limit, "The limit is 1,000,000 terms (points × support vectors).");
  }
  return list_up_to(points.size(), [&](std::size_t i) {
    const double factor = model.unseen_factor(unseen[i]);
    return list_of(model.terms(points.point(i)), [&](const Model::Term& term) {
      return object({{"alpha", term.alpha}, {"kernel", factor * term.kernel}, {"value", factor * term.value}});
    });
  });
}

/// `labels` are classes, counted from 0.
Result<val> prediction_value(const ModelOnPoints& subject, const Scoring& scoring, bool terms) {
  const Vector& scores = scoring.scores();
  val result = object({{"scores", value_of(scores)}});
  if (subject.classifier.classes > 2) {
    Vector row(subject.classifier.classes);
    const val rows = list_up_to(scores.size(), [&](std::size_t i) {
      for (std::size_t c = 0; c < row.size(); ++c) row[c] = scoring.evaluation().class_score(i, c);
      return value_of(row);
    });
    return with(result, {{"labels", value_of(scoring.evaluation().predicted())}, {"classScores", rows}});
  }
  Indices classes(scores.size());
  std::ranges::transform(scores, classes.begin(), [](double score) { return sign(score) > 0 ? 1U : 0U; });
  result.set("labels", value_of(classes));
  if (!terms) return result;
  return terms_of(subject.classifier.models.front(), *subject.points, subject.unseen).transform([&](const val& all) {
    return with(result, {{"terms", all}});
  });
}

Work predict(Watch& watch, ModelOnPoints subject, Fields options) {
  const bool many = subject.classifier.classes > 2;
  bool terms = false;
  options.read("terms", terms);
  if (terms && many) options.refuse("terms", "{} is for two classes.");
  if (const auto valid = finish_with_controls(options); !valid) co_return std::unexpected(valid.error());
  Scoring scoring(subject, many);
  co_await watch.follow(scoring, nothing_yet);
  co_return scoring.outcome().and_then([&] { return prediction_value(subject, scoring, terms); });
}

val evaluation_value(const Dataset& data, const Scoring& scoring) {
  const Evaluation& evaluation = scoring.evaluation();
  const val result = value_of(evaluation.confusion());
  if (data.many_classes()) {
    const val curves = list_up_to(data.classes(), [&](std::size_t c) { return value_of(evaluation.roc(c)); });
    return with(result, {{"rocByClass", curves}});
  }
  const Confusion confusion = Confusion::of(data, scoring.scores());
  const Fit fit = Fit::of(data, scoring.scores());
  return with(result, {{"confusion", object({{"truePositive", confusion.true_positive},
                                             {"falseNegative", confusion.false_negative},
                                             {"falsePositive", confusion.false_positive},
                                             {"trueNegative", confusion.true_negative}})},
                       {"errors", fit.errors},
                       {"loss", fit.loss},
                       {"roc", value_of(evaluation.roc(1))}});
}

Work evaluate(Watch& watch, ModelOnPoints subject, Fields options) {
  if (const auto valid = finish_with_controls(options); !valid) co_return std::unexpected(valid.error());
  if (subject.points->classes() != subject.classifier.classes) {
    co_return fail(ErrorCode::data, {"The model has {} classes, and the data {}.", subject.classifier.classes,
                                     subject.points->classes()});
  }
  Scoring scoring(subject, true);
  co_await watch.follow(scoring, nothing_yet);
  co_return scoring.outcome().transform([&] { return evaluation_value(*subject.points, scoring); });
}

template <Work (*Function)(Watch&, ModelOnPoints, Fields)>
val job_on_model(const val& model, const val& data, const val& options) {
  Result<ModelOnPoints> subject = ModelOnPoints::of(model, data);
  if (subject && std::uint64_t{subject->points->size()} * subject->classifier.classes > limits::values)
    return answer(fail(ErrorCode::limit, "The limit is 20,000,000 scores (points × classes). Predict in parts."));
  return start_job(Function, std::move(subject), options);
}

Result<val> margins_of(const ModelOnPoints& subject) {
  const Dataset& data = *subject.points;
  const std::optional<Plane> plane = subject.classifier.models.front().plane();
  if (!plane || subject.classifier.classes > 2)
    return fail(ErrorCode::option, "Margins need a plane: a model with w and b.");
  if (const auto valid = needs_two_classes(data); !valid) return std::unexpected(valid.error());
  if (const auto scores = subject.scores({subject.classifier, data.size()}, 0, data.size()); !scores)
    return std::unexpected(scores.error());
  const Margins found = Margins::of(data, *plane);
  if (found.length == 0) return fail(ErrorCode::option, "With w = 0 there is no plane to measure from.");
  Vector geometric(data.size());
  for (std::size_t i = 0; i < data.size(); ++i) geometric[i] = found.geometric(i);
  return object({{"functional", value_of(found.functional)},
                 {"geometric", value_of(geometric)},
                 {"norm", found.length},
                 {"closest", found.closest},
                 {"margin", geometric[found.closest]}});
}

val margins(const val& model, const val& data) { return answer(ModelOnPoints::of(model, data).and_then(margins_of)); }

Result<val> terms_of_polynomial(const Model& model) {
  const std::vector<Monomial> terms = expanded(model);
  if (terms.empty()) return fail(ErrorCode::limit, "The limit is 1,000 terms.");
  return list_of(terms, [](const Monomial& term) {
    return object({{"powers", value_of(term.powers)}, {"coefficient", term.coefficient}});
  });
}

val polynomial(const val& model) {
  if (!model["vote"].isUndefined())
    return answer(fail(ErrorCode::option, "A vote is a sum of signs, and no polynomial."));
  const bool has_one = !model["support"].isUndefined() && is_object(model["kernel"]) &&
                       model["kernel"]["type"].strictlyEquals(val("polynomial"));
  if (!has_one)
    return answer(fail(ErrorCode::option, "Only a model with the polynomial kernel can be multiplied out."));
  return answer(model_of(model, model["support"]["features"].as<std::size_t>()).and_then(terms_of_polynomial));
}

}  // namespace

EMSCRIPTEN_BINDINGS(prediction) {
  emscripten::function("predict", &job_on_model<predict>);
  emscripten::function("evaluate", &job_on_model<evaluate>);
  emscripten::function("margins", &margins);
  emscripten::function("polynomial", &polynomial);
}

}  // namespace novikoff::bindings

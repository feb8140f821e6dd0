// What is measured on a model or on the data alone: predict, evaluate, margins, polynomial, split and gram.
#include <algorithm>

#include "core/data/split.hpp"
#include "core/features/monomials.hpp"
#include "core/model/gram_matrix.hpp"
#include "core/model/metrics.hpp"
#include "settings_value.hpp"

namespace novikoff::bindings {
namespace {

/// From `{w, b}` or `{kernel, b, support, alpha}`, or from both together.
Result<Model> model_of(const val& value, std::size_t features) {
  Fields fields(value, "model");
  Plane plane;
  Training settings;
  const Kernel& kernel = settings.kernel;
  Vector alpha;
  const bool has_plane = !fields.take("w").isUndefined();
  fields.read("w", plane.w);
  fields.read("b", plane.b);
  read_settings(fields, settings, "kernel");
  fields.read("alpha", alpha);
  fields.take("featureMap");
  const val support = fields.take("support");
  if (kernel.linear() ? !has_plane : support.isUndefined())
    fields.refuse(kernel.linear() ? "w" : "support", "{} must be given.");
  const auto finite = [](double number) { return std::isfinite(number); };
  if (!std::ranges::all_of(plane.augmented(), finite)) fields.refuse(finite(plane.b) ? "w" : "b", "{} must be finite.");
  if (const auto valid = fields.finish(); !valid) return std::unexpected(valid.error());

  const auto mismatch = [&](std::size_t own) {
    return fail(ErrorCode::data, {"The model has {} features, and the points {}.", own, features});
  };
  if (kernel.linear() && plane.w.size() != features) return mismatch(plane.w.size());
  if (support.isUndefined()) return Model(plane);

  Result<Dataset> vectors = dataset_of(support);
  if (!vectors) return std::unexpected(vectors.error());
  if (vectors->features() != features) return mismatch(vectors->features());
  if (alpha.size() != vectors->size() || !std::ranges::all_of(alpha, [&](double a) { return a > 0 && finite(a); })) {
    return fail(ErrorCode::option, "model.support.alpha must be one positive number for each support vector.");
  }
  return Model(share(*std::move(vectors)), kernel, alpha, plane);
}

/// The points as the model knows them.
Result<SharedData> mapped_for(const val& model, const SharedData& data) {
  Fields fields(object({{"featureMap", model["featureMap"]}}), "model");
  Training settings;
  read_settings(fields, settings, "featureMap");
  return fields.finish().and_then([&] { return settings.feature_map.check(*data); }).transform([&] {
    return settings.feature_map.applied(data);
  });
}

/// For each point, f(x) and its Σ xⱼ² over features that the model does not have.
struct Scored {
  Vector scores;
  Vector unseen;
};

Result<Scored> scores_of(const Model& model, const Dataset& data, const val& unseen_value) {
  Vector unseen = unseen_value.isUndefined() ? Vector(data.size()) : vector_of(unseen_value);
  if (unseen.size() != data.size() || !std::ranges::all_of(unseen, [](double each) { return each >= 0; })) {
    return fail(ErrorCode::data, "unseen must have a number, 0 or more, for each point.");
  }
  Vector scores = model.scores(data);
  for (std::size_t i = 0; i < scores.size(); ++i) scores[i] = model.with_unseen(scores[i], unseen[i]);
  if (std::ranges::all_of(scores, [](double score) { return std::isfinite(score); })) {
    return Scored{std::move(scores), std::move(unseen)};
  }
  return fail(ErrorCode::limit, "The model's scores on these points are beyond the range of doubles.");
}

Result<val> terms_of(const Model& model, const Dataset& points, const Vector& unseen) {
  if (!model.dual()) return fail(ErrorCode::option, "Only a model with support vectors has terms.");
  if (std::uint64_t{points.size()} * model.support().size() > limits::points) {
    return fail(ErrorCode::limit, "The limit is 1,000,000 terms (points × support vectors).");
  }
  val all = val::array();
  for (std::size_t i = 0; i < points.size(); ++i) {
    val terms = val::array();
    const double factor = model.unseen_factor(unseen[i]);
    for (const Model::Term& term : model.terms(points.point(i))) {
      terms.call<void>(
          "push", object({{"alpha", term.alpha}, {"kernel", factor * term.kernel}, {"value", factor * term.value}}));
    }
    all.call<void>("push", terms);
  }
  return all;
}

Result<val> predict(const Model& model, const Dataset& points, const Scored& scored, const val& given) {
  const Vector& scores = scored.scores;
  Fields options(given);
  bool terms = false;
  options.read("terms", terms);
  if (const auto valid = options.finish(); !valid) return std::unexpected(valid.error());
  Vector labels(scores.size());
  std::ranges::transform(scores, labels.begin(), sign);
  val result = object({{"scores", value_of(scores)}, {"labels", value_of(labels)}});
  if (!terms) return result;
  return terms_of(model, points, scored.unseen).transform([&](const val& all) {
    return with(result, {{"terms", all}});
  });
}

Result<val> evaluate(const Model& /*model*/, const Dataset& data, const Scored& scored, const val& /*options*/) {
  const Confusion confusion = Confusion::of(data, scored.scores);
  const Fit fit = Fit::of(data, scored.scores);
  return object({{"accuracy", confusion.accuracy()},
                 {"confusion", object({{"truePositive", confusion.true_positive},
                                       {"falseNegative", confusion.false_negative},
                                       {"falsePositive", confusion.false_positive},
                                       {"trueNegative", confusion.true_negative}})},
                 {"errors", fit.errors},
                 {"loss", fit.loss}});
}

Result<val> margins(const Model& model, const Dataset& data, const Scored& /*scored*/, const val& /*options*/) {
  const std::optional<Plane> plane = model.plane();
  if (!plane) return fail(ErrorCode::option, "Margins need a plane: a model with w and b.");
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

/// A function of a model and its scores on checked data, in the form that is exported.
template <Result<val> (*Function)(const Model&, const Dataset&, const Scored&, const val&)>
val on_scores(const val& model_value, const val& data_value, const val& options) {
  const auto mapped = [&](const SharedData& data) { return mapped_for(model_value, data); };
  // No formula names a feature that the training points lacked.
  const val unseen = model_value["featureMap"].isUndefined() ? data_value["unseen"] : val::undefined();
  return answer(data_of(data_value).and_then(mapped).and_then([&](const SharedData& data) {
    return model_of(model_value, data->features()).and_then([&](const Model& model) {
      return scores_of(model, *data, unseen).and_then([&](const Scored& scored) {
        return Function(model, *data, scored, options);
      });
    });
  }));
}

Result<val> terms_of_polynomial(const Model& model) {
  const std::vector<Monomial> terms = expanded(model);
  if (terms.empty()) return fail(ErrorCode::limit, "The limit is 1,000 terms.");
  return list_of(terms, [](const Monomial& term) {
    return object({{"powers", value_of(term.powers)}, {"coefficient", term.coefficient}});
  });
}

val polynomial(const val& model) {
  const bool has_one = !model["support"].isUndefined() && is_object(model["kernel"]) &&
                       model["kernel"]["type"].strictlyEquals(val("polynomial"));
  if (!has_one)
    return answer(fail(ErrorCode::option, "Only a model with the polynomial kernel can be multiplied out."));
  return answer(model_of(model, model["support"]["features"].as<std::size_t>()).and_then(terms_of_polynomial));
}

Result<val> split(const SharedData& data, Fields options) {
  double test_share = 0.25;
  std::uint32_t seed = 1;
  options.read("testShare", test_share);
  if (std::isnan(test_share) || test_share < 0 || test_share > 1)
    options.refuse("testShare", "{} must be from 0 to 1.");
  read_seed(options, seed);
  return options.finish().transform([&] {
    const Split parts = Split::of(*data, test_share, seed);
    const auto part = [&](const Indices& own) { return with(value_of(*data, own), {{"indices", value_of(own)}}); };
    return object({{"train", part(parts.train)}, {"test", part(parts.test)}});
  });
}

Result<val> gram(const SharedData& data, Fields options) {
  Training settings;
  read_settings(options, settings, "kernel");
  const Kernel& kernel = settings.kernel;
  if (const auto valid = options.finish(); !valid) return std::unexpected(valid.error());
  if (data->size() > GramMatrix::whole_up_to) return fail(ErrorCode::limit, "The limit is 4,096 points.");
  if (!kernel.fits(*data)) return fail(ErrorCode::limit, "The kernel's values are beyond the limit of 1e250.");

  GramMatrix matrix(data, kernel, 0);  // each row is read once, so none needs keeping
  Budget budget = Budget::unlimited();
  val rows = val::array();
  for (std::size_t i = 0; i < data->size(); ++i) rows.call<void>("push", value_of(matrix.row(i, budget)));
  return rows;
}

}  // namespace

EMSCRIPTEN_BINDINGS(prediction) {
  emscripten::function("predict", &on_scores<predict>);
  emscripten::function("evaluate", &on_scores<evaluate>);
  emscripten::function("margins", &on_scores<margins>);
  emscripten::function("polynomial", &polynomial);
  emscripten::function("split", &on_data<split>);
  emscripten::function("gram", &on_data<gram>);
}

}  // namespace novikoff::bindings

#include "model_argument.hpp"

#include <algorithm>
#include <ranges>

#include "core/data/missing.hpp"
#include "settings_value.hpp"

namespace novikoff::bindings {
namespace {

bool finite(double number) { return std::isfinite(number); }

void read_scaling(Fields& fields, FeatureMap& map) {
  Rescaling scaling;
  fields.read("shift", scaling.shift);
  fields.read("scale", scaling.scale);
  if (!std::ranges::all_of(scaling.shift, finite)) fields.refuse("shift", "{} must be finite.");
  if (scaling.scale.size() != scaling.shift.size() ||
      !std::ranges::all_of(scaling.scale, [](double each) { return each > 0 && finite(each); })) {
    fields.refuse("scale", "{} must be one positive number for each shift.");
  }
  map = map.with_scaling(std::move(scaling));
}

/// All but the models themselves.
Result<Classifier> preparation_of(const val& value) {
  Fields fields(value, "model");
  Training settings;
  Classifier classifier;
  read_settings(fields, settings, "featureMap");
  classifier.feature_map = settings.feature_map;
  fields.read_object("scaling", [&](Fields& inner) { read_scaling(inner, classifier.feature_map); });
  fields.read("fill", classifier.fill);
  if (!check_coordinates(classifier.fill, 1)) fields.refuse("fill", "{} must be finite, and within ±1e100.");
  fields.read_whole("classCount", classifier.classes, 2, limits::classes);
  fields.read_objects("problems", [&](Fields& inner) {
    BinaryProblem& problem = classifier.problems.emplace_back(BinaryProblem{.negative = std::nullopt});
    if (!inner.has("positive")) inner.refuse("positive", "{} must be given.");
    inner.read_whole("positive", problem.positive, 0, classifier.classes - 1);
    inner.read_whole("negative", problem.negative, 0, classifier.classes - 1);
  });
  fields.take("models");
  return fields.finish().transform([&] { return std::move(classifier); });
}

bool has_missing(const Dataset& data) {
  for (std::size_t at = 0; data.allows_missing() && at < data.size() * data.features(); ++at) {
    if (data.is_missing(at / data.features(), at % data.features())) return true;
  }
  return false;
}

auto mismatch(std::size_t own, std::size_t features) {
  return fail(ErrorCode::data, {"The model has {} features, and the points {}.", own, features});
}

Result<SharedData> prepared(const SharedData& data, const Classifier& classifier) {
  if (classifier.fill.empty() && has_missing(*data))
    return fail(ErrorCode::data, "Some values are missing, and the model was not trained to fill them.");
  if (!classifier.fill.empty() && classifier.fill.size() != data->features())
    return mismatch(classifier.fill.size(), data->features());
  const SharedData filled = with_missing_filled(data, classifier.fill);
  return classifier.feature_map.check(*filled).transform([&] { return classifier.feature_map.applied(filled); });
}

/// Fills in the vote's log, from each update's point and the visits that each set of weights lasted.
void read_updates(Fields& fields, Vote& vote) {
  Indices points;
  Vector counts;
  fields.read("updates", points);
  fields.read("counts", counts);
  if (std::ranges::any_of(points, [&](std::size_t i) { return i >= vote.points->size(); }))
    fields.refuse("updates", "{} must be indices into the vote's points.");
  const auto is_count = [](double each) { return each >= 0 && each == std::floor(each); };
  if (counts.size() != points.size() + 1 || !std::ranges::all_of(counts, is_count) ||
      std::ranges::fold_left(counts, 0.0, std::plus()) > static_cast<double>(largest_count)) {
    fields.refuse("counts", "{} must have a whole number of visits for the start and for each update.");
    return;
  }
  std::vector<Vote::Update> log;
  for (std::size_t k = 0; k < counts.size(); ++k) {
    vote.visits += static_cast<std::uint64_t>(counts[k]);
    if (k < points.size()) log.push_back({points[k], vote.visits + 1});
  }
  vote.size = log.size();
  vote.log = std::make_shared<const std::vector<Vote::Update>>(std::move(log));
}

void read_start(Fields& fields, Vote& vote) {
  const std::size_t features = vote.kernel.linear() ? vote.points->features() : 0;
  if (!fields.has("start")) {
    vote.start.w.resize(features);
    return;
  }
  fields.read("start", vote.start);
  const auto in_range = [](double weight) { return std::abs(weight) <= largest_weight; };
  if (!vote.kernel.linear()) fields.refuse("start", "{} is only for the linear kernel.");
  if (vote.start.w.size() != features || !std::ranges::all_of(vote.start.augmented(), in_range))
    fields.refuse("start", "{} must have one weight for each feature, within ±1e150.");
}

Kernel kernel_in(Fields& fields) {
  Training settings;
  read_settings(fields, settings, "kernel");
  if (settings.gamma_from_data) fields.refuse("kernel.gamma", "{} must be the number that training found.");
  return settings.kernel;
}

Result<Model> vote_of(const val& value, std::size_t features) {
  Fields fields(value, "model");
  Result<Dataset> points = dataset_of(fields.take("points"));
  if (!points) return std::unexpected(points.error());
  if (points->features() != features) return mismatch(points->features(), features);
  Vote vote{.points = share(*std::move(points)), .kernel = kernel_in(fields)};
  fields.read_object("vote", [&](Fields& inner) {
    inner.read("bias", vote.bias);
    read_start(inner, vote);
    read_updates(inner, vote);
  });
  return fields.finish().transform([&] { return Model(std::move(vote)); });
}

}  // namespace

Result<Model> model_of(const val& value, std::size_t features) {
  if (!value["vote"].isUndefined()) return vote_of(value, features);
  Fields fields(value, "model");
  Plane plane;
  Vector alpha;
  const bool has_plane = fields.has("w");
  fields.read("w", plane.w);
  fields.read("b", plane.b);
  const Kernel kernel = kernel_in(fields);
  fields.read("alpha", alpha);
  const val support = fields.take("support");
  if (support.isUndefined() && !(kernel.linear() && has_plane))
    fields.refuse(kernel.linear() ? "w" : "support", "{} must be given.");
  if (!std::ranges::all_of(plane.augmented(), finite)) fields.refuse(finite(plane.b) ? "w" : "b", "{} must be finite.");
  if (const auto valid = fields.finish(); !valid) return std::unexpected(valid.error());

  if (kernel.linear() && has_plane && plane.w.size() != features) return mismatch(plane.w.size(), features);
  if (support.isUndefined()) return Model(plane);

  Result<Dataset> vectors = dataset_of(support);
  if (!vectors) return std::unexpected(vectors.error());
  if (vectors->features() != features) return mismatch(vectors->features(), features);
  if (alpha.size() != vectors->size() || !std::ranges::all_of(alpha, [&](double a) { return a > 0 && finite(a); })) {
    return fail(ErrorCode::option, "model.support.alpha must be one positive number for each support vector.");
  }
  if (kernel.linear() && !has_plane) {
    plane.w.resize(features);
    for (std::size_t i = 0; i < alpha.size(); ++i) add_scaled(plane.w, alpha[i] * vectors->label(i), vectors->point(i));
  }
  return Model(share(*std::move(vectors)), kernel, alpha, plane);
}

Result<ModelOnPoints> ModelOnPoints::of(const val& model, const val& data) {
  const Result<SharedData> given = data_of(data);
  if (!given) return std::unexpected(given.error());
  Result<Classifier> classifier = preparation_of(model);
  if (!classifier) return std::unexpected(classifier.error());
  const Result<SharedData> points = prepared(*given, *classifier);
  if (!points) return std::unexpected(points.error());
  for (const val& each : emscripten::vecFromJSArray<val>(model["models"])) {
    Result<Model> own = model_of(each, (*points)->features());
    if (!own) return std::unexpected(own.error());
    classifier->models.push_back(*std::move(own));
  }

  // No formula names a feature that the training points lacked.
  const bool sees_more = classifier->feature_map.formulas().empty() && !data["unseen"].isUndefined();
  Vector unseen = sees_more ? vector_of(data["unseen"]) : Vector((*points)->size());
  if (unseen.size() != (*points)->size() || !std::ranges::all_of(unseen, [](double each) { return each >= 0; }))
    return fail(ErrorCode::data, "unseen must have a number, 0 or more, for each point.");
  return ModelOnPoints{*std::move(classifier), *points, std::move(unseen)};
}

Result<std::vector<Vector>> ModelOnPoints::scores(const BlockScorer& scorer, std::size_t first,
                                                  std::size_t last) const {
  const Dataset block = points->subset(Indices(std::from_range, std::views::iota(first, last)));
  std::vector<Vector> all = scorer.scores(block);
  for (std::size_t p = 0; p < all.size(); ++p) {
    const Model& model = classifier.models[p];
    Vector& own = all[p];
    for (std::size_t k = 0; k < own.size(); ++k) {
      const double more = unseen[first + k];
      if (model.unseen_factor(more) == 1) continue;
      own[k] = model.vote() != nullptr ? model.score(block.point(k), more) : model.with_unseen(own[k], more);
    }
    if (!std::ranges::all_of(own, finite))
      return fail(ErrorCode::limit, "The model's scores on these points are beyond the range of doubles.");
  }
  return all;
}

}  // namespace novikoff::bindings

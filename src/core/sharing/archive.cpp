// Each type is taken apart by a structured binding, so that one which gains a field does not compile without it.
#include "core/sharing/archive.hpp"

#include <cstring>

#include "core/experiments/testing.hpp"
#include "core/learn/train.hpp"

namespace novikoff {

void Archive::pass_bytes(void* place, std::size_t count) {
  if (count == 0) return;
  if (reading_) {
    std::memcpy(place, &bytes_[read_], count);
    read_ += count;
  } else {
    const auto* first = static_cast<const std::uint8_t*>(place);
    bytes_.insert(bytes_.end(), first, first + count);
  }
}

/// The coordinates come last, and in one piece, so that the bytes are not moved again as they grow.
void Archive::pass(SharedData& data) {
  bool there = data != nullptr;
  pass(there);
  if (!there) return;
  if (!reading_) {
    Packed classes(data->size());
    for (std::size_t i = 0; i < classes.size(); ++i) classes[i] = static_cast<std::uint8_t>(data->class_of(i));
    const Point rows = data->rows(0, data->size());
    Packed missing(data->allows_missing() ? rows.size() : 0);
    for (std::size_t k = 0; k < missing.size(); ++k) missing[k] = data->is_missing(0, k) ? 1 : 0;
    put(data->features(), data->classes(), classes, missing);
    pass_bytes(const_cast<double*>(rows.data()), rows.size_bytes());
    return;
  }
  Dataset points(take<std::size_t>());
  points.set_classes(take<std::size_t>());
  const auto classes = take<Packed>();
  const auto missing = take<Packed>();
  points.reserve(classes.size());
  Vector x(points.features());
  for (const std::uint8_t of_class : classes) {
    pass_bytes(x.data(), x.size() * sizeof(double));
    points.add_of_class(x, of_class);
  }
  if (!missing.empty()) points.allow_missing();
  for (std::size_t k = 0; k < missing.size(); ++k) points.set_missing(0, k, missing[k] != 0);
  data = share(std::move(points));
}

void Archive::pass(ExperimentData& data) {
  auto& [train, test, recipe] = data;
  (*this)(recipe, test, train);
}

void Archive::pass(Plane& plane) {
  auto& [w, b] = plane;
  (*this)(w, b);
}

void Archive::pass(FeatureMap& map) {
  // Without the spaces that `text` adds, the list is no longer than it was typed, and so is within the limit.
  std::string formulas;
  for (const Formula& formula : map.formulas()) formulas.append(formulas.empty() ? "" : ";").append(formula.text);
  Packed text(formulas.begin(), formulas.end());
  std::optional<Rescaling> scaling = map.scaling();
  pass(text);
  if (is_there(scaling)) {
    auto& [shift, scale] = *scaling;
    (*this)(shift, scale);
  }
  if (!reading_) return;
  if (!text.empty()) map = *FeatureMap::parse(std::string(text.begin(), text.end()));
  map = map.with_scaling(std::move(scaling));
}

void Archive::pass(Training& training) {
  auto& [algorithm, perceptron, smo, kernel, feature_map, scale, multiclass, gamma_from_data, averages] = training;
  (*this)(algorithm, kernel, feature_map, scale, multiclass, gamma_from_data, averages);
  auto& [rate, bias, order, picks, start, typed_start, seed, epochs, updates, first_point, threshold] = perceptron;
  (*this)(rate, bias, order, picks, start, typed_start, seed, epochs, updates, first_point, threshold);
  auto& [penalty, tolerance, steps, loss, svm_bias, weighting, typed_weights, any_steps] = smo;
  (*this)(penalty, tolerance, steps, loss, svm_bias, weighting, typed_weights, any_steps);
}

void Archive::pass_vote(Model& model) {
  Vote vote = reading_ ? Vote{training_points} : *model.vote();
  auto& [points, kernel, bias, rate, start, log, size, visits] = vote;
  std::vector<Vote::Update> updates;
  if (!reading_) updates = *log;
  (*this)(kernel, bias, rate, start, updates, size, visits);
  if (!reading_) return;
  log = std::make_shared<const std::vector<Vote::Update>>(std::move(updates));
  model = Model(std::move(vote));
}

void Archive::pass(Model& model) {
  bool votes = model.vote() != nullptr;
  bool dual = model.dual();
  (*this)(votes, dual);
  if (votes) {
    pass_vote(model);
    return;
  }
  Kernel kernel = model.kernel();
  double rate = model.rate();
  Plane plane = model.unit_plane();
  Indices support = model.support();
  Vector weights = model.unit_alphas();
  (*this)(kernel, rate, plane, support, weights);
  if (!reading_) return;
  Vector alpha(dual ? training_points->size() : 0);
  for (std::size_t s = 0; s < support.size(); ++s) alpha[support[s]] = weights[s];
  model = dual ? Model(training_points, kernel, alpha, std::move(plane), rate) : Model(std::move(plane), rate);
}

void Archive::pass(Snapshot& snapshot) {
  auto& [progress, step, visit, before, working, kept, kept_step, kept_scores, factor, losses, classes] = snapshot;
  (*this)(progress, step, visit, before, working, kept, kept_step, kept_scores, factor, losses);
  auto& [all_before, all_after, rival] = classes;
  (*this)(all_before, all_after, rival);
}

void Archive::pass(Separation& separation) {
  auto& [svm, bound, witness] = separation;
  if (is_there(svm)) {
    auto& [plane, margin, alpha, support, exact, errors] = *svm;
    (*this)(plane, margin, alpha, support, exact, errors);
  }
  if (is_there(bound)) {
    auto& [radius, gamma, limit, separator, support, exact] = *bound;
    (*this)(radius, gamma, limit, separator, support, exact);
  }
  if (is_there(witness)) {
    auto& [weights, through_origin, undecided] = *witness;
    (*this)(weights, through_origin, undecided);
  }
}

void Archive::pass(KktReport& report) {
  auto& [stationarity, balance, box, feasibility, complementarity, stationary, balanced, feasible, complementary,
         square_norm, slack, dual, primal, dual_shortfall, roles, limits] = report;
  (*this)(stationarity, balance, box, feasibility, complementarity, stationary, balanced, feasible, complementary);
  (*this)(square_norm, slack, dual, primal, dual_shortfall, roles, limits);
}

void Archive::pass(Warning& warning) {
  auto& [kind, values] = warning;
  (*this)(kind, values);
}

void Archive::pass(Trained& trained) {
  auto& [end, separation, kkt, warnings] = trained;
  (*this)(end, separation, kkt, warnings);
}

}  // namespace novikoff

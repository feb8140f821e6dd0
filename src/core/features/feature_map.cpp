#include "core/features/feature_map.hpp"

namespace novikoff {

Result<FeatureMap> FeatureMap::parse(std::string_view text) {
  return parse_formulas(text).transform([](std::vector<Formula> formulas) {
    FeatureMap map;
    map.formulas_ = std::move(formulas);
    return map;
  });
}

std::string FeatureMap::text() const {
  std::string all;
  for (const Formula& formula : formulas_) all.append(all.empty() ? "" : ", ").append(formula.text);
  return all;
}

FeatureMap FeatureMap::with_scaling(std::optional<Rescaling> scaling) const {
  FeatureMap map = *this;
  map.scaling_ = std::move(scaling);
  return map;
}

void FeatureMap::map_into(Point x, std::span<double> values, Vector& stack) const {
  for (std::size_t j = 0; j < values.size(); ++j)
    values[j] = formulas_.empty() ? x[j] : formulas_[j].value_at(x, stack);
  if (scaling_) scaling_->apply(values);
}

Vector FeatureMap::operator()(Point x) const {
  Vector values(dimensions(x.size()));
  Vector stack;
  map_into(x, values, stack);
  return values;
}

std::uint64_t FeatureMap::cost() const {
  std::uint64_t units = scaling_ ? 20 + 4 * scaling_->shift.size() : 0;
  for (const Formula& formula : formulas_) units += 20 + 6 * formula.operations.size();
  return units;
}

Result<void> FeatureMap::check(const Dataset& data) const {
  if (auto valid = check_formulas(data); !valid || !scaling_) return valid;
  if (const std::size_t own = dimensions(data.features()); own != scaling_->shift.size()) {
    return fail(ErrorCode::data, {"The model has {} features, and the points {}.", scaling_->shift.size(), own});
  }
  return scaling_->applied(*with_scaling({}).applied(share(data))).transform([](const Dataset& /*sound*/) {});
}

Result<void> FeatureMap::check_formulas(const Dataset& data) const {
  if (formulas_.empty()) return {};
  if (auto fits = check_size(static_cast<double>(data.size()), static_cast<double>(formulas_.size())); !fits)
    return fits;
  std::uint64_t operations = 0;
  for (const Formula& formula : formulas_) operations += formula.operations.size();
  if (operations * data.size() > most_operations) {
    return fail(ErrorCode::limit, "The limit for the formulas is 30,000,000 operations over all of the points.");
  }
  Vector stack;
  for (const Formula& formula : formulas_) {
    if (formula.last_feature() > data.features()) {
      return fail(ErrorCode::data, {"“{}” needs x{}, and the points' last feature is x{}.", formula.text,
                                    formula.last_feature(), data.features()});
    }
    for (std::size_t i = 0; i < data.size(); ++i) {
      if (std::abs(formula.value_at(data.point(i), stack)) <= limits::magnitude) continue;
      return fail(ErrorCode::data, {"“{}” gives no number within ±1e100 at point {}.", formula.text, i + 1});
    }
  }
  return {};
}

SharedData FeatureMap::applied(SharedData data) const {
  if (empty()) return data;
  const std::size_t width = dimensions(data->features());
  Vector values(data->size() * width);
  Vector stack;
  for (std::size_t i = 0; i < data->size(); ++i)
    map_into(data->point(i), std::span(values).subspan(i * width, width), stack);
  return share(data->with_coordinates(width, std::move(values)));
}

}  // namespace novikoff

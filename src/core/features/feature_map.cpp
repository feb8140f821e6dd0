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

Vector FeatureMap::operator()(Point x) const {
  if (empty()) return {x.begin(), x.end()};
  Vector values;
  Vector stack;
  for (const Formula& formula : formulas_) values.push_back(formula.value_at(x, stack));
  return values;
}

std::uint64_t FeatureMap::cost() const {
  std::uint64_t units = 0;
  for (const Formula& formula : formulas_) units += 20 + 6 * formula.operations.size();
  return units;
}

Result<void> FeatureMap::check(const Dataset& data) const {
  if (empty()) return {};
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
  Dataset mapped(formulas_.size());
  mapped.reserve(data->size());
  Vector values(formulas_.size());
  Vector stack;
  for (std::size_t i = 0; i < data->size(); ++i) {
    for (std::size_t j = 0; j < values.size(); ++j) values[j] = formulas_[j].value_at(data->point(i), stack);
    mapped.add(values, data->label(i));
  }
  return share(std::move(mapped));
}

}  // namespace novikoff

#include "ui/names.hpp"

#include <algorithm>

#include "ui/kit/language.hpp"
#include "ui/kit/widgets.hpp"

namespace novikoff::ui {
namespace {

std::string on_one_line(std::string_view words) {
  std::string line(words);
  std::erase(line, '\r');
  std::ranges::replace_if(line, [](char each) { return static_cast<unsigned char>(each) < ' '; }, ' ');
  return line;
}

}  // namespace

std::string fitted_name(std::string_view name, float width, Font face) {
  constexpr std::size_t most_bytes = 240;
  const auto first = [&](std::size_t bytes) {
    if (bytes >= name.size()) return on_one_line(name);
    while (bytes > 0 && (static_cast<unsigned char>(name[bytes]) & 0xc0U) == 0x80U) --bytes;  // whole characters
    return on_one_line(name.substr(0, bytes)) + "…";
  };
  std::size_t fits = 0;
  std::size_t too_many = std::min(name.size(), most_bytes);
  if (std::isinf(width) || text_size(first(too_many), face).x <= width) return first(too_many);
  while (fits + 1 < too_many) {
    const std::size_t middle = (fits + too_many) / 2;
    (text_size(first(middle), face).x <= width ? fits : too_many) = middle;
  }
  return first(fits);
}

std::string feature_symbol(std::size_t feature) {
  const std::string power = power_of_ten(static_cast<int>(feature) + 1);
  return "x⁽" + power.substr(2) + "⁾";
}

std::string feature_name(const Schema& schema, std::size_t feature, float width, Font face) {
  const bool named = feature < schema.features.size() && !schema.features[feature].empty();
  return named ? fitted_name(schema.features[feature], width, face) : feature_symbol(feature);
}

std::string dimension_name(const Scene& scene, std::size_t dimension, float width) {
  const FeatureMap& map = scene.training.feature_map;
  return map.formulas().empty() ? feature_name(*scene.schema, dimension, width)
                                : fitted_name(map.formulas()[dimension].text, width);
}

std::string as_class(const std::string& name) { return parse_number(name) ? phrase("class {}", name) : name; }

std::string class_name(const Schema& schema, int label, float width) {
  const std::string& name = label > 0 ? schema.positive : schema.negative;
  if (schema.rest == label) return phrase("y = {}: the rest", label_text(label));
  if (name.empty() || parse_number(name) == label) return phrase("y = {}", label_text(label));
  return phrase("y = {}: {}", label_text(label), as_class(fitted_name(name, width)));
}

std::string class_label(const Scene& scene, std::size_t of_class, float width) {
  const Schema& schema = *scene.schema;
  if (of_class < schema.classes.size()) return fitted_name(schema.classes[of_class], width);
  const int label = of_class > 0 ? 1 : -1;
  const std::string& name = label > 0 ? schema.positive : schema.negative;
  if (schema.rest == label) return phrase("the rest");
  const bool signs = parse_number(schema.positive) == 1 && parse_number(schema.negative) == -1;
  return name.empty() || signs ? label_text(label) : fitted_name(name, width);
}

std::string problem_name(const Scene& scene, const BinaryProblem& problem, float width) {
  const std::string positive = as_class(class_label(scene, problem.positive, width));
  return problem.negative ? phrase("{} against {}", positive, as_class(class_label(scene, *problem.negative, width)))
                          : phrase("{} against the rest", positive);
}

const char* rescaled_as(const Schema& schema) {
  const auto scales = [](const Rescaling& each) {
    return std::ranges::any_of(each.scale, [](double scale) { return scale != 1; });
  };
  if (schema.rescalings.empty()) return "";
  return std::ranges::any_of(schema.rescalings, scales) ? "standardised" : "centred";
}

}  // namespace novikoff::ui

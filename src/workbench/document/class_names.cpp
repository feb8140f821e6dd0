#include "workbench/document/class_names.hpp"

#include <algorithm>

namespace novikoff {
namespace {

/// A, B, …, Z, and then 27, 28, …
std::string free_name(const std::vector<std::string>& taken) {
  for (int place = 0;; ++place) {
    std::string name = place < 26 ? std::string(1, static_cast<char>('A' + place)) : std::to_string(place + 1);
    if (!std::ranges::contains(taken, name)) return name;
  }
}

}  // namespace

Schema with_new_class(Schema schema) {
  if (schema.classes.empty()) schema.classes = {std::exchange(schema.negative, {}), std::exchange(schema.positive, {})};
  schema.rest = 0;
  schema.classes.emplace_back();
  for (std::string& name : schema.classes) {
    if (name.empty()) name = free_name(schema.classes);
  }
  return schema;
}

Schema without_class(Schema schema, std::size_t of_class) {
  schema.classes.erase(schema.classes.begin() + static_cast<std::ptrdiff_t>(of_class));
  if (schema.classes.size() > 2) return schema;
  schema.negative = schema.classes[0];
  schema.positive = schema.classes[1];
  schema.classes.clear();
  return schema;
}

}  // namespace novikoff

#include "core/learn/svm/smo_options.hpp"

#include "core/data/classes.hpp"

namespace novikoff {

Vector SmoOptions::class_weights(const Dataset& data) const {
  Vector weights = weighting == Weighting::typed ? typed_weights : Vector();
  weights.resize(data.classes(), 1);
  if (weighting != Weighting::balanced) return weights;
  const Indices sizes = data.class_sizes();
  const Indices present = classes_present(data);
  for (const std::size_t c : present) {
    weights[c] = static_cast<double>(data.size()) / static_cast<double>(present.size() * sizes[c]);
  }
  return weights;
}

Vector SmoOptions::penalties(const Dataset& data) const {
  const Vector weights = class_weights(data);
  Vector each(data.size());
  for (std::size_t i = 0; i < each.size(); ++i) each[i] = penalty * weights[data.class_of(i)];
  return each;
}

}  // namespace novikoff

#include "core/model/plane.hpp"

namespace novikoff {

Plane Plane::scaled(double factor) const {
  Plane result{w, b * factor};
  for (double& value : result.w) value *= factor;
  return result;
}

Vector Plane::augmented() const {
  Vector result = w;
  result.push_back(b);
  return result;
}

}  // namespace novikoff

#include "ui/plot/scaling.hpp"

namespace novikoff::ui {

std::optional<Plane> in_own_units(Plane plane, const std::optional<Rescaling>& scaling) {
  if (!scaling) return plane;
  for (std::size_t j = 0; j < plane.w.size(); ++j) {
    plane.w[j] /= scaling->scale[j];
    plane.b -= plane.w[j] * scaling->shift[j];
  }
  if (!std::isfinite(norm(plane.w) + plane.b)) return std::nullopt;
  return plane;
}

Vector in_own_units(Vector x, const std::optional<Rescaling>& scaling) {
  for (std::size_t j = 0; scaling && j < x.size(); ++j) x[j] = x[j] * scaling->scale[j] + scaling->shift[j];
  return x;
}

std::string in_learners_units(const Context& ui, const std::string& name) {
  return is_scaled(ui) ? phrase("{}, scaled", name) : name;
}

}  // namespace novikoff::ui

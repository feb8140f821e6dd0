#include "core/bounds/kesler.hpp"

#include <algorithm>

#include "core/data/classes.hpp"

namespace novikoff {
namespace {

using Constraint = KeslerSeparation::Constraint;

/// The layout of the long vectors: a block for each class that has points, and a row for each constraint.
struct Construction {
  const Dataset& data;
  bool bias;
  Indices classes = classes_present(data);

  [[nodiscard]] std::size_t block() const { return data.features() + (bias ? 1 : 0); }
  [[nodiscard]] std::size_t rivals() const { return classes.size() - 1; }
  [[nodiscard]] std::size_t place_of(std::size_t of_class) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(classes, of_class) - classes.begin());
  }

  [[nodiscard]] Constraint constraint(std::size_t row) const {
    const std::size_t point = row / rivals();
    const std::size_t place = row % rivals();
    return {point, classes[place < place_of(data.class_of(point)) ? place : place + 1]};
  }

  /// The solver wants both labels. Every other row is therefore negated and labelled −1, which is the same constraint.
  void add_row(std::size_t row, Dataset& rows) const {
    const Constraint each = constraint(row);
    const int label = row % 2 == 0 ? 1 : -1;
    Vector vector(classes.size() * block());
    const auto put = [&](std::size_t of_class, int sign) {
      const auto part = std::span(vector).subspan(place_of(of_class) * block(), block());
      add_scaled(part, sign, data.point(each.point));
      if (bias) part.back() = sign;
    };
    put(data.class_of(each.point), label);
    put(each.rival, -label);
    rows.add(vector, label);
  }

  [[nodiscard]] std::vector<Plane> planes_in(Point weights) const {
    std::vector<Plane> planes(data.classes(), Plane{Vector(data.features())});
    for (const std::size_t c : classes) {
      const Point part = weights.subspan(place_of(c) * block(), block());
      planes[c] = {Vector(std::from_range, part.first(data.features())), bias ? part.back() : 0};
    }
    return planes;
  }
};

}  // namespace

Task<KeslerSeparation> KeslerSeparation::of(SharedData data, bool bias) {
  const Construction kesler{*data, bias};
  const std::size_t count = data->size() * kesler.rivals();
  const std::size_t width = kesler.classes.size() * kesler.block();
  KeslerSeparation result;
  if (static_cast<double>(count) * static_cast<double>(width) > most_values) co_return result;

  Dataset rows(width);
  rows.reserve(count);
  const auto add_row = [&](std::size_t row) { kesler.add_row(row, rows); };
  co_await for_each_index(count, 4 * width + 100, add_row);
  Separation found = co_await SeparationSolver::solve(share(std::move(rows)), {.bias = false, .svm_bias = false}, {});

  if (found.bound) {
    // A long vector's length is √2‖x̂‖, so its (R/γ)² already is the 2(R/γ)² of the points.
    MistakeBound& bound = result.separation.bound.emplace(*std::move(found.bound));
    bound.radius = co_await Radius::measure(*data, bias);
    result.separators = kesler.planes_in(std::exchange(bound.separator, {}).w);
    for (const std::size_t row : std::exchange(bound.support, {})) result.constraints.push_back(kesler.constraint(row));
    for (const Constraint& each : result.constraints) bound.support.push_back(each.point);
    bound.support = data->complement(data->complement(bound.support));
  } else if (found.witness) {
    Witness& witness = result.separation.witness.emplace(Vector(data->size()), !bias, found.witness->undecided);
    const double total = std::ranges::fold_left(found.witness->weights, 0.0, std::plus{});
    for (std::size_t row = 0; row < count; ++row) {
      const double weight = found.witness->weights[row] / total;
      if (weight == 0) continue;
      Constraint& each = result.constraints.emplace_back(kesler.constraint(row));
      each.weight = weight;
      witness.weights[each.point] += weight;
    }
  }
  co_return result;
}

}  // namespace novikoff

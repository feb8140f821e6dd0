#pragma once

#include <optional>

#include "core/data/dataset.hpp"

namespace novikoff {

enum class Multiclass : std::uint8_t { one_vs_one, one_vs_rest };

/// One class as +1, against another as −1, or against all of the others.
struct BinaryProblem {
  std::size_t positive = 1;
  std::optional<std::size_t> negative = 0;

  [[nodiscard]] bool involves(std::size_t of_class) const {
    return !negative || of_class == positive || of_class == *negative;
  }
  /// Its points' indices.
  [[nodiscard]] Indices members(const Dataset& data) const;
  /// Those points, labelled ±1. They keep their classes, by which they are weighted.
  [[nodiscard]] SharedData points(const SharedData& data) const;
  bool operator==(const BinaryProblem&) const = default;
};

/// The classes that have a point.
Indices classes_present(const Dataset& data);

/// The problems among the classes that have points. Pairs come in LIBSVM's order, (0, 1), (0, 2), …, (1, 2), …, and the
/// later class is +1. Data of two classes is always the one problem that it already is.
std::vector<BinaryProblem> binary_problems(const Dataset& data, Multiclass strategy);

}  // namespace novikoff

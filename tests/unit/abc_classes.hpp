#pragma once

#include "workbench/document/edits.hpp"

namespace novikoff {

/// Classes A, B and C, on which the multi-class perceptron makes four mistakes.
inline edit::ReplaceData abc_classes() {
  return {share(*Dataset::make_with_classes(2, {0, 2, 1, 3, 3, 1, 4, 1, -1, -1, -2, 0}, Vector{0, 0, 1, 1, 2, 2}, 3)),
          share(Schema{.classes = {"A", "B", "C"}})};
}

}  // namespace novikoff

#pragma once

#include "homework/document/document.hpp"
#include "homework/exercises/exercise.hpp"

namespace novikoff::homework {

/// One variant of a sheet. Variants are written one at a time, so that a long sheet can show its progress.
struct Variant {
  ExerciseRequest request;
  std::size_t number = 1;  ///< the first has the title of the whole sheet above it
  std::string link;        ///< opens it in practice mode; empty where there is no site to link to

  void write_problem(Document& sheet, const Problem& problem) const;
  /// Each solution starts a page, so that it can be handed back alone.
  Result<void> write_solution(Document& key, const Problem& problem) const;
};

}  // namespace novikoff::homework

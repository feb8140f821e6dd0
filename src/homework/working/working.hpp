#pragma once

#include "homework/document/document.hpp"
#include "homework/exact/problem.hpp"

namespace novikoff::homework {

/// The user's names for what the numbers stand for. Any may be empty.
struct UserNames {
  std::vector<std::string> features;
  std::string positive, negative;
};

struct WorkingOptions {
  bool visits = false;  ///< a perceptron's every visit, with its score
  bool bound = true;    ///< after a perceptron's run, Novikoff's bound
  UserNames names;
};

/// The title that a problem's working has on its own.
Message title_of(const Problem& problem);

/// The complete solution, from the points to the result, under headings of this level.
Result<void> write_working(Document& document, const Problem& problem, const WorkingOptions& options, int level);

}  // namespace novikoff::homework

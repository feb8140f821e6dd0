#include "core/data/classes.hpp"

#include "core/data/copying.hpp"

namespace novikoff {

Indices BinaryProblem::members(const Dataset& data) const {
  Indices found;
  for (std::size_t i = 0; i < data.size(); ++i) {
    if (involves(data.class_of(i))) found.push_back(i);
  }
  return found;
}

SharedData BinaryProblem::points(const SharedData& data) const {
  return data->many_classes() ? finished(problem_in_slices(*this, *data, members(*data))).result() : data;
}

Indices classes_present(const Dataset& data) {
  const Indices sizes = data.class_sizes();
  Indices present;
  for (std::size_t c = 0; c < sizes.size(); ++c) {
    if (sizes[c] > 0) present.push_back(c);
  }
  return present;
}

std::vector<BinaryProblem> binary_problems(const Dataset& data, Multiclass strategy) {
  const Indices present = data.many_classes() ? classes_present(data) : Indices{0, 1};
  if (present.size() < 2) return {};
  if (present.size() == 2) return {{present[1], present[0]}};
  std::vector<BinaryProblem> problems;
  for (std::size_t a = 0; a < present.size(); ++a) {
    if (strategy == Multiclass::one_vs_rest) problems.push_back({present[a], std::nullopt});
    for (std::size_t b = a + 1; b < present.size() && strategy == Multiclass::one_vs_one; ++b) {
      problems.push_back({present[b], present[a]});
    }
  }
  return problems;
}

}  // namespace novikoff

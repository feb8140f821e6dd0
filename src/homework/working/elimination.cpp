// The dual of three points, as Li Hang's Example 7.2 solves it.
#include "homework/working/sections.hpp"

namespace novikoff::homework {

void write_elimination(const Working& working) {
  const Problem& problem = working.problem;
  Document& document = working.document;
  std::size_t lone = 0;
  while (problem.data()->count(problem.y(lone)) != 1) ++lone;
  const Indices pair = problem.data()->complement({lone});
  const std::string first = working.at(R"(\alpha)", pair[0]);
  const std::string second = working.at(R"(\alpha)", pair[1]);
  // The inner products of the two points' offsets from the lone one.
  const auto q = [&](std::size_t i, std::size_t j) {
    return problem.gram(pair[i], pair[j]) - problem.gram(pair[i], lone) - problem.gram(pair[j], lone) +
           problem.gram(lone, lone);
  };
  tex::Sum s;
  s.term(q(0, 0) / 2, first + "^2").term(q(1, 1) / 2, second + "^2").term(q(0, 1), first + second);
  s.term(-2, first).term(-2, second);
  working.heading("Minimising it by hand");
  document.say("The first constraint gives {}, which leaves two unknowns:",
               math("# = # + #", working.at(R"(\alpha)", lone), first, second));
  document.show({formula("s(#, #) = #", first, second, s.text())});

  if (const Rational determinant = q(0, 0) * q(1, 1) - q(0, 1) * q(0, 1); determinant.sign() == 0) {
    document.say("It has no single stationary point, so we look for its minimum on the two edges:");
  } else {
    const Rationals free = scaled(2 / determinant, {q(1, 1) - q(0, 1), q(0, 0) - q(0, 1)});
    const bool feasible = free[0].sign() >= 0 && free[1].sign() >= 0;
    document.say({{"Both of its derivatives are 0 at {}.", math("#", free)},
                  feasible
                      ? "Neither value is negative, so that is the minimum."
                      : "That breaks $\\alpha_i \\ge 0$, so the minimum lies on an edge, where one of the two is 0:"});
    if (feasible) return;
  }
  document.show({formula("s# = #", Rationals{0, 2 / q(1, 1)}, -2 / q(1, 1)),
                 formula("s# = #", Rationals{2 / q(0, 0), 0}, -2 / q(0, 0))});
  document.say(
      "The lower of these is the minimum. The method below finds it again, and works for any number of points.");
}

}  // namespace novikoff::homework

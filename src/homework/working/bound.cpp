// Novikoff's theorem (Li Hang, Theorem 2.1) on these points, or the proof that it does not apply.
#include "homework/working/sections.hpp"

namespace novikoff::homework {
namespace {

bool is_novikoffs(const Problem& problem) { return problem.training().learner().theorem == Theorem::novikoff; }

std::string hatted(const Working& working, std::size_t i) { return working.at(R"(\hat{x})", i); }

void write_radius(const Working& working, const ExactBound& bound) {
  const Problem& problem = working.problem;
  const char* plus_one = bound.bias ? " + 1" : "";
  working.heading(is_novikoffs(problem) ? "Novikoff's bound: the radius" : "The bound: the radius");
  if (problem.linear()) {
    working.document.say(bound.bias ? "The theorem takes the bias into the weights, so each point gains a last "
                                      "coordinate of 1."
                                    : "There is no bias, so the theorem takes the points as they are.");
  } else {
    working.document.say("The theorem holds in the kernel's feature space, where {}.",
                         math(R"(\hat{x}_i \cdot \hat{x}_j = G_{ij}#)", plus_one));
  }
  std::vector<std::string> lines;
  for (std::size_t i = 0; i < problem.size(); ++i) {
    const Rationals x = augmented(problem.x(i), bound.bias);
    const std::string length =
        formula(R"(\lVert # \rVert^2 = # = #)", hatted(working, i),
                problem.linear() ? tex::sum_of_squares(x) : working.inner_product(i, i) + plus_one,
                problem.gram(i, i) + (bound.bias ? 1 : 0));
    lines.push_back(problem.linear() ? formula(R"(# = #, \quad #)", hatted(working, i), x, length) : length);
  }
  working.document.show(lines);
  working.document.say("The longest is {}, so {}.", math(hatted(working, bound.farthest)),
                       math("R = #", tex::with_decimal(bound.radius())));
}

void write_shortest_vector(const Working& working, const ExactBound& bound) {
  const Problem& problem = working.problem;
  Document& document = working.document;
  const Indices active = positive_places(bound.lambda);
  document.say({{"We want the unit vector $u$ that makes the least {} as large as it can be.",
                 math(R"(y_i \, u \cdot \hat{x}_i)")},
                {"It is easier to find the shortest $v$ with {} for every point, and then scale it.",
                 math(R"(y_i \, v \cdot \hat{x}_i \ge 1)")},
                {"That $v$ has the form {}, with {}, over the points where equality holds.",
                 math(R"(\sum_j \lambda_j y_j \hat{x}_j)"), math(R"(\lambda_j \ge 0)")},
                {"Try {}. Each gives one equation:", working.listed(active)}});
  document.show(working.margin_equations(active, R"(\lambda)", bound.bias ? 1 : 0, {}, false));
  std::vector lines{working.positive_values(R"(\lambda)", bound.lambda)};
  if (problem.linear()) lines.push_back(formula("v = # = #", working.combination(bound.lambda, bound.bias), bound.v));
  document.say("The solution is positive, as it has to be:");
  document.show(lines);

  lines.clear();
  for (std::size_t i = 0; i < problem.size(); ++i) {
    tex::Sum score;
    const Rationals x = augmented(problem.x(i), bound.bias);
    for (std::size_t j = 0; j < bound.v.size(); ++j) score.product(bound.v[j], tex::operand(x[j]));
    for (const std::size_t j : problem.linear() ? Indices{} : active)
      score.product(bound.lambda[j] * problem.y(j), tex::operand(problem.gram(i, j) + (bound.bias ? 1 : 0)));
    lines.push_back(formula(R"(# \, v \cdot # = # \times # = # \ge 1)", working.at("y", i), hatted(working, i),
                            problem.y(i), tex::bracketed(score.text()), bound.margins[i]));
  }
  document.say("Every point meets its condition, so the choice was right:");
  document.show(lines);
}

void write_gamma(const Working& working, const ExactBound& bound) {
  Document& document = working.document;
  working.heading(is_novikoffs(working.problem) ? "Novikoff's bound: the margin" : "The bound: the margin");
  write_shortest_vector(working, bound);
  const Rational square = 1 / bound.gamma_squared;
  const Root gamma = bound.gamma();
  tex::Sum lambdas;
  for (const Rational& each : bound.lambda) lambdas.term(each);
  std::vector lines{formula(R"(\lVert v \rVert^2 = \sum_j \lambda_j = # = #)", lambdas.text(), square),
                    formula(R"(\gamma = \frac{1}{\lVert v \rVert} = #)", tex::with_decimal(gamma))};
  if (!bound.v.empty()) lines.push_back(formula(R"(u = \frac{v}{\lVert v \rVert} = # \times #)", gamma, bound.v));
  document.say("Scaled to length 1, this vector gives every point a margin of at least $\\gamma$:");
  document.show(lines);
  document.say({"No other unit vector $z$ does better.",
                "Its least margin is at most any weighted mean of its margins, and with the weights $\\lambda$ that "
                "mean is:"});
  document.show(
      {R"(\frac{\sum_j \lambda_j y_j \, z \cdot \hat{x}_j}{\sum_j \lambda_j} = \frac{z \cdot v}{\lVert v \rVert^2} \le \frac{1}{\lVert v \rVert} = \gamma)"});
}

/// The larger root k of (u·ŵ₀ + kηγ)² = ‖ŵ₀‖² + kη²R², with both sides divided by γ².
void write_general_limit(const Working& working, const ExactBound& bound, const Rationals& start) {
  const Rational& rate = working.problem.rate();
  const Rational along = dot(bound.v, start) / rate;
  const Rational middle = bound.limit() / 2 - along;
  const Rational product = along * along - dot(start, start) / (bound.gamma_squared * rate * rate);
  const Rational spread = middle * middle - product;
  working.document.say({"The start is not zero, so $(R/\\gamma)^2$ does not bound this run.",
                        {"The same proof gives {}, with {}.",
                         math(R"((u \cdot \hat{w}_0 + k \eta \gamma)^2 \le \lVert \hat{w}_0 \rVert^2 + k \eta^2 R^2)"),
                         math(R"(\hat{w}_0 = #)", start)},
                        "With the numbers in, and solved for $k$:"});
  working.document.show({tex::Sum().term(1, "k^2").term(-2 * middle, "k").term(product).text() + R"( \le 0)",
                         formula(R"(k \le # + #)", middle, Root::of(spread))});
}

void write_comparison(const Working& working, const ExactBound& bound, const PaperRun& run) {
  Document& document = working.document;
  working.heading("Novikoff's bound: the mistakes");
  const Rationals start = augmented(run.start.w, bound.bias, run.start.b);
  if (dot(start, start).sign() > 0) {
    write_general_limit(working, bound, start);
    if (run.converged()) document.say("This run makes {}, which is within that.", math("k = #", run.updates.size()));
    return;
  }
  document.say("From a zero start, in any order and at any rate, the number of mistakes $k$ is at most:");
  document.show({formula(R"(\left(\frac{R}{\gamma}\right)^2 = R^2 \, \lVert v \rVert^2 = # \times # = #)",
                         bound.radius_squared, 1 / bound.gamma_squared, bound.limit())});
  if (run.converged()) {
    document.say("This run agrees with the theorem: {}.", math(R"(k = # \le #)", run.updates.size(), bound.limit()));
  } else {
    document.say("So this run would end, if it went on for long enough.");
  }
}

void write_shared_point(const Working& working, const ExactWitness& witness) {
  const Problem& problem = working.problem;
  const Rationals shared = witness.shared_point(problem);
  std::vector<std::string> lines;
  for (const int label : {1, -1}) {
    tex::Sum symbols;
    tex::Sum numbers;
    for (const std::size_t i : positive_places(witness.weights)) {
      if (problem.y(i) != label) continue;
      symbols.term(witness.weights[i], working.x(i));
      numbers.product(witness.weights[i], tex::of(problem.x(i)));
    }
    lines.push_back(formula("# = # = #", symbols.text(), numbers.text(), shared));
  }
  working.document.say("One point is a convex combination of the class $+1$, and also of the class $-1$:");
  working.document.show(lines);
  working.document.say({"The weights of each line are positive, and sum to 1.",
                        "A plane that separated the classes would give this point a positive score by the first line, "
                        "and a negative one by the second. So there is no such plane."});
  if (problem.data()->features() > 2 || !problem.training().linear_in_x()) return;
  working.document.figure(
      Figure::of({.data = *problem.data(), .numbers = problem.numbers(), .crossed = rounded(shared)}),
      {"Circles are $+1$, and triangles are $-1$.", "The cross lies in the convex hulls of both classes."});
}

}  // namespace

void write_witness(const Working& working, const ExactWitness& witness) {
  const Problem& problem = working.problem;
  working.heading(problem.linear() ? "No plane separates these points" : "This kernel cannot separate these points");
  if (problem.linear() && !witness.through_origin) {
    write_shared_point(working, witness);
    return;
  }
  working.document.say("Give the points these positive weights:");
  working.document.show({working.positive_values("c", witness.weights)});
  std::vector<std::string> lines;
  if (problem.linear()) {
    lines.push_back(formula(R"(\sum_j c_j y_j x_j = # = #)", working.combination(witness.weights),
                            problem.weights(witness.weights)));
  }
  for (const std::size_t i : problem.linear() ? Indices{} : positive_places(witness.weights)) {
    lines.push_back(
        formula(R"(\sum_j c_j y_j G_{j,#} = # = 0)", problem.number(i), working.dual_sum(witness.weights, i).text()));
  }
  working.document.say(witness.through_origin ? "The weighted points, each times its label, cancel:"
                                              : "They sum to 1 in each class, and the two weighted means are the same "
                                                "point of the feature space:");
  working.document.show(lines);
  working.document.say(
      "So under any model, the same weighted sum of label times score is 0. Its terms cannot all be "
      "positive, and some point is always a mistake.");
}

void write_bound(const Working& working, const ExactBound& bound, const PaperRun& run) {
  if (bound.witness) {
    write_witness(working, *bound.witness);
    working.document.say(run.rule.is_perceptron() ? "Novikoff's theorem does not apply, and the perceptron never stops."
                                                  : "This learner's theorem does not apply, and its run never stops.");
    return;
  }
  write_radius(working, bound);
  write_gamma(working, bound);
  (run.rule.is_perceptron() ? write_comparison : write_own_theorem)(working, bound, run);
}

}  // namespace novikoff::homework

// The SVM, from its primal problem to its decision function, as in Li Hang's Examples 7.1 and 7.2.
#include <algorithm>

#include "homework/working/sections.hpp"

namespace novikoff::homework {
namespace {

constexpr const char* alpha = R"(\alpha)";
constexpr const char* slack = R"(\xi)";

class SvmWriter {
 public:
  SvmWriter(const Working& working, const ExactSvm& svm)
      : working_(working), document_(working.document), problem_(working.problem), svm_(svm) {}

  void write_primal() const {
    working_.heading("The primal problem");
    if (penalty_) {
      document_.say("A wide margin is traded against the slack $\\xi_i$ of each point, at the price {}:",
                    math("C = #", *penalty_));
    } else {
      document_.say(
          "The widest margin belongs to the shortest $w$ that gives every point a functional margin of 1 or more:");
    }
    const auto squares = tex::each_of(problem_.dimensions(), [&](std::size_t j) { return formula("w_{#}^2", j + 1); });
    std::string objective = R"(\min \ \frac{1}{2} )";
    objective += problem_.linear() ? tex::bracketed(tex::joined(squares, " + ")) : R"(\lVert w \rVert^2)";
    if (penalty_) objective += " + " + tex::Sum().term(*penalty_, R"(\sum_i \xi_i)").text();
    document_.show({objective});
    document_.say(penalty_ ? "There is one constraint for each point, and every $\\xi_i \\ge 0$:"
                           : "There is one constraint for each point:");
    const auto constraints = tex::each_of(problem_.size(), [&](std::size_t i) {
      return signed_score(i) + R"( \ge 1)" + (penalty_ ? " - " + working_.at(slack, i) : "");
    });
    document_.show(constraints);
    if (!problem_.linear())
      document_.say("Here $\\psi$ maps into the kernel's feature space: {}.",
                    math(R"(\psi(x) \cdot \psi(z) = K(x, z))"));
  }

  void write_lagrangian() const {
    working_.heading("The Lagrangian");
    const char* x = problem_.linear() ? "x_i" : R"(\psi(x_i))";
    document_.say(penalty_ ? "Each constraint gets a multiplier $\\alpha_i \\ge 0$, and each slack a multiplier "
                             "$\\mu_i \\ge 0$:"
                           : "Each constraint gets a multiplier $\\alpha_i \\ge 0$:");
    const std::string lagrangian = formula(
        penalty_
            ? R"(L = \frac{1}{2} \lVert w \rVert^2 + \sum_i (C - \mu_i) \xi_i - \sum_i \alpha_i (y_i (w \cdot # + b) - 1 + \xi_i))"
            : R"(L = \frac{1}{2} \lVert w \rVert^2 - \sum_i \alpha_i (y_i (w \cdot # + b) - 1))",
        x);
    document_.show({lagrangian});
    document_.say(penalty_ ? "At its minimum, its derivatives in $w$, $b$ and $\\xi$ are 0:"
                           : "At its minimum, its derivatives in $w$ and $b$ are 0:");
    tex::Sum w;
    for (std::size_t i = 0; i < problem_.size(); ++i)
      w.term(problem_.y(i), working_.at(alpha, i) + tex::of(problem_.x(i)));
    std::vector lines{formula(R"(w = \sum_i \alpha_i y_i ##)", x, problem_.linear() && few() ? " = " + w.text() : ""),
                      formula(R"(\sum_i \alpha_i y_i = # = 0)", balance(problem_.data()->complement({})).text())};
    if (penalty_) lines.emplace_back(R"(\alpha_i + \mu_i = C)");
    document_.show(lines);
  }

  void write_dual() const {
    working_.heading("The dual problem");
    working_.write_gram_matrix();
    document_.say(
        "Putting those conditions back into $L$, and turning its sign, leaves a problem in $\\alpha$ alone. "
        "We minimise:");
    std::string objective =
        R"(s(\alpha) = \frac{1}{2} \sum_i \sum_j \alpha_i \alpha_j y_i y_j G_{ij} - \sum_i \alpha_i)";
    if (few()) objective += " = " + dual_polynomial();
    document_.show({objective});
    document_.say("The constraints are {} and {}.", math(R"(\sum_i \alpha_i y_i = 0)"),
                  math(penalty_ ? R"(0 \le \alpha_i \le C)" : R"(\alpha_i \ge 0)"));
  }

  void write_active_set() const {
    working_.heading("The active set");
    Rationals at_penalty(problem_.size());
    for (const std::size_t i : support_) at_penalty[i] = svm_.alpha[i] == penalty_ ? svm_.alpha[i] : 0;
    const Indices bounded = positive_places(at_penalty);
    document_.say(
        {"We guess which constraints are active, solve for that guess, and then prove it right by the KKT conditions.",
         "On paper, try the points nearest the other class.",
         free_.empty() ? Message() : Message("Take {} to lie on the margin.", working_.listed(free_)),
         bounded.empty() ? Message() : Message("Take $\\alpha_i = C$ for {}.", working_.listed(bounded)),
         support_.size() < problem_.size() ? "Every other point has $\\alpha_i = 0$." : "",
         free_.empty()
             ? "That leaves nothing to solve for:"
             : Message("Each point on the margin gives {}, and the last equation is {}:",
                       math(R"(y_i (\sum_j \alpha_j y_j G_{ji} + b) = 1)"), math(R"(\sum_i \alpha_i y_i = 0)"))});
    if (!free_.empty()) {
      std::vector equations = working_.margin_equations(free_, alpha, 0, at_penalty, true);
      equations.push_back(balance(free_).term(problem_.balance(at_penalty)).text() + " = 0");
      document_.show(equations);
      document_.say("Solving this linear system gives:");
    }
    document_.show({few() ? formula(R"(\alpha = #)", svm_.alpha) : working_.positive_values(alpha, svm_.alpha)});
    document_.say("The support vectors are {}.", working_.listed(support_));
  }

  void write_plane() const {
    working_.heading(problem_.linear() ? "The weights and the bias" : "The bias");
    if (problem_.linear()) {
      document_.say("The weights are a sum over the support vectors:");
      document_.show({formula(R"(w = \sum_i \alpha_i y_i x_i = # = #)", working_.combination(svm_.alpha), svm_.w)});
    }
    if (free_.empty()) {
      document_.say({"Every $\\alpha_i$ is 0 or $C$, so no support vector has to lie on the margin.",
                     {"The KKT conditions allow any {}, and we take the middle, {}.",
                      math(R"(# \le b \le #)", svm_.least_b, svm_.most_b), math("b = #", svm_.b)}});
      return;
    }
    const std::size_t j = free_.front();
    document_.say("Any support vector on the margin gives $b$. From {}:", math(working_.at("x", j)));
    document_.show(
        {formula(R"(b = # - \sum_i \alpha_i y_i G_{i,#} = # - # = #)", working_.at("y", j), problem_.number(j),
                 problem_.y(j), tex::bracketed(working_.dual_sum(svm_.alpha, j).text()), svm_.b)});
  }

  void write_conditions() const {
    working_.heading("The KKT conditions");
    tex::Sum signed_alphas;
    for (const std::size_t i : support_) signed_alphas.number(svm_.alpha[i] * problem_.y(i));
    document_.say("Stationarity. The condition on $w$ holds by the way that it was made, and the one on $b$ is:");
    document_.show({formula(R"(\sum_i \alpha_i y_i = # = 0)", signed_alphas.text())});
    document_.say(penalty_ ? "Dual feasibility. Every $\\alpha_i$ is between 0 and $C$."
                           : "Dual feasibility. No $\\alpha_i$ is negative.");
    document_.say({penalty_ ? "Primal feasibility. A point's slack is what its functional margin lacks of 1."
                            : "Primal feasibility. Every functional margin is at least 1.",
                   problem_.linear()
                       ? Message()
                       : Message("The score is {}.", math(R"(g(x_i) = \sum_j \alpha_j y_j G_{ji} + b)"))});
    std::vector<std::string> margins;
    std::vector<std::string> products;
    for (std::size_t i = 0; i < problem_.size(); ++i) {
      margins.push_back(working_.margin(weights_, i, problem_.linear() ? "w" : "", "b") +
                        (penalty_ ? formula(R"(, \quad # = #)", working_.at(slack, i), svm_.slack(i)) : R"( \ge 1)"));
      products.push_back(complementary_products(i));
    }
    document_.show(margins);
    document_.say(penalty_ ? "Complementary slackness. Each multiplier, times the room left in its constraint, is 0. "
                             "That of a slack is $\\mu_i = C - \\alpha_i$."
                           : "Complementary slackness. Each multiplier, times its functional margin less 1, is 0.");
    document_.show(products);
    Indices touching = problem_.data()->complement(support_);
    std::erase_if(touching, [&](std::size_t i) { return svm_.margins[i] != 1; });
    document_.say({"All of the conditions hold, and the problem is convex, so this is the optimum.",
                   touching.empty() ? Message()
                                    : Message("The margin also passes through {}, so other values of $\\alpha$ may "
                                              "give the same $w$ and $b$.",
                                              working_.listed(touching))});
  }

  void write_result() const {
    working_.heading("The result");
    write_margin();
    document_.say("As a last check, the primal and the dual reach the same value:");
    document_.show({penalty_ ? formula(R"(\frac{1}{2} \lVert w \rVert^2 + C \sum_i \xi_i = # + # \times # = #)",
                                       svm_.square_norm / 2, *penalty_, svm_.total_slack, svm_.objective)
                             : formula(R"(\frac{1}{2} \lVert w \rVert^2 = #)", svm_.objective),
                    formula(R"(-s(\alpha) = \sum_i \alpha_i - \frac{1}{2} \lVert w \rVert^2 = # - # = #)",
                            sum(svm_.alpha), svm_.square_norm / 2, sum(svm_.alpha) - svm_.square_norm / 2)});
    const std::string score = working_.score_function(weights_);
    if (svm_.has_boundary()) {
      document_.say("The boundary is:");
      document_.show({score + " = 0"});
    }
    document_.say("The decision function is:");
    document_.show({formula(R"(f(x) = \operatorname{sign}#)", tex::bracketed(score))});
    working_.write_figure(weights_, true, support_);
  }

 private:
  [[nodiscard]] bool few() const { return problem_.size() <= Working::most_written_out; }

  /// 3w₁ + 3w₂ + b: yᵢ(w·xᵢ + b), with the point's numbers in.
  [[nodiscard]] std::string signed_score(std::size_t i) const {
    tex::Sum left;
    for (std::size_t j = 0; problem_.linear() && j < problem_.dimensions(); ++j)
      left.term(problem_.y(i) * problem_.x(i)[j], formula("w_{#}", j + 1));
    if (!problem_.linear()) left.term(problem_.y(i), formula(R"(w \cdot \psi(#))", working_.x(i)));
    return left.term(problem_.y(i), "b").text();
  }

  [[nodiscard]] tex::Sum balance(const Indices& points) const {
    tex::Sum total;
    for (const std::size_t i : points) total.term(problem_.y(i), working_.at(alpha, i));
    return total;
  }

  [[nodiscard]] std::string dual_polynomial() const {
    tex::Sum quadratic;
    for (std::size_t i = 0; i < problem_.size(); ++i) quadratic.term(problem_.gram(i, i), working_.at(alpha, i) + "^2");
    std::string linear;
    for (std::size_t i = 0; i < problem_.size(); ++i) {
      linear += " - " + working_.at(alpha, i);
      for (std::size_t j = i + 1; j < problem_.size(); ++j)
        quadratic.term(2 * problem_.y(i) * problem_.y(j) * problem_.gram(i, j),
                       working_.at(alpha, i) + working_.at(alpha, j));
    }
    return formula(R"(\frac{1}{2} ##)", tex::bracketed(quadratic.text()), linear);
  }

  [[nodiscard]] std::string complementary_products(std::size_t i) const {
    tex::Sum room;
    room.number(svm_.margins[i]).number(-1).term(svm_.slack(i));
    std::string first =
        formula(R"(#: \ # \times # = 0)", working_.at("x", i), svm_.alpha[i], tex::bracketed(room.text()));
    if (!penalty_) return first;
    return formula(R"(#, \quad # \times # = 0)", first, tex::bracketed(formula("# - #", *penalty_, svm_.alpha[i])),
                   svm_.slack(i));
  }

  void write_margin() const {
    if (!svm_.has_boundary()) {
      document_.say("The optimum has $w = 0$. There is no boundary, and every point gets the same class.");
      return;
    }
    const auto term = [&](std::size_t i) {
      return formula(R"(# \times #)", svm_.alpha[i], tex::operand(svm_.margins[i]));
    };
    const std::string terms = problem_.linear()
                                  ? tex::sum_of_squares(svm_.w)
                                  : R"(\sum_i \alpha_i y_i g(x_i) = )" + tex::joined(support_, " + ", term);
    document_.say("The margin is the distance from the boundary to each edge of the band, which is twice as wide:");
    document_.show({formula(R"(\lVert w \rVert^2 = # = #)", terms, svm_.square_norm),
                    formula(R"(\frac{1}{\lVert w \rVert} = #)", tex::with_decimal(svm_.margin()))});
  }

  [[nodiscard]] Indices free_points() const {
    Indices points = support_;
    std::erase_if(points, [&](std::size_t i) { return svm_.alpha[i] == penalty_; });
    return points;
  }

  const Working& working_;
  Document& document_;
  const Problem& problem_;
  const ExactSvm& svm_;
  std::optional<Rational> penalty_ = problem_.penalty();
  Weights weights_{svm_.w, svm_.alpha, svm_.b};
  Indices support_ = positive_places(svm_.alpha);
  Indices free_ = free_points();  ///< 0 < α < C
};

}  // namespace

void write_svm(const Working& working, const ExactSvm& svm) {
  const SvmWriter writer(working, svm);
  writer.write_primal();
  if (svm.witness) {
    write_witness(working, *svm.witness);
    working.document.say("The constraints cannot all hold, so there is no hard margin. A soft margin has an answer.");
    return;
  }
  writer.write_lagrangian();
  writer.write_dual();
  if (working.problem.size() == 3 && !working.problem.penalty()) write_elimination(working);
  writer.write_active_set();
  writer.write_plane();
  writer.write_conditions();
  writer.write_result();
}

}  // namespace novikoff::homework

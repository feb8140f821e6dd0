#include "homework/working/sections.hpp"

#include <algorithm>

namespace novikoff::homework {

Indices positive_places(const Rationals& values) {
  Indices places;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (values[i].sign() > 0) places.push_back(i);
  }
  return places;
}

std::string Working::x(std::size_t i) const {
  return formula(problem.training().feature_map.empty() ? "#" : R"(\varphi(#))", at("x", i));
}

std::string Working::inner_product(std::size_t i, std::size_t j) const {
  return formula(problem.linear() ? R"(# \cdot #)" : "K(#, #)", x(i), x(j));
}

std::string Working::listed(const Indices& points) const {
  const auto name = [&](std::size_t i) { return math(at("x", i)); };
  if (points.size() < 2) return tex::joined(points, "", name);
  const std::string others = tex::joined(std::span(points).first(points.size() - 1), document.words(", "), name);
  return document.words({"{} and {}", others, name(points.back())});
}

std::string Working::positive_values(const char* symbol, const Rationals& values) const {
  return tex::joined(positive_places(values), R"(, \quad )",
                     [&](std::size_t i) { return formula("# = #", at(symbol, i), values[i]); });
}

std::string Working::combination(const Rationals& alpha, bool bias) const {
  tex::Sum total;
  for (const std::size_t i : positive_places(alpha))
    total.product(alpha[i] * problem.y(i), tex::of(augmented(problem.x(i), bias)));
  return total.text();
}

tex::Sum Working::dual_sum(const Rationals& alpha, std::size_t i) const {
  tex::Sum total;
  for (const std::size_t j : positive_places(alpha))
    total.product(alpha[j] * problem.y(j), tex::operand(problem.gram(j, i)));
  return total;
}

std::string Working::score_function(const Weights& weights) const {
  const bool mapped = !problem.training().feature_map.empty();
  tex::Sum total;
  for (std::size_t j = 0; j < weights.w.size(); ++j)
    total.term(weights.w[j], formula(mapped ? R"(\varphi^{(#)}(x))" : "x^{(#)}", j + 1));
  for (const std::size_t i : weights.w.empty() ? positive_places(weights.alpha) : Indices{})
    total.term(weights.alpha[i] * problem.y(i), formula("K(#, #)", x(i), mapped ? R"(\varphi(x))" : "x"));
  return total.term(weights.b).text();
}

std::string Working::margin(const Weights& weights, std::size_t i, const std::string& w, const std::string& b) const {
  const bool bias = problem.training().bias_in_use();
  const bool dual = w.empty();
  tex::Sum score = dual ? dual_sum(weights.alpha, i) : tex::Sum();
  for (std::size_t j = 0; !dual && j < weights.w.size(); ++j)
    score.product(weights.w[j], tex::operand(problem.x(i)[j]));
  if (bias) score.number(weights.b);
  const std::string symbols = dual ? formula("# g(#)", at("y", i), at("x", i))
                                   : formula(R"(#(# \cdot ##))", at("y", i), w, x(i), bias ? " + " + b : "");
  return formula(R"(# = # \times # = #)", symbols, problem.y(i), tex::bracketed(score.text()),
                 weights.margin(problem, i));
}

void Working::write_gram_matrix() const {
  const char* entry = problem.linear() ? R"(x_i \cdot x_j)" : "K(x_i, x_j)";
  if (!problem.training().feature_map.empty())
    entry = problem.linear() ? R"(\varphi(x_i) \cdot \varphi(x_j))" : R"(K(\varphi(x_i), \varphi(x_j)))";
  const std::string definition = math("G_{ij} = #", entry);
  // An exercise asks for the matrix of up to 12 points, whose entries are short.
  bool fits = problem.size() <= 12;
  for (std::size_t i = 0; problem.size() > most_written_out && i < problem.size(); ++i)
    fits = fits && problem.gram(i, i).whole() && problem.gram(i, i) < 100;
  if (!fits) {
    document.say("The Gram matrix, {}, is too large to print. Each entry is given where it is used.", definition);
    return;
  }
  std::vector<std::string> rows;
  for (std::size_t i = 0; i < problem.size(); ++i) {
    const auto row = tex::each_of(problem.size(), [&](std::size_t j) { return tex::of(problem.gram(i, j)); });
    rows.push_back(tex::joined(row, " & "));
  }
  const std::string entries = tex::joined(rows, R"( \\ )");
  document.say("The Gram matrix, {}, holds every inner product that is needed:", definition);
  document.show({formula(R"(G = \begin{pmatrix} # \end{pmatrix})",
                         entries.contains(R"(\frac)") ? tex::joined(rows, R"( \\[3pt] )") : entries)});
}

std::vector<std::string> Working::margin_equations(const Indices& active, const char* symbol, int offset,
                                                   const Rationals& known, bool with_b) const {
  std::vector<std::string> equations;
  for (const std::size_t i : active) {
    tex::Sum left;
    for (const std::size_t j : active)
      left.term(problem.y(i) * problem.y(j) * (problem.gram(i, j) + offset), at(symbol, j));
    if (with_b) left.term(problem.y(i), "b");
    if (!known.empty()) left.term(problem.y(i) * problem.dual_sum(known, i));
    equations.push_back(left.text() + " = 1");
  }
  return equations;
}

void Working::write_figure(const Weights& weights, bool band, const Indices& ringed) const {
  const Dataset& data = *problem.data();
  if (data.features() > 2) return;
  const FeatureMap& map = problem.training().feature_map;
  const Plane plane{rounded(weights.w), weights.b.rounded()};
  const Model model =
      problem.linear() ? Model(plane)
                       : Model(map.applied(problem.data()), problem.training().kernel, rounded(weights.alpha), plane);
  Figure::Subject subject{.data = data,
                          .numbers = problem.numbers(),
                          .score = [&](Point x) { return model.score(map(x)); },
                          .straight = problem.training().linear_in_x(),
                          .band = band,
                          .ringed = ringed};
  const Figure figure = Figure::of(subject);
  const char* lines =
      band ? "The thick line is the boundary, the thin ones are the margin, and the support vectors are ringed."
           : "The line is the boundary.";
  const bool has_boundary = std::ranges::contains(figure.lines, Figure::Line::Style::boundary, &Figure::Line::style);
  document.figure(figure, {"Circles are $+1$, and triangles are $-1$.", has_boundary ? lines : ""});
}

}  // namespace novikoff::homework

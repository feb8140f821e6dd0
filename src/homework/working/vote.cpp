// The voted perceptron's model (Freund and Schapire, 1999), from the perceptron's run.
#include "homework/working/sections.hpp"

namespace novikoff::homework {

void write_vote(const Working& working, const PaperRun& run, std::size_t last) {
  const Problem& problem = working.problem;
  Document& document = working.document;
  const bool bias = problem.training().bias_in_use();
  const Rationals counts = run.survival(last);
  working.heading("The vote");
  document.say({"Each set of weights has a count $c_k$: the visits after which it was the current one.",
                run.converged() ? "" : "These are the counts so far."});
  Rows rows{{math("k"), math("w_k"), math("c_k")}};
  if (bias) rows.front().insert(rows.front().end() - 1, math("b_k"));
  for (std::size_t k = 0; k <= last; ++k) {
    rows.push_back({math("#", k), math("#", run.at(k).w)});
    if (bias) rows.back().push_back(math("#", run.at(k).b));
    rows.back().push_back(math("#", counts[k]));
  }
  document.table(std::move(rows));
  document.say("Each set casts so many votes for the sign of its own score, where the sign of 0 is $+1$:");
  document.show(
      {formula(R"(V(x) = \sum_k c_k \operatorname{sign}(w_k \cdot x#), \quad f(x) = \operatorname{sign}(V(x)))",
               bias ? " + b_k" : "")});

  std::vector<std::string> lines;
  Indices wrong;
  for (std::size_t i = 0; i < problem.size(); ++i) {
    tex::Sum terms;
    Rational total;
    for (const std::size_t k : positive_places(counts)) {
      const bool is_positive = problem.y(i) * run.at(k).margin(problem, i).sign() >= 0;
      terms.number(is_positive ? counts[k] : -counts[k]);
      total += is_positive ? counts[k] : -counts[k];
    }
    lines.push_back(formula("V(#) = # = #", working.at("x", i), terms.text(), total));
    if ((total.sign() >= 0) != (problem.y(i) > 0)) wrong.push_back(i);
  }
  document.say("On the training points, the votes are:");
  document.show(lines);
  document.say({wrong.empty() ? Message("The vote gives every point its own class.")
                              : Message("The vote gets {} wrong.", working.listed(wrong))});
}

}  // namespace novikoff::homework

#include "homework/working/sections.hpp"

namespace novikoff::homework {
namespace {

void write_names(Document& document, const UserNames& names) {
  const auto features = tex::each_of(names.features.size(), [&](std::size_t j) {
    return document.words({"{} is {}", math("x^{(#)}", j + 1), quoted_name(names.features[j])});
  });
  const bool has_classes = names.positive != names.negative;
  if (features.empty() && !has_classes) return;
  document.say({features.empty() ? Message() : Message("Here {}.", tex::joined(features, document.words(", "))),
                has_classes ? Message("The class $+1$ is {}, and $-1$ is {}.", quoted_name(names.positive),
                                      quoted_name(names.negative))
                            : Message()});
}

void write_points(Document& document, const Problem& problem, const UserNames& names) {
  const FeatureMap& map = problem.training().feature_map;
  Rows rows{{math("i"), math("x_i"), math("y_i")}};
  if (!map.empty()) rows.front().push_back(math(R"(\varphi(x_i))"));
  for (std::size_t i = 0; i < problem.size(); ++i) {
    rows.push_back({math("#", problem.number(i)), math("#", typed_as(problem.data()->point(i))),
                    math(problem.y(i) > 0 ? "+1" : "-1")});
    if (!map.empty()) rows.back().push_back(math("#", problem.x(i)));
  }
  document.table(std::move(rows));
  write_names(document, names);
  if (map.empty()) return;
  document.say("The learner works on the features {}, given by {}. Below, {} stands for them in the general formulas.",
               math(R"(\varphi(x))"), quoted_name(map.text()), math("x"));
}

void write_kernel(Document& document, const Kernel& kernel) {
  tex::Sum inner;
  inner.term(Rational::typed_as(kernel.scale), R"(\, x \cdot z)").term(Rational::typed_as(kernel.offset));
  document.say("The kernel is {}.", math("K(x, z) = #^{#}", tex::bracketed(inner.text()), kernel.degree));
}

Result<void> write_perceptron(const Working& working, const WorkingOptions& options) {
  const Problem& problem = working.problem;
  const Result<PaperRun> run = PaperRun::of(problem);
  if (!run) return std::unexpected(run.error());
  if (auto within = problem.within_work_limit(); !within) return within;
  write_run(working, *run, options.visits);
  if (!options.bound || !problem.data()->has_both_classes()) return {};
  return ExactBound::of(problem, problem.training().bias_in_use()).transform([&](const ExactBound& bound) {
    write_bound(working, bound, *run);
  });
}

}  // namespace

Message title_of(const Problem& problem) {
  const Training& training = problem.training();
  if (training.is_svm())
    return problem.penalty() ? "The soft-margin SVM, worked out" : "The hard-margin SVM, worked out";
  if (training.learner().theorem == Theorem::margin) return "The margin perceptron, worked out";
  if (training.learner().theorem == Theorem::passive_aggressive) return "Passive-aggressive, worked out";
  const Learner::Kept& kept = training.learner().kept;
  if (kept.votes) return "The voted perceptron, worked out";
  if (kept.name != nullptr)
    return kept.has_step ? "The pocket perceptron, worked out" : "The averaged perceptron, worked out";
  return training.has_alpha() ? "The perceptron in its dual form, worked out" : "The perceptron, worked out";
}

Result<void> write_working(Document& document, const Problem& problem, const WorkingOptions& options, int level) {
  const Working working{document, problem, level};
  working.heading("The data");
  write_points(document, problem, options.names);
  if (!problem.linear()) write_kernel(document, problem.training().kernel);
  if (!problem.training().is_svm()) return write_perceptron(working, options);
  return ExactSvm::of(problem).transform([&](const ExactSvm& svm) { write_svm(working, svm); });
}

}  // namespace novikoff::homework

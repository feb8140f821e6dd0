#include "homework/exercises/sheet.hpp"

#include "homework/working/working.hpp"

namespace novikoff::homework {
namespace {

using Kind = ExerciseRequest::Kind;

const char* subject_of(Kind kind) {
  constexpr std::array subjects{"The perceptron", "The perceptron in its dual form", "Novikoff's bound",
                                "The hard-margin SVM"};
  return subjects[std::to_underlying(kind)];
}

void write_task(Document& document, Kind kind) {
  const char* in_turn =
      "Visit the points in turn, going on from the last to the first, and count a score of 0 as a mistake.";
  switch (kind) {
    case Kind::perceptron:
      document.say({"Run the perceptron on these points, from $w = 0$ and $b = 0$, with $\\eta = 1$.", in_turn,
                    "List every update, and give the final $w$ and $b$."});
      break;
    case Kind::dual:
      document.say(
          {"Write down the Gram matrix of these points, and run the dual perceptron from $\\alpha = 0$ and "
           "$b = 0$, with $\\eta = 1$.",
           in_turn, "List every update, and give the final $\\alpha$, $w$ and $b$."});
      break;
    case Kind::bound:
      document.say({{"With {}, find the radius $R$, the best margin $\\gamma$ and the bound $(R/\\gamma)^2$.",
                     tex::math(R"(\hat{x} = (x, 1))")},
                    "Then run the perceptron from zero, with $\\eta = 1$, and compare its mistakes with the bound.",
                    in_turn});
      break;
    case Kind::svm:
      document.say({"Write down the primal and the dual problem of the hard-margin SVM for these points.",
                    {"Find $\\alpha$, $w$, $b$ and the margin {}, and name the support vectors.",
                     tex::math(R"(1/\lVert w \rVert)")}});
  }
}

void write_classes(Document& document, const Problem& problem) {
  for (const int label : {1, -1}) {
    std::vector<std::string> points;
    for (std::size_t i = 0; i < problem.size(); ++i) {
      if (problem.y(i) == label) points.push_back(tex::math("x_{#} = #", problem.number(i), problem.x(i)));
    }
    document.say(label > 0 ? "Class $+1$: {}." : "Class $-1$: {}.", tex::joined(points, document.words(", ")));
  }
}

}  // namespace

void Variant::write_problem(Document& sheet, const Problem& problem) const {
  if (number == 1) sheet.heading({"{}: exercises", sheet.words(subject_of(request.kind))}, 1);
  sheet.heading({"Variant {} (seed {})", number, request.seed}, 2);
  write_task(sheet, request.kind);
  write_classes(sheet, problem);
  if (!link.empty()) sheet.link("Practise this problem in the playground", link);
}

Result<void> Variant::write_solution(Document& key, const Problem& problem) const {
  number == 1 ? key.heading({"{}: solutions", key.words(subject_of(request.kind))}, 1) : key.page_break();
  key.heading({"Variant {} (seed {})", number, request.seed}, 2);
  write_task(key, request.kind);
  return write_working(key, problem, {.bound = request.kind == Kind::bound}, 3);
}

}  // namespace novikoff::homework

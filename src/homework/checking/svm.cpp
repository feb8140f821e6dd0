// Checks an SVM's w, b, α and margin.
#include <algorithm>

#include "homework/checking/parts.hpp"
#include "homework/exact/margins.hpp"

namespace novikoff::homework {
namespace {

/// c, if a = c·b.
std::optional<Rational> ratio_of(const Rationals& a, const Rationals& b) {
  if (dot(b, b).sign() == 0) return std::nullopt;
  const Rational ratio = dot(a, b) / dot(b, b);
  return ratio.sign() != 0 && scaled(ratio, b) == a ? ratio : std::optional<Rational>();
}

/// The optimum, with the b of its range that is nearest the student's.
Weights optimum_near(const ExactSvm& svm, const TypedModel& model) {
  return {svm.w, svm.alpha, model.b ? std::clamp(model.b->values.front(), svm.least_b, svm.most_b) : svm.b};
}

Fault fault_of_soft_plane(const Problem& problem, const Weights& typed) {
  Rational objective = dot(typed.w, typed.w) / 2;
  for (std::size_t i = 0; i < problem.size(); ++i)
    objective += *problem.penalty() * std::max<Rational>(0, 1 - typed.margin(problem, i));
  return {"not-optimal", {"Your plane has ½‖w‖² + CΣξ = {}, and another plane has less.", readable(objective)}};
}

std::optional<Fault> fault_of_plane(const Problem& problem, const TypedModel& model, const ExactSvm& svm) {
  const TypedModel plane{.w = model.w, .b = model.b};
  if (plane.is(optimum_near(svm, model))) return std::nullopt;
  if (plane.is(optimum_near(svm, model), true)) return rounded_fault;
  if (!model.w) return Fault{"wrong-bias", "This b does not put the support vectors on the margin."};
  const Weights typed = plane.weights(problem);
  const bool has_b = model.b.has_value();
  const auto ratio = ratio_of(augmented(typed.w, has_b, typed.b), augmented(svm.w, has_b, svm.b));
  if (ratio && ratio->sign() < 0)
    return Fault{"reversed", "The boundary is right, but its sides are swapped. w has to point to the class +1."};
  if (ratio && (!model.b || problem.penalty()))
    return Fault{"not-canonical",
                 "The direction of w is right, but its length is not. The margin's edges are at y·f(x) = 1."};
  if (!model.b) return Fault{"wrong-weights", "This w is not the optimum. Give b too, to see where your plane fails."};
  if (problem.penalty()) return fault_of_soft_plane(problem, typed);

  const std::size_t closest = typed.closest(problem);
  const std::size_t number = problem.number(closest);
  const Rational margin = typed.margin(problem, closest);
  if (ratio) {
    return Fault{"not-canonical",
                 {"The plane is right, but not its scale. The nearest points need y·f(x) = 1, and point {} has {}.",
                  number, readable(margin)},
                 closest};
  }
  if (margin.sign() <= 0) {
    return Fault{"misclassified",
                 {"Point {} is not on its own side of your plane: it has y·f(x) = {} ≤ 0.", number, readable(margin)},
                 closest};
  }
  const std::string distance = Root::of(margin * margin / dot(typed.w, typed.w)).text();
  return Fault{
      "not-widest",
      {ratio_of(typed.w, svm.w)
           ? "Your plane separates, and has the right direction, but is not midway. Point {} is only {} from it."
           : "Your plane separates, but is not the widest. Point {} is only {} from it.",
       number, distance},
      closest};
}

/// The first point at which α and b break complementary slackness, or the primal constraint.
std::optional<Fault> fault_of_margins(const Problem& problem, const Weights& typed) {
  for (std::size_t i = 0; i < problem.size(); ++i) {
    const Rational margin = typed.margin(problem, i);
    const auto fault = [&](const char* code, const char* pattern) {
      return Fault{code, {pattern, readable(typed.b), problem.number(i), readable(margin)}, i};
    };
    if (margin < 1 && typed.alpha[i] != problem.penalty()) {
      return fault("inside-margin",
                   problem.penalty()
                       ? "With your α and b = {}, point {} has y·f(x) = {} < 1. Only α = C allows that."
                       : "With your α and b = {}, point {} has y·f(x) = {} < 1, which breaks its constraint.");
    }
    if (margin > 1 && typed.alpha[i].sign() > 0) {
      return fault(
          "slackness",
          "With your α and b = {}, point {} has y·f(x) = {} > 1. By complementary slackness, its α would be 0.");
    }
  }
  return std::nullopt;
}

/// Any α that meets the KKT conditions is optimal.
std::optional<Fault> fault_of_alpha(const Problem& problem, const TypedList& typed, const ExactSvm& svm) {
  if (typed.is(svm.alpha)) return std::nullopt;
  const Rationals& alpha = typed.values;
  const std::optional<Rational> penalty = problem.penalty();
  for (std::size_t i = 0; i < problem.size(); ++i) {
    const std::size_t number = problem.number(i);
    if (alpha[i].sign() < 0)
      return Fault{"negative-alpha", {"The α of point {} is negative, and none may be.", number}, i};
    if (penalty && alpha[i] > *penalty) return Fault{"alpha-above-c", {"The α of point {} is above C.", number}, i};
  }
  const Rational balance = problem.balance(alpha);
  const auto [least, most] = BiasRange::of(problem, alpha);
  if (balance.sign() == 0 && *least <= *most) return std::nullopt;
  if (typed.rounds(svm.alpha)) return rounded_fault;
  if (balance.sign() != 0)
    return Fault{"unbalanced", {"Your α has Σαy = {}, and that has to be 0.", readable(balance)}};
  // b comes from the first support vector on the margin, as it does on paper.
  const auto free =
      std::ranges::find_if(alpha, [&](const Rational& each) { return each.sign() > 0 && each != penalty; });
  const auto j = static_cast<std::size_t>(free - alpha.begin());
  return fault_of_margins(
      problem, {.alpha = alpha, .b = free == alpha.end() ? *least : problem.y(j) - problem.dual_sum(alpha, j)});
}

std::optional<Fault> fault_of_margin(const Typed& margin, const ExactSvm& svm) {
  if (!svm.has_boundary()) return Fault{"wrong-margin", "The optimum has no boundary, and so no margin."};
  const Rational square = 1 / svm.square_norm;
  if (margin.is_root_of(square)) return std::nullopt;
  if (margin.is_root_of(4 * square))
    return Fault{"band-width", "That is the width of the whole band, 2/‖w‖. The margin here is 1/‖w‖."};
  if (margin.is(square)) return Fault{"not-rooted", "That is 1/‖w‖². The margin is its square root."};
  if (margin.rounds(svm.margin().rounded())) return rounded_fault;
  return Fault{"wrong-margin", "That is not the margin, which is 1/‖w‖ at the optimum."};
}

}  // namespace

Result<void> check_svm(const Problem& problem, const Answer& answer, Verdict& verdict) {
  const auto model = TypedModel::of(problem, answer);
  if (!model) return std::unexpected(model.error());
  const Result<ExactSvm> svm = ExactSvm::of(problem);
  if (!svm) return std::unexpected(svm.error());
  const bool has_plane = (model->w || model->alpha) && model->b;
  if (has_plane) verdict.plane = plane_of(problem, model->weights(problem));
  if (svm->witness) {
    Fault& fault =
        verdict.faults.emplace_back("not-separable", "No answer can be right: these points have no hard margin.");
    if (has_plane) fault.point = model->weights(problem).closest(problem);
    return {};
  }
  const auto add = [&](const std::optional<Fault>& fault) {
    if (fault && !std::ranges::contains(verdict.faults, std::string_view(fault->code), &Fault::code))
      verdict.faults.push_back(*fault);
  };
  add(fault_of_plane(problem, *model, *svm));
  if (model->alpha) add(fault_of_alpha(problem, *model->alpha, *svm));
  if (answer.margin.empty()) return {};
  return Typed::of(answer.margin).transform([&](const Typed& margin) { add(fault_of_margin(margin, *svm)); });
}

}  // namespace novikoff::homework

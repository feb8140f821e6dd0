// Checks R, γ and (R/γ)².
#include "homework/checking/parts.hpp"
#include "homework/exact/margins.hpp"

namespace novikoff::homework {
namespace {

/// The squares of the right lengths, and of those that are taken for them.
struct Squares {
  Rational radius, gamma;
  Rational plain_radius;  ///< of x, and not of x̂
  Rational svm_margin;
};

std::optional<Fault> fault_of_radius(const Typed& typed, const Squares& squares) {
  if (typed.is_root_of(squares.radius)) return std::nullopt;
  if (typed.is_root_of(squares.plain_radius))
    return Fault{"radius-without-bias", "That R is the length of x. The theorem measures x̂ = (x, 1)."};
  if (typed.is(squares.radius)) return Fault{"not-rooted", "That is R². R is its square root."};
  if (typed.rounds(std::sqrt(squares.radius.rounded()))) return rounded_fault;
  return Fault{"wrong-radius", "That is not R, which is the greatest length of any x̂."};
}

std::optional<Fault> fault_of_gamma(const Typed& typed, const Squares& squares) {
  if (typed.is_root_of(squares.gamma)) return std::nullopt;
  if (typed.is_root_of(squares.svm_margin)) {
    return Fault{
        "svm-margin-as-gamma",
        "That is the SVM's margin, and not γ. The SVM scales w alone to length 1, and γ scales w and b together."};
  }
  if (typed.is(squares.gamma)) return Fault{"not-rooted", "That is γ². γ is its square root."};
  if (typed.rounds(std::sqrt(squares.gamma.rounded()))) return rounded_fault;
  return Fault{"wrong-gamma", typed.sign > 0 && typed.square > squares.gamma
                                  ? "That γ is too large: no unit vector gives every point so much."
                                  : "That γ is too small: a better unit vector gives every point more."};
}

std::optional<Fault> fault_of_limit(const Typed& typed, const Squares& squares) {
  const Rational limit = squares.radius / squares.gamma;
  if (typed.is(limit)) return std::nullopt;
  if (typed.is(squares.radius / squares.svm_margin) || typed.is(squares.plain_radius / squares.svm_margin))
    return Fault{"svm-margin-as-gamma", "That bound has the SVM's margin in the place of γ, and does not hold."};
  if (typed.is(squares.plain_radius / squares.gamma))
    return Fault{"radius-without-bias", "That bound takes R from x. The theorem measures x̂ = (x, 1)."};
  if (typed.is_root_of(limit)) return Fault{"not-squared", "That is R/γ. The bound is its square."};
  if (typed.rounds(limit.rounded()) || typed.is(Rational::typed_as(std::floor(limit.rounded())))) return rounded_fault;
  return Fault{"wrong-bound", "That is not (R/γ)²."};
}

Result<Squares> squares_of(const Problem& problem, const ExactBound& bound) {
  Squares radii{.radius = bound.radius_squared, .plain_radius = bound.radius_squared - (bound.bias ? 1 : 0)};
  if (bound.witness) return radii;
  return ExactSvm::beside(problem).transform([&](const ExactSvm& svm) {
    return Squares{radii.radius, bound.gamma_squared, radii.plain_radius, 1 / svm.square_norm};
  });
}

}  // namespace

Result<void> check_bound(const Problem& problem, const Answer& answer, Verdict& verdict) {
  const Result<ExactBound> bound = ExactBound::of(problem, problem.training().bias_in_use());
  if (!bound) return std::unexpected(bound.error());
  if (bound->witness && !(answer.gamma + answer.bound).empty()) {
    verdict.faults.push_back({"not-separable", "These points are not separable, so they have no γ and no bound."});
    return {};
  }
  const Result<Squares> squares = squares_of(problem, *bound);
  if (!squares) return std::unexpected(squares.error());
  using Check = std::optional<Fault> (*)(const Typed&, const Squares&);
  const std::array<std::pair<const std::string&, Check>, 3> parts{
      {{answer.radius, fault_of_radius}, {answer.gamma, fault_of_gamma}, {answer.bound, fault_of_limit}}};
  for (const auto& [text, check] : parts) {
    if (text.empty()) continue;
    const Result<Typed> typed = Typed::of(text);
    if (!typed) return std::unexpected(typed.error());
    if (const auto fault = check(*typed, *squares)) verdict.faults.push_back(*fault);
  }
  return {};
}

}  // namespace novikoff::homework

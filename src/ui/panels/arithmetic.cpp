#include "ui/panels/arithmetic.hpp"

#include <algorithm>
#include <functional>
#include "core/learn/caps.hpp"
#include "core/learn/svm/kkt.hpp"
#include "ui/kit/equation.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/largest.hpp"
#include "ui/names.hpp"
#include "ui/panels/sums.hpp"

namespace novikoff::ui {
namespace {

constexpr std::size_t most_terms = 5;
constexpr std::size_t largest_terms = 3;

/// The terms of a sum that are written out: all of a short one in their order, and the largest of a long one.
Indices largest_first(std::size_t terms, const std::function<double(std::size_t)>& value_of) {
  if (terms <= most_terms) return {std::from_range, std::views::iota(std::size_t{0}, terms)};
  Vector values(terms);
  for (std::size_t k = 0; k < terms; ++k) values[k] = value_of(k);
  return largest_of(values, largest_terms);
}

std::string more_terms(std::size_t terms) {
  return terms > most_terms ? phrase(" + ({} smaller terms)", terms - largest_terms) : "";
}

/// A sum with no terms of 0, and no factors of 1.
class TidySum {
 public:
  /// `times` goes between the coefficient and the variable.
  void add(double coefficient, const std::string& variable = {}, const char* times = "") {
    if (coefficient == 0) return;
    if (coefficient < 0) sum_ += sum_.empty() ? "−" : " − ";
    if (coefficient > 0 && !sum_.empty()) sum_ += " + ";
    if (std::abs(coefficient) != 1 || variable.empty())
      sum_ += variable.empty() ? number(std::abs(coefficient)) : factor(std::abs(coefficient)) + times;
    sum_ += variable;
  }
  [[nodiscard]] std::string text() const { return sum_.empty() ? "0" : sum_; }

 private:
  std::string sum_;
};

/// before → after
std::string change(double before, double after) {
  const int digits = digits_to_tell(before, after);
  return phrase("{} → {}", number(before, digits), number(after, digits));
}

void explain_gain(const Context& ui, double gain) {
  step_line(
      "step.gain", "Dual", phrase("rises by {}", gain),
      has_squared_hinge(ui) ? "Σα − ½ΣΣ ααyyK − Σα²/4C, which SMO maximises" : "Σα − ½ΣΣ ααyyK, which SMO maximises");
}

}  // namespace

std::string score_sum(const Context& ui, const Model& model, Point x, double score) {
  std::vector<Equation::Term> products;
  std::string left_out;
  if (model.dual()) {
    const std::vector<Model::Term> terms = model.terms(x);
    for (const std::size_t s : largest_first(terms.size(), [&](std::size_t k) { return terms[k].value; })) {
      products.push_back({terms[s].alpha * ui.train().label(terms[s].point), terms[s].kernel});
    }
    left_out = more_terms(terms.size());
  } else {
    const Vector w = model.plane()->w;
    for (const std::size_t j : largest_first(w.size(), [&](std::size_t k) { return w[k] * x[k]; }))
      products.push_back({w[j], x[j]});
    left_out = more_terms(w.size());
  }
  Equation whole{products, score};
  whole.terms.push_back({model.bias()});
  const auto [digits, equals] = left_out.empty() ? Precision::of({whole}, usual_digits) : Precision{usual_digits};

  std::string sum = products.empty() ? "0" : "";
  for (const Equation::Term& term : products) append_term(sum, term.a, digits, "×" + operand(term.b, digits));
  sum += left_out;
  if (ui.training().bias_in_use()) append_term(sum, model.bias(), digits, "");
  return phrase("{} {} {}", sum, equals, number(score));
}

std::string model_text(const Model& model) {
  if (const Vote* vote = model.vote()) {
    const std::size_t voters = vote->size + (vote->count(0) > 0 ? 1 : 0);
    return phrase("{}, {}", counted(voters, "{} set of weights", "{} sets of weights"),
                  counted(vote->visits, "{} vote", "{} votes"));
  }
  const auto plane = model.plane();
  return plane ? phrase("w = {},  b = {}", tuple(plane->w), plane->b) : phrase("b = {}", model.bias());
}

std::string linear_expression(const Context& ui, const Plane& plane) {
  TidySum sum;
  for (std::size_t j = 0; j < plane.w.size(); ++j)
    sum.add(plane.w[j], ui.feature_map().empty() ? feature_symbol(j) : indexed("φ", j));
  sum.add(plane.b);
  return sum.text();
}

std::string monomial_text(const Context& ui, const Monomial& monomial) {
  std::string product;
  for (std::size_t j = 0; j < monomial.powers.size(); ++j) {
    const auto power = static_cast<int>(monomial.powers[j]);
    if (power == 0) continue;
    product.append(product.empty() ? "" : "·")
        .append(ui.feature_map().empty() ? "x" + std::to_string(j + 1) : indexed("φ", j));
    if (power > 1) product += power_of_ten(power).substr(2);
  }
  return product;
}

std::string boundary_equation(const Context& ui, const Model& model) {
  constexpr std::size_t most_written = 28;
  if (model.vote() != nullptr) return {};
  const std::span<const Formula> formulas = ui.feature_map().formulas();
  TidySum sum;
  if (const auto plane = model.plane();
      plane && !ui.feature_map().scaling() && !formulas.empty() && formulas.size() <= most_terms) {
    for (std::size_t j = 0; j < formulas.size(); ++j) {
      const std::string name = dimension_name(ui.scene(), j, 200);
      sum.add(plane->w[j], formulas[j].operations.size() > 1 ? "(" + name + ")" : name, "·");
    }
    sum.add(plane->b);
  } else if (const std::vector<Monomial> terms = expanded(model, most_written); !terms.empty()) {
    for (const Monomial& term : terms) sum.add(term.coefficient, monomial_text(ui, term), "·");
  } else {
    return {};
  }
  return sum.text() + " = 0";
}

bool has_squared_hinge(const Context& ui) {
  return ui.training().has_soft_margin() && ui.training().smo.loss == Loss::squared_hinge;
}

const char* primal_formula(const Context& ui) {
  if (ui.training().smo.weighting != Weighting::equal)
    return has_squared_hinge(ui) ? "½‖w‖² + ΣCᵢξᵢ²" : "½‖w‖² + ΣCᵢξᵢ";
  return has_squared_hinge(ui) ? "½‖w‖² + CΣξ²" : "½‖w‖² + CΣξ";
}

double band_margin(const Run& run) {
  const std::optional<Plane> plane = run.model().plane();
  return 1 / (plane ? norm(plane->w) : std::sqrt(run.metrics().kkt->square_norm));
}

bool alpha_overflows(const Run& run) { return run.metrics().kkt && !std::isfinite(run.metrics().kkt->dual); }

void note_alpha_overflow() {
  note("The margin is so narrow that α is beyond the range of doubles. Rescale the data to see it.");
}

std::string weight_sum(const Context& ui, const Model& model) {
  const Vector w = model.plane()->w;
  const Indices& support = model.support();
  if (w.size() > longest_tuple) return phrase("= Σαyx = {}", tuple(w));  // terms cut short would show nothing
  const std::string left_out = more_terms(support.size());
  const auto weight = [&](std::size_t i) { return model.alpha(i) * ui.train().label(i); };
  std::vector<Equation> coordinates(left_out.empty() ? std::min(w.size(), longest_tuple) : 0);
  for (std::size_t j = 0; j < coordinates.size(); ++j) {
    coordinates[j].result = w[j];
    for (const std::size_t i : model.support()) coordinates[j].terms.push_back({weight(i), ui.train().point(i)[j]});
  }
  const auto [digits, equals] = Precision::of(coordinates, usual_digits);

  std::string sum = model.support().empty() ? "0" : "";
  for (const std::size_t s : largest_first(
           support.size(), [&](std::size_t k) { return weight(support[k]) * norm(ui.train().point(support[k])); })) {
    append_term(sum, weight(support[s]), digits, "×" + tuple(ui.train().point(support[s]), digits));
  }
  return phrase("= {} {} {}", sum + left_out, equals, tuple(w));
}

std::string bias_sum(const Context& ui, const Model& model, std::size_t j) {
  const BiasFromPoint found = BiasFromPoint::of(ui.train(), model, j);
  const double y = ui.train().label(j);
  const auto [digits, equals] = Precision::of({{{{y}, {-found.sum}}, found.b}}, usual_digits);
  return phrase(model.plane() ? "= {} − Σαy x·{} = {} − {} {} {}" : "= {} − ΣαyK(x, {}) = {} − {} {} {}",
                ui.named("y", j), ui.named("x", j), y, operand(found.sum, digits), equals, found.b);
}

void explain_pair(const Context& ui, const Snapshot& now, const PairStep& pair) {
  const auto [first, second] = pair.points;
  note(phrase(
           ui.train().size() > few_points
               ? "Of a shortlist of the points whose yα can rise, {} has the lowest E. Its partner is {}."
               : "Of the points whose yα can rise, {} has the lowest E. As its partner, {} promises the dual the most.",
           ui.named("x", first), ui.named("x", second)),
       "step.why");
  const double y = ui.train().label(second);
  const auto [digits, equals] = Precision::of(
      {{{{pair.before[1]}, {pair.errors[0], y, pair.curvature}, {pair.errors[1], -y, pair.curvature}}, pair.unclipped}},
      usual_digits);
  const int error_digits = digits_to_tell(pair.errors[0], pair.errors[1], digits);
  step_line("step.errors", "Errors",
            phrase("{} = {},  {} = {}", ui.named("E", first), number(pair.errors[0], error_digits),
                   ui.named("E", second), number(pair.errors[1], error_digits)),
            has_squared_hinge(ui) ? "E = f(x) − y + yα/2C, before this step" : "E = f(x) − y, before this step");
  step_line("step.unclipped", "Best",
            phrase("{} = {} + {}×({} − {})/{} {} {}", ui.named("α", second), number(pair.before[1], digits), operand(y),
                   number(pair.errors[0], digits), operand(pair.errors[1], digits), factor(pair.curvature, digits),
                   equals, pair.unclipped),
            has_squared_hinge(ui)
                ? "The unclipped best for the pair (i, j): αⱼ + yⱼ(Eᵢ − Eⱼ)/(Kᵢᵢ + Kⱼⱼ − 2Kᵢⱼ + 1/2Cᵢ + 1/2Cⱼ)"
                : "The unclipped best for the pair (i, j): αⱼ + yⱼ(Eᵢ − Eⱼ)/(Kᵢᵢ + Kⱼⱼ − 2Kᵢⱼ)");
  step_line("step.clipped", "Clipped",
            phrase("to [{}, {}]: {} = {}", pair.low, pair.high, ui.named("α", second), pair.after[1]),
            has_squared_hinge(ui) ? "[L, H] keeps both multipliers at 0 or above."
                                  : "[L, H] keeps both multipliers between 0 and C.");
  step_line("step.partner", "Then",
            phrase("{} = {},  b = {}", ui.named("α", first), change(pair.before[0], pair.after[0]), now.working.bias()),
            "The other multiplier moves so that Σαy stays 0.");
  explain_gain(ui, pair.gain);
}

void explain_single(const Context& ui, const SingleStep& step) {
  const std::string alpha = ui.named("α", step.point);
  note(phrase("Without a bias, each multiplier can move alone. This step moves that of {}.", ui.named("x", step.point)),
       "step.why");
  const auto [digits, equals] =
      Precision::of({{{{step.before}, {step.gradient, 1, step.curvature}}, step.unclipped}}, usual_digits);
  step_line("step.unclipped", "Best",
            phrase("{} = {} + {}/{} {} {}", alpha, number(step.before, digits), operand(step.gradient, digits),
                   factor(step.curvature, digits), equals, step.unclipped),
            has_squared_hinge(ui) ? "α + (1 − y·f(x) − α/2C)/(K(x, x) + 1/2C)" : "α + (1 − y·f(x))/K(x, x)");
  step_line("step.clipped", "Clipped", phrase("to [{}, {}]: {} = {}", 0.0, step.high, alpha, step.after));
  explain_gain(ui, step.gain);
}

void explain_solution(const Context& ui, const DirectSolution& solution) {
  const KktReport& kkt = *ui.run()->metrics().kkt;
  if (solution.iterations > 0) {
    note(phrase(
             "An interior-point method took {} iterations. It was then finished on the points that lie on the margin.",
             solution.iterations),
         "step.why");
  }
  const int digits = std::min(10, digits_to_tell(kkt.primal, kkt.dual));
  step_line("step.primal", "Primal", number(kkt.primal, digits),
            ui.training().has_soft_margin() ? primal_formula(ui) : "½‖w‖²");
  step_line("step.dual", "Dual", number(kkt.dual, digits), "The optimum lies between the dual and the primal.");
  step_line("step.slack", "Σξ", number(kkt.slack), "The slack, max(0, 1 − y·f)");
}

void explain_admission(const Context& ui, const Snapshot& now, const Admission& admission) {
  const std::string name = ui.named("x", admission.point);
  if (now.progress.steps == 1) {
    note(ui.training().bias_in_use() ? "The search begins with the widest band between the first point of each class."
                                     : "The search begins with the widest band through the origin for the first point.",
         "step.why");
    step_line("step.margin", "Margin", number(admission.margin_after), "1/‖w‖");
  } else {
    note(phrase("{} had the least y·f(x): {} < 1. It joins the support vectors, and they are solved again.", name,
                admission.slack < 1e-4 ? phrase("1 − {}", admission.slack) : number(admission.functional_margin)),
         "step.why");
    step_line("step.margin", "Margin", change(admission.margin_before, admission.margin_after), "1/‖w‖");
  }
}

}  // namespace novikoff::ui

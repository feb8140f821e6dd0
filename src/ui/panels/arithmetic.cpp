#include "ui/panels/arithmetic.hpp"

#include "core/learn/svm/kkt.hpp"
#include "ui/kit/equation.hpp"
#include "ui/kit/widgets.hpp"

namespace novikoff::ui {
namespace {

constexpr std::size_t most_terms = 5;
/// Of a step's results, and of those elsewhere. The numbers that lead to them get as many more as they need.
constexpr int step_digits = 6;
constexpr int usual_digits = 4;

std::string value(double x) { return number(x, step_digits); }

/// Adds "+ 2×…" or "− 2×…" to a sum.
void append_term(std::string& sum, double coefficient, int digits, const std::string& rest) {
  if (sum.empty()) {
    sum = number(coefficient, digits) + rest;
  } else {
    sum += (coefficient < 0 ? " − " : " + ") + number(std::abs(coefficient), digits) + rest;
  }
}

/// The support vectors whose terms are written out: a long sum is cut short.
std::span<const std::size_t> shown_support(const Model& model) {
  const Indices& support = model.support();
  return std::span(support).first(support.size() <= most_terms ? support.size() : 3);
}

std::string more_terms(const Model& model) {
  const std::size_t more = model.support().size() - shown_support(model).size();
  return more > 0 ? phrase(" + ({} more terms)", more) : "";
}

void line(std::string_view name, Text label, const std::string& words, Text help = {}) {
  fact(name, label, words, help, 62);
}

/// before → after
std::string change(double before, double after, int least_digits) {
  const int digits = digits_to_tell(before, after, least_digits);
  return phrase("{} → {}", number(before, digits), number(after, digits));
}

/// before + η×c = after, or before + η = after with no factor c.
std::string increment(double before, double rate, std::optional<double> factor, double after) {
  const auto [digits, equals] = Precision::of({{{{before}, {rate, factor.value_or(1)}}, after}}, step_digits);
  return phrase("{} + {} {} {}", number(before, digits),
                number(rate, digits) + (factor ? "×" + operand(*factor, digits) : ""), equals, value(after));
}

std::string weight_update(const Vector& before, double rate, double factor, Point x, const Vector& after) {
  std::vector<Equation> coordinates;
  for (std::size_t j = 0; j < std::min(x.size(), longest_tuple); ++j) {
    coordinates.push_back({{{before[j]}, {.a = rate, .b = x[j], .d = factor}}, after[j]});
  }
  const auto [digits, equals] = Precision::of(coordinates, step_digits);
  return phrase("{} + {}×{}×{} {} {}", tuple(before, digits), number(rate, digits), operand(factor, digits),
                tuple(x, digits), equals, tuple(after, step_digits));
}

void explain_update(const Context& ui, const Snapshot& now, const Visit& visit) {
  const RuleText& rule = *ui.learner().rule;
  const std::size_t i = visit.point;
  const double factor = rule.factor(visit.score, ui.train().label(i));
  const double rate = ui.training().perceptron.rate;
  if (rule.factor_formula) line("step.factor", rule.factor_formula, value(factor));
  if (now.working.dual()) {
    line("step.alpha", ui.named("α", i) + " ←", increment(now.before.alpha(i), rate, {}, now.working.alpha(i)),
         "α ← α + η: the mistaken point counts for η more");
  } else {
    line("step.w", "w ←",
         weight_update(now.before.plane()->w, rate, factor, ui.train().point(i), now.working.plane()->w), rule.weights);
  }
  if (!ui.training().perceptron.bias) return;
  line("step.b", "b ←", increment(now.before.bias(), rate, factor, now.working.bias()), rule.bias);
}

}  // namespace

std::string score_sum(const Context& ui, const Model& model, Point x, double score) {
  std::vector<Equation::Term> products;
  std::string left_out;
  if (model.dual()) {
    for (const std::size_t i : shown_support(model)) {
      products.push_back({model.alpha(i) * ui.train().label(i), model.kernel()(ui.train().point(i), x)});
    }
    left_out = more_terms(model);
  } else {
    const Vector w = model.plane()->w;
    for (std::size_t j = 0; j < std::min(w.size(), most_terms); ++j) products.push_back({w[j], x[j]});
    if (w.size() > most_terms) left_out = " + …";
  }
  Equation whole{products, score};
  whole.terms.push_back({model.bias()});
  const auto [digits, equals] = left_out.empty() ? Precision::of({whole}, step_digits) : Precision{step_digits};

  std::string sum = products.empty() ? "0" : "";
  for (const Equation::Term& term : products) append_term(sum, term.a, digits, "×" + operand(term.b, digits));
  sum += left_out;
  if (ui.training().bias_in_use()) append_term(sum, model.bias(), digits, "");
  return phrase("{} {} {}", sum, equals, value(score));
}

bool alpha_overflows(const Run& run) { return run.metrics().kkt && !std::isfinite(run.metrics().kkt->dual); }

void note_alpha_overflow() {
  note("The margin is so narrow that α is beyond the range of doubles. Rescale the data to see it.");
}

std::string weight_sum(const Context& ui, const Model& model) {
  const Vector w = model.plane()->w;
  const std::string left_out = more_terms(model);
  const auto weight = [&](std::size_t i) { return model.alpha(i) * ui.train().label(i); };
  std::vector<Equation> coordinates(left_out.empty() ? std::min(w.size(), longest_tuple) : 0);
  for (std::size_t j = 0; j < coordinates.size(); ++j) {
    coordinates[j].result = w[j];
    for (const std::size_t i : model.support()) coordinates[j].terms.push_back({weight(i), ui.train().point(i)[j]});
  }
  const auto [digits, equals] = Precision::of(coordinates, usual_digits);

  std::string sum = model.support().empty() ? "0" : "";
  for (const std::size_t i : shown_support(model)) {
    append_term(sum, weight(i), digits, "×" + tuple(ui.train().point(i), digits));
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

void explain_visit(const Context& ui, const Snapshot& now, const Visit& visit, bool updated) {
  const Point x = ui.train().point(visit.point);
  const int y = ui.train().label(visit.point);
  const Model& model = updated ? now.before : now.working;
  line("step.point", ui.named("x", visit.point), phrase("{} with y = {}", tuple(x, step_digits), label_text(y)));
  line("step.score", "f(x)", score_sum(ui, model, x, visit.score),
       model.dual() ? "f(xᵢ) = Σ αⱼyⱼGⱼᵢ + b, with G the Gram matrix"
                    : "The score, f(x) = w·x + b. Its sign is the prediction.");
  const char* right = updated ? "{} > 0, so no mistake" : "{} > 0, so nothing changes";
  line("step.verdict", "y·f(x)", phrase(visit.mistake ? "{} ≤ 0, a mistake" : right, value(y * visit.score)),
       ui.learner().rule->when);
  if (updated) explain_update(ui, now, visit);
}

void explain_pair(const Context& ui, const Snapshot& now, const PairStep& pair) {
  const auto [first, second] = pair.points;
  note(phrase("Of the points whose yα can rise, {} has the lowest E. As its partner, {} promises the dual the most.",
              ui.named("x", first), ui.named("x", second)),
       "step.why");
  const double y = ui.train().label(second);
  const auto [digits, equals] = Precision::of(
      {{{{pair.before[1]}, {pair.errors[0], y, pair.curvature}, {pair.errors[1], -y, pair.curvature}}, pair.unclipped}},
      usual_digits);
  const int error_digits = digits_to_tell(pair.errors[0], pair.errors[1], digits);
  line("step.errors", "Errors",
       phrase("{} = {},  {} = {}", ui.named("E", first), number(pair.errors[0], error_digits), ui.named("E", second),
              number(pair.errors[1], error_digits)),
       "E = f(x) − y, before this step");
  line("step.unclipped", "Best",
       phrase("{} = {} + {}×({} − {})/{} {} {}", ui.named("α", second), number(pair.before[1], digits), operand(y),
              number(pair.errors[0], digits), operand(pair.errors[1], digits), number(pair.curvature, digits), equals,
              pair.unclipped),
       "The unclipped best for the pair (i, j): αⱼ + yⱼ(Eᵢ − Eⱼ)/(Kᵢᵢ + Kⱼⱼ − 2Kᵢⱼ)");
  line("step.clipped", "Clipped",
       phrase("to [{}, {}]: {} = {}", pair.low, pair.high, ui.named("α", second), pair.after[1]),
       "[L, H] keeps both multipliers between 0 and C.");
  line("step.partner", "Then",
       phrase("{} = {},  b = {}", ui.named("α", first), change(pair.before[0], pair.after[0], usual_digits),
              now.working.bias()),
       "The other multiplier moves so that Σαy stays 0.");
  line("step.gain", "Dual", phrase("rises by {}", pair.gain), "Σα − ½ΣΣ ααyyK, which SMO maximises");
}

void explain_admission(const Context& ui, const Snapshot& now, const Admission& admission) {
  const std::string name = ui.named("x", admission.point);
  if (now.progress.steps == 1) {
    note("The search begins with the widest band between the first point of each class.", "step.why");
    line("step.margin", "Margin", value(admission.margin_after), "1/‖w‖");
  } else {
    note(phrase("{} had the least y·f(x): {} < 1. It joins the support vectors, and they are solved again.", name,
                admission.slack < 1e-4 ? phrase("1 − {}", admission.slack) : number(admission.functional_margin)),
         "step.why");
    line("step.margin", "Margin", change(admission.margin_before, admission.margin_after, step_digits), "1/‖w‖");
  }
}

}  // namespace novikoff::ui

#include "ui/panels/arithmetic.hpp"

#include "ui/kit/widgets.hpp"

namespace novikoff::ui {
namespace {

constexpr std::size_t most_terms = 5;
/// More than elsewhere, so that a reader who redoes a sum gets the same result.
constexpr int digits = 6;

std::string value(double x) { return number(x, digits); }
std::string factor(double x) { return operand(x, digits); }

/// Adds "+ 2×…" or "− 2×…" to a sum.
void append_term(std::string& sum, double coefficient, const std::string& rest) {
  if (sum.empty()) {
    sum = value(coefficient) + rest;
  } else {
    sum += (coefficient < 0 ? " − " : " + ") + value(std::abs(coefficient)) + rest;
  }
}

/// Σ αy·(something of each support vector), cut short when it is long.
std::string sum_over_support(const Context& ui, const Model& model, const auto& factor_of) {
  std::string sum;
  const std::size_t shown = model.support().size() <= most_terms ? model.support().size() : 3;
  for (std::size_t s = 0; s < shown; ++s) {
    const std::size_t i = model.support()[s];
    append_term(sum, model.alpha(i) * ui.train().label(i), "×" + factor_of(ui.train().point(i)));
  }
  if (model.support().size() > shown) sum += phrase(" + ({} more terms)", model.support().size() - shown);
  return sum.empty() ? "0" : sum;
}

void line(std::string_view name, std::string_view label, const std::string& words, std::string_view help = {}) {
  fact(name, label, words, help, 62);
}

void explain_correction(const Context& ui, const Snapshot& now, std::size_t i) {
  const int y = ui.train().label(i);
  const std::string rate = value(ui.training().perceptron.rate);
  if (now.working.dual()) {
    line("step.alpha", ui.named("α", i) + " ←",
         phrase("{} + {} = {}", value(now.before.alpha(i)), rate, value(now.working.alpha(i))),
         "α ← α + η: the mistaken point counts for η more");
  } else {
    line("step.w", "w ←",
         phrase("{} + {}×{}×{} = {}", tuple(now.before.plane()->w, digits), rate, factor(y),
                tuple(ui.train().point(i), digits), tuple(now.working.plane()->w, digits)),
         "w ← w + ηyx: it turns the boundary towards getting x right");
  }
  if (!ui.training().perceptron.bias) return;
  line("step.b", "b ←", phrase("{} + {}×{} = {}", value(now.before.bias()), rate, factor(y), value(now.working.bias())),
       "b ← b + ηy: it shifts the boundary the same way");
}

}  // namespace

std::string score_sum(const Context& ui, const Model& model, Point x, double score) {
  std::string sum;
  if (model.dual()) {
    sum = sum_over_support(ui, model, [&](Point support) { return factor(model.kernel()(support, x)); });
  } else {
    const Vector w = model.plane()->w;
    for (std::size_t j = 0; j < std::min(w.size(), most_terms); ++j) append_term(sum, w[j], "×" + factor(x[j]));
    if (w.size() > most_terms) sum += " + …";
  }
  if (ui.training().bias_in_use()) append_term(sum, model.bias(), "");
  return sum + " = " + value(score);
}

bool alpha_overflows(const Run& run) { return run.reading().kkt && !std::isfinite(run.reading().kkt->dual); }

void note_alpha_overflow() {
  note("The margin is so narrow that α is beyond the range of doubles. Rescale the data to see it.");
}

std::string weight_sum(const Context& ui, const Model& model) {
  return sum_over_support(ui, model, [](Point support) { return tuple(support); });
}

void explain_visit(const Context& ui, const Snapshot& now, const Visit& visit) {
  const Point x = ui.train().point(visit.point);
  const int y = ui.train().label(visit.point);
  const Model& model = visit.mistake ? now.before : now.working;
  line("step.point", ui.named("x", visit.point), phrase("{} with y = {}", tuple(x, digits), label_text(y)));
  line("step.score", "f(x)", score_sum(ui, model, x, visit.score),
       model.dual() ? "f(xᵢ) = Σ αⱼyⱼGⱼᵢ + b, with G the Gram matrix"
                    : "The score, f(x) = w·x + b. Its sign is the prediction.");
  line("step.verdict", "y·f(x)",
       phrase(visit.mistake ? "{} ≤ 0, a mistake" : "{} > 0, so nothing changes", value(y * visit.score)),
       "A score of exactly 0 counts as a mistake, or a zero start would never move.");
  if (visit.mistake) explain_correction(ui, now, visit.point);
}

void explain_pair(const Context& ui, const Snapshot& now, const PairStep& pair) {
  const auto [first, second] = pair.points;
  note(phrase("Of the points whose yα can rise, {} has the lowest E. As its partner, {} promises the dual the most.",
              ui.named("x", first), ui.named("x", second)),
       "step.why");
  line("step.errors", "Errors",
       phrase("{} = {},  {} = {}", ui.named("E", first), pair.errors[0], ui.named("E", second), pair.errors[1]),
       "E = f(x) − y, before this step");
  line(
      "step.unclipped", "Best",
      phrase("{} = {} + {}×({} − {})/{} = {}", ui.named("α", second), pair.before[1], operand(ui.train().label(second)),
             pair.errors[0], operand(pair.errors[1]), pair.curvature, pair.unclipped),
      "The unclipped best for the pair (i, j): αⱼ + yⱼ(Eᵢ − Eⱼ)/(Kᵢᵢ + Kⱼⱼ − 2Kᵢⱼ)");
  line("step.clipped", "Clipped",
       phrase("to [{}, {}]: {} = {}", pair.low, pair.high, ui.named("α", second), pair.after[1]),
       "[L, H] keeps both multipliers between 0 and C.");
  line("step.partner", "Then",
       phrase("{} = {} → {},  b = {}", ui.named("α", first), pair.before[0], pair.after[0], now.working.bias()),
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
                admission.functional_margin),
         "step.why");
    line("step.margin", "Margin", phrase("{} → {}", value(admission.margin_before), value(admission.margin_after)),
         "1/‖w‖");
  }
}

}  // namespace novikoff::ui

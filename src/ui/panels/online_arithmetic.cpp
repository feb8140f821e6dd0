#include "ui/panels/online_arithmetic.hpp"

#include <algorithm>

#include "core/model/losses.hpp"
#include "ui/kit/equation.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/arithmetic.hpp"
#include "ui/panels/class_arithmetic.hpp"
#include "ui/panels/sums.hpp"

namespace novikoff::ui {
namespace {

/// The test of y·f(x) that decides whether there is an update.
std::string verdict_on(const Context& ui, double margin, bool updated) {
  const Algorithm algorithm = ui.training().algorithm;
  if (margin <= 0) return phrase("{} ≤ 0, a mistake", margin);
  if (algorithm == Algorithm::margin_perceptron) {
    const double threshold = ui.training().perceptron.threshold;
    const int digits = digits_to_tell(margin, threshold);
    return phrase(updated ? "{} ≤ θ = {}: right, but too close" : "{} > θ = {}, so nothing changes",
                  number(margin, digits), number(threshold, digits));
  }
  if (algorithm != Algorithm::passive_aggressive && algorithm != Algorithm::pegasos)
    return phrase(updated ? "{} > 0, so no mistake" : "{} > 0, so nothing changes", margin);
  const char* beyond = updated ? "{} ≥ 1, so w only shrinks" : "{} ≥ 1, so nothing changes";
  return phrase(margin < 1 ? "{} < 1: right, but too close" : beyond, apart_from(1, margin));
}

/// w ← from + size×factor×x, and the same for b.
void explain_addition(const Context& ui, const Snapshot& now, const Visit& visit, const Vector& from, double size,
                      double factor) {
  const RuleText& rule = *ui.learner().rule;
  const std::size_t i = visit.point;
  if (now.working.dual()) {
    step_line("step.alpha", ui.named("α", i) + " ←", increment(now.before.alpha(i), size, {}, now.working.alpha(i)),
              "α ← α + η: the mistaken point counts for η more");
  } else {
    step_line("step.w", "w ←", weight_update(from, size, factor, ui.train().point(i), now.working.plane()->w),
              rule.weights);
  }
  if (!ui.training().perceptron.bias) return;
  step_line("step.b", "b ←", increment(now.before.bias(), size, factor, now.working.bias()), rule.bias);
}

/// 3² + 3² + 1 = 19, or the result alone if there are many terms.
std::string sum_of_squares(Point x, bool bias, double result) {
  if (x.size() > longest_tuple) return number(result);
  Equation squares{{{bias ? 1.0 : 0.0}}, result};
  for (const double value : x) squares.terms.push_back({value, value});
  const auto [digits, equals] = Precision::of({squares}, usual_digits);
  std::string sum;
  for (const double value : x) {
    const std::string base = number(value, digits);
    const bool bare = base.find_first_not_of("0123456789.,") == std::string::npos;
    sum += (sum.empty() ? "" : " + ") + phrase(bare ? "{}²" : "({})²", base);
  }
  return phrase("{} {} {}", bias ? sum + " + 1" : sum, equals, result);
}

/// τ = min(C, ℓ/‖x̂‖²)
std::string step_size_text(double loss, double squared_length, double limit) {
  if (squared_length == 0) return phrase("0, since no step can mend a point at the origin");
  const double wanted = loss / squared_length;
  const auto [digits, equals] = Precision::of({{{{loss, 1, squared_length}}, wanted}}, usual_digits);
  std::string ratio = phrase("{}/{} {} {}", number(loss, digits), factor(squared_length, digits), equals, wanted);
  if (limit == hard_margin) return ratio;
  return phrase(wanted > limit ? "{}, so C limits it to {}" : "{}, within C = {}", ratio, limit);
}

[[gnu::noinline]] void explain_passive_aggressive(const Context& ui, const Snapshot& now, const Visit& visit) {
  const Point x = ui.train().point(visit.point);
  const int y = ui.train().label(visit.point);
  const bool bias = ui.training().bias_in_use();
  const double margin = y * visit.score;
  const double loss = hinge_loss(margin);
  const double squared_length = dot(x, x) + (bias ? 1 : 0);
  const auto [digits, equals] = Precision::of({{{{1}, {-margin}}, loss}}, usual_digits);
  step_line("step.loss", "ℓ", phrase("1 − {} {} {}", operand(margin, digits), equals, loss),
            "The hinge loss, ℓ = 1 − y·f(x). A mistake has ℓ ≥ 1.");
  step_line("step.length", "‖x̂‖²", sum_of_squares(x, bias, squared_length),
            "A step of τ raises this point's y·f(x) by τ‖x̂‖².");
  step_line("step.tau", "τ", step_size_text(loss, squared_length, ui.training().smo.penalty),
            "The step size, τ = min(C, ℓ/‖x̂‖²)");
  explain_addition(ui, now, visit, now.before.plane()->w, std::abs(now.factor), y);
}

[[gnu::noinline]] void explain_pegasos(const Context& ui, const Snapshot& now, const Visit& visit) {
  const double penalty = ui.training().smo.penalty;
  const auto points = static_cast<double>(ui.train().size());
  const auto t = static_cast<double>(now.progress.steps);
  const double lambda = 1 / (penalty * points);
  const double size = penalty * points / t;
  const int digits =
      Precision::of({{{{penalty, points, t}}, size}, {{{1 / points, 1, penalty}}, lambda}}, usual_digits).digits;
  step_line("step.lambda", "λ", phrase("1/({}×{}) = {}", number(penalty, digits), points, lambda),
            "λ = 1/(CN), where N is the number of training points");
  step_line("step.size", "1/(λt)", phrase("{}×{}/{} = {}, at t = {}", number(penalty, digits), points, t, size, t),
            "The step size, 1/(λt) = CN/t");

  const Vector before = now.before.plane()->w;
  const Vector shrunk = Plane{before}.scaled(1 - 1 / t).w;
  std::vector<Equation> coordinates;
  for (std::size_t j = 0; j < std::min(before.size(), longest_tuple); ++j)
    coordinates.push_back({{{before[j]}, {before[j], -1, t}}, shrunk[j]});
  const Precision precision = Precision::of(coordinates, usual_digits);
  step_line("step.shrink", "Shrink",
            phrase("(1 − 1/{})×{} {} {}", t, tuple(before, precision.digits), precision.equals, tuple(shrunk)),
            "w ← (1 − 1/t)w at every visit, which lowers ½‖w‖². b does not shrink.");
  if (now.factor != 0) explain_addition(ui, now, visit, shrunk, size, ui.train().label(visit.point));
}

/// The count of the weights that an update has just ended, and of those that are current.
[[gnu::noinline]] void explain_count(const Vote& vote, bool updated) {
  const auto count_of = [&](std::size_t k) {
    return phrase("{} = {}", k == 0 ? std::string("c₀") : indexed("c", k - 1), vote.count(k));
  };
  step_line("step.count", "Count",
            updated ? phrase("{} for the old weights, {} for the new", count_of(vote.size - 1), count_of(vote.size))
                    : phrase("{}: these weights have lasted another visit", count_of(vote.size)),
            "The weights of step k get cₖ votes: one for each visit after which they were the current ones.");
}

void explain_update(const Context& ui, const Snapshot& now, const Visit& visit) {
  if (ui.training().algorithm == Algorithm::passive_aggressive) {
    explain_passive_aggressive(ui, now, visit);
  } else if (ui.training().algorithm == Algorithm::pegasos) {
    explain_pegasos(ui, now, visit);
  } else {
    if (const char* formula = ui.learner().rule->factor_formula) step_line("step.factor", formula, number(now.factor));
    explain_addition(ui, now, visit, now.before.plane().value_or(Plane{}).w, ui.training().rate_in_use(), now.factor);
  }
}

}  // namespace

void explain_visit(const Context& ui, const Snapshot& now, const Visit& visit, bool updated) {
  if (ui.learner().all_classes()) {
    explain_class_visit(ui, now, visit, updated);
    return;
  }
  const Point x = ui.train().point(visit.point);
  const int y = ui.train().label(visit.point);
  const Model& model = updated ? now.before : now.working;
  step_line("step.point", phrase(ui.feature_map().empty() ? "{}" : "φ({})", ui.named("x", visit.point)),
            phrase("{} with y = {}", tuple(x), label_text(y)));
  step_line("step.score", "f(x)", score_sum(ui, model, x, visit.score),
            model.dual() ? "f(xᵢ) = Σ αⱼyⱼGⱼᵢ + b, with G the Gram matrix"
                         : "The score, f(x) = w·x + b. Its sign is the prediction.");
  step_line("step.verdict", "y·f(x)", verdict_on(ui, y * visit.score, updated), ui.learner().rule->when);
  if (updated) explain_update(ui, now, visit);
  if (const Vote* vote = now.model().vote()) explain_count(*vote, updated);
}

[[gnu::noinline]] std::string vote_sum(const Vote& vote, Point x, double score) {
  constexpr std::size_t most_voters = 9;
  const double in_favour = (static_cast<double>(vote.visits) + score) / 2;
  if (vote.size >= most_voters) return phrase("{} for − {} against = {}", in_favour, in_favour - score, score);
  // Each voter's share is what it adds to the vote of those before it.
  Vote so_far = vote;
  so_far.visits = 0;
  double total = 0;
  std::string sum;
  for (so_far.size = 0; so_far.size <= vote.size; ++so_far.size) {
    so_far.visits += vote.count(so_far.size);
    const double earlier = std::exchange(total, so_far.scores(x, 1)[0]);
    if (total != earlier)
      append_term(sum, std::abs(total - earlier), usual_digits, "×" + operand(sign(total - earlier)));
  }
  return sum.empty() ? number(score) : phrase("{} = {}", sum, score);
}

}  // namespace novikoff::ui

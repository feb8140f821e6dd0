#include "ui/kit/equation.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/bound/forms.hpp"
#include "ui/run_facts.hpp"

namespace novikoff::ui {

[[gnu::noinline]] void draw_objective_card(const Context& ui, const Run& run) {
  const double objective = *run.metrics().objective;
  const std::optional<double> optimum = optimum_of(run);
  const int digits = optimum ? std::min(7, digits_to_tell(objective, *optimum)) : usual_digits;
  figure("bound.objective", "objective", number(objective, digits),
         "½‖w‖² + CΣξ for the weights at this step. It need not fall at every step.", palette().accent, Font::large);
  ImGui::SameLine(0, 6);
  figure({}, "", "≥", {}, palette().muted, Font::large);
  ImGui::SameLine(0, 10);
  const char* unknown = run.optimum() == nullptr ? "…" : "—";
  figure("bound.optimum", "optimum", optimum ? number(*optimum, digits) : unknown,
         "The soft-margin SVM's objective with the same C, solved directly. No weights do better.", palette().text,
         Font::large);
  if (optimum && *optimum > 0) {
    const double share = std::max(0.0, objective / *optimum - 1);
    const std::string excess = share < 10 ? percent(share) : phrase("{}×", number(share, 3));
    same_line_if_fits(std::max(text_size("above it by", Font::small).x, text_size(excess, Font::bold).x), 16);
    figure("bound.excess", "above it by", excess, "The objective's excess over the optimum, as a share of the optimum");
  }

  const double penalty = ui.training().smo.penalty;
  const double half_square = square(norm(run.model().plane()->w)) / 2;
  const double slack = run.total_slack();
  const Precision terms = Precision::of({{{{half_square}, {penalty, slack}}, objective}}, digits);
  note(phrase("½‖w‖² + CΣξ = {} + {}×{} {} {}", number(half_square, terms.digits), number(penalty, terms.digits),
              number(slack, terms.digits), terms.equals, number(objective, digits)),
       "bound.sum");
}

}  // namespace novikoff::ui

#include <algorithm>
#include <numbers>

#include "ui/lab/tabs.hpp"

namespace novikoff::ui {
namespace {

using Form = Proof::Form;

constexpr std::array inequalities{
    Option{"progress", "Progress: floor ≤ u·ŵ",
           "(u·ŵ/floor)². It is 1 if every mistake is on a point whose margin is γ."},
    Option{"direction", "Direction: u·ŵ ≤ ‖ŵ‖", "(‖ŵ‖/u·ŵ)². It is 1 if ŵ lies exactly along u."},
    Option{"growth", "Growth: ‖ŵ‖ ≤ ceiling",
           "(ceiling/‖ŵ‖)². It is 1 if every mistake is on a farthest point, with a score of exactly 0."}};

constexpr std::array reasons{
    "The largest is progress. The proof credits each mistake with the least margin, γ, and these have had more.",
    "The largest is direction. The proof lets ŵ go on until it lies along u, but any ŵ that separates ends the run.",
    "The largest is growth. The proof lets each mistake add η²R² to ‖ŵ‖², but a point may be nearer than R, and a "
    "mistake pulls against ŵ."};

std::string factor_text(std::optional<double> factor) { return factor ? "×" + number(*factor, 3) : "—"; }

/// A bar's length is its factor's share of the product, on a logarithmic scale.
void draw_factor(const Option& about, std::optional<double> factor, std::optional<double> total) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 size(ImGui::GetContentRegionAvail().x, 22);
  ImGui::Dummy(size);
  probe::record(widget_name("lab.slack.{}", about.id), factor_text(factor));
  explain(about.help);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(at, at + size, palette().field, 4);
  if (factor && total && *total > 1.001 && *factor > 1.001) {
    const auto share = static_cast<float>(std::min(1.0, std::log(*factor) / std::log(*total)));
    list.AddRectFilled(at, at + ImVec2(size.x * share, size.y), faded(palette().accent, 0.25F), 4);
  }
  draw_text(at + ImVec2(7, size.y / 2), about.label, palette().text, Font::small, {0, 0.5F});
  draw_text(at + ImVec2(size.x - 7, size.y / 2), factor_text(factor), palette().text, Font::bold, {1, 0.5F});
}

/// An angle from its cosine has no true digits near 0.
std::string angle_text(std::optional<double> degrees) {
  if (!degrees) return phrase("none: ŵ = 0");
  return *degrees < 0.001 ? phrase("below 0.001°") : phrase("{}°", number(*degrees, 3));
}

void draw_angle(std::optional<double> degrees) {
  constexpr float arm = 26;
  const ImVec2 pivot = ImGui::GetCursorScreenPos() + ImVec2(degrees > 90.0 ? arm : 2, arm + 2);
  ImGui::Dummy({degrees > 90.0 ? 2 * arm : arm + 4, arm + 4});
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddLine(pivot, pivot + ImVec2(arm, 0), palette().geometry, 2);
  if (degrees) {
    const auto turn = static_cast<float>(-*degrees * std::numbers::pi / 180);
    list.PathArcTo(pivot, arm * 0.7F, turn, 0);
    list.PathStroke(palette().axis);
    list.AddLine(pivot, pivot + ImVec2(std::cos(turn), std::sin(turn)) * arm, palette().text, 2);
  }
  ImGui::SameLine();
  figure("lab.proof.angle", "angle between ŵ and u", angle_text(degrees),
         "Its cosine is u·ŵ/‖ŵ‖, which cannot pass 1. That is what stops the mistakes.");
}

std::string summary_of(Form form, const ProofTerms& terms) {
  if (form == Form::not_separable) {
    return phrase("The floor sinks with D, so it need never meet the ceiling. Here k ≤ {}.", upper_limit(terms.limit));
  }
  if (!terms.total_slack()) return phrase("A ratio is shown where both of its sides are above 0.");
  if (form == Form::any_start)
    return phrase("Together {}, which is (ceiling/floor)².", factor_text(terms.total_slack()));
  return phrase("Together {}, which is bound/k.", factor_text(terms.total_slack()));
}

}  // namespace

void draw_slack(const ProofLog& log, const ProofTerms& now) {
  // Before the first step there is no slack yet, so the run's last step stands in.
  const ProofTerms& terms = now.step > 0 ? now : log.samples().back();
  const bool last = terms.step != now.step && log.progress().stop != Stop::running;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 4});
  heading(phrase(last ? "Slack at the last step, k = {}" : "Slack at k = {}", terms.step), "lab.slack.step");
  const auto factors = terms.slack();
  for (std::size_t i = 0; i < inequalities.size(); ++i) draw_factor(inequalities[i], factors[i], terms.total_slack());
  note(summary_of(log.proof().form(), terms), "lab.slack.total");
  draw_angle(terms.angle());
  ImGui::PopStyleVar();
  if (log.progress().stop == Stop::cap) {
    paragraph("lab.proof.cap", "This run met its cap, and did not converge.", palette().bad, Font::small);
  }
  if (log.proof().form() == Form::not_separable || !terms.total_slack()) return;
  const auto largest = static_cast<std::size_t>(std::ranges::max_element(factors) - factors.begin());
  const bool tight = *terms.total_slack() < 1 + 1e-9;
  paragraph("lab.slack.why", tight ? "Every inequality is an equality here: the bound is reached." : reasons[largest],
            palette().text, Font::small);
}

}  // namespace novikoff::ui

#include <algorithm>
#include <limits>

#include "core/experiments/tables.hpp"
#include "ui/lab/tabs.hpp"

namespace novikoff::ui {
namespace {

using Form = Proof::Form;

/// One of the four terms.
struct Term {
  const char* name;
  Text symbol;
  Text help;
  Colour colour;
  double ProofTerms::* value;
};

std::array<Term, 4> terms_of(Form form) {
  const bool moved = form == Form::any_start;
  Text floor = moved ? "u·ŵ₀ + kηγ" : "kηγ";
  Text why = "The floor: each mistake moves ŵ along u by at least ηγ.";
  if (form == Form::not_separable) {
    floor = "η(kγ − √k·D)";
    why = "The floor: each mistake moves ŵ along u by ηγ, less its point's shortfall.";
  }
  return {{{"lab.proof.floor", floor, why, palette().geometry, &ProofTerms::floor},
           {"lab.proof.along", "u·ŵ", "How far ŵ has come along u.", palette().accent, &ProofTerms::along},
           {"lab.proof.length", "‖ŵ‖", "The length of ŵ.", palette().text, &ProofTerms::length},
           {"lab.proof.ceiling", moved ? "√(‖ŵ₀‖² + kη²R²)" : "√k·ηR",
            "The ceiling: each mistake adds at most η²R² to ‖ŵ‖².", palette().bad, &ProofTerms::ceiling}}};
}

/// The inequalities in this step's numbers, in the colours of their lines.
void draw_chain(const std::array<Term, 4>& terms, const ProofTerms& now) {
  for (const Term& term : terms) {
    const std::string value = number(now.*term.value);
    if (&term != terms.data()) {
      ImGui::SameLine(0, 5);
      figure({}, "", "≤", {}, palette().muted, Font::body);
      same_line_if_fits(std::max(text_size(value, Font::bold).x, text_size(term.symbol, Font::small).x), 5);
    }
    figure(term.name, term.symbol, value, term.help, term.colour);
  }
}

/// The floor and the ceiling from one end of the axis to the other. Without separation they are known only on the run.
std::vector<ProofTerms> envelopes_at(const ProofLog& log, const Axis& x, Vector& places) {
  std::vector<ProofTerms> result;
  const Proof& proof = log.proof();
  if (!proof.limit()) {
    for (const ProofTerms& sample : log.samples()) places.push_back(static_cast<double>(sample.step));
    return log.samples();
  }
  constexpr int pieces = 120;
  for (int i = 0; i <= pieces; ++i) {
    const double share = static_cast<double>(i) / pieces;
    const double k = places.emplace_back(x.logarithmic ? std::pow(x.high, share) : x.high * square(share));
    result.push_back({.floor = proof.floor(k), .ceiling = proof.ceiling(k)});
  }
  return result;
}

Axis height_axis(const ProofLog& log, const Axis& x) {
  const double top = log.proof().ceiling(x.high);
  if (!x.logarithmic) {
    const double lowest = std::ranges::min(log.samples(), {}, &ProofTerms::floor).floor;
    return {std::clamp(lowest, -top, 0.0), 1.04 * top};
  }
  const double first_gain =
      log.proof().limit() && log.proof().floor(1) > 0 ? log.proof().floor(1) : log.proof().ceiling(1) / 100;
  return {first_gain / 1.3, top * 1.3, true};
}

/// All that the proof leaves open to u·ŵ and ‖ŵ‖.
void shade_between(const Chart& chart, Point places, std::span<const ProofTerms> envelopes) {
  const Pen pen;
  for (std::size_t i = 1; i < places.size(); ++i) {
    pen.patch(std::array{chart.at(places[i - 1], envelopes[i - 1].ceiling), chart.at(places[i], envelopes[i].ceiling),
                         chart.at(places[i], envelopes[i].floor), chart.at(places[i - 1], envelopes[i - 1].floor)},
              faded(palette().accent, 0.07F));
  }
}

/// The four lines, each with a dot at the cursor.
void draw_terms(const Chart& chart, const Axis& x, const Axis& y, const ProofLog& log, const ProofTerms& now) {
  const auto visible = [&](double k, double value) {
    const bool on_axes = !x.logarithmic || (k >= x.low && value >= y.low);
    return Chart::Sample{k, on_axes ? value : std::numeric_limits<double>::quiet_NaN()};
  };

  Vector places;
  const std::vector<ProofTerms> envelopes = envelopes_at(log, x, places);
  shade_between(chart, places, envelopes);
  const auto k = static_cast<double>(now.step);
  if (k >= x.low) chart.rule(k, faded(palette().text, 0.4F));
  const std::array terms = terms_of(log.proof().form());
  for (const Term& term : {terms[0], terms[3]}) {
    std::vector<Chart::Sample> line(places.size());
    for (std::size_t i = 0; i < places.size(); ++i) line[i] = visible(places[i], envelopes[i].*term.value);
    chart.line(line, term.colour, 2.5F);
    chart.dot(visible(k, now.*term.value), term.colour, 5);
  }
  for (const Term& term : {terms[2], terms[1]}) {
    std::vector<Chart::Sample> line;
    for (const ProofTerms& at : log.samples()) line.push_back(visible(static_cast<double>(at.step), at.*term.value));
    const bool dense = line.size() > 100;
    chart.line(line, faded(term.colour, dense ? 0.6F : 1), dense ? 1 : 1.5F);
    chart.dot(visible(k, now.*term.value), term.colour, term.value == &ProofTerms::length ? 4 : 3);
  }
}

void draw_chart(const Context& ui, const ProofLog& log, const ProofTerms& now, bool logarithmic) {
  const Proof& proof = log.proof();
  const auto steps = static_cast<double>(log.progress().steps);
  const bool meet = proof.limit() && std::isfinite(*proof.limit()) && *proof.limit() > (logarithmic ? 1 : 0);
  const Axis x{logarithmic ? 1.0 : 0.0, meet ? *proof.limit() : std::max(steps, 2.0), logarithmic, true};
  const Axis y = height_axis(log, x);
  const Chart chart("lab.proof.chart", ImGui::GetContentRegionAvail(), x, y);
  draw_terms(chart, x, y, log, now);

  if (meet) {
    chart.rule(x.high, faded(palette().muted, 0.5F));
    chart.dot({x.high, proof.ceiling(x.high)}, palette().muted, 4);
  }
  const std::string end = meet ? phrase("they meet at k = {}", upper_limit(x.high)) : phrase("mistakes k");
  chart_label(chart.at(x.high, y.low) - ImVec2(6, 4), end, palette().muted, {1, 1});
  probe::record("lab.proof.end", end);
  if (const auto pressed = chart.pressed()) {
    const auto step = static_cast<std::uint64_t>(std::min(std::round(*pressed), steps));
    if (step != now.step) ui.send(Seek{{.steps = step}});
  }
}

/// On linear axes √k bends away from k, which is the proof's idea. They are given up only where the run would be a
/// speck in their corner. A start that points away from u has a floor below 0, which only they can show.
bool suits_log_axes(const Proof& proof, const Run& run) {
  if (!proof.limit()) return false;
  const auto steps = static_cast<double>(run.timeline().frontier().steps);
  return *proof.limit() > std::max(100 * steps, proof.floor(1) > 0 ? 500 : 1e4);
}

}  // namespace

void draw_proof_tab(const Context& ui) {
  if (!ui.bench.subject().has_proof()) {
    paragraph("lab.why",
              "No form of the theorem is in force. Without a separator there is only Freund and Schapire's, which is "
              "worked out here for a zero start and no kernel.");
    return;
  }
  const auto& log = ui.bench.laboratory().proof_log();
  if (!log) return;
  const ProofTerms now = log->proof().at(ui.run()->timeline().cursor());
  bool logarithmic = ui.screen.panels.lab.logarithmic.value_or(suits_log_axes(log->proof(), *ui.run()));
  chart_and_notes(
      [&] {
        draw_figure(ui, "proof", [&] {
          draw_chain(terms_of(log->proof().form()), now);
          const float buttons = text_size("log").x + 2 * ImGui::GetStyle().FramePadding.x + ImGui::GetFrameHeight() + 4;
          same_line_if_fits(buttons, 2);
          align_right(buttons);
          const Look look = logarithmic ? Look::chosen : Look::quiet;
          if (button("lab.proof.log", "log", "Logarithmic axes, which leave out values of 0 or less", look))
            ui.screen.panels.lab.logarithmic = !logarithmic;
          export_menu(ui, "lab.proof", "proof", [&] { return csv_of(*log); });
          draw_chart(ui, *log, now, logarithmic);
        });
      },
      [&] { draw_slack(*log, now); });
}

}  // namespace novikoff::ui

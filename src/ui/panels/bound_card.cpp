#include <algorithm>

#include "ui/kit/glossary.hpp"
#include "ui/narration.hpp"
#include "ui/panels/held.hpp"
#include "ui/panels/panels.hpp"
#include "workbench/document/presets.hpp"

namespace novikoff::ui {
namespace {

/// k against its limit, with a tick where the run ends. A limit far above the run gets a logarithmic scale.
void draw_gauge(const Run& run, double limit, bool with_outcome) {
  const bool logarithmic =
      limit > 1e4 && limit > 100 * static_cast<double>(run.timeline().frontier().mistakes) && with_outcome;
  const auto share = [&](std::uint64_t mistakes) {
    const auto k = static_cast<double>(mistakes);
    const double top = std::clamp(limit, 1e-9, 1e308);
    return static_cast<float>(std::min(1.0, logarithmic ? std::log1p(k) / std::log1p(top) : k / top));
  };
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 size(ImGui::GetContentRegionAvail().x, logarithmic ? 14 : 8);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto bar = [&](std::uint64_t k, Colour colour) {
    if (k > 0) list.AddRectFilled(at, at + ImVec2(std::max(3.0F, size.x * share(k)), size.y), colour, 4);
  };
  list.AddRectFilled(at, at + size, palette().hover, 4);
  if (with_outcome) bar(run.timeline().frontier().mistakes, faded(palette().accent, 0.3F));
  bar(run.progress().mistakes, palette().accent);
  if (logarithmic) draw_text(at + ImVec2(size.x - 6, size.y / 2), "log scale", palette().muted, Font::small, {1, 0.5F});
  ImGui::Dummy(size);
  probe::record("bound.gauge", percent(share(run.progress().mistakes)));
  explain("The whole bar is the bound. Dark: the mistakes so far. Light: the mistakes of the whole run.");
}

void draw_count_and_limit(const Run& run, Text formula, std::optional<double> limit, Text help) {
  const std::string k = count(run.progress().mistakes);
  const std::string most = limit ? upper_limit(*limit) : "";
  const bool fits = text_size(k + " ≤ " + most, Font::large).x + 20 < ImGui::GetContentRegionAvail().x;
  const Font face = fits ? Font::large : Font::bold;
  figure("bound.k", "mistakes k", k,
         "The updates made so far. The points that are wrong now are another count: errors.", palette().accent, face);
  if (!limit) return;
  ImGui::SameLine(0, 6);
  figure({}, "", "≤", {}, palette().muted, face);
  ImGui::SameLine(0, 10);
  figure("bound.limit", formula, most, help, palette().text, face);
}

std::string outcome(const Run& run) {
  const Progress& end = run.timeline().frontier();
  const std::string mistakes = counted(end.mistakes, "{} mistake", "{} mistakes");
  switch (end.stop) {
    case Stop::converged: return phrase("This run makes {}.", mistakes);
    case Stop::cap: return phrase("This run meets its cap after {}.", mistakes);
    case Stop::waiting: return phrase("Your picks make {} so far.", mistakes);
    case Stop::running: return phrase("This run makes {} or more.", mistakes);
    default: return phrase("This run cannot be made in doubles.");
  }
}

/// A click on R or γ shows it on the plot.
void draw_length(const Context& ui, const char* name, Text symbol, Text value, const std::string& help,
                 bool Layers::* layer) {
  bool& shown = ui.screen.plot().layers.*layer;
  const bool drawable = ui.learner().theorem == Theorem::novikoff && ui.shows(Part::view);
  figure(name, symbol, value, drawable ? phrase("{}\nClick to show it on the plot, or hide it.", help) : help,
         drawable && shown ? palette().geometry : palette().text);
  if (drawable && ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (drawable && ImGui::IsItemClicked()) shown = !shown;
}

void draw_lengths(const Context& ui, const MistakeBound& bound) {
  const bool linear = ui.training().kernel_in_use().linear();
  const bool bias = ui.training().bias_in_use();
  const char* augmented = bias ? "with x̂ = (x, 1)" : "with x̂ = x";
  if (!ui.feature_map().empty()) augmented = bias ? "with x̂ = (φ(x), 1)" : "with x̂ = φ(x)";
  const char* points = linear ? augmented : "in the kernel's feature space";
  draw_length(ui, "bound.radius", "radius R", number(bound.radius.length),
              phrase("{}\nR = max ‖x̂‖, {}: {}", meaning_of("R"), points, number(bound.radius.length, 12)),
              &Layers::radius);
  ImGui::SameLine(0, 14);
  draw_length(ui, "bound.gamma", "margin γ", (bound.exact ? "" : "≥ ") + number(bound.gamma),
              phrase("{}\nγ = min y u·x̂ for the best unit vector u, {}: {}", meaning_of("γ"), points,
                     number(bound.gamma, linear ? 12 : 6)),
              &Layers::gamma);
}

/// On the line of the figures just drawn, if they fit there.
void draw_lengths_beside(const Context& ui, const MistakeBound& bound) {
  const auto width = [](Text symbol, double value) {
    return std::max(text_size(symbol, Font::small).x, text_size(number(value), Font::bold).x);
  };
  const float both =
      width("radius R", bound.radius.length) + width("margin γ", bound.gamma) + (bound.exact ? 14.0F : 30.0F);
  const float line = ImGui::GetCursorPosY();
  same_line_if_fits(both, 12);
  if (ImGui::GetCursorPosY() != line) align_right(both);
  draw_lengths(ui, bound);
}

/// The SVM's margin is an easy thing to take for γ. Where that would mislead, the card says by how much.
void draw_wrong_bound(const Context& ui, const Run& run) {
  const double wrong = ui.analysis().invalid_bound_from_svm_margin();
  if (static_cast<double>(run.timeline().frontier().mistakes) <= wrong) return;
  note(phrase("The SVM's margin, {}, ignores the length of b; γ does not. In γ's place it would promise at most {}.",
              ui.analysis().linear().svm->margin, whole_limit(wrong)),
       "bound.wrong");
}

/// A run that cannot finish in time looks like one on data that is not separable, so the card tells them apart.
void draw_why_so_long(const Context& ui, const Run& run, const MistakeBound& bound) {
  const Stop stop = run.timeline().frontier().stop;
  if (bound.limit < 1e7 || (stop != Stop::running && stop != Stop::cap) || ui.picking()) return;
  paragraph("bound.slow",
            phrase("These points are separable, so the run would end. But R is {} times γ, and the mistakes can grow "
                   "with the square of that.",
                   brief(bound.radius.length / bound.gamma, 2)),
            palette().text, Font::small);
  const bool looking = ui.screen.panels.laboratory && ui.screen.panels.lab.tab == LabTab::rescale;
  if (looking || ui.training().scale != Scale::none || !ui.scene().schema->rescalings.empty() ||
      !ui.shows(Part::laboratory))
    return;
  if (!button("bound.rescale", "See what rescaling does", "Compare with the features centred or standardised",
              Look::primary, {-1, 0}))
    return;
  ui.screen.panels.laboratory = true;
  ui.screen.panels.lab.tab = LabTab::rescale;
}

/// A newcomer has not yet met k, R or γ. An embedding page that names this card wants them from the start.
bool is_first_sight(const Context& ui) {
  return ui.before_first_step() && ui.scene().preset == first_preset && !ui.screen.host.parts.names_any({Part::bound});
}

void draw_theorem(const Context& ui, const Run& run, BoundForm form) {
  const MistakeBound& bound = *ui.analysis().separation().bound;
  const double limit = *ui.analysis().limit(ui.training());
  if (is_first_sight(ui)) {
    paragraph("bound.outcome",
              phrase("The perceptron must stop: in any order, it makes at most {} mistakes on these points.",
                     whole_limit(limit)));
    return;
  }
  if (form == BoundForm::any_start) {
    draw_count_and_limit(run, "general bound", limit, "The larger root k of (u·ŵ₀ + kηγ)² = ‖ŵ₀‖² + kη²R².");
  } else {
    draw_count_and_limit(
        run, "(R/γ)²", limit,
        phrase("Novikoff's bound: the perceptron can make no more mistakes than this. It is rounded up from {}.",
               number(limit, 15)));
  }
  draw_lengths_beside(ui, bound);
  draw_gauge(run, limit, true);
  if (const AllOrders* orders = ui.bench.laboratory().orders().job(); orders != nullptr && orders->extremes()) {
    note(phrase("{} The worst possible order makes {}.", outcome(run), orders->worst()->picks.size()), "bound.outcome");
  } else {
    note(phrase("{} No order can make more than {}.", outcome(run), whole_limit(limit)), "bound.outcome");
  }
  if (form == BoundForm::any_start) {
    note(phrase("The start is not zero, so (R/γ)² = {} does not hold. This is the general form.",
                upper_limit(bound.limit)),
         "bound.why");
  }
  if (form == BoundForm::zero_start) draw_wrong_bound(ui, run);
  draw_why_so_long(ui, run, bound);
}

const char* why_no_theorem(const Context& ui, BoundForm form) {
  const bool linear = ui.training().kernel_in_use().linear();
  if (form == BoundForm::unknown)
    return "γ cannot be worked out here: the kernel overflows, or there are too many points for it.";
  if (form == BoundForm::undecided) return ui.analysis().separation().witness->message();
  if (ui.analysis().separation().witness->through_origin) {
    return "Nothing through the origin separates these points, so the theorem does not apply. A bias would help.";
  }
  if (!linear) return "This kernel cannot separate these points, so the theorem does not apply.";
  if (!ui.feature_map().formulas().empty())
    return "No plane separates these points on these features, so the theorem does not apply.";
  return ui.train().features() == 2
             ? "No line separates these points, so the theorem does not apply: the hulls share a point."
             : "No plane separates these points, so the theorem does not apply: the hulls share a point.";
}

void draw_without_theorem(const Context& ui, const Run& run, BoundForm form) {
  paragraph("bound.why", why_no_theorem(ui, form));
  const Cycle* cycle = run.cycle();
  note(cycle ? phrase("{} {}", outcome(run),
                      counted(cycle->period, "It repeats every {} update.", "It repeats every {} updates."))
             : outcome(run),
       "bound.outcome");
  const SoftBound* soft = ui.analysis().soft_bound_for(ui.training());
  if (!soft || !ui.screen.arrangement.fold("weaker", "A weaker bound that still holds")) return;
  const double limit = soft->limit(run.corrections());
  draw_count_and_limit(run, "((R + D)/γ)²", limit,
                       "Freund and Schapire's bound holds for any u and γ, but grows with the run.");
  draw_gauge(run, limit, false);
  note("Freund and Schapire's form holds instead. It grows with D, so it promises no end.", "bound.weaker");
  figure("bound.radius", "radius R", number(soft->radius.length), meaning_of("R"));
  ImGui::SameLine(0, 22);
  figure("bound.gamma", "chosen γ", number(soft->gamma),
         "A margin chosen from the data, which some points do not reach.");
  ImGui::SameLine(0, 22);
  figure("bound.deviation", "shortfall D", number(soft->deviation(run.corrections())),
         "D² = Σ max(0, γ − y u·x̂)², summed over the updates made so far.");
}

/// An SVM makes no mistakes to count, so the card gives the bound of a perceptron on the same points.
void draw_beside_svm(const Context& ui, BoundForm form) {
  const bool linear = ui.training().kernel_in_use().linear();
  const auto& bound = linear || !ui.training().has_soft_margin() ? ui.analysis().separation().bound : std::nullopt;
  if (bound) {
    note(phrase("A perceptron would make at most {} mistakes here.", whole_limit(bound->limit)), "bound.outcome");
    draw_lengths(ui, *bound);
    if (const auto& svm = ui.analysis().linear().svm; svm && linear && ui.training().bias_in_use()) {
      same_line_if_fits(text_size("SVM's margin", Font::small).x, 14);
      figure("bound.svm", ui.training().has_soft_margin() ? "hard margin" : "SVM's margin", number(svm->margin),
             "Not the same as γ: the SVM scales w alone to length 1 and leaves b free, while γ scales (w, b) together.",
             palette().muted);
    }
  } else if (!linear && ui.training().has_soft_margin()) {
    note("The theorem counts a perceptron's mistakes. Choose the dual perceptron to see it with this kernel.",
         "bound.why");
  } else {
    note(why_no_theorem(ui, form), "bound.why");
  }
}

/// An online learner that no theorem limits.
void draw_counts_alone(const Context& ui, const Run& run) {
  note(ui.learner().why_no_theorem, "bound.why");
  if (ui.before_first_step()) return;
  figure("bound.updates", "updates", count(run.progress().steps), "The visits so far that changed the weights.",
         palette().text, Font::large);
  ImGui::SameLine(0, 22);
  figure("bound.k", "mistakes k", count(run.progress().mistakes), "The visits so far that found y·f(x) ≤ 0.",
         palette().accent, Font::large);
}

/// What stands in the theorem's way, or else the form of it that holds.
void draw_title(const Context& ui, BoundForm form) {
  const bool applies = ui.learner().theorem == Theorem::novikoff;
  const bool fails = form == BoundForm::not_separable || form == BoundForm::undecided;
  if (applies && fails) {
    paragraph("bound.form", form == BoundForm::undecided ? "Within rounding of separable" : "Not separable",
              palette().bad, Font::bold);
  } else if (applies && form == BoundForm::any_start) {
    heading("The bound, from any start", "bound.form");
  } else {
    heading(applies && form == BoundForm::kernel ? "The bound, with a kernel" : "Novikoff's bound", "bound.form");
  }
}

const char* what_to_add(const Dataset& train) {
  if (train.many_classes()) return "There must be training points of two classes or more.";
  if (train.features() > 2) return "The bound needs points of both classes. Add or flip some in the table of points.";
  if (train.empty()) return "There are no points. Click on the plot to add some of each class.";
  return train.count(1) == 0 ? "There is one class only. Choose +1 above the plot, and click to add a point."
                             : "There is one class only. Choose −1 above the plot, and click to add a point.";
}

void draw_card(const Context& ui) {
  const Card card("bound", {.padding = {14, 10}});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {8, 5});
  keyboard::group("Novikoff's bound");
  const BoundForm form = ui.analysis().form(ui.training());
  draw_title(ui, form);
  draw_laboratory_button(ui);
  const bool applies = ui.learner().theorem == Theorem::novikoff;
  if (const std::string held_out = held_out_note(ui.player()); !held_out.empty()) {
    paragraph("bound.points", held_out, palette().accent, Font::small);
  }

  if (form == BoundForm::needs_points) {
    paragraph("bound.why", what_to_add(ui.train()));
  } else if (!ui.run()) {
    paragraph("bound.why", "Solving for γ…", palette().muted);
    ImGui::Dummy({0, 20});
  } else if (ui.learner().maximises_margin) {
    draw_beside_svm(ui, form);
  } else if (!applies) {
    draw_counts_alone(ui, *ui.run());
  } else if (ui.analysis().separation().bound) {
    draw_theorem(ui, *ui.run(), form);
  } else {
    draw_without_theorem(ui, *ui.run(), form);
  }
  ImGui::PopStyleVar();
}

}  // namespace

void draw_bound_card(const Context& ui) { hold_while_solving(ui, "bound", draw_card); }

}  // namespace novikoff::ui

#include "ui/panels/bound/figures.hpp"

#include <algorithm>

#include "ui/kit/glossary.hpp"
#include "ui/kit/widgets.hpp"

namespace novikoff::ui {
namespace {

using Counted = Guarantee::Counted;

struct CountWords {
  const char *name, *label, *help, *gauge;
};

/// In the order of `Counted`.
constexpr std::array count_words{
    CountWords{"bound.k", "mistakes k",
               "The mistakes made so far. The points that are wrong now are another count: errors.",
               "The whole bar is the bound. Dark: the mistakes so far. Light: the mistakes of the whole run."},
    CountWords{"bound.updates", "updates", "The visits so far that changed the weights.",
               "The whole bar is the bound. Dark: the updates so far. Light: the updates of the whole run."},
    CountWords{"bound.losses", "losses Σℓ²", "The squares of ℓ = 1 − y·f(x), summed over the updates so far.",
               "The whole bar is the bound. Dark: Σℓ² so far."}};

void draw_length(const Context& ui, const char* name, Text symbol, Text value, const std::string& help,
                 bool Layers::* layer) {
  bool& shown = ui.screen.plot().layers.*layer;
  const bool drawable = ui.learner().theorem != Theorem::none && !ui.learner().all_classes() && ui.shows(Part::view);
  figure(name, symbol, value, drawable ? phrase("{}\nClick to show it on the plot, or hide it.", help) : help,
         drawable && shown ? palette().geometry : palette().text);
  if (drawable && ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (drawable && ImGui::IsItemClicked()) shown = !shown;
}

}  // namespace

BoundCount BoundCount::of(const Run& run, const Guarantee& guarantee) {
  BoundCount result{guarantee.counted, guarantee.count_in(run.metrics().snapshot)};
  if (guarantee.counted != Counted::squared_losses)
    result.at_end = guarantee.count_in({.progress = run.timeline().frontier()});
  return result;
}

void draw_count_and_limit(const BoundCount& so_far, Text formula, double limit, Text help) {
  const CountWords& words = count_words[std::to_underlying(so_far.counted)];
  const std::string k =
      so_far.counted == Counted::squared_losses ? number(so_far.now) : count(static_cast<std::uint64_t>(so_far.now));
  const std::string most = upper_limit(limit);
  const bool fits = text_size(k + " ≤ " + most, Font::large).x + 20 < ImGui::GetContentRegionAvail().x;
  const Font face = fits ? Font::large : Font::bold;
  figure(words.name, words.label, k, words.help, palette().accent, face);
  ImGui::SameLine(0, 6);
  figure({}, "", "≤", {}, palette().muted, face);
  ImGui::SameLine(0, 10);
  figure("bound.limit", formula, most, help, palette().text, face);
}

void draw_gauge(const BoundCount& so_far, double limit) {
  const bool logarithmic = limit > 1e4 && so_far.at_end && limit > 100 * *so_far.at_end;
  const auto share = [&](double k) {
    const double top = std::clamp(limit, 1e-9, 1e308);
    return static_cast<float>(std::min(1.0, logarithmic ? std::log1p(k) / std::log1p(top) : k / top));
  };
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 size(ImGui::GetContentRegionAvail().x, logarithmic ? 14 : 8);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto bar = [&](double k, Colour colour) {
    if (k > 0) list.AddRectFilled(at, at + ImVec2(std::max(3.0F, size.x * share(k)), size.y), colour, 4);
  };
  list.AddRectFilled(at, at + size, palette().hover, 4);
  bar(so_far.at_end.value_or(0), faded(palette().accent, 0.3F));
  bar(so_far.now, palette().accent);
  if (logarithmic) draw_text(at + ImVec2(size.x - 6, size.y / 2), "log scale", palette().muted, Font::small, {1, 0.5F});
  ImGui::Dummy(size);
  probe::record("bound.gauge", percent(share(so_far.now)));
  explain(count_words[std::to_underlying(so_far.counted)].gauge);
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
  const std::string digits = number(bound.gamma, linear ? 12 : 6);
  draw_length(ui, "bound.gamma", "margin γ", (bound.exact ? "" : "≥ ") + number(bound.gamma),
              ui.learner().all_classes()
                  ? phrase("γ is the widest lead that every point's own class can have over every other, when the "
                           "classes' weights have Σ‖ŵ‖² = 1: {}",
                           digits)
                  : phrase("{}\nγ = min y u·x̂ for the best unit vector u, {}: {}", meaning_of("γ"), points, digits),
              &Layers::gamma);
}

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

std::string outcome_of(const Context& ui, const Run& run) {
  const Progress& end = run.timeline().frontier();
  std::string mistakes = counted(end.mistakes, "{} mistake", "{} mistakes");
  if (ui.learner().theorem == Theorem::margin || ui.learner().theorem == Theorem::passive_aggressive)
    mistakes = phrase("{} in {}", mistakes, counted(end.steps, "{} update", "{} updates"));
  switch (end.stop) {
    case Stop::converged: return phrase("This run makes {}.", mistakes);
    case Stop::cap: return phrase("This run meets its cap after {}.", mistakes);
    case Stop::waiting: return phrase("Your picks make {} so far.", mistakes);
    case Stop::running: return phrase("This run makes {} or more.", mistakes);
    default: return phrase("This run cannot be made in doubles.");
  }
}

}  // namespace novikoff::ui

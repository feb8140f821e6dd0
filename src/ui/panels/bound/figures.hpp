#pragma once

#include "ui/context.hpp"

/// The figures that the forms of the bound card share.
namespace novikoff::ui {

/// What a theorem limits, as far as the cursor.
struct BoundCount {
  Guarantee::Counted counted = Guarantee::Counted::mistakes;
  double now = 0;
  std::optional<double> at_end;  ///< as far as the look-ahead run has come, if that is known

  static BoundCount of(const Run& run, const Guarantee& guarantee);
};

/// k ≤ limit, each under its name.
void draw_count_and_limit(const BoundCount& so_far, Text formula, double limit, Text help);
/// The count against its limit, with the whole run's behind it. A limit far above the run gets a logarithmic scale.
void draw_gauge(const BoundCount& so_far, double limit);
/// R and γ. A click on either shows it on the plot.
void draw_lengths(const Context& ui, const MistakeBound& bound);
/// On the line of the figures just drawn, if they fit there.
void draw_lengths_beside(const Context& ui, const MistakeBound& bound);
/// What the whole run comes to, in a sentence.
std::string outcome_of(const Context& ui, const Run& run);

}  // namespace novikoff::ui

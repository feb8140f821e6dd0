#pragma once

#include "ui/context.hpp"

/// An online learner's visit and its update, written out in real numbers.
namespace novikoff::ui {

/// `updated` if it is the latest step, and not a visit that changed nothing.
void explain_visit(const Context& ui, const Snapshot& now, const Visit& visit, bool updated);
/// 2×1 + 3×(−1) + 1×1 = 0: each count times its weights' sign. A long vote has only its two totals.
std::string vote_sum(const Vote& vote, Point x, double score);

}  // namespace novikoff::ui

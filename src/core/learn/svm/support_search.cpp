#include "core/learn/svm/support_search.hpp"

#include "core/margin/search.hpp"

namespace novikoff {
namespace {

std::size_t first_of_class(const Dataset& data, int label) {
  std::size_t i = 0;
  while (data.label(i) != label) ++i;
  return i;
}

struct Violator {
  std::size_t point = 0;
  double slack = 1;              ///< 1 − y·f(x)
  double functional_margin = 0;  ///< y·f(x)
};

/// The first point with the least y·f(x), if that is below 1. Doubles rule out most points, and the rest are scored
/// exactly.
Task<std::optional<Violator>> worst_violator(const MarginProblem& whole, const MarginCertificate& found) {
  const Vector w(found.v.begin(), found.v.end());
  const double error = 4 * whole.score_error(w);
  // y·w·x on each edge of the band. A point's depth is how far it falls short of its own class's.
  const std::array edges{static_cast<double>(found.lowest[0]), static_cast<double>(found.lowest[1])};
  std::array levels{edges[0] + error, edges[1] + error};
  std::vector<std::pair<std::size_t, double>> candidates;
  double deepest = 0;
  co_await whole.scan(w, levels, [&](std::size_t i, double score) {
    candidates.emplace_back(i, score);
    deepest = std::max(deepest, edges[whole.group_of(i)] - score);
    levels = {edges[0] - deepest + error, edges[1] - deepest + error};
  });

  std::optional<Violator> worst;
  const BigFloat tie = found.tolerance * found.reached;
  for (const auto& [i, rough] : candidates) {
    const std::size_t group = whole.group_of(i);
    if (rough > levels[group]) continue;
    co_yield MarginProblem::exact_cost*(w.size() + 32);
    const BigFloat depth = found.lowest[group] - whole.exact_score(i, found.v);
    if (depth <= tie) continue;
    const auto slack = static_cast<double>(depth / found.reached);
    if (worst && slack <= worst->slack) continue;
    const BigFloat rest = found.reached - depth;
    worst = {i, slack, abs(rest) <= tie ? 0 : static_cast<double>(rest / found.reached)};
  }
  co_return worst;
}

}  // namespace

/// The SVM on some of the points. The last of them is the one taken in.
struct SupportSearch::Subproblem {
  MarginProblem whole;
  Indices points;
  Violator entering;
  MarginCertificate found;

  Task<> solve(MarginKind kind) { found = co_await search_margin(share(whole.data().subset(points)), kind); }
};

SupportSearch::SupportSearch(SharedData data, const std::optional<HardMarginSvm>& answer, bool bias)
    : data_(std::move(data)), bias_(bias) {
  now_.before = now_.working = Model(data_, {}, {}, {Vector(data_->features())});
  if (!answer) now_.progress.stop = Stop::not_separable;
}

void SupportSearch::advance(const Goal& goal, Budget& budget) {
  while (!goal.met(now_.progress) && !budget.spent()) {
    if (!under_way_) under_way_ = std::make_shared<Task<Step>>(prepare_step(data_, bias_, next_, margin_));
    if (under_way_->advance(budget)) take_step(std::exchange(under_way_, {})->result(), budget);
  }
}

Task<SupportSearch::Step> SupportSearch::prepare_step(SharedData data, bool bias, Solved solved, double margin) {
  const MarginKind kind = bias ? MarginKind::free_bias : MarginKind::through_origin;
  if (!solved) {
    const auto first = std::make_shared<Subproblem>();
    first->whole = co_await MarginProblem::of(data, kind);
    first->points = {first_of_class(*data, 1), first_of_class(*data, -1)};
    first->entering.point = first->points.back();
    co_await first->solve(kind);
    solved = first;
  }
  if (!solved->found.optimal()) co_return {};

  const auto next = std::make_shared<Subproblem>(*solved);
  // Points with α = 0 are let go only when the margin has narrowed in doubles, so the search cannot go in circles.
  if (solved->found.floor() < margin) {
    next->points = solved->found.points();
    for (std::size_t& s : next->points) s = solved->points[s];
  }
  while (const std::optional<Violator> worst = co_await worst_violator(next->whole, next->found)) {
    next->entering = *worst;
    next->points.push_back(worst->point);
    co_await next->solve(kind);
    // A point that gets no α only seemed to be inside the band: it is so far away that w needed more digits.
    if (!next->found.optimal() || next->found.weights.back().point + 1 == next->points.size()) co_return {solved, next};
  }
  co_return {solved, {}};
}

void SupportSearch::take_step(const Step& step, Budget& budget) {
  budget.spend(data_->size());
  if (!step.solved) {
    now_.progress.stop = Stop::range;
    return;
  }
  const auto& [whole, points, entering, found] = *step.solved;
  const HardMarginSvm svm = HardMarginSvm::of(data_->subset(points), found, bias_);
  Vector alpha(data_->size());
  for (std::size_t s = 0; s < points.size(); ++s) alpha[points[s]] += svm.alpha[s];

  const double margin = std::min(margin_, svm.margin);
  now_.step = Admission{entering.point, entering.functional_margin, margin_, margin, entering.slack};
  now_.before = std::exchange(now_.working, Model(data_, {}, alpha, svm.plane));
  margin_ = margin;
  next_ = step.next;
  now_.progress.visits = ++now_.progress.steps;
  if (!next_) now_.progress.stop = Stop::converged;
}

}  // namespace novikoff

#include "core/support_search.hpp"

#include "core/products.hpp"

namespace novikoff {
namespace {

std::size_t first_of_class(const Dataset& data, int label) {
  std::size_t i = 0;
  while (data.label(i) != label) ++i;
  return i;
}

Task<std::size_t> least_margin(const Dataset& data, Plane plane) {
  std::size_t least = 0;
  double lowest = std::numeric_limits<double>::infinity();
  Vector products(std::min(longest_block, data.size()));
  co_await in_blocks(data.size(), data.features() + 2, [&](std::size_t first, std::size_t last) {
    dots(plane.w, data.rows(first, last), std::span(products).first(last - first));
    for (std::size_t i = first; i < last; ++i) {
      if (const double margin = data.label(i) * (products[i - first] + plane.b); margin < lowest) {
        least = i;
        lowest = margin;
      }
    }
  });
  co_return least;
}

}  // namespace

SupportSearch::SupportSearch(SharedData data, const std::optional<HardMarginSvm>& answer) : data_(std::move(data)) {
  now_.before = now_.working = Model(data_, {}, {}, {Vector(data_->features())});
  if (answer) {
    answer_ = std::make_shared<const HardMarginSvm>(*answer);
  } else {
    now_.progress.stop = Stop::not_separable;
  }
}

void SupportSearch::advance(const Goal& goal, Budget& budget) {
  while (!goal.met(now_.progress) && !budget.spent()) {
    if (!under_way_)
      under_way_ = std::make_shared<Task<Trial>>(try_next(data_, now_.working, now_.progress.steps == 0));
    if (under_way_->advance(budget)) take_step(std::exchange(under_way_, {})->result(), budget);
  }
}

Task<SupportSearch::Trial> SupportSearch::try_next(SharedData data, Model working, bool first) {
  Indices chosen = working.support();
  if (first) {
    chosen = {first_of_class(*data, 1), first_of_class(*data, -1)};
  } else {
    chosen.push_back(co_await least_margin(*data, *working.plane()));
  }
  Separation found = co_await SeparationSolver::solve(share(data->subset(chosen)), {.svm_only = true}, {});
  co_return {std::move(chosen), std::move(found.svm)};
}

void SupportSearch::take_step(const Trial& trial, Budget& budget) {
  const Dataset& data = *data_;
  const auto& [chosen, part] = trial;
  budget.spend(data.size());

  // A band that no longer narrows means that doubles picked a point that was not inside it.
  const bool last = !part || part->margin <= answer_->margin * (1 + 1e-12) || part->margin >= margin_;
  Vector alpha = last ? answer_->alpha : Vector(data.size());
  for (std::size_t s = 0; !last && s < chosen.size(); ++s) alpha[chosen[s]] += part->alpha[s];
  const HardMarginSvm& svm = last ? *answer_ : *part;

  const std::size_t entering = chosen.back();
  now_.step = Admission{entering, data.label(entering) * now_.working.score(data.point(entering)), margin_, svm.margin};
  now_.before = std::exchange(now_.working, Model(data_, {}, alpha, svm.plane));
  margin_ = svm.margin;
  now_.progress.visits = ++now_.progress.steps;
  if (last) now_.progress.stop = Stop::converged;
}

}  // namespace novikoff

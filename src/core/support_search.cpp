#include "core/support_search.hpp"

namespace novikoff {
namespace {

std::size_t first_of_class(const Dataset& data, int label) {
  std::size_t i = 0;
  while (data.label(i) != label) ++i;
  return i;
}

std::size_t least_margin(const Dataset& data, const Vector& scores) {
  std::size_t least = 0;
  for (std::size_t i = 1; i < data.size(); ++i) {
    if (data.label(i) * scores[i] < data.label(least) * scores[least]) least = i;
  }
  return least;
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
  while (!goal.met(now_.progress) && !budget.spent()) take_step(budget);
}

void SupportSearch::take_step(Budget& budget) {
  const Dataset& data = *data_;
  const Vector before = scores();
  const bool first = now_.progress.steps == 0;
  const std::size_t entering = first ? first_of_class(data, -1) : least_margin(data, before);
  Indices chosen = first ? Indices{first_of_class(data, 1)} : now_.working.support();
  chosen.push_back(entering);
  const auto part = separate(share(data.subset(chosen)), {.svm_only = true}).svm;
  budget.spend((data.size() + 100 * std::uint64_t{chosen.size()} * chosen.size()) * (data.features() + 8));

  // A band that no longer narrows means that doubles picked a point that was not inside it.
  const bool last = !part || part->margin <= answer_->margin * (1 + 1e-12) || part->margin >= margin_;
  Vector alpha = last ? answer_->alpha : Vector(data.size());
  for (std::size_t s = 0; !last && s < chosen.size(); ++s) alpha[chosen[s]] += part->alpha[s];
  const HardMarginSvm& svm = last ? *answer_ : *part;

  now_.step = Admission{entering, data.label(entering) * before[entering], margin_, svm.margin};
  now_.before = std::exchange(now_.working, Model(data_, {}, alpha, svm.plane));
  margin_ = svm.margin;
  now_.progress.visits = ++now_.progress.steps;
  if (last) now_.progress.stop = Stop::converged;
}

}  // namespace novikoff

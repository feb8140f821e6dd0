#include "core/perceptron.hpp"

#include <bit>

namespace novikoff {

bool scores_in_range(double size, const Plane& start, bool bias) {
  const bool vanishes = !bias && size > 0 && size < 1 / limits::magnitude;
  return !vanishes && norm(start.augmented()) <= 1e150;
}

Perceptron::Perceptron(SharedData data, const PerceptronOptions& options, Keep keep)
    : data_(std::move(data)),
      schedule_(data_, options),
      rate_(options.rate),
      bias_(options.bias),
      plane_(options.starting_plane(data_->features())),
      corrections_(data_->size()),
      keep_(keep) {
  for (double& weight : plane_.w) weight /= rate_;
  plane_.b /= rate_;
  before_ = plane_;
  if (keep_ == Keep::pocket) fill_pocket_if_better();
  if (keep_ == Keep::average) kept_.w.resize(data_->features());
  const double size = norm(data_->magnitudes());
  if (!scores_in_range(size, plane_, bias_)) schedule_.halt(Stop::range);
  screen_ = Screen::of(data_, size);
}

Four<double> Perceptron::four_scores(const Four<std::size_t>& points) const {
  if (screen_ && screen_->aimed()) {
    if (const auto screened = screened_scores(points)) return *screened;
  }
  const auto scores = [&](auto w) {
    const auto x = [&](std::size_t m) { return data_->point(0).data() + points[m] * w.size(); };
    const auto [low, high] = four_sums(w, {x(0), x(1), x(2), x(3)}, std::multiplies{});
    return std::bit_cast<Four<double>>(std::array{low + plane_.b, high + plane_.b});
  };
  // In the plane the loop over features is unrolled.
  return plane_.w.size() == 2 ? scores(Point(plane_.w).first<2>()) : scores(Point(plane_.w));
}

std::optional<Four<double>> Perceptron::screened_scores(const Four<std::size_t>& points) const {
  Four<double> scores = screen_->rough_dots(points);
  std::optional<std::size_t> doubtful;
  for (std::size_t m = 0; m < 4; ++m) {
    scores[m] += plane_.b;
    if (data_->label(points[m]) * scores[m] > screen_->error()) continue;
    if (doubtful) return std::nullopt;
    doubtful = m;
  }
  if (doubtful) scores[*doubtful] = score(points[*doubtful]);
  return scores;
}

/// It pays in a run of several passes, with few mistakes.
void Perceptron::aim_screen(Budget& budget) {
  screen_->drop_aim();
  const Progress& now = progress();
  const bool pays = now.visits > std::uint64_t{2} * data_->size() && now.visits > 8 * now.steps;
  if (pays && screen_->fill(budget)) screen_->aim(plane_.w);
}

void Perceptron::advance(const Goal& goal, Budget& budget) { schedule_.advance(*this, goal, budget); }

void Perceptron::correct(std::size_t i, Budget& budget) {
  if (keep_ == Keep::average) {
    sum_weights(kept_, progress().visits - 1);
    kept_until_ = progress().visits - 1;
  }

  const Point x = data_->point(i);
  const int y = data_->label(i);
  std::swap(plane_, before_);
  for (std::size_t j = 0; j < x.size(); ++j) plane_.w[j] = before_.w[j] + y * x[j];
  plane_.b = bias_ ? before_.b + y : 0;
  ++corrections_[i];
  budget.spend(visit_cost());
  if (screen_) aim_screen(budget);

  if (keep_ == Keep::pocket) {
    fill_pocket_if_better();
    budget.spend(data_->size() * visit_cost());
  }
}

void Perceptron::fill_pocket_if_better() {
  const std::size_t errors = schedule_.count_errors(*this, pocket_errors_);
  if (errors >= pocket_errors_) return;
  kept_ = plane_;
  kept_until_ = progress().steps;
  pocket_errors_ = errors;
}

void Perceptron::sum_weights(Plane& sum, std::uint64_t visits) const {
  const auto survived = static_cast<double>(visits - kept_until_);
  add_scaled(sum.w, survived, plane_.w);
  sum.b += survived * plane_.b;
}

Snapshot Perceptron::snapshot() const {
  Snapshot result = schedule_.snapshot(rate_);
  result.before = Model(before_, rate_);
  result.working = Model(plane_, rate_);
  if (keep_ == Keep::pocket) {
    result.kept = Model(kept_, rate_);
    result.kept_step = kept_until_;
  } else if (keep_ == Keep::average) {
    Plane sum = kept_;
    sum_weights(sum, progress().visits);
    result.kept = progress().visits == 0 ? result.working : Model(sum, rate_ / static_cast<double>(progress().visits));
  }
  return result;
}

std::size_t Perceptron::bytes() const {
  return sizeof(*this) + schedule_.bytes() + (4 * data_->features() + corrections_.size()) * sizeof(double);
}

}  // namespace novikoff

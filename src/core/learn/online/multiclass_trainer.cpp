#include "core/learn/online/multiclass_trainer.hpp"

#include "core/data/classes.hpp"

namespace novikoff {

MulticlassTrainer::MulticlassTrainer(SharedData data, const PerceptronOptions& options)
    : data_(std::move(data)),
      schedule_(data_, options),
      rate_(options.rate),
      bias_(options.bias),
      classes_(classes_present(*data_)),
      planes_(data_->classes(), Plane{Vector(data_->features())}),
      corrections_(data_->size()) {
  // A lone class still needs a rival.
  if (classes_.size() < 2) classes_ = {0, 1};
  const auto labels = data_->labels();
  if (const auto first = std::ranges::find(labels, 1); first != labels.end()) {
    positive_ = data_->class_of(static_cast<std::size_t>(first - labels.begin()));
  }
  if (!scores_in_range(norm(data_->magnitudes()), planes_[0], bias_)) schedule_.halt(Stop::range);
}

MulticlassTrainer::Rival MulticlassTrainer::rival_at(std::size_t i) const {
  const Point x = data_->point(i);
  const std::size_t own = data_->class_of(i);
  std::size_t rival = 0;
  double best = -std::numeric_limits<double>::infinity();
  for (const std::size_t c : classes_) {
    if (c == own) continue;
    if (const double score = planes_[c].score(x); score > best) {
      best = score;
      rival = c;
    }
  }
  return {rival, planes_[own].score(x) - best};
}

Four<double> MulticlassTrainer::four_scores(const Four<std::size_t>& points) const {
  return {score(points[0]), score(points[1]), score(points[2]), score(points[3])};
}

void MulticlassTrainer::update(const Visit& visit, Budget& budget) {
  const Point x = data_->point(visit.point);
  rival_ = rival_at(visit.point).of_class;
  Plane& own = planes_[data_->class_of(visit.point)];
  Plane& rival = planes_[rival_];
  own_before_ = own;
  rival_before_ = rival;
  add_scaled(own.w, 1, x);
  add_scaled(rival.w, -1, x);
  if (bias_) {
    own.b += 1;
    rival.b -= 1;
  }
  ++corrections_[visit.point];
  budget.spend(2 * visit_cost());
}

void MulticlassTrainer::advance(const Goal& goal, Budget& budget) { schedule_.advance(*this, goal, budget); }

Model MulticlassTrainer::binary_model(const std::vector<Plane>& planes) const {
  // With two classes ŵ₋ = −ŵ₊.
  return data_->many_classes() ? Model(planes[positive_], rate_) : Model(planes[1], 2 * rate_);
}

Snapshot MulticlassTrainer::snapshot() const {
  Snapshot now = schedule_.snapshot(rate_);
  std::vector<Plane> before = planes_;
  if (progress().steps > 0) {
    before[data_->class_of(schedule_.updated_point())] = own_before_;
    before[rival_] = rival_before_;
    now.factor = data_->label(schedule_.updated_point());
  }
  now.before = binary_model(before);
  now.working = binary_model(planes_);
  now.classes.rival = rival_;
  for (const Plane& plane : before) now.classes.before.emplace_back(plane, rate_);
  for (const Plane& plane : planes_) now.classes.after.emplace_back(plane, rate_);
  return now;
}

Vector MulticlassTrainer::scores() const {
  Vector result(data_->size());
  for (std::size_t i = 0; i < result.size(); ++i) result[i] = score_of(i);
  return result;
}

std::size_t MulticlassTrainer::bytes() const {
  return sizeof(*this) + schedule_.bytes() +
         ((planes_.size() + 2) * (data_->features() + 4) + data_->size()) * sizeof(double);
}

}  // namespace novikoff

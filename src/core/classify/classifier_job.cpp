#include "core/classify/classifier_job.hpp"

#include <algorithm>

#include "core/data/copying.hpp"
#include "core/data/missing.hpp"
#include "core/learn/fitting.hpp"
#include "core/sharing/archive.hpp"

namespace novikoff {
namespace {

/// The multi-class perceptron's one run serves every problem, each with its own class's weights.
void add_run(TrainedClassifier& trained, Trained run) {
  if (!trained.fitted.learner().all_classes() || trained.classifier.classes == 2) {
    trained.runs.push_back(std::move(run));
    return;
  }
  const ClassWeights weights = std::exchange(run.end.classes, {});
  for (const BinaryProblem& problem : trained.classifier.problems) {
    if (!weights.after.empty()) run.end.working = weights.after[problem.positive];
    trained.runs.push_back(run);
  }
}

/// For points that have been through it.
Training without_map(Training training) {
  training.feature_map = {};
  return training;
}

}  // namespace

Stop TrainedClassifier::stop() const {
  for (const Stop grave : {Stop::not_separable, Stop::range, Stop::stopped, Stop::cap, Stop::waiting}) {
    if (std::ranges::any_of(runs, [&](const Trained& run) { return run.end.progress.stop == grave; })) return grave;
  }
  return Stop::converged;
}

Indices TrainedClassifier::support_vectors(const Dataset& data) const {
  Indices all;
  for (std::size_t p = 0; p < classifier.problems.size(); ++p) {
    const Indices members = classifier.problems[p].members(data);
    const Model& model = classifier.models[p];
    const bool votes_with_kernel = model.vote() != nullptr && !model.kernel().linear();
    for (const std::size_t i : votes_with_kernel ? model.vote()->support() : model.support()) all.push_back(members[i]);
  }
  return data.complement(data.complement(all));
}

Training without_picks(Training training) {
  if (training.perceptron.order == Order::manual) training.perceptron.order = Order::cyclic;
  training.perceptron.picks.clear();
  return training;
}

Task<std::optional<ClassifierJob>> ClassifierJob::prepare(SharedData data, Training training) {
  TrainedClassifier untrained;
  Classifier& classifier = untrained.classifier;
  if (data->allows_missing()) classifier.fill = co_await means_in_slices(*data);
  data = co_await filled_in_slices(data, classifier.fill);
  if (data->many_classes() && !training.learner().all_classes()) training = without_picks(std::move(training));
  const Fitting fitting = co_await Fitting::of(training, data);
  untrained.fitted = fitting.applied(std::move(training), *data);
  classifier.classes = data->classes();
  classifier.feature_map = untrained.fitted.feature_map;
  classifier.problems = binary_problems(*data, untrained.fitted.strategy());
  SharedData mapped = fitting.mapped;
  if (!mapped) mapped = co_await mapped_in_slices(classifier.feature_map, data);
  co_return ClassifierJob(std::move(untrained), std::move(mapped));
}

ClassifierJob::ClassifierJob(SharedData data, Training training)
    : ClassifierJob(*finished(prepare(std::move(data), std::move(training))).result()) {}

ClassifierJob::ClassifierJob(TrainedClassifier untrained, SharedData mapped)
    : mapped_(std::move(mapped)), untrained_(std::move(untrained)) {
  const std::size_t problems = untrained_.classifier.problems.size();
  divide(untrained_.fitted.learner().all_classes() ? std::min<std::size_t>(problems, 1) : problems);
  runs_ = decltype(runs_)(parts());
}

void ClassifierJob::drop_part() {
  gathering_.reset();
  job_.reset();
}

bool ClassifierJob::work_on(std::size_t part, Budget& budget) {
  if (!job_) {
    const BinaryProblem& problem = untrained_.classifier.problems[part];
    if (!gathering_ && mapped_->many_classes())
      gathering_ = problem_in_slices(problem, *mapped_, problem.members(*mapped_));
    if (gathering_ && !gathering_->advance(budget)) return false;
    job_.emplace(gathering_ ? gathering_->result() : mapped_, without_map(untrained_.fitted));
    budget.spend(2000 + 4 * mapped_->size());
  }
  if (!job_->advance(budget)) return false;
  Trained run = job_->result();
  if (parts() > 1) {
    run.end.before = {};
    if (run.kkt) run.kkt->limits = Vector();
  }
  runs_[part] = std::make_shared<const Trained>(std::move(run));
  return true;
}

void ClassifierJob::describe(Archive& archive) const {
  archive.put(Kind::classifier, without_map(untrained_.fitted), mapped_);
}

void ClassifierJob::transfer(std::size_t part, Archive& archive) {
  if (archive.reading()) {
    archive.training_points = untrained_.classifier.problems[part].points(mapped_);
    runs_[part] = std::make_shared<const Trained>(archive.take<Trained>());
  } else {
    archive.put(*std::exchange(runs_[part], nullptr));
  }
}

double ClassifierJob::share_done() const { return share_with(job_ ? job_->share_done() : 0); }

TrainedClassifier ClassifierJob::result() const {
  TrainedClassifier all = untrained_;
  Trained untrained;
  untrained.end.progress.stop = Stop::stopped;
  const Kernel kernel = all.fitted.kernel_in_use();
  untrained.end.working =
      Model(share(Dataset(mapped_->features())), kernel, {}, {Vector(kernel.linear() ? mapped_->features() : 0)});
  // Those after a refusal are left out, since they may or may not have been reached.
  for (std::size_t part = 0; part < (done() ? parts_combined() : parts()); ++part) {
    if (job_ && own() == part) {
      add_run(all, job_->result());
    } else {
      add_run(all, runs_[part] ? *runs_[part] : untrained);
    }
  }
  all.runs.resize(all.classifier.problems.size(), untrained);
  for (const Trained& run : all.runs) {
    const bool has_model = run.end.progress.stop != Stop::not_separable;
    all.classifier.models.push_back((has_model ? run : untrained).end.model());
  }
  return all;
}

Task<std::vector<Warning>> warnings_about(const TrainedClassifier& trained, SharedData data) {
  std::vector<Warning> all;
  const auto add = [&](const std::optional<Warning>& warning) {
    if (warning && !std::ranges::contains(all, warning->kind, &Warning::kind)) all.push_back(*warning);
  };
  for (const Trained& run : trained.runs) std::ranges::for_each(run.warnings, add);
  const Classifier& classifier = trained.classifier;
  if (!std::ranges::contains(all, Warning::Kind::unscaled, &Warning::kind)) {
    const SharedData mapped = classifier.feature_map.applied(with_missing_filled(data, classifier.fill));
    add(advise_scaling(trained.fitted, co_await range_ratio_of(*mapped)));
  }
  if (trained.stop() != Stop::converged && trained.stop() != Stop::cap) co_return all;
  add(advise_on_support(trained.fitted, trained.support_vectors(*data).size(), data->size()));
  // A second class settles it, and nearly always comes at once.
  Indices predicted;
  for (std::size_t i = 0; i < data->size() && (predicted.empty() || predicted.back() == predicted.front()); ++i) {
    predicted.push_back(classifier.decide(*data, i).predicted);
    co_yield classifier.cost();
  }
  add(advise_on_predictions(*data, predicted));
  co_return all;
}

}  // namespace novikoff

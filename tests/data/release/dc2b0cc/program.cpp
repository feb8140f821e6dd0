// A program written against this release's headers. It has to compile and print the same with every later one.
#include <cstdio>

#include "core/arithmetic.hpp"
#include "core/big_float.hpp"
#include "core/budget.hpp"
#include "core/columns.hpp"
#include "core/combination.hpp"
#include "core/dataset.hpp"
#include "core/double_double.hpp"
#include "core/dual_perceptron.hpp"
#include "core/evaluation.hpp"
#include "core/exponential.hpp"
#include "core/extent.hpp"
#include "core/fixed_point.hpp"
#include "core/function_ref.hpp"
#include "core/generators.hpp"
#include "core/gram_matrix.hpp"
#include "core/hull.hpp"
#include "core/kernel.hpp"
#include "core/kkt.hpp"
#include "core/lab/adversary.hpp"
#include "core/lab/csv.hpp"
#include "core/lab/kernel_features.hpp"
#include "core/lab/kernel_separation.hpp"
#include "core/lab/proof.hpp"
#include "core/lab/rescaling.hpp"
#include "core/lab/shuffles.hpp"
#include "core/lab/soft_bound.hpp"
#include "core/lab/squared_hinge.hpp"
#include "core/lab/sweep.hpp"
#include "core/lanes.hpp"
#include "core/least_norm.hpp"
#include "core/line_geometry.hpp"
#include "core/margin_attempt.hpp"
#include "core/margin_certificate.hpp"
#include "core/margin_problem.hpp"
#include "core/margin_search.hpp"
#include "core/margin_verdict.hpp"
#include "core/mistake_bound.hpp"
#include "core/model.hpp"
#include "core/perceptron.hpp"
#include "core/perceptron_options.hpp"
#include "core/plane.hpp"
#include "core/products.hpp"
#include "core/projection.hpp"
#include "core/random.hpp"
#include "core/rbf_width.hpp"
#include "core/refinement.hpp"
#include "core/result.hpp"
#include "core/row_space.hpp"
#include "core/schedule.hpp"
#include "core/screen.hpp"
#include "core/separation.hpp"
#include "core/shortlist.hpp"
#include "core/smo.hpp"
#include "core/support_search.hpp"
#include "core/task.hpp"
#include "core/trainer.hpp"
#include "core/training.hpp"
#include "core/working_set.hpp"

using namespace novikoff;

namespace {

void print(const char* name, Point values) {
  std::printf("%s:", name);
  for (const double value : values) std::printf(" %.12g", value);
  std::printf("\n");
}

void print_run(const char* name, Trainer& trainer, const Dataset& data) {
  trainer.step();
  const std::unique_ptr<Trainer> copy = trainer.clone();
  const Progress& end = copy->run();
  const Snapshot now = copy->snapshot();
  const Model& model = now.model();
  const Vector scores = model.scores(data);
  std::printf("%s: %s, event %zu\n", name, name_of(end.stop), now.step.index());
  print("  counts",
        Vector{double(end.steps), double(end.visits), double(end.epochs), double(trainer.progress().steps)});
  print("  fit", Vector{double(Fit::of(data, scores).errors), Confusion::of(data, scores).accuracy(), model.bias()});
  if (const std::optional<Plane> plane = model.plane()) print("  plane", plane->augmented());
  if (!model.dual()) return;
  const Model::Term term = model.terms(data.point(0)).front();
  print("  dual",
        Vector{double(model.alphas().size()), double(model.support().size()), model.alpha(term.point), term.value});
}

void train(const SharedData& data) {
  const Separation found = separate(data);
  for (const Algorithm algorithm : {Algorithm::perceptron, Algorithm::dual_perceptron, Algorithm::pocket,
                                    Algorithm::averaged, Algorithm::hard_margin_svm, Algorithm::smo}) {
    Training training{.algorithm = algorithm,
                      .perceptron = {.rate = 0.5, .order = Order::shuffled, .seed = 3},
                      .smo = {.penalty = 10}};
    if (!training.check(*data)) continue;
    std::printf("%d %d %d ", training.is_svm(), training.has_kernel(), training.has_alpha());
    print_run("trainer", *make_trainer(data, training, found), *data);
  }
  Perceptron pocket(data, {.order = Order::worst, .start = Start::random, .max_epochs = 4}, Keep::pocket);
  print_run("pocket", pocket, *data);
  DualPerceptron dual(data, {}, Kernel{KernelType::polynomial, 0.5, 1, 3});
  print_run("dual", dual, *data);
  SupportSearch search(data, found.svm);
  print_run("search", search, *data);
  Smo smo(data, {hard_margin, 1e-6, 100'000}, Kernel{.type = KernelType::rbf, .scale = rbf_scale(2)});
  print_run("smo", smo, *data);
  smo.run();
  const KktReport kkt = KktReport::of(*data, smo.snapshot().working, smo.scores(), hard_margin, 1e-6);
  print("kkt", Vector{kkt.dual, kkt.square_norm, double(kkt.feasible), double(kkt.roles[0] == Role::outside)});
}

void study(const SharedData& data) {
  SeparationSolver solver(data, {.bias = true});
  for (Budget budget(100); !solver.advance(budget);) budget = Budget(100);
  const HardMarginSvm& svm = *solver.result().svm;
  const MistakeBound& bound = *solver.result().bound;
  print("svm", svm.plane.augmented());
  print("bound", Vector{bound.radius.length, bound.gamma, bound.limit, bound.limit_from({{1, 1}, 1}, 1), svm.margin});
  print("hull point", hull_point(*data, svm.alpha, 1));
  const Margins margins = Margins::of(*data, svm.plane);
  print("margins", Vector{margins.geometric(margins.closest), double(convex_hulls(*data)[0].size())});
  print("component", Spread(*data).principal(0).direction);
  print("kernel bound",
        Vector{finished(KernelSeparationSolver(data, {KernelType::rbf}, true)).result().bound->radius.length});

  const Proof proof(data, bound, Plane{Vector(2)}, 1);
  const ProofTerms last = finished(ProofLog(proof, make_trainer(data, {}, solver.result()))).samples().back();
  print("proof", Vector{double(last.step), last.floor, last.along, last.length, last.ceiling});
  const Histogram histogram = Histogram::of(finished(Shuffles(data, {}, 1000, 9)).outcomes());
  print("shuffles", Vector{double(histogram.spread->least), histogram.spread->median, double(histogram.spread->most)});
  const Attack attack = finished(Adversary(proof, {}, {.effort = 100'000})).worst_found();
  print("attack", Vector{double(make_trainer(data, attacked({}, attack), {})->run().steps)});
  const Sweep sweep = finished(Sweep({.swept = Swept::margin, .values = {0.2, 0.4}, .trials = 2}));
  print("sweep", Vector{sweep.rows()[0].median_bound(), *sweep.slopes().bound});
  print("rescaled", Rescaling::of(*data, Rescale::standardise).applied(*data)->point(0));
  print("split", Vector{double(Split::of(*data, 0.3, 2).test.front())});
}

}  // namespace

int main() {
  const SharedData data = share(generate({.shape = Shape::clusters, .points = 15, .offset = 2, .seed = 5}));
  train(data);
  study(data);

  const SharedData crossed = share(*Dataset::make(2, {0, 0, 0, 1, 1, 0, 1, 1}, Vector{-1, 1, 1, -1}));
  print("witness", separate(crossed).witness->weights);
  print("soft bound", Vector{finished(SoftBoundSolver(crossed, true)).result().radius.length});
  print("models", Vector{Model(Plane{{1, 2}, 3}, 0.5).score(Vector{1, 1}),
                         Model(crossed, {KernelType::rbf}, Vector{1, 0, 2, 0}, Plane{{}, 1}).score(Vector{1, 1})});
  const Result<Dataset> refused = Dataset::make(2, {1, 2}, Vector{7});
  std::printf("refused: %d\n", !refused && refused.error().code == ErrorCode::data);
}

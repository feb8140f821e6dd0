#include "core/experiments/sweep.hpp"

#include <algorithm>
#include "core/numeric/random.hpp"

namespace novikoff {
namespace {

/// A random unit vector at right angles to `unit`, which may be zero.
Vector direction_across(Point unit, Random& random) {
  Vector result(unit.size());
  for (double& value : result) value = random.normal();
  add_scaled(result, -dot(result, unit), unit);
  const double length = norm(result);
  for (double& value : result) value /= length;
  return result;
}

Vector default_values(Swept swept) {
  switch (swept) {
    case Swept::margin: return {0.003, 0.005, 0.01, 0.02, 0.03, 0.05, 0.1, 0.2, 0.3};
    case Swept::offset: return {0.25, 0.5, 1, 2, 4, 8, 16};
    case Swept::points: return {16, 32, 64, 128, 256, 512, 1024, 2048, 4096};
    case Swept::dimension: return {2, 4, 8, 16, 32, 64, 128, 256, 512, 1024};
  }
  std::unreachable();
}

Slab slab_at(Swept swept, double value) {
  switch (swept) {
    case Swept::margin: return {.margin = value};
    case Swept::offset: return {.offset = value};
    case Swept::points: return {.points = static_cast<std::size_t>(value)};
    case Swept::dimension: return {.dimension = static_cast<std::size_t>(value)};
  }
  std::unreachable();
}

double median(Vector values) {
  std::ranges::sort(values);
  return median_of_sorted(values);
}

template <class Measure>
std::optional<double> log_slope(std::span<const Sweep::Row> rows, Measure measure) {
  Vector x;
  Vector y;
  double sum = 0;
  for (const Sweep::Row& row : rows) {
    const std::optional<double> measured = (row.*measure)();
    if (!measured || row.value <= 0) continue;
    sum += x.emplace_back(std::log(row.value));
    y.push_back(std::log(*measured));
  }
  if (std::ranges::all_of(x, [&](double value) { return value == x.front(); })) return std::nullopt;
  for (double& value : x) value -= sum / static_cast<double>(x.size());
  return dot(x, y) / dot(x, x);
}

}  // namespace

Dataset Slab::generate(std::uint32_t seed) const {
  Random random(seed, Random::Stream::data);
  const Vector normal = direction_across(Vector(dimension), random);
  const Vector edge = direction_across(normal, random);
  Dataset data(dimension);
  for (std::size_t i = 0; i < points; ++i) {
    const int label = i % 2 == 0 ? 1 : -1;
    // The last four are the corners of a rectangle, 2·margin high, on the ball's surface.
    const std::size_t left = points - i;
    const double height = left <= 4 ? margin : random.uniform(margin, std::min(2 * margin, 1.0));
    const double corner = left <= 2 ? 1 : -1;
    const double across = std::sqrt(1 - square(height)) * (left <= 4 ? corner : random.uniform());
    Vector x(dimension);
    add_scaled(x, across, left <= 4 ? edge : direction_across(normal, random));
    add_scaled(x, label * height + offset, normal);
    data.add(x, label);
  }
  return data;
}

Result<void> SweepOptions::check() const {
  struct Range {
    double least, most;
    bool whole;
    const char* message;
  };
  constexpr std::array ranges{Range{1e-6, 0.99, false, "Each margin must be from 1e-6 to 0.99."},
                              Range{0, 1e6, false, "Each offset must be from 0 to 1e6."},
                              Range{4, 1e6, true, "Each number of points must be whole, from 4 to 1,000,000."},
                              Range{2, 1e4, true, "Each dimension must be whole, from 2 to 10,000."}};
  const Range& range = ranges[std::to_underlying(swept)];
  const auto allowed = [&](double value) {
    return value >= range.least && value <= range.most && (!range.whole || value == std::floor(value));
  };
  if (!std::ranges::all_of(values, allowed)) return fail(ErrorCode::option, range.message);
  if (trials == 0 || max_epochs == 0) return fail(ErrorCode::option, "A sweep needs at least one trial and one epoch.");
  return {};
}

double Sweep::Row::median_bound() const { return median(bounds); }

std::optional<double> Sweep::Row::median_mistakes() const {
  if (!std::ranges::all_of(outcomes, &Outcome::converged)) return std::nullopt;
  Vector mistakes;
  for (const Outcome& outcome : outcomes) mistakes.push_back(static_cast<double>(outcome.mistakes));
  return median(mistakes);
}

Sweep::Sweep(SweepOptions options) : options_(std::move(options)) {
  if (options_.values.empty()) options_.values = default_values(options_.swept);
}

bool Sweep::advance(Budget& budget) {
  while (rows_.size() < options_.values.size() && !budget.spent()) {
    if (!solver_) start_trial(budget);
    if (!solver_->advance(budget)) continue;
    perceptron_->advance({}, budget);
    if (perceptron_->progress().stop != Stop::running) end_trial();
  }
  return rows_.size() == options_.values.size();
}

void Sweep::start_trial(Budget& budget) {
  row_.value = options_.values[rows_.size()];
  const auto seed = static_cast<std::uint32_t>(row_.outcomes.size() + 1);
  const SharedData data = share(slab_at(options_.swept, row_.value).generate(seed));
  const std::size_t size = data->size();
  solver_.emplace(data, SeparationSolver::Options{}, Indices{size - 4, size - 3, size - 2, size - 1});
  perceptron_ = make_trainer(data, {.perceptron = {.max_epochs = options_.max_epochs}}, {});
  row_.outcomes.push_back({seed});
  budget.spend(std::uint64_t{8} * data->bytes());
}

void Sweep::end_trial() {
  row_.bounds.push_back(solver_->result().bound->limit);
  row_.outcomes.back().mistakes = perceptron_->progress().mistakes;
  row_.outcomes.back().stop = perceptron_->progress().stop;
  solver_.reset();
  if (row_.outcomes.size() == options_.trials) rows_.push_back(std::exchange(row_, {}));
}

double Sweep::share_done() const {
  const double of_row = static_cast<double>(row_.bounds.size()) / options_.trials;
  return (static_cast<double>(rows_.size()) + of_row) / static_cast<double>(options_.values.size());
}

Sweep::Slopes Sweep::slopes() const {
  std::span<const Row> fitted = rows_;
  if (options_.swept == Swept::offset && fitted.size() > 2) fitted = fitted.last(2);
  return {log_slope(fitted, &Row::median_bound), log_slope(fitted, &Row::median_mistakes)};
}

}  // namespace novikoff

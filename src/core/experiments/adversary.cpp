#include "core/experiments/adversary.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_set>

#include "core/learn/online/rules/dual_perceptron.hpp"
#include "core/numeric/random.hpp"

namespace novikoff {
namespace {

constexpr std::size_t widening = 4;
/// These keep a pass within some tens of megabytes, and one of its steps within a few milliseconds.
constexpr std::uint64_t max_links = 4'000'000;
constexpr std::uint64_t max_step_cost = 2'000'000;
/// There is no answer without a first pass, so it may take this much more than the effort before it is cut off.
constexpr std::uint64_t first_pass_grace = 5'000'000'000;

/// Sums of these are equal only for the same picks, in any order.
std::uint64_t fingerprint(std::uint32_t point) {
  return static_cast<std::uint64_t>(Random(point, Random::Stream::order).uniform() * 0x1p53);
}

}  // namespace

Training attacked(Training training, const Attack& attack) {
  training.perceptron.order = Order::manual;
  training.perceptron.picks = attack.picks;
  return training;
}

Adversary::Adversary(const Proof& proof, const Training& training, Options options)
    : proof_(proof), options_(options), bias_(training.perceptron.bias) {
  const Dataset& data = *proof.data();
  if (training.kernel_in_use().linear()) {
    const double rate = training.perceptron.rate;
    start_.plane = training.start_in_units_of_rate(data.features());
    start_.along = proof.floor(0) / rate;
    start_.square_length = square(proof.ceiling(0) / rate);
  } else {
    gram_.emplace(proof.data(), training.kernel);
    start_.plane.w.resize(data.size());
  }
  start_pass();
}

void Adversary::start_pass() {
  beam_ = {start_};
  links_ = {Link{}};
  moves_.clear();
  depth_ = listed_ = 0;
  pruned_ = false;
}

std::uint64_t Adversary::step_cost() const {
  return 200 + std::uint64_t{proof_.data()->size()} * (gram_ ? 16 : 2 * proof_.data()->features() + 16);
}

bool Adversary::advance(Budget& budget) {
  while (!done_ && !budget.spent()) {
    if (listed_ < beam_.size()) {
      list_moves(listed_++);
      budget.spend(step_cost());
      spent_ += step_cost();
    } else if (moves_.empty() || depth_ == options_.max_mistakes || spent_ > options_.effort + first_pass_grace) {
      end_pass();
    } else {
      make_moves(budget);
    }
    if ((spent_ > options_.effort || links_.size() > max_links) && !worst_.picks.empty()) done_ = true;
  }
  return done_;
}

double Adversary::share_done() const {
  if (done_) return 1;
  const std::uint64_t allowed = options_.effort + (worst_.picks.empty() ? first_pass_grace : 0);
  return std::min(1.0, static_cast<double>(spent_) / static_cast<double>(allowed));
}

void Adversary::list_moves(std::uint32_t index) {
  const Dataset& data = *proof_.data();
  const State& state = beam_[index];
  for (std::uint32_t i = 0; i < data.size(); ++i) {
    const Point x = data.point(i);
    const double score = gram_ ? state.plane.w[i] : state.plane.score(x);
    if (!PerceptronRule::needs_update(score, data.label(i))) continue;
    // ‖ŵ + yx̂‖² = ‖ŵ‖² + 2y·f(x) + ‖x̂‖²
    const double own = (gram_ ? gram_->diagonal()[i] : dot(x, x)) + (bias_ ? 1 : 0);
    const double square_length = state.square_length - 2 * std::abs(score) + own;
    const double along = state.along + proof_.margin(i);
    double rank = objective_ == Objective::long_weights ? -square_length : along;
    if (objective_ == Objective::wide_angle) rank /= std::sqrt(square_length);
    moves_.push_back({std::isfinite(rank) ? rank : 0, index, i, square_length});
  }
}

void Adversary::make_moves(Budget& budget) {
  // Some moves lead to the same state, so more are ranked than can be kept.
  const auto ranked = std::span(moves_).first(std::min(moves_.size(), width_ == 1 ? 1 : 4 * width_));
  const auto key = [](const Move& move) { return std::tie(move.rank, move.state, move.point); };
  std::ranges::partial_sort(moves_, moves_.begin() + std::ssize(ranked), {}, key);
  pruned_ = pruned_ || ranked.size() < moves_.size();

  std::unordered_set<std::uint64_t> seen;
  for (const Move& move : ranked) {
    const State& from = beam_[move.state];
    const std::uint64_t identity = from.identity + fingerprint(move.point);
    if (seen.contains(identity)) continue;
    if (seen.size() == width_) {
      pruned_ = true;
      break;
    }
    if (spare_.size() == seen.size()) spare_.emplace_back();
    State& next = spare_[seen.size()] = from;
    seen.insert(identity);
    correct(next, move.point, budget);
    next.square_length = move.square_length;
    next.identity = identity;
    next.link = static_cast<std::uint32_t>(links_.size());
    links_.push_back({from.link, move.point});
  }
  spare_.resize(seen.size());
  std::swap(beam_, spare_);
  moves_.clear();
  listed_ = 0;
  ++depth_;
}

void Adversary::correct(State& state, std::size_t i, Budget& budget) {
  const int y = proof_.data()->label(i);
  if (gram_) {
    DualPerceptronRule::update_scores(state.plane.w, gram_->row(i, budget), y, bias_);
  } else {
    PerceptronRule::update(state.plane, proof_.data()->point(i), y, 0);
    if (!bias_) state.plane.b = 0;
  }
  state.along += proof_.margin(i);
}

void Adversary::end_pass() {
  const bool converged = moves_.empty();
  if (depth_ >= worst_.picks.size()) {
    worst_ = {Indices(depth_), converged};
    std::uint32_t link = beam_[converged ? 0 : moves_.front().state].link;
    for (std::size_t k = depth_; k > 0; link = links_[link].previous) worst_.picks[--k] = links_[link].point;
  }
  if (objective_ == Objective::long_weights) width_ *= widening;
  objective_ = static_cast<Objective>((std::to_underlying(objective_) + 1) % 3);
  // A pass that dropped nothing has tried every order.
  done_ = !pruned_ || !converged || (width_ > 1 && width_ * step_cost() > max_step_cost);
  start_pass();
}

}  // namespace novikoff

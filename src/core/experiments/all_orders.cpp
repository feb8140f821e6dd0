#include "core/experiments/all_orders.hpp"

#include <algorithm>
#include <deque>
#include <unordered_set>

#include "core/experiments/whole_points.hpp"
#include "core/learn/online/rules/perceptron.hpp"

namespace novikoff {
namespace {

/// Making more values whole would hold up a frame, and so many points have too many states.
constexpr std::size_t most_values = 20'000;
/// In a Budget's units.
constexpr std::uint64_t lookup_cost = 60;

}  // namespace

class AllOrders::Search {
 public:
  Search(SharedData data, const Training& training, WholePoints points, std::size_t most_states)
      : data_(std::move(data)),
        options_(training.perceptron),
        start_(training.start_in_units_of_rate(data_->features())),
        points_(std::move(points)),
        most_states_(most_states),
        most_that_fit_(max_bytes / (2 * sizeof(Whole) * points_.dimensions() + 38)),
        weights_(std::from_range, points_.start()),
        known_(0, Identity{this}, Identity{this}) {
    known_.insert(0);
    outlooks_.emplace_back();
    path_.push_back({});
  }
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  ~Search() = default;

  /// True once every state has been met, or a limit has.
  bool advance(Budget& budget) {
    while (!path_.empty() && limit() == Limit::none && !budget.spent()) {
      const std::uint64_t cost = go_on();
      budget.spend(cost);
      effort_ += cost;
    }
    return path_.empty() || limit() != Limit::none;
  }

  [[nodiscard]] std::size_t states() const { return outlooks_.size(); }

  [[nodiscard]] Limit limit() const {
    if (states() > most_states_) return Limit::states;
    if (states() > most_that_fit_) return Limit::memory;
    return effort_ > max_effort && !path_.empty() ? Limit::effort : Limit::none;
  }

  [[nodiscard]] double share_of_limits() const {
    return std::max(static_cast<double>(states()) / static_cast<double>(std::min(most_states_, most_that_fit_)),
                    static_cast<double>(effort_) / max_effort);
  }

  /// Every state has been met.
  Extremes extremes() {
    Extremes found{order_with(&Outlook::least), order_with(&Outlook::most), outlooks_[0].mean};
    for (std::uint32_t state = 0; state < states() && states() <= most_in_graph; ++state) {
      const Vector weights = Plane{points_.unscaled(weights_of(state))}.scaled(options_.rate).w;
      found.graph.states.push_back({weights, outlooks_[state].least, outlooks_[state].most, moves_from(state)});
    }
    return found;
  }

 private:
  using Whole = WholePoints::Whole;

  /// The mistakes still to come from a state.
  struct Outlook {
    std::uint32_t least = 0, most = 0;
    double mean = 0;
  };
  /// A state on the way down, with the moves that have been followed from it.
  struct Frame {
    std::uint32_t state = 0, next_point = 0, moves = 0;
  };
  /// States are known by their numbers, and hashed and compared by their weights.
  struct Identity {
    const Search* search;

    std::size_t operator()(std::uint32_t state) const {
      std::uint64_t hash = 0;
      for (const Whole each : search->weights_of(state)) {
        hash = (hash + static_cast<std::uint64_t>(each)) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 32U;
      }
      return static_cast<std::size_t>(hash);
    }
    bool operator()(std::uint32_t a, std::uint32_t b) const {
      return std::ranges::equal(search->weights_of(a), search->weights_of(b));
    }
  };

  [[nodiscard]] std::span<const Whole> weights_of(std::uint32_t state) const {
    return std::span(weights_).subspan(state * points_.dimensions(), points_.dimensions());
  }

  void round_weights_of(std::uint32_t state) {
    rounded_.clear();
    for (const Whole each : weights_of(state)) rounded_.push_back(static_cast<double>(each));
  }

  /// The state after an update on point i. If it is new, its number is `states()`.
  std::uint32_t after(std::uint32_t state, std::size_t i) {
    for (std::size_t j = 0; j < points_.dimensions(); ++j)
      weights_.push_back(weights_of(state)[j] + points_.point(i)[j]);
    const auto [found, is_new] = known_.insert(static_cast<std::uint32_t>(states()));
    if (!is_new) weights_.resize(weights_.size() - points_.dimensions());
    return *found;
  }

  /// Takes the outlook of a state that is finished into that of the last on the path.
  void take_in(std::uint32_t finished) {
    Frame& frame = path_.back();
    Outlook& own = outlooks_[frame.state];
    const Outlook& next = outlooks_[finished];
    own.least = ++frame.moves == 1 ? next.least + 1 : std::min(own.least, next.least + 1);
    own.most = std::max(own.most, next.most + 1);
    own.mean += next.mean + 1;
  }

  /// Follows the last state's moves, until one leads to a new state or none is left. Gives the work done.
  std::uint64_t go_on() {
    Frame& frame = path_.back();
    std::uint64_t cost = lookup_cost;
    round_weights_of(frame.state);
    while (frame.next_point < points_.size()) {
      const std::size_t i = frame.next_point++;
      cost += 2 * points_.dimensions() + 2;
      if (!points_.is_mistake(i, weights_of(frame.state), rounded_)) continue;
      cost += lookup_cost + std::uint64_t{4} * points_.dimensions();
      const std::uint32_t next = after(frame.state, i);
      if (next == states()) {
        outlooks_.emplace_back();
        path_.push_back({next});
        return cost;
      }
      take_in(next);
    }
    const Frame finished = frame;
    outlooks_[finished.state].mean /= std::max(finished.moves, 1U);
    path_.pop_back();
    if (!path_.empty()) take_in(finished.state);
    return cost;
  }

  std::vector<StateGraph::Move> moves_from(std::uint32_t state) {
    std::vector<StateGraph::Move> moves;
    round_weights_of(state);
    for (std::size_t i = 0; i < points_.size(); ++i) {
      if (points_.is_mistake(i, weights_of(state), rounded_)) moves.push_back({i, after(state, i)});
    }
    return moves;
  }

  /// Of the moves that keep to that extreme, it takes one that is a mistake in doubles too, if there is one.
  Extremes::Witness order_with(std::uint32_t Outlook::* extreme) {
    Extremes::Witness found{{.converged = true}};
    Plane plane = start_;
    const auto wrong = [&](std::size_t i) { return is_mistake(data_->label(i), plane.score(data_->point(i))); };
    for (std::size_t state = 0; outlooks_[state].*extreme > 0;) {
      auto moves = moves_from(static_cast<std::uint32_t>(state));
      std::erase_if(moves, [&](auto move) { return outlooks_[move.to].*extreme + 1 != outlooks_[state].*extreme; });
      const auto [point, to] = *std::ranges::max_element(moves, {}, [&](auto move) { return wrong(move.point); });
      found.replays = found.replays && wrong(point);
      found.order.picks.push_back(point);
      PerceptronRule::update(plane, data_->point(point), data_->label(point), 0);
      if (!options_.bias) plane.b = 0;
      state = to;
    }
    for (std::size_t i = 0; i < data_->size(); ++i) found.replays = found.replays && !wrong(i);
    return found;
  }

  SharedData data_;
  PerceptronOptions options_;
  Plane start_;  ///< in units of η
  WholePoints points_;
  std::size_t most_states_, most_that_fit_;
  std::vector<Whole> weights_;  ///< of each state in turn
  std::deque<Outlook> outlooks_;
  std::unordered_set<std::uint32_t, Identity, Identity> known_;
  std::vector<Frame> path_;
  Vector rounded_;
  std::uint64_t effort_ = 0;
};

AllOrders::AllOrders(const Proof& proof, const Training& training, Options options)
    : beam_(proof, training, options.beam) {
  const Dataset& data = *proof.data();
  if (!training.kernel_in_use().linear()) {
    limit_ = Limit::kernel;
  } else if (data.size() * data.features() > most_values) {
    limit_ = Limit::effort;
  } else if (auto points =
                 WholePoints::of(data, training.start_in_units_of_rate(data.features()), training.perceptron.bias)) {
    search_ = std::make_unique<Search>(proof.data(), training, *std::move(points), options.states);
  } else {
    limit_ = Limit::digits;
  }
}

AllOrders::AllOrders(AllOrders&& other) noexcept = default;
AllOrders& AllOrders::operator=(AllOrders&& other) noexcept = default;
AllOrders::~AllOrders() = default;

bool AllOrders::advance(Budget& budget) {
  if (search_) {
    const bool ended = search_->advance(budget);
    limit_ = search_->limit();
    states_ = search_->states() - (limit_ == Limit::states ? 1 : 0);
    if (!ended) return false;
    if (limit_ == Limit::none) extremes_ = search_->extremes();
    search_.reset();
  }
  return extremes_ || beam_.advance(budget);
}

double AllOrders::share_done() const {
  if (extremes_) return 1;
  return search_ ? search_->share_of_limits() / 2 : (1 + beam_.share_done()) / 2;
}

const Attack* AllOrders::worst() const {
  if (extremes_) return &extremes_->worst.order;
  const Attack& found = beam_.worst_found();
  return found.converged || !found.picks.empty() ? &found : nullptr;
}

}  // namespace novikoff

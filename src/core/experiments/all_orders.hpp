#pragma once

#include "core/experiments/adversary.hpp"

namespace novikoff {

/// The weights that a perceptron can reach, and the mistakes that lead from one to another.
struct StateGraph {
  struct Move {
    std::size_t point, to;
  };
  struct State {
    Vector weights;                   ///< ŵ
    std::size_t least = 0, most = 0;  ///< of the mistakes still to come
    std::vector<Move> moves;
  };

  std::vector<State> states;  ///< the first is the start
};

/// The mistakes over every order, proved.
struct Extremes {
  /// An order with one of them.
  struct Witness {
    Attack order;
    /// It makes the same mistakes in doubles. Otherwise a score that is 0 on paper is rounded to the other side.
    bool replays = true;
  };

  Witness best, worst;
  double mean = 0;   ///< where each step takes any one of the points that are wrong, evenly
  StateGraph graph;  ///< empty unless it is small
};

/// Searches every order of a perceptron's mistakes. A state is ŵ, and its moves are the points that it gets wrong. u·ŵ
/// rises with each move, so the states form a finite graph without cycles, and a depth-first search meets each once.
///
/// Where that cannot finish, the `Adversary` takes over, and what it finds is only a lower bound on the worst.
class AllOrders {
 public:
  static constexpr std::size_t max_states = 1'000'000;
  static constexpr std::size_t max_bytes = 128U << 20U;
  /// In a Budget's units: a few seconds. Many points reach it before many states do.
  static constexpr std::uint64_t max_effort = 2'000'000'000;
  static constexpr std::size_t most_in_graph = 400;

  struct Options {
    std::size_t states = max_states;
    Adversary::Options beam;
  };
  /// Why the search of every order was given up.
  enum class Limit : std::uint8_t { none, states, memory, effort, digits, kernel };

  /// `proof` has a limit, and is the one for `training`.
  AllOrders(const Proof& proof, const Training& training, Options options);
  AllOrders(AllOrders&& other) noexcept;
  AllOrders& operator=(AllOrders&& other) noexcept;
  ~AllOrders();

  /// True once it has ended, in either way.
  bool advance(Budget& budget);
  /// Of the limits, and then of the beam search.
  [[nodiscard]] double share_done() const;

  /// Those met so far.
  [[nodiscard]] std::size_t states() const { return states_; }
  [[nodiscard]] const std::optional<Extremes>& extremes() const { return extremes_; }
  [[nodiscard]] Limit limit() const { return limit_; }
  /// The worst order so far, proved or found. Null if there is none yet.
  [[nodiscard]] const Attack* worst() const;

 private:
  class Search;

  std::unique_ptr<Search> search_;  ///< freed as soon as it ends
  Adversary beam_;
  std::size_t states_ = 0;
  std::optional<Extremes> extremes_;
  Limit limit_ = Limit::none;
};

}  // namespace novikoff

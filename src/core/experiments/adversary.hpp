#pragma once

#include "core/bounds/proof.hpp"
#include "core/learn/training.hpp"
#include "core/model/gram_matrix.hpp"

namespace novikoff {

/// An order in which every pick is a mistake. `Order::manual` replays it.
struct Attack {
  Indices picks;
  bool converged = false;  ///< false: it was cut off while mistakes were left

  bool operator==(const Attack&) const = default;
};

/// The same perceptron, following the attack.
Training attacked(Training training, const Attack& attack);

/// Looks for the order with the most mistakes, by beam search. What it finds is a lower bound on the worst.
///
/// A pass keeps the best few states after each number of mistakes, judged by one of the proof's terms: it tries to make
/// the inequalities tight. The first passes are greedy; later ones are wider, until the effort is spent.
class Adversary {
 public:
  struct Options {
    std::uint64_t effort = 150'000'000;  ///< in a Budget's units; the first pass may go some seconds past it
    std::size_t max_mistakes = 2'000'000;
  };

  /// `proof` has a limit, and is the one for `training`.
  Adversary(const Proof& proof, const Training& training, Options options);

  /// True once the search has ended.
  bool advance(Budget& budget);
  [[nodiscard]] double share_done() const;
  /// The longest order of any finished pass.
  [[nodiscard]] const Attack& worst_found() const { return worst_; }

 private:
  enum class Objective : std::uint8_t { wide_angle, little_progress, long_weights };

  /// A perceptron after some picks, in units of η.
  struct State {
    Plane plane;  ///< with a kernel, w holds the points' scores
    double along = 0, square_length = 0;
    std::uint64_t identity = 0;  ///< a hash of how often each point was picked
    std::uint32_t link = 0;
  };
  /// A state's next mistake.
  struct Move {
    double rank;  ///< the least is kept
    std::uint32_t state, point;
    double square_length;
  };
  struct Link {
    std::uint32_t previous, point;
  };

  void start_pass();
  void list_moves(std::uint32_t index);
  void make_moves(Budget& budget);
  void correct(State& state, std::size_t i, Budget& budget);
  void end_pass();
  [[nodiscard]] std::uint64_t step_cost() const;

  Proof proof_;
  Options options_;
  bool bias_;
  std::optional<GramMatrix> gram_;  ///< for any kernel but the linear
  State start_;

  Objective objective_ = Objective::wide_angle;
  std::size_t width_ = 1;
  std::size_t depth_ = 0;
  std::vector<State> beam_, spare_;
  std::uint32_t listed_ = 0;  ///< the states whose moves are known
  std::vector<Move> moves_;
  std::vector<Link> links_;
  bool pruned_ = false;

  std::uint64_t spent_ = 0;
  bool done_ = false;
  Attack worst_;
};

}  // namespace novikoff

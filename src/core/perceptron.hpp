#pragma once

#include "core/schedule.hpp"
#include "core/screen.hpp"

namespace novikoff {

/// On data that no plane separates, the last weights are no better than any others. These keep something steadier.
enum class Keep : std::uint8_t {
  last,
  pocket,   ///< the weights with the fewest errors so far (Gallant, 1990)
  average,  ///< the mean of the weights after each visit (Freund and Schapire, 1999)
};

/// The perceptron in its primal form (Li Hang, Algorithm 2.1): while y(w·x + b) ≤ 0 for some point,
///
///     w ← w + ηyx,   b ← b + ηy.
///
/// The weights are kept in units of η. From zero, η then cannot change which mistakes are made, as in exact arithmetic.
class Perceptron final : public Trainer {
 public:
  /// The options have passed their `check`.
  Perceptron(SharedData data, const PerceptronOptions& options, Keep keep = Keep::last);

  [[nodiscard]] std::unique_ptr<Trainer> clone() const override { return std::make_unique<Perceptron>(*this); }
  void advance(const Goal& goal, Budget& budget) override;
  [[nodiscard]] const Progress& progress() const override { return schedule_.progress(); }
  [[nodiscard]] Snapshot snapshot() const override;
  [[nodiscard]] Vector scores() const override { return Model(plane_, rate_).scores(*data_); }
  [[nodiscard]] Point corrections() const override { return corrections_; }
  [[nodiscard]] std::size_t bytes() const override;

 private:
  friend class Schedule;
  [[nodiscard]] double score(std::size_t i) const { return plane_.score(data_->point(i)); }
  [[nodiscard, gnu::always_inline]] inline Four<double> four_scores(const Four<std::size_t>& points) const;
  [[nodiscard]] std::uint64_t visit_cost() const { return data_->features() + 4; }
  static constexpr double tie_width() { return 0; }
  [[nodiscard]] double tie_score(std::size_t i) const { return score(i); }
  void correct(std::size_t i, Budget& budget);

  /// The screen's scores, unless they leave more than one point in doubt.
  [[nodiscard]] std::optional<Four<double>> screened_scores(const Four<std::size_t>& points) const;
  void aim_screen(Budget& budget);
  void fill_pocket_if_better();
  /// The sum of the weights after each of the first `visits` visits.
  void sum_weights(Plane& sum, std::uint64_t visits) const;

  SharedData data_;
  Schedule schedule_;
  double rate_;
  bool bias_;
  Plane plane_, before_;
  Vector corrections_;
  std::optional<Screen> screen_;

  Keep keep_;
  Plane kept_;                    ///< the pocket, or the sum of the weights
  std::uint64_t kept_until_ = 0;  ///< the pocket's step, or the visits summed
  std::size_t pocket_errors_ = std::numeric_limits<std::size_t>::max();
};

/// Scores neither overflow nor vanish for a perceptron that starts here. `size` is the length of the data's magnitudes.
bool scores_in_range(double size, const Plane& start, bool bias);

}  // namespace novikoff

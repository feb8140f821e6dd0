#pragma once

#include "core/learn/training.hpp"
#include "homework/exact/rational.hpp"

/// What a student does on paper: exact answers, their working, the checking of an attempt, and exercises.
namespace novikoff::homework {

namespace limits {
inline constexpr std::size_t points = 100;
inline constexpr std::size_t features = 10;
inline constexpr int degree = 5;
/// Of a coordinate's numerator and denominator. Any decimal of 19 digits fits.
inline constexpr std::size_t bits = 64;
/// In products of short fractions, which take about a second in all.
inline constexpr std::int64_t work = 1'000'000;
}  // namespace limits

/// Training points and settings as they are on paper, where 0.1 is a tenth.
class Problem {
 public:
  /// `indices` are the points' places in their scene, where others are held out.
  static Result<Problem> of(SharedData data, Training training, Indices indices = {});

  [[nodiscard]] const Training& training() const { return training_; }
  /// In doubles, before any feature map.
  [[nodiscard]] const SharedData& data() const { return data_; }
  [[nodiscard]] std::size_t size() const { return x_.size(); }
  [[nodiscard]] std::size_t dimensions() const { return x_.front().size(); }
  /// After the feature map.
  [[nodiscard]] const Rationals& x(std::size_t i) const { return x_[i]; }
  [[nodiscard]] int y(std::size_t i) const { return data_->label(i); }
  /// The points' numbers on the screen, from 1.
  [[nodiscard]] const Indices& numbers() const { return numbers_; }
  [[nodiscard]] std::size_t number(std::size_t i) const { return numbers_[i]; }

  /// There is no kernel, so w can be written down.
  [[nodiscard]] bool linear() const { return training_.kernel_in_use().linear(); }
  /// K(xᵢ, xⱼ)
  [[nodiscard]] const Rational& gram(std::size_t i, std::size_t j) const;
  /// η
  [[nodiscard]] const Rational& rate() const { return rate_; }
  /// C, unless the margin is hard.
  [[nodiscard]] std::optional<Rational> penalty() const;
  /// Σ αᵢyᵢxᵢ, or nothing with a kernel.
  [[nodiscard]] Rationals weights(const Rationals& alpha) const;
  /// Σ αᵢyᵢ
  [[nodiscard]] Rational balance(const Rationals& alpha) const;
  /// Σ αⱼyⱼK(xⱼ, xᵢ)
  [[nodiscard]] Rational dual_sum(const Rationals& alpha, std::size_t i) const;

  /// Counts so many operations on numbers of about this length.
  void charge(std::size_t operations, const Rational& like) const;
  void set_work_limit(std::int64_t work) { budget_ = Budget(work); }
  /// An error, once the limit of work is passed.
  [[nodiscard]] Result<void> within_work_limit() const;

 private:
  Problem(SharedData data, Training training, Indices indices);

  SharedData data_;
  Training training_;
  Indices numbers_;
  std::vector<Rationals> x_;
  Rational rate_, kernel_scale_, kernel_offset_;
  mutable std::vector<std::optional<Rational>> gram_;
  mutable Budget budget_{limits::work};
};

}  // namespace novikoff::homework

#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/margin/active_set/arithmetic.hpp"
#include "core/margin/active_set/columns.hpp"
#include "core/numeric/task.hpp"

namespace novikoff {

/// min ‖v‖² subject to a·v ≥ 1, by the dual active-set method of Goldfarb and Idnani (1983).
///
/// The caller offers one violated constraint at a time. Between calls v is optimal for the active constraints, the
/// columns of A: v = Aλ, Aᵀv = 1, λ ≥ 0. A = QR is kept up to date, since normal equations would square its condition.
template <class Real, class Tag>
class LeastNorm {
 public:
  using Column = std::vector<Real>;

  struct Active {
    Tag tag;
    Real multiplier;  ///< λ
    Real length;      ///< ‖a‖
  };

  LeastNorm(std::size_t dimension, const Arithmetic<Real>& arithmetic)
      : v_(dimension), row_scale_(v_), rounding_(arithmetic.rounding), cost_(arithmetic.cost) {}

  [[nodiscard]] const Column& solution() const { return v_; }
  [[nodiscard]] const std::vector<Active>& active() const { return active_; }

  /// Makes a·v = 1, releasing constraints whose λ reaches 0 on the way. False if no v meets them all: then the
  /// multipliers have Σ λa = 0, which is the proof, and the solver is spent.
  Task<bool> add(const Column& a, Tag tag) {
    using std::abs, std::sqrt;
    const Real length = sqrt(Loops::inner(a, a));
    const Real shrink = length > 0 ? 1 / length : length;
    for (std::size_t j = 0; j < a.size(); ++j) row_scale_[j] = std::max(row_scale_[j], abs(a[j]) * shrink);

    Split parts{Column(size()), {}, a, true};
    while (true) {
      co_await split(parts, length);
      const std::optional<std::size_t> leaving = first_to_reach_zero(parts.r);
      if (parts.dependent && !leaving) {
        for (std::size_t i = 0; i < size(); ++i) multiplier(i) = -parts.r[i];
        active_.push_back({tag, Real(1), length});
        co_return false;
      }
      // Along v + tz and λ − tr the active constraints stay tight while a·v rises by t‖z‖².
      const Real t = leaving ? multiplier(*leaving) / parts.r[*leaving] : Real(0);
      if (!parts.dependent && (!leaving || Real(1) - Loops::inner(a, v_) <= t * Loops::inner(parts.z, parts.z))) {
        append(parts, {tag, Real(0), length});
        co_await solve_active();
        co_return true;
      }
      if (!parts.dependent) Loops::add_product(v_, {&parts.z, 1}, &t);
      for (std::size_t i = 0; i < size(); ++i) multiplier(i) = std::max(Real(0), multiplier(i) - t * parts.r[i]);
      co_await release(*leaving, parts);
    }
  }

  /// x ← (AᵀA)⁻¹x = R⁻¹R⁻ᵀx, for as many of the active constraints as x has entries.
  Task<> solve_normal(Column& x) const {
    co_await forward_substitute(x);
    co_await back_substitute(x);
  }

 private:
  using Loops = Columns<Real>;

  /// a = Qc + z = Ar + z, with z orthogonal to the active constraints.
  struct Split {
    Column c, r, z;
    bool dependent = true;  ///< z is only rounding error
  };

  [[nodiscard]] std::size_t size() const { return active_.size(); }
  Real& multiplier(std::size_t i) { return active_[i].multiplier; }
  /// The work of so many multiply-adds.
  [[nodiscard]] std::uint64_t work(std::size_t count) const { return cost_ * (count + 8); }

  /// Completes a split of which a = Qc + z already holds.
  Task<> split(Split& parts, const Real& length) {
    using std::abs;
    const std::size_t dimension = v_.size();
    // Gram–Schmidt, for as long as it shrinks z: mostly twice, but more when features differ hugely in scale.
    Real before = Loops::inner(parts.z, parts.z);
    for (int pass = 0; pass < (size() == dimension ? 2 : 12); ++pass) {
      co_await in_blocks(size(), work(2 * dimension), [&](std::size_t first, std::size_t last) {
        Loops::project_out(std::span(q_).subspan(first, last - first), parts.z, &parts.c[first]);
      });
      const Real after = Loops::inner(parts.z, parts.z);
      if (4 * after >= before) break;
      before = after;
    }
    parts.r = parts.c;
    co_await back_substitute(parts.r);

    // Each coordinate of z is compared with its own rounding error, so a feature on a tiny scale still counts.
    Real terms = length;
    for (std::size_t i = 0; i < size(); ++i) terms += abs(parts.r[i]) * active_[i].length;
    const Real noise = 64 * rounding_ * terms;
    parts.dependent = true;
    for (std::size_t j = 0; j < dimension && size() < dimension && parts.dependent; ++j) {
      parts.dependent = abs(parts.z[j]) <= noise * row_scale_[j];
    }
  }

  /// x ← R⁻¹x
  Task<> back_substitute(Column& x) const {
    co_await in_blocks(x.size(), work(x.size() / 2), [&](std::size_t first, std::size_t last) {
      Loops::back_substitute(r_, x.size() - last, x.size() - first, x);
    });
  }

  /// x ← R⁻ᵀx
  Task<> forward_substitute(Column& x) const {
    co_await in_blocks(x.size(), work(x.size() / 2),
                       [&](std::size_t first, std::size_t last) { Loops::forward_substitute(r_, first, last, x); });
  }

  std::optional<std::size_t> first_to_reach_zero(const Column& rates) {
    std::optional<std::size_t> first;
    Real soonest = 0;
    for (std::size_t i = 0; i < size(); ++i) {
      if (!(rates[i] > 0)) continue;
      if (const Real t = multiplier(i) / rates[i]; !first || t < soonest) {
        first = i;
        soonest = t;
      }
    }
    return first;
  }

  void append(Split& parts, Active added) {
    using std::sqrt;
    const Real length = sqrt(Loops::inner(parts.z, parts.z));
    r_.push_back(std::move(parts.c));
    r_.back().push_back(length);
    const Real shrink = 1 / length;
    Loops::add_product(q_.emplace_back(v_.size()), {&parts.z, 1}, &shrink);
    active_.push_back(std::move(added));
  }

  /// v = QR⁻ᵀ1 and λ = R⁻¹R⁻ᵀ1, afresh, so that the errors of the steps do not add up.
  Task<> solve_active() {
    Column y(size(), Real(1));
    co_await forward_substitute(y);
    std::ranges::fill(v_, Real(0));
    co_await in_blocks(size(), work(v_.size()), [&](std::size_t first, std::size_t last) {
      Loops::add_product(v_, std::span(q_).subspan(first, last - first), &y[first]);
    });
    co_await back_substitute(y);
    for (std::size_t i = 0; i < size(); ++i) multiplier(i) = std::max(Real(0), y[i]);
  }

  /// Removing a column leaves one entry below R's diagonal in each later column; Givens rotations clear them.
  /// Q's last column then drops out, and its share of a goes back into z.
  Task<> release(std::size_t leaving, Split& parts) {
    active_.erase(active_.begin() + static_cast<std::ptrdiff_t>(leaving));
    r_.erase(r_.begin() + static_cast<std::ptrdiff_t>(leaving));
    for (std::size_t i = leaving; i < size(); ++i) {
      clear_below(i, parts.c);
      co_yield work(4 * (v_.size() + size()));
    }
    Loops::add_product(parts.z, {&q_.back(), 1}, &parts.c.back());
    parts.c.pop_back();
    q_.pop_back();
  }

  void clear_below(std::size_t i, Column& c) {
    using std::sqrt;
    const Real length = sqrt(r_[i][i] * r_[i][i] + r_[i][i + 1] * r_[i][i + 1]);
    const typename Loops::Rotation rotation{r_[i][i] / length, r_[i][i + 1] / length};
    Loops::rotate_rows(std::span(r_).subspan(i), i, rotation);
    Loops::rotate_rows({&c, 1}, i, rotation);
    Loops::rotate(q_[i], q_[i + 1], rotation);
  }

  Column v_;
  std::vector<Column> q_, r_;  ///< by columns
  std::vector<Active> active_;
  Column row_scale_;  ///< max |aⱼ|/‖a‖ over the constraints offered so far
  Real rounding_;     ///< the relative error of one operation
  std::uint64_t cost_;
};

}  // namespace novikoff

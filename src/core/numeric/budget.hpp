#pragma once

#include <cstdint>
#include <limits>

namespace novikoff {

/// How much work a call may do, in about one multiply-add a unit. The size of a slice never changes a result.
class Budget {
 public:
  explicit Budget(std::int64_t units) : left_(units) {}
  static Budget unlimited() { return Budget(std::numeric_limits<std::int64_t>::max()); }

  void spend(std::uint64_t units) { left_ -= static_cast<std::int64_t>(units); }
  [[nodiscard]] bool spent() const { return left_ <= 0; }
  [[nodiscard]] std::int64_t left() const { return left_; }

 private:
  std::int64_t left_;
};

/// Runs sliced work, anything with `advance(Budget&)`, to its end.
template <class Job>
Job finished(Job job) {
  Budget budget = Budget::unlimited();
  job.advance(budget);
  return job;
}

}  // namespace novikoff

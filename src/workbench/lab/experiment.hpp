#pragma once

#include <optional>

#include "core/numeric/budget.hpp"

namespace novikoff {

enum class Phase : std::uint8_t { idle, running, cancelled, done };

/// Long work that the user starts. Cancelled, it keeps the results that it has.
template <class Job>
class Experiment {
 public:
  void start(Job job) {
    job_.emplace(std::move(job));
    phase_ = Phase::running;
  }
  void cancel() {
    if (running()) phase_ = Phase::cancelled;
  }
  void resume() {
    if (phase_ == Phase::cancelled) phase_ = Phase::running;
  }
  void drop() {
    job_.reset();
    phase_ = Phase::idle;
  }
  void advance(Budget& budget) {
    if (running() && job_->advance(budget)) phase_ = Phase::done;
  }

  [[nodiscard]] Phase phase() const { return phase_; }
  [[nodiscard]] bool running() const { return phase_ == Phase::running; }
  /// Null while idle.
  [[nodiscard]] const Job* job() const { return job_ ? &*job_ : nullptr; }
  /// Null unless it is running.
  [[nodiscard]] Job* running_job() { return running() ? &*job_ : nullptr; }
  /// Null until it is done.
  [[nodiscard]] const Job* finished() const { return phase_ == Phase::done ? job() : nullptr; }

 private:
  std::optional<Job> job_;
  Phase phase_ = Phase::idle;
};

}  // namespace novikoff

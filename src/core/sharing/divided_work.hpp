#pragma once

#include <optional>
#include <vector>

#include "core/numeric/budget.hpp"

namespace novikoff {

class Archive;

/// Work in numbered parts that do not depend on each other. Their outcomes may come in any order, and are combined in
/// the order of their numbers, so the result is the same whoever works them out.
///
/// Parts can be lent to copies of the work in other instances (`BorrowedWork`). It never waits for those: once nothing
/// else is left it takes up the parts that are lent, and the first outcome to come is kept.
class DividedWork {
 public:
  struct Range {
    std::size_t first = 0, last = 0;  ///< `last` is not in it
  };
  /// What a copy has to hold.
  struct Size {
    std::size_t points = 0;
    std::size_t features = 0;  ///< as they were read, or after any formulas if that is more
  };
  enum class Kind : std::uint8_t { classifier, cross_validation, tuning, repeat, learning_curve };

  /// True once it is done.
  bool advance(Budget& budget) { return advance_to(parts(), budget); }
  /// The same, for the first so many parts.
  bool advance_to(std::size_t count, Budget& budget);
  [[nodiscard]] bool done() const { return ended_ || combined_ == parts(); }
  [[nodiscard]] std::size_t parts() const { return states_.size(); }
  [[nodiscard]] std::size_t parts_done() const { return done_; }
  /// Those that nobody has taken up.
  [[nodiscard]] std::size_t parts_to_spare() const;

  /// The first of those, up to `most` in a row. If there is none, `even_own` offers the part that is under way here.
  Range lend(std::size_t most, bool even_own = false);
  /// No more outcomes will come for these.
  void recall(Range range);
  /// Takes in what `BorrowedWork::take_outcomes` gave.
  void accept(Archive& outcomes);

  /// Writes its `Kind`, and then all that a copy is made from.
  virtual void describe(Archive& archive) const = 0;
  [[nodiscard]] virtual Size size() const = 0;

  unsigned ticket = 0;  ///< for the lender, to know this work from any that takes its place

 protected:
  DividedWork() = default;
  DividedWork(DividedWork&&) = default;
  DividedWork& operator=(DividedWork&&) = default;
  ~DividedWork() = default;

  /// The first `kept` parts are never lent.
  void divide(std::size_t parts, std::size_t kept = 0);
  /// The part that is under way here.
  [[nodiscard]] std::optional<std::size_t> own() const { return own_; }
  [[nodiscard]] std::size_t parts_combined() const { return combined_; }
  /// Of all the parts, where that much of the one under way is done.
  [[nodiscard]] double share_with(double share_of_own) const;

  /// Begins that part, or goes on with it. True once its outcome is stored.
  virtual bool work_on(std::size_t part, Budget& budget) = 0;
  /// Frees whatever `work_on` has under way.
  virtual void drop_part() = 0;
  /// Gives up a stored outcome to the archive, or stores the one that it reads.
  virtual void transfer(std::size_t part, Archive& archive) = 0;
  /// Adds a stored outcome to those of all the parts before it. False if that ends the work.
  virtual bool combine(std::size_t part) = 0;

 private:
  friend class BorrowedWork;
  enum class PartState : std::uint8_t { open, lent, done };

  std::size_t first_open();
  void settle(std::size_t part);

  std::vector<PartState> states_;
  std::size_t kept_ = 0;
  std::size_t open_from_ = 0;  ///< no part before it is open
  std::size_t lent_ = 0, done_ = 0, combined_ = 0;
  std::optional<std::size_t> own_;
  bool ended_ = false;
};

}  // namespace novikoff

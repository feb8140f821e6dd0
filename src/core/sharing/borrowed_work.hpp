#pragma once

#include "core/sharing/archive.hpp"
#include "core/sharing/divided_work.hpp"

namespace novikoff {

/// A copy of some `DividedWork` in another instance, which works out the parts that it is lent.
class BorrowedWork {
 public:
  /// From what `DividedWork::describe` wrote.
  explicit BorrowedWork(Archive description);

  /// True once that part is done. Until then, no other may be begun.
  bool advance(std::size_t part, Budget& budget);
  /// Of the parts that were done since the last call, for `DividedWork::accept`.
  Archive take_outcomes() { return std::exchange(outcomes_, {}); }

 private:
  std::shared_ptr<DividedWork> work_;
  Archive outcomes_;
};

}  // namespace novikoff

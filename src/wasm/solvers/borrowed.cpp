// What a thread of the pool runs: web/pool/thread.ts.
#include "core/sharing/borrowed_work.hpp"
#include "lending.hpp"

namespace novikoff::bindings {
namespace {

BorrowedWork borrow(const val& description) { return BorrowedWork(archive_of(description)); }

/// A millisecond or two of work. True once that part is done.
bool advance_part(BorrowedWork& work, std::size_t part) {
  Budget slice(2'000'000);
  return work.advance(part, slice);
}

val take_outcomes(BorrowedWork& work) { return value_of(work.take_outcomes()); }

}  // namespace

EMSCRIPTEN_BINDINGS(borrowed) {
  emscripten::class_<BorrowedWork>("BorrowedWork")
      .constructor(&borrow)
      .function("advance", &advance_part)
      .function("takeOutcomes", &take_outcomes);
}

}  // namespace novikoff::bindings

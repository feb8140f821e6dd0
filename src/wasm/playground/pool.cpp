// The playground's long work, for the pool of workers: web/element/pool/lend.ts.
#include "lending.hpp"
#include "ui/app.hpp"

namespace novikoff::bindings {
namespace {

/// Work that has parts to spare, by a ticket that no other has had. It is 0 if there is none.
unsigned lending_ticket(ui::App& app) {
  static unsigned tickets = 0;
  for (DividedWork* work : app.bench().divided_work()) {
    if (work == nullptr || work->parts_to_spare() == 0) continue;
    if (work->ticket == 0) work->ticket = ++tickets;
    return work->ticket;
  }
  return 0;
}

/// Undefined once that work has ended, or has been stopped or dropped.
val lending_by_ticket(ui::App& app, const val& request) {
  for (DividedWork* work : app.bench().divided_work()) {
    if (work != nullptr && work->ticket == request["ticket"].as<unsigned>()) return lending_exchange(*work, request);
  }
  return val::undefined();
}

}  // namespace

EMSCRIPTEN_BINDINGS(pool) {
  emscripten::function("lendingTicket", &lending_ticket);
  emscripten::function("lending", &lending_by_ticket);
}

}  // namespace novikoff::bindings

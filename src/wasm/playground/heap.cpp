// What the module has allocated. The size of its memory would not show a small leak.
#include <emscripten/bind.h>
#include <malloc.h>

namespace novikoff::bindings {
namespace {

std::size_t heap_bytes() { return mallinfo().uordblks; }

}  // namespace

EMSCRIPTEN_BINDINGS(heap) { emscripten::function("heapBytes", &heap_bytes); }

}  // namespace novikoff::bindings

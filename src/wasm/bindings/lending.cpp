#include "lending.hpp"

namespace novikoff::bindings {

Archive archive_of(const val& bytes) {
  Packed copy(bytes["length"].as<std::size_t>());
  val(emscripten::typed_memory_view(copy.size(), copy.data())).call<void>("set", bytes);
  return Archive(std::move(copy));
}

val value_of(const Archive& archive) {
  return val(emscripten::typed_memory_view(archive.bytes().size(), archive.bytes().data())).call<val>("slice");
}

val lending_exchange(DividedWork& work, const val& request) {
  const val standing = val::object();
  if (const val outcomes = request["accept"]; !outcomes.isUndefined()) {
    Archive archive = archive_of(outcomes);
    work.accept(archive);
  }
  if (const val range = request["recall"]; !range.isUndefined()) {
    work.recall({range["first"].as<std::size_t>(), range["last"].as<std::size_t>()});
  }
  if (const val most = request["lend"]; !most.isUndefined()) {
    const auto [first, last] = work.lend(most.as<std::size_t>(), request["evenOwn"].isTrue());
    with(standing, {{"lent", object({{"first", first}, {"last", last}})}});
  }
  if (request["describe"].isTrue()) {
    Archive archive;
    work.describe(archive);
    with(standing, {{"description", value_of(archive)}});
  }
  const auto [points, features] = work.size();
  return with(
      standing,
      {{"done", work.parts_done()}, {"spare", work.parts_to_spare()}, {"points", points}, {"features", features}});
}

}  // namespace novikoff::bindings

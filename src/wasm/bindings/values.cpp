#include "values.hpp"

#include <emscripten/em_js.h>

#include <algorithm>
#include <array>

#include "settings_value.hpp"

// A plain loop is twenty times as quick as `Array.from` on a typed array.
EM_JS_DEPS(values, "$Emval")
EM_JS(emscripten::EM_VAL, copy_to_array, (const void* first, std::size_t count, std::size_t size), {
  const heap = size == 8 ? HEAPF64 : HEAPU32;
  const start = first / size;
  const array = new Array(count);
  for (let i = 0; i < count; i++) array[i] = heap[start + i];
  return Emval.toHandle(array);
})

// A row is sliced from one that holds fractions. A new `Array` is made for whole numbers, and would be copied.
EM_JS(emscripten::EM_VAL, copy_rows,
      (const double* x, std::size_t features, const std::size_t* indices, std::size_t count), {
        const blank = Array.from({length : features}, function() { return 0.5; });
        const rows = [];
        for (let r = 0; r < count; r++) {
          const start = x / 8 + features * HEAPU32[indices / 4 + r];
          const row = blank.slice();
          for (let j = 0; j < features; j++) row[j] = HEAPF64[start + j];
          rows.push(row);
        }
        return Emval.toHandle(rows);
      })

namespace novikoff::bindings {
namespace {

/// Of doubles or of indices.
template <class Number>
val array_of(std::span<const Number> numbers) {
  return val::take_ownership(copy_to_array(numbers.data(), numbers.size(), sizeof(Number)));
}

/// It keeps only the points that caused an update. η multiplies every score alike, so the signs do without it.
val vote_value(const Vote& vote) {
  const Indices support = vote.support();
  Indices updates;
  Vector counts{static_cast<double>(vote.count(0))};
  for (const Vote::Update& update : vote.updates()) {
    updates.push_back(static_cast<std::size_t>(std::ranges::lower_bound(support, update.point) - support.begin()));
    counts.push_back(static_cast<double>(vote.count(updates.size())));
  }
  const val value = with(value_of(*vote.points, support),
                         {{"updates", value_of(updates)}, {"counts", value_of(counts)}, {"bias", vote.bias}});
  if (std::ranges::any_of(vote.start.augmented(), [](double weight) { return weight != 0; }))
    with(value, {{"start", value_of(vote.start)}});
  return object({{"kernel", value_of(vote.kernel)}, {"vote", value}, {"supportVectors", value_of(support)}});
}

}  // namespace

val with(val target, std::initializer_list<Field> fields) {
  for (const Field& field : fields) target.set(field.key, field.value);
  return target;
}

val answer(const Result<val>& result) {
  if (result) return object({{"value", *result}});
  constexpr std::array codes{"data", "option", "limit"};
  const Error& error = result.error();
  return object({{"error", object({{"code", codes[std::to_underlying(error.code)]},
                                   {"pattern", error.translatable.pattern},
                                   {"arguments", val::array(error.translatable.arguments)}})}});
}

val value_of(Point numbers) { return array_of(numbers); }

val value_of(const Indices& indices) { return array_of(std::span(indices)); }

val value_of(Stop stop) { return val(name_of(stop)); }

val value_of(const Plane& plane) { return object({{"w", value_of(plane.w)}, {"b", plane.b}}); }

val value_of(const Witness& witness) {
  return object({{"weights", value_of(witness.weights)},
                 {"throughOrigin", witness.through_origin},
                 {"undecided", witness.undecided},
                 {"message", witness.message()}});
}

val value_of(const HardMarginSvm& svm) {
  return with(value_of(svm.plane), {{"margin", svm.margin},
                                    {"alpha", value_of(svm.alpha)},
                                    {"supportVectors", value_of(svm.support)},
                                    {"exact", svm.exact},
                                    {"errors", svm.errors}});
}

val value_of(const MistakeBound& bound) {
  return object({{"radius", bound.radius.length},
                 {"gamma", bound.gamma},
                 {"bound", bound.limit},
                 {"separator", value_of(bound.separator)},
                 {"exact", bound.exact}});
}

val value_of(const Dataset& data, const Indices& indices) {
  const val x = val::take_ownership(copy_rows(data.rows(0, 0).data(), data.features(), indices.data(), indices.size()));
  Vector y;
  for (const std::size_t i : indices) y.push_back(data.label(i));
  return object({{"x", x}, {"features", data.features()}, {"y", value_of(y)}});
}

val value_of(const Model& model) {
  if (const Vote* vote = model.vote()) return vote_value(*vote);
  if (!model.dual()) return value_of(*model.plane());
  const Dataset& vectors = model.support_vectors();
  Vector alpha = model.unit_alphas();
  for (double& each : alpha) each *= model.rate();
  const std::optional<Plane> plane = model.plane();
  const val result = plane ? value_of(*plane) : object({{"b", model.bias()}});
  return with(result, {{"alpha", value_of(model.alphas())},
                       {"supportVectors", value_of(model.support())},
                       {"kernel", value_of(model.kernel())},
                       {"support", with(value_of(vectors), {{"alpha", value_of(alpha)}})}});
}

}  // namespace novikoff::bindings

#pragma once

#include <emscripten/bind.h>

#include <initializer_list>
#include <ranges>

#include "core/learn/trainer.hpp"
#include "core/margin/separation.hpp"

namespace novikoff::bindings {

using emscripten::val;

// Results as the plain JavaScript values that web/shared/types describes.

/// An enumeration's public names, in its order.
using Names = std::initializer_list<const char*>;

const char* name_among(Names names, auto value) { return names.begin()[std::to_underlying(value)]; }

/// Of `Guarantee::Counted`.
inline constexpr Names counted_names = {"mistakes", "updates", "squaredLosses"};

val value_of(Point numbers);
val value_of(const Indices& indices);
val value_of(Stop stop);
val value_of(const Plane& plane);
val value_of(const Witness& witness);
val value_of(const HardMarginSvm& svm);
val value_of(const MistakeBound& bound);
/// These points, as `{x, features, y}`.
val value_of(const Dataset& data, const Indices& indices);
inline val value_of(const Dataset& data) { return value_of(data, data.complement({})); }
/// A plane, or a dual model with its support vectors.
val value_of(const Model& model);
/// Embind would make a BigInt of it.
inline val count_of(std::uint64_t count) { return val(static_cast<double>(count)); }

struct Field {
  template <class T>
  Field(const char* name, T content) : key(name), value(std::move(content)) {}
  /// `val(text)` would read it as Latin-1.
  Field(const char* name, const char* text) : key(name), value(val::u8string(text)) {}

  const char* key;
  val value;
};

/// `target` with these fields added.
val with(val target, std::initializer_list<Field> fields);
inline val object(std::initializer_list<Field> fields) { return with(val::object(), fields); }

template <class Items, class Convert>
val list_of(const Items& items, Convert convert) {
  val list = val::array();
  for (const auto& item : items) list.call<void>("push", convert(item));
  return list;
}

/// Of the value for each index below `count`.
val list_up_to(std::size_t count, auto value_for) { return list_of(std::views::iota(0UZ, count), value_for); }

inline val number_or_null(std::optional<double> number) { return number ? val(*number) : val::null(); }

/// `{value}` or `{error: {code, pattern, arguments}}`.
val answer(const Result<val>& result);
inline val done(const Result<void>& outcome) { return answer(outcome.transform(val::undefined)); }

}  // namespace novikoff::bindings

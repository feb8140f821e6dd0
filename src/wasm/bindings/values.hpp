#pragma once

#include <emscripten/bind.h>

#include <initializer_list>

#include "core/separation.hpp"
#include "core/trainer.hpp"

namespace novikoff::bindings {

using emscripten::val;

// Results as the plain JavaScript values that web/library/types.ts describes.

/// An enumeration's public names, in its order.
using Names = std::initializer_list<const char*>;

inline constexpr Names algorithm_names = {"perceptron", "dual", "pocket", "averaged", "svm", "smo"};
inline constexpr Names kernel_names = {"linear", "polynomial", "rbf"};
inline constexpr Names order_names = {"cyclic", "first", "shuffled", "random", "worst", "manual"};
inline constexpr Names start_names = {"zero", "random"};

const char* name_among(Names names, auto value) { return names.begin()[std::to_underlying(value)]; }

val value_of(Point numbers);
val value_of(const Indices& indices);
val value_of(Stop stop);
val value_of(const Plane& plane);
val value_of(const Kernel& kernel);
val value_of(const Witness& witness);
val value_of(const HardMarginSvm& svm);
val value_of(const MistakeBound& bound);
/// These points, as `{x, features, y}`.
val value_of(const Dataset& data, const Indices& indices);
/// A dual model with its support vectors, so that it predicts without the data.
val value_of(const Model& model, const Dataset& data);
/// Embind would make a BigInt of it.
inline val count_of(std::uint64_t count) { return val(static_cast<double>(count)); }

struct Field {
  template <class T>
  Field(const char* name, T content) : key(name), value(std::move(content)) {}
  Field(const char* name, const char* text) : key(name), value(text) {}

  const char* key;
  val value;
};

/// `target` with these fields added.
val with(val target, std::initializer_list<Field> fields);
inline val object(std::initializer_list<Field> fields) { return with(val::object(), fields); }

/// `{value}` or `{error: {code, message}}`.
val answer(const Result<val>& result);

}  // namespace novikoff::bindings

#include "arguments.hpp"

#include <algorithm>
#include <limits>

#include "core/text/decimal.hpp"

namespace novikoff::bindings {
namespace {

template <class Names>
std::string listed(const Names& names) {
  std::string text;
  for (const auto& name : names) text += (text.empty() ? "'" : ", '") + std::string(name) + "'";
  return text;
}

val size_fault(double points, double features) { return done(check_size(points, features)); }

}  // namespace

bool is_list(const val& value) { return value.instanceof(val::global("Float64Array")); }

bool is_whole(double value, double least, double most) {
  return value >= least && value <= most && value == std::floor(value);
}

std::vector<std::string> keys_of(const val& object) {
  return emscripten::vecFromJSArray<std::string>(val::global("Object").call<val>("keys", object));
}

bool is_object(const val& value) {
  return !value.isNull() && value.typeOf().as<std::string>() == "object" && !is_list(value);
}

Fields::Fields(val object, std::string path) : object_(std::move(object)), path_(std::move(path)) {
  if (is_object(object_)) return;
  if (!object_.isUndefined()) keep(fail(ErrorCode::option, {"{} must be an object.", path_}));
  object_ = val::object();
}

val Fields::take(const char* key) {
  if (!std::ranges::contains(known_, key)) known_.emplace_back(key);
  return object_[key];
}

void Fields::keep(Result<void> outcome) {
  if (outcome_) outcome_ = std::move(outcome);
}

void Fields::refuse(const char* key, Message message) {
  message.arguments.insert(message.arguments.begin(), path_ + "." + key);
  keep(fail(ErrorCode::option, std::move(message)));
}

Result<void> Fields::finish() {
  for (const auto& key : keys_of(object_)) {
    if (std::ranges::contains(known_, key)) continue;
    keep(fail(ErrorCode::option, {"{} has no '{}'. It takes {}.", path_, key, listed(known_)}));
  }
  return outcome_;
}

void Fields::read(const char* key, double& target) {
  if (const val value = take(key); value.isNumber()) {
    target = value.as<double>();
  } else if (!value.isUndefined()) {
    refuse(key, "{} must be a number.");
  }
}

void Fields::read_within(const char* key, double& target, double least, double most) {
  read(key, target);
  if (std::isnan(target) || target < least || target > most)
    refuse(key, {"{} must be from {} to {}.", decimal_text(least, 6), decimal_text(most, 6)});
}

void Fields::read(const char* key, bool& target) {
  if (const val value = take(key); value.isTrue() || value.isFalse()) {
    target = value.isTrue();
  } else if (!value.isUndefined()) {
    refuse(key, "{} must be true or false.");
  }
}

void Fields::read(const char* key, std::string& target) {
  if (const val value = take(key); value.isString()) {
    target = value.as<std::string>();
  } else if (!value.isUndefined()) {
    refuse(key, "{} must be text.");
  }
}

std::vector<val> Fields::items(const char* key) {
  const val value = take(key);
  if (value.isArray() || is_list(value)) return emscripten::vecFromJSArray<val>(value);
  if (!value.isUndefined()) refuse(key, "{} must be a list.");
  return {};
}

void Fields::read(const char* key, std::vector<std::string>& target) {
  for (const val& item : items(key)) {
    if (!item.isString()) {
      refuse(key, "{} must be a list of names.");
      return;
    }
    target.push_back(item.as<std::string>());
  }
}

void Fields::read_object(const char* key, const std::function<void(Fields&)>& read_fields) {
  const val value = take(key);
  if (value.isUndefined()) return;
  Fields inner(value, path_ + "." + key);
  read_fields(inner);
  keep(inner.finish());
}

void Fields::read_objects(const char* key, const std::function<void(Fields&)>& read_fields) {
  for (const val& item : items(key)) {
    Fields inner(item, path_ + "." + key + "[]");
    read_fields(inner);
    keep(inner.finish());
  }
}

void Fields::read(const char* key, Vector& target) {
  if (const val value = take(key); is_list(value)) {
    target = vector_of(value);
  } else if (!value.isUndefined()) {
    refuse(key, "{} must be a list of numbers.");
  }
}

void Fields::read(const char* key, Indices& target) {
  Vector numbers;
  read(key, numbers);
  for (const double number : numbers) {
    if (!is_whole(number, 0, limits::points)) {
      refuse(key, "{} must be indices of points.");
      return;
    }
    target.push_back(static_cast<std::size_t>(number));
  }
}

void Fields::read(const char* key, Plane& target) {
  read_object(key, [&](Fields& plane) {
    plane.read("w", target.w);
    plane.read("b", target.b);
  });
}

std::optional<std::uint64_t> Fields::whole(const char* key, std::uint64_t least, std::uint64_t most) {
  const val value = take(key);
  if (value.isNumber() && is_whole(value.as<double>(), static_cast<double>(least), static_cast<double>(most))) {
    return static_cast<std::uint64_t>(value.as<double>());
  }
  if (!value.isUndefined()) refuse(key, {"{} must be a whole number from {} to {}.", least, most});
  return std::nullopt;
}

std::optional<std::size_t> Fields::choice(const char* key, std::span<const char* const> names) {
  const val value = take(key);
  const auto found = std::ranges::find(names, value.isString() ? value.as<std::string>() : "");
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  if (!value.isUndefined()) refuse(key, {"{} must be one of {}.", listed(names)});
  return std::nullopt;
}

void read_seed(Fields& fields, std::uint32_t& seed) {
  fields.read_whole("seed", seed, 0, std::numeric_limits<std::uint32_t>::max());
}

Vector vector_of(const val& numbers) { return emscripten::convertJSArrayToNumberVector<double>(numbers); }

Result<Dataset> dataset_of(const val& data) {
  const auto features = data["features"].as<std::size_t>();
  const val classes = data["classCount"];
  Result<Dataset> points =
      classes.isUndefined()
          ? Dataset::make(features, vector_of(data["x"]), vector_of(data["y"]))
          : Dataset::make_with_classes(features, vector_of(data["x"]), vector_of(data["y"]), classes.as<std::size_t>());
  if (!points || data["missing"].isUndefined()) return points;
  points->allow_missing();
  for (const double place : vector_of(data["missing"])) {
    if (!is_whole(place, 0, static_cast<double>(points->size() * features) - 1)) {
      return fail(ErrorCode::data, "missing must list places in x, counted row by row from 0.");
    }
    points->set_missing(static_cast<std::size_t>(place) / features, static_cast<std::size_t>(place) % features, true);
  }
  return points;
}

Result<SharedData> data_of(const val& data) {
  if (data["x"]["length"].as<std::size_t>() == 0) return fail(ErrorCode::data, "There are no points.");
  return dataset_of(data).transform(share);
}

Result<void> needs_both_classes(const Dataset& data) {
  if (data.has_both_classes()) return {};
  return fail(ErrorCode::data, "A margin needs points of both classes, 1 and -1.");
}

EMSCRIPTEN_BINDINGS(arguments) { emscripten::function("checkSize", &size_fault); }

}  // namespace novikoff::bindings

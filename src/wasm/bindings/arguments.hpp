#pragma once

#include <functional>
#include <initializer_list>

#include "core/learn/settings.hpp"
#include "values.hpp"

namespace novikoff::bindings {

// Arguments arrive as copies made by web/shared/arguments.ts, with each list of numbers a Float64Array. So none of the
// caller's code runs in here, where an exception would skip destructors.

/// Reads the fields of an object of options. An absent field leaves its target alone; the first fault is kept.
class Fields {
 public:
  /// `path` names the object in messages.
  explicit Fields(val object, std::string path = "options");

  void read(const char* key, double& target);
  void read(const char* key, bool& target);
  void read(const char* key, std::string& target);
  void read(const char* key, std::vector<std::string>& target);
  void read(const char* key, Vector& target);
  void read(const char* key, Indices& target);
  void read(const char* key, Plane& target);

  /// Reads the fields of an object, if it is there.
  void read_object(const char* key, const std::function<void(Fields&)>& read_fields);
  /// The same for each object of a list.
  void read_objects(const char* key, const std::function<void(Fields&)>& read_fields);

  /// A number from `least` to `most`.
  void read_within(const char* key, double& target, double least, double most);
  /// The same for a whole number. `target` may be optional.
  template <class Whole>
  void read_whole(const char* key, Whole& target, std::uint64_t least, std::uint64_t most) {
    if (const auto value = whole(key, least, most)) target = static_cast<Whole>(*value);
  }
  /// One of `names`, which are in the enum's order.
  template <class Enum>
  void read_choice(const char* key, Enum& target, std::span<const char* const> names) {
    if (const auto index = choice(key, names)) target = static_cast<Enum>(*index);
  }

  template <class Enum>
  void read_choice(const char* key, std::optional<Enum>& target, std::span<const char* const> names) {
    if (has(key)) read_choice(key, target.emplace(), names);
  }

  bool has(const char* key) { return !take(key).isUndefined(); }
  /// The field as it is; undefined if absent.
  val take(const char* key);
  /// The field's path goes before the message's other arguments.
  void refuse(const char* key, Message message);
  /// Keeps this fault, if it is the first.
  void keep(Result<void> outcome);
  /// The first fault. A field that nothing has read is one: it is likely a misspelling.
  Result<void> finish();

 private:
  std::optional<std::uint64_t> whole(const char* key, std::uint64_t least, std::uint64_t most);
  std::optional<std::size_t> choice(const char* key, std::span<const char* const> names);
  std::vector<val> items(const char* key);

  val object_;
  std::string path_;
  std::vector<std::string> known_;
  Result<void> outcome_;
};

void read_seed(Fields& fields, std::uint32_t& seed);
bool is_object(const val& value);
/// Of numbers.
bool is_list(const val& value);
bool is_whole(double value, double least, double most);
std::vector<std::string> keys_of(const val& object);

Vector vector_of(const val& numbers);
/// From `{x, y, features}`. It may be empty. With `classCount`, y holds classes from 0. `missing` lists places in x.
Result<Dataset> dataset_of(const val& data);
/// The same, with at least one point.
Result<SharedData> data_of(const val& data);
Result<void> needs_both_classes(const Dataset& data);

/// A function of checked data and its options, in the form that is exported.
template <Result<val> (*Function)(const SharedData&, Fields)>
val on_data(const val& data, const val& options) {
  return answer(data_of(data).and_then([&](const SharedData& checked) { return Function(checked, Fields(options)); }));
}

}  // namespace novikoff::bindings

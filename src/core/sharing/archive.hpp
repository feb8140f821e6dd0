#pragma once

#include <optional>
#include <type_traits>

#include "core/data/dataset.hpp"

namespace novikoff {

class FeatureMap;
class Model;
struct ExperimentData;
struct KktReport;
struct Plane;
struct Separation;
struct Snapshot;
struct Trained;
struct Training;
struct Warning;

using Packed = std::vector<std::uint8_t>;

/// Values as bytes, to the last bit, on their way between two instances of one build. It is no format for files, and
/// what it reads is not checked. An archive either writes or reads, so one list of a type's fields serves both ways.
class Archive {
 public:
  /// For writing.
  Archive() = default;
  /// For reading.
  explicit Archive(Packed bytes) : bytes_(std::move(bytes)), reading_(true) {}

  [[nodiscard]] bool reading() const { return reading_; }
  [[nodiscard]] bool at_end() const { return read_ == bytes_.size(); }
  [[nodiscard]] const Packed& bytes() const { return bytes_; }

  /// Writes these values, or reads over them.
  void operator()(auto&... values) { (pass(values), ...); }
  template <class... Values>
  void put(const Values&... values) {
    (pass(const_cast<Values&>(values)), ...);  // writing changes nothing
  }
  template <class Value>
  Value take() {
    Value value{};
    pass(value);
    return value;
  }

  /// The points that a model was trained on. Both ends have them, so its support vectors need not travel.
  SharedData training_points;

 private:
  void pass_bytes(void* place, std::size_t count);

  template <class Value>
    requires std::is_trivially_copyable_v<Value>
  void pass(Value& value) {
    pass_bytes(&value, sizeof value);
  }
  template <class Value>
  void pass(std::vector<Value>& values) {
    std::size_t size = values.size();
    pass(size);
    if (reading_) values = std::vector<Value>(size);
    if constexpr (std::is_trivially_copyable_v<Value>) {
      pass_bytes(values.data(), size * sizeof(Value));
    } else {
      for (Value& each : values) pass(each);
    }
  }
  template <class Value>
    requires(!std::is_trivially_copyable_v<std::optional<Value>>)
  void pass(std::optional<Value>& value) {
    if (is_there(value)) pass(*value);
  }
  /// Passes whether it has a value, and makes one to read over.
  template <class Value>
  bool is_there(std::optional<Value>& value) {
    bool there = value.has_value();
    pass(there);
    if (reading_ && there) value.emplace();
    return there;
  }

  void pass(SharedData& data);
  void pass(ExperimentData& data);
  void pass(Plane& plane);
  void pass(FeatureMap& map);
  void pass(Training& training);
  void pass(Model& model);
  void pass_vote(Model& model);
  void pass(Snapshot& snapshot);
  void pass(Separation& separation);
  void pass(KktReport& report);
  void pass(Warning& warning);
  void pass(Trained& trained);

  Packed bytes_;
  std::size_t read_ = 0;
  bool reading_ = false;
};

}  // namespace novikoff

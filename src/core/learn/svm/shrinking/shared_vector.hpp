#pragma once

#include <memory>

#include "core/numeric/vector.hpp"

namespace novikoff {

/// A vector whose copies share their values until one is written to, so that a checkpoint of a trainer is cheap.
class SharedVector {
 public:
  SharedVector() = default;
  explicit SharedVector(Vector values) : values_(std::make_shared<Vector>(std::move(values))) {}

  const Vector& operator*() const { return *values_; }
  const Vector* operator->() const { return values_.get(); }
  Vector& to_write() {
    if (values_.use_count() > 1) values_ = std::make_shared<Vector>(*values_);
    return *values_;
  }

 private:
  std::shared_ptr<Vector> values_ = std::make_shared<Vector>();
};

}  // namespace novikoff

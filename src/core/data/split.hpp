#pragma once

#include "core/data/dataset.hpp"

namespace novikoff {

/// A seeded share of each class held out for testing. Each class keeps a point to train on.
struct Split {
  Indices train, test;  ///< each in the data's own order

  static Split of(const Dataset& data, double test_share, std::uint32_t seed);
};

}  // namespace novikoff

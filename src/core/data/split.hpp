#pragma once

#include "core/data/dataset.hpp"

namespace novikoff {

/// A seeded share of each class held out for testing. Each class keeps a point to train on.
struct Split {
  Indices train, test;  ///< each in the data's own order

  static Split of(const Dataset& data, double test_share, std::uint32_t seed);
  /// With these points held out.
  static Split holding_out(const Dataset& data, const Indices& test);
};

/// Each point's fold, from 0. Every class is shuffled and dealt round the folds, so that each has nearly the same share
/// of it. With as many folds as points, each point has its own.
Indices stratified_folds(const Dataset& data, std::size_t folds, std::uint32_t seed);

}  // namespace novikoff

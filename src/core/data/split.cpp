#include "core/data/split.hpp"

#include <algorithm>

#include "core/numeric/random.hpp"

namespace novikoff {
namespace {

/// The points of each class, shuffled. The last class comes first.
std::vector<Indices> shuffled_classes(const Dataset& data, Random random) {
  std::vector<Indices> classes(data.classes());
  for (std::size_t i = 0; i < data.size(); ++i) classes[classes.size() - 1 - data.class_of(i)].push_back(i);
  for (Indices& members : classes) random.shuffle(members);
  return classes;
}

}  // namespace

Split Split::of(const Dataset& data, double test_share, std::uint32_t seed) {
  Indices test;
  for (Indices& members : shuffled_classes(data, {seed, Random::Stream::split})) {
    if (members.empty()) continue;
    const auto wanted = static_cast<std::size_t>(std::round(test_share * static_cast<double>(members.size())));
    members.resize(std::min(wanted, members.size() - 1));
    test.append_range(members);
  }
  return holding_out(data, test);
}

Split Split::holding_out(const Dataset& data, const Indices& test) {
  Split split{.train = data.complement(test)};
  split.test = data.complement(split.train);
  return split;
}

Indices stratified_folds(const Dataset& data, std::size_t folds, std::uint32_t seed) {
  Indices fold_of(data.size());
  std::size_t dealt = 0;
  for (const Indices& members : shuffled_classes(data, {seed, Random::Stream::folds})) {
    for (const std::size_t i : members) fold_of[i] = dealt++ % folds;
  }
  return fold_of;
}

}  // namespace novikoff

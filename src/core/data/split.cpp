#include "core/data/split.hpp"

#include <algorithm>

#include "core/numeric/random.hpp"

namespace novikoff {

Split Split::of(const Dataset& data, double test_share, std::uint32_t seed) {
  Split split;
  Random random(seed, Random::Stream::split);
  for (const int label : {1, -1}) {
    Indices members;
    for (std::size_t i = 0; i < data.size(); ++i) {
      if (data.label(i) == label) members.push_back(i);
    }
    if (members.empty()) continue;
    random.shuffle(members);
    const auto wanted = static_cast<std::size_t>(std::round(test_share * static_cast<double>(members.size())));
    members.resize(std::min(wanted, members.size() - 1));
    split.test.append_range(members);
  }
  split.train = data.complement(split.test);
  split.test = data.complement(split.train);
  return split;
}

}  // namespace novikoff

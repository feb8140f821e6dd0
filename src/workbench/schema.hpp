#pragma once

#include <string>

#include "core/lab/rescaling.hpp"

namespace novikoff {

/// What a scene's numbers stand for. Drawn and generated points have the empty one. The names are the user's text.
struct Schema {
  std::string source;                 ///< the file that the points came from
  std::vector<std::string> features;  ///< none, or one for each
  std::string label;
  std::string positive, negative;
  int rest = 0;                       ///< the label that gathers several classes, if one does
  std::vector<Rescaling> rescalings;  ///< what has been done to the features since, in order

  bool operator==(const Schema&) const = default;
};

using SharedSchema = std::shared_ptr<const Schema>;

inline SharedSchema share(Schema schema) { return std::make_shared<const Schema>(std::move(schema)); }

}  // namespace novikoff

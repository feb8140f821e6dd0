#pragma once

#include <optional>
#include <string>

#include "core/data/rescaling.hpp"

namespace novikoff {

/// How the file that the points came from was read, so that a test file is read in the same way. Columns count from 1.
struct FileLayout {
  enum class DecimalMark : std::uint8_t { point, comma };

  std::vector<std::string> columns;  ///< each one's name, or nothing. Those not used below were left out.
  std::size_t label = 0;
  Indices features;  ///< a column that is taken as one-hot features comes once for each
  /// None, or for each feature the text that makes it 1. It is empty for a column of numbers.
  std::vector<std::string> categories;
  bool fill_missing = false;
  bool sparse = false;                 ///< the file was in LIBSVM's format
  std::optional<DecimalMark> decimal;  ///< if the reader was told it

  bool operator==(const FileLayout&) const = default;
};

/// What a scene's numbers stand for. Drawn and generated points have the empty one. The names are the user's text.
struct Schema {
  std::string source;                 ///< the file that the points came from
  std::vector<std::string> features;  ///< none, or one for each
  std::string label;
  std::string positive, negative;
  std::vector<std::string> classes;   ///< in their place, for more than two
  int rest = 0;                       ///< the label that gathers several classes, if one does
  std::vector<Rescaling> rescalings;  ///< what has been done to the features since, in order
  std::optional<FileLayout> layout;

  /// Each class's name, where there are so many. Two that have none are “-1” and “1”.
  [[nodiscard]] std::vector<std::string> class_names(std::size_t count) const {
    if (count > 2) return classes;
    return {negative.empty() ? "-1" : negative, positive.empty() ? "1" : positive};
  }
  bool operator==(const Schema&) const = default;
};

using SharedSchema = std::shared_ptr<const Schema>;

inline SharedSchema share(Schema schema) { return std::make_shared<const Schema>(std::move(schema)); }

}  // namespace novikoff

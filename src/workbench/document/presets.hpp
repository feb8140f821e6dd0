#pragma once

#include <string_view>

#include "workbench/document/real_data.hpp"
#include "workbench/document/scene.hpp"

namespace novikoff {

enum class Shelf : std::uint8_t { textbook, generated, real, many_classes, bound };

struct Preset {
  struct Row {
    double x1, x2;
    int label;
  };

  std::string_view id;  ///< public: the element's `preset` attribute
  Shelf shelf;
  const char* name;
  const char* about;
  std::vector<Row> rows;
  std::optional<Recipe> recipe;
  std::optional<Algorithm> algorithm;  ///< the one that the example is about; otherwise the user's is kept
  bool bias = true;                    ///< for that algorithm
  NamedData (*measured)() = nullptr;
  const char* credit = "";
  /// Scenes and pages that name this preset rely on its leaving the algorithm alone.
  bool algorithm_only_from_menu = false;

  /// False until the page has fetched its file.
  [[nodiscard]] bool available() const { return measured != real::breast_cancer || real::has_breast_cancer(); }
  /// Real data has the preset's name as its source.
  [[nodiscard]] NamedData load() const;
};

const std::vector<Preset>& presets();
const Preset* find_preset(std::string_view id);
/// The real data that points with this schema came from, edited since or not.
const Preset* preset_behind(const Schema& schema);

inline constexpr std::string_view first_preset = "li-hang-2-1";

}  // namespace novikoff

#pragma once

#include <string_view>

#include "workbench/scene.hpp"

namespace novikoff {

enum class Shelf : std::uint8_t { textbook, generated, bound };

struct Preset {
  struct Row {
    double x1, x2;
    int label;
  };

  std::string_view id;  ///< public: the element's `preset` attribute
  Shelf shelf;
  std::string_view name;
  std::string_view about;
  std::vector<Row> rows;
  std::optional<Recipe> recipe;
  std::optional<Algorithm> algorithm;  ///< the one that the example is about; otherwise the user's is kept
  bool bias = true;

  [[nodiscard]] Dataset data() const;
};

const std::vector<Preset>& presets();
const Preset* find_preset(std::string_view id);

inline constexpr std::string_view first_preset = "li-hang-2-1";

}  // namespace novikoff

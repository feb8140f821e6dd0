#pragma once

#include <map>
#include <string>
#include <string_view>

namespace novikoff::ui {

/// What the user has folded, unfolded or resized, by name. All else is as suits the screen's size.
class Arrangement {
 public:
  /// Reads what `text` wrote, such as "points=1 results.width=380". Anything else in it is left out.
  static Arrangement of(std::string_view text);
  [[nodiscard]] std::string text() const;

  [[nodiscard]] bool is_open(std::string_view name, bool usually) const { return size(name, usually ? 1 : 0) != 0; }
  void set_open(std::string_view name, bool open) { set_size(name, open ? 1 : 0); }
  [[nodiscard]] float size(std::string_view name, float usual) const;
  void set_size(std::string_view name, float size) { chosen_[std::string(name)] = static_cast<int>(size); }
  void forget(std::string_view name) { chosen_.erase(std::string(name)); }

  /// Draws a row that folds and unfolds what follows. True while that is to be shown.
  bool fold(const char* name, const char* label, bool usually = false);

 private:
  std::map<std::string, int, std::less<>> chosen_;
};

}  // namespace novikoff::ui

#pragma once

#include "core/learn/training.hpp"

namespace novikoff {

/// A row of the table of settings. The panel, the keyboard form, scenes, the library and its types, and the command
/// line all read it. Every value is handled as a double: a choice as its index, a flag as 0 or 1, and none as NaN.
struct Setting {
  enum class Type : std::uint8_t { number, whole, flag, choice, text };

  struct Choice {
    const char* id;
    const char* label;
    const char* help;
    bool needs_more = false;  ///< it comes with picks or weights, so a command-line flag cannot offer it
  };
  /// The values allowed, and what to say of any other.
  struct Range {
    double least = 0, most = 1;
    bool or_infinite = false;
    const char* refusal = nullptr;
  };
  /// The part of that range which is worth dragging through. It has none if `high` is 0.
  struct Slider {
    double low = 0, high = 0;
    double step = 0;  ///< 0 for a logarithmic scale
  };
  struct Field {
    double (*get)(const Training&);
    void (*set)(Training&, double);
  };
  /// A text has this too. As a double it is 0 while it is empty, and setting that empties it.
  struct TextField {
    std::string (*get)(const Training&) = nullptr;
    Result<void> (*set)(Training&, std::string_view) = nullptr;
  };

  /// A word that may stand in place of a number. Setting a number turns it off.
  struct Word {
    const char* id = nullptr;
    bool Training::* chosen = nullptr;
  };

  const char* key;              ///< in scenes and the library's options, where a dot leads into an object
  const char* name = key;       ///< of its widget, and of its field in the keyboard form
  const char* controls = name;  ///< any of these, in the element's `controls`, shows it; with none it is never shown
  const char* flag;             ///< on the command line
  Type type = Type::number;
  Field field;  ///< the default is its value in `Training{}`
  TextField text;
  Word word;
  Range range;
  Slider slider;
  std::span<const Choice> choices;
  const char* label = "";
  const char* help = "";
  bool seldom_changed = false;                 ///< the panel folds it away while it has its default
  bool of_data = false;                        ///< the page shows it beside the data, and not beside the learner
  int since_scene_version = 1;                 ///< from a later one, a scene holds it only when it is not the default
  const char* reference;                       ///< for the library's types and `--help`, in English only
  const char* kernels = nullptr;               ///< the types that use it, if it is a kernel's parameter
  bool (*offered)(const Training&) = nullptr;  ///< a further condition for the page to show it

  [[nodiscard]] Result<void> check(double value) const;
  [[nodiscard]] bool has_word(const Training& training) const { return word.id != nullptr && training.*word.chosen; }
  [[nodiscard]] bool is_default(const Training& training) const;
  /// False for a parameter of another type of kernel.
  [[nodiscard]] bool suits(const Kernel& kernel) const;
  /// The page shows it beside these other settings, unless its control is hidden.
  [[nodiscard]] bool is_offered(const Training& training) const;
};

/// The largest whole number that a double, and so JavaScript, holds exactly.
inline constexpr std::uint64_t largest_count = (std::uint64_t{1} << 53U) - 1;

/// In the panel's order.
std::span<const Setting> settings();
/// There must be one with this key.
const Setting& setting_with_key(std::string_view key);

/// Every setting is within its range, whether or not the learner uses it.
Result<void> check_settings(const Training& training);
Result<void> check_class_weights(const SmoOptions& options);

}  // namespace novikoff

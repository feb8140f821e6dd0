#include "ui/layout/arrangement.hpp"

#include <charconv>
#include <ranges>

#include "ui/kit/controls.hpp"

namespace novikoff::ui {

Arrangement Arrangement::of(std::string_view text) {
  Arrangement read;
  for (const auto word : std::views::split(text, ' ')) {
    const std::string_view entry(word);
    const std::size_t sign = entry.find('=');
    if (sign == std::string_view::npos) continue;
    int value = 0;
    if (std::from_chars(entry.data() + sign + 1, entry.data() + entry.size(), value).ec == std::errc()) {
      read.chosen_[std::string(entry.substr(0, sign))] = value;
    }
  }
  return read;
}

std::string Arrangement::text() const {
  std::string all;
  for (const auto& [name, value] : chosen_) all += (all.empty() ? "" : " ") + name + "=" + std::to_string(value);
  return all;
}

float Arrangement::size(std::string_view name, float usual) const {
  const auto found = chosen_.find(name);
  return found == chosen_.end() ? usual : static_cast<float>(found->second);
}

bool Arrangement::fold(const char* name, const char* label, bool usually) {
  const bool open = is_open(name, usually);
  if (disclosure(widget_name("fold.{}", name).c_str(), label, open)) set_open(name, !open);
  return open;
}

}  // namespace novikoff::ui

#include "ui/kit/language.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "ui/kit/glyphs.hpp"

namespace novikoff::ui {
namespace {

struct Language {
  std::map<std::string, std::string, std::less<>> entries;
  std::function<void(std::string_view)> reader;
};

Language& language() {
  static Language only;
  return only;
}

/// What stands in the message for each {} of the pattern, if the rest is the same.
std::optional<std::vector<std::string>> parts_of(std::string_view message, std::string_view pattern) {
  const std::string_view start = pattern.substr(0, pattern.find("{}"));
  if (!message.starts_with(start)) return std::nullopt;
  message.remove_prefix(start.size());
  pattern.remove_prefix(start.size());
  std::vector<std::string> parts;
  while (!pattern.empty()) {
    pattern.remove_prefix(2);
    const std::string_view between = pattern.substr(0, pattern.find("{}"));
    pattern.remove_prefix(between.size());
    const std::size_t at = pattern.empty() ? message.rfind(between) : message.find(between);
    if (at == std::string_view::npos) return std::nullopt;
    parts.push_back(verbatim(message.substr(0, at)));
    message.remove_prefix(at + between.size());
  }
  if (!message.empty()) return std::nullopt;
  return parts;
}

}  // namespace

void set_catalogue(const Catalogue& catalogue) {
  language().entries.clear();
  for (const auto& [english, translation] : catalogue) language().entries[english] = translation;
}

std::string_view translated(std::string_view words) {
  const auto found = language().entries.find(words);
  return found == language().entries.end() ? words : found->second;
}

std::string translated_message(std::string_view message) {
  std::string result(translated(message));
  if (result != message) return result;
  std::size_t most_matched = 0;
  for (const auto& [pattern, translation] : language().entries) {
    // Only whole sentences: "{}: {}" would match far too much.
    if (!pattern.ends_with('.')) continue;
    const auto parts = parts_of(message, pattern);
    const std::size_t matched = parts ? pattern.size() - 2 * parts->size() : 0;
    if (!parts || matched <= most_matched) continue;
    result = filled(translation, *parts);
    most_matched = matched;
  }
  return result;
}

std::string filled(std::string_view pattern, std::span<const std::string> parts) {
  std::string result;
  std::size_t next = 0;
  for (auto at = pattern.find('{'); at != std::string_view::npos; at = pattern.find('{')) {
    result.append(pattern.substr(0, at));
    pattern.remove_prefix(at);
    const bool numbered = pattern.size() > 2 && pattern[1] >= '0' && pattern[1] <= '9' && pattern[2] == '}';
    std::size_t part = parts.size();
    if (numbered) part = static_cast<std::size_t>(pattern[1] - '0');
    if (pattern.starts_with("{}")) part = next++;
    result.append(part < parts.size() ? std::string_view(parts[part]) : "{");
    pattern.remove_prefix(part < parts.size() ? pattern.find('}') + 1 : 1);
  }
  return result.append(pattern);
}

std::string_view shown(std::string_view words) {
  words = translated(words);
  glyphs::ask_for(words);
  if (language().reader) language().reader(words);
  return words;
}

std::string verbatim(std::string_view words) {
  if (words.empty()) return {};
  std::string result(1, verbatim_mark);
  for (const char each : words) {
    if (each == verbatim_mark) continue;
    result += static_cast<unsigned char>(each) < ' ' ? ' ' : each;
    if (each == '#' || each == '{') result.append(2, verbatim_mark);
  }
  return result + verbatim_mark;
}

std::string without_marks(std::string_view words) {
  std::string result(words);
  std::erase(result, verbatim_mark);
  return result;
}

void read_shown(std::function<void(std::string_view)> reader) { language().reader = std::move(reader); }

}  // namespace novikoff::ui

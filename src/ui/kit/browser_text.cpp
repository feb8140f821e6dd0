#include "ui/kit/browser_text.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>
#include <vector>

#include "ui/kit/glyphs.hpp"

namespace novikoff::ui::browser_text {
namespace {

/// In the private use area, after the icons.
constexpr ImWchar first_code = 0xf000;
constexpr std::size_t most_runs = 96;
constexpr std::size_t most_widths = 4000;
/// Spaces, digits and punctuation between two words belong to their run, which may read from right to left.
constexpr int longest_gap = 4;
/// Marks stand this much of a line above and below it.
constexpr float overhang = 0.15F;
constexpr std::array faces{Font::body, Font::bold, Font::small};

struct Run {
  std::string words;
  bool drawn = true;  ///< in this frame
  std::array<int, faces.size()> rectangles{};
};

struct Store {
  Painter painter;
  std::vector<Run> runs;
  std::map<std::pair<std::string, bool>, float> ems;  ///< widths, by words and boldness
  bool stale = false, full = false;
};

Store& store() {
  static Store only;
  return only;
}

/// The first run in the words, or none at their end.
std::string_view first_run(std::string_view words) {
  std::size_t from = words.size();
  std::size_t to = words.size();
  int gap = 0;
  for (std::size_t at = 0; at < words.size() && gap <= longest_gap;) {
    unsigned code = static_cast<unsigned char>(words[at]);
    const auto length =
        static_cast<std::size_t>(code < 0x80 ? 1 : ImTextCharFromUtf8(&code, &words[at], words.data() + words.size()));
    if (code >= 0x80 && glyphs::lacks(code)) {
      from = std::min(from, at);
      to = at + length;
      gap = 0;
    } else if (from < at) {
      gap += code == '\n' ? longest_gap + 1 : 1;
    }
    at += length;
  }
  const std::string_view run = words.substr(from, to - from);
  const bool closes = words.substr(to).starts_with(')') && std::ranges::count(run, '(') > std::ranges::count(run, ')');
  return words.substr(from, run.size() + (closes ? 1 : 0));
}

/// Hands over the words in turn as text for our fonts, and then a run. Either may be empty.
void split(std::string_view words, const std::function<void(std::string_view, std::string_view)>& take) {
  while (!words.empty()) {
    const std::string_view run = first_run(words);
    const auto before = static_cast<std::size_t>(run.data() - words.data());
    take(words.substr(0, before), run);
    words.remove_prefix(before + run.size());
  }
}

bool has_run(std::string_view words) { return store().painter.measure && !first_run(words).empty(); }

float width_of(std::string_view run, Font face, float line) {
  constexpr float em = 100;
  if (store().ems.size() > most_widths) store().ems.clear();
  const auto [entry, is_new] = store().ems.try_emplace({std::string(run), face == Font::bold});
  if (is_new) entry->second = store().painter.measure(entry->first.first, em, entry->first.second) / em;
  return entry->second * line / line_in_ems;
}

ImVec2 own_size(std::string_view words, Font face) {
  if (words.empty()) return {0, font(face)->FontSize};
  return font(face)->CalcTextSizeA(font(face)->FontSize, FLT_MAX, 0, words.data(), words.data() + words.size());
}

std::string glyph_of(std::string_view words) {
  Store& all = store();
  const auto index = static_cast<std::size_t>(std::ranges::find(all.runs, words, &Run::words) - all.runs.begin());
  if (index == most_runs) {
    all.full = true;
    return std::string(words);
  }
  if (index == all.runs.size()) {
    all.runs.push_back({std::string(words)});
    all.stale = true;
  }
  all.runs[index].drawn = true;
  std::array<char, 5> bytes{};
  return ImTextCharToUtf8(bytes.data(), first_code + static_cast<unsigned>(index));
}

}  // namespace

void set_painter(Painter painter) { store() = {.painter = std::move(painter)}; }

ImVec2 size_of(std::string_view words, Font face) {
  ImVec2 size = own_size(words, face);
  if (!has_run(words)) return size;
  const std::size_t end = std::min(words.find('\n'), words.size());
  size.x = 0;
  split(words.substr(0, end), [&](std::string_view ours, std::string_view run) {
    size.x += own_size(ours, face).x + (run.empty() ? 0 : width_of(run, face, line_of(face)));
  });
  if (end < words.size()) size.x = std::max(size.x, size_of(words.substr(end + 1), face).x);
  return size;
}

std::string with_glyphs(std::string_view words) {
  if (!has_run(words)) return std::string(words);
  std::string result;
  split(words, [&](std::string_view ours, std::string_view run) {
    result.append(ours).append(run.empty() ? "" : glyph_of(run));
  });
  return result;
}

bool stale() { return store().stale; }

void end_frame() {
  Store& all = store();
  if (std::exchange(all.full, false) && std::erase_if(all.runs, [](const Run& run) { return !run.drawn; }) > 0)
    all.stale = true;
  for (Run& run : all.runs) run.drawn = false;
}

void reserve(float density) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  for (Run& run : store().runs) {
    for (std::size_t k = 0; k < faces.size(); ++k) {
      const float line = density * line_of(faces[k]);
      const int width = std::min(static_cast<int>(width_of(run.words, faces[k], line)) + 2, atlas.TexDesiredWidth - 8);
      run.rectangles[k] = atlas.AddCustomRectRegular(width, static_cast<int>(std::ceil(line * (1 + 2 * overhang))));
    }
  }
}

void paint(float density) {
  Store& all = store();
  all.stale = false;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  for (std::size_t k = 0; k < faces.size() && !all.runs.empty(); ++k) {
    const float line = line_of(faces[k]);
    const float above = std::round(overhang * line * density);
    const float baseline = above + std::round(std::round(baseline_in_lines * line + 0.5F) * density);
    ImWchar code = first_code;
    for (const Run& run : all.runs) {
      const ImFontAtlasCustomRect& area = *atlas.GetCustomRectByIndex(run.rectangles[k]);
      const std::string pixels = all.painter.paint(run.words, density * line / line_in_ems, faces[k] == Font::bold,
                                                   {area.Width, area.Height, baseline});
      for (std::size_t row = 0; row < area.Height; ++row) {
        std::ranges::copy(std::string_view(pixels).substr(row * area.Width, area.Width),
                          atlas.TexPixelsAlpha8 + (area.Y + row) * static_cast<std::size_t>(atlas.TexWidth) + area.X);
      }
      ImVec2 from;
      ImVec2 to;
      atlas.CalcCustomRectUV(&area, &from, &to);
      const ImVec2 size = ImVec2(area.Width, area.Height) / density;
      font(faces[k])->AddGlyph(nullptr, code++, 0, -above / density, size.x, size.y - above / density, from.x, from.y,
                               to.x, to.y, width_of(run.words, faces[k], line));
    }
    font(faces[k])->BuildLookupTable();
  }
}

}  // namespace novikoff::ui::browser_text

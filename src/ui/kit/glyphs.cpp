#include "ui/kit/glyphs.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "ui/kit/fonts.hpp"

namespace novikoff::ui::glyphs {
namespace {

/// From here on, slices are cut from Noto Sans SC, and before it from Inter.
constexpr unsigned first_chinese = 0x3000;
/// Dear ImGui sizes a font by its line, which is 1.448 em in Noto Sans SC.
constexpr float chinese_scale = 1.448F / line_in_ems;
constexpr std::array<ImWchar, 3> beyond_ascii{0x80, 0xffef, 0};

struct Slice {
  std::string file;             ///< empty until it arrives
  std::vector<ImWchar> ranges;  ///< the atlas points into this
  bool answered = false;
};

struct Store {
  std::string regular, bold;
  std::map<unsigned, Slice> slices;
  std::vector<unsigned> wanted;
  std::set<unsigned> kept, drawn;  ///< code points: for the atlas, and in this frame
  bool stale = false;
};

Store& store() {
  static Store only;
  return only;
}

unsigned slice_of(unsigned code) { return code - code % slice_size; }

void add_file(std::string& file, float size, const ImWchar* ranges, const ImFontConfig& config) {
  if (file.empty()) return;
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(file.data(), static_cast<int>(file.size()), size, &config, ranges);
}

void keep(unsigned code) {
  Store& all = store();
  all.kept.insert(code);
  const auto [slice, is_new] = all.slices.try_emplace(slice_of(code));
  if (is_new) all.wanted.push_back(slice->first);
  if (!slice->second.file.empty()) all.stale = true;
}

}  // namespace

void set_language_fonts(std::string regular, std::string bold) {
  Store& all = store();
  if (all.regular == regular && all.bold == bold) return;
  all.regular = std::move(regular);
  all.bold = std::move(bold);
  all.stale = true;
}

void ask_for(std::string_view words) {
  Store& all = store();
  if (all.stale) return;  // the next atlas may have them
  for (const char* at = words.data(); at < words.data() + words.size();) {
    unsigned code = static_cast<unsigned char>(*at);
    at += code < 0x80 ? 1 : ImTextCharFromUtf8(&code, at, words.data() + words.size());
    if (code < 0x80 || code == IM_UNICODE_CODEPOINT_INVALID || all.drawn.size() == most_on_demand) continue;
    if (all.kept.contains(code) || !font(Font::body)->FindGlyphNoFallback(static_cast<ImWchar>(code))) {
      all.drawn.insert(code);
    }
  }
}

bool end_frame() {
  Store& all = store();
  std::set<unsigned> drawn = std::exchange(all.drawn, {});
  for (const unsigned code : drawn) {
    if (!all.kept.contains(code)) keep(code);
  }
  if (all.kept.size() > most_on_demand) all.kept = std::move(drawn);
  return all.stale;
}

std::vector<unsigned> take_wanted_slices() { return std::exchange(store().wanted, {}); }

void add_slice(unsigned first, std::string file) {
  Slice& slice = store().slices[first];
  slice.file = std::move(file);
  slice.answered = true;
  if (!slice.file.empty()) store().stale = true;
}

bool lacks(unsigned code) {
  if (code == IM_UNICODE_CODEPOINT_INVALID) return true;  // Dear ImGui reads any beyond U+FFFF as this
  const Store& all = store();
  const auto slice = all.slices.find(slice_of(code));
  if (slice == all.slices.end() || !slice->second.answered) return false;
  const bool tried = slice->second.file.empty() || (all.kept.contains(code) && !all.stale);
  return tried && font(Font::body)->FindGlyphNoFallback(static_cast<ImWchar>(code)) == nullptr;
}

bool stale() { return store().stale; }

void begin_atlas() {
  Store& all = store();
  all.stale = false;
  for (auto& [first, slice] : all.slices) {
    slice.ranges.clear();
    for (auto code = all.kept.lower_bound(first); code != all.kept.end() && slice_of(*code) == first; ++code) {
      slice.ranges.insert(slice.ranges.end(), 2, static_cast<ImWchar>(*code));
    }
    slice.ranges.push_back(0);
  }
}

void merge(bool bold, float size, const ImFontConfig& config) {
  Store& all = store();
  add_file(bold ? all.bold : all.regular, size * chinese_scale, beyond_ascii.data(), config);
  for (auto& [first, slice] : all.slices) {
    if (slice.ranges.size() == 1) continue;
    add_file(slice.file, first < first_chinese ? size : size * chinese_scale, slice.ranges.data(), config);
  }
}

}  // namespace novikoff::ui::glyphs

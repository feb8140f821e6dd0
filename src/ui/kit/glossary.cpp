#include "ui/kit/glossary.hpp"

#include <algorithm>
#include <array>

namespace novikoff::ui {
namespace {

struct Entry {
  std::string_view symbol;
  const char* meaning;
};

constexpr std::array entries{
    Entry{"x", "A point. Its subscript is its row in the table of points."},
    Entry{"y", "A point's class: +1 or −1."},
    Entry{"w", "The weights, one for each feature. The boundary is at right angles to w."},
    Entry{"b", "The bias. It moves the boundary away from the origin."},
    Entry{"w·x + b", "The score f(x). Its sign is the prediction, and the boundary is where it is 0."},
    Entry{"y·f(x)", "The score times the class: positive if the point is on its own side of the boundary."},
    Entry{"α", "A point's multiplier: how much of it goes into w = Σαyx."},
    Entry{"R", "R is how far the points reach from the origin: the length of the longest x̂."},
    Entry{"γ", "γ is the widest margin that a plane through the origin can leave."},
};

}  // namespace

const char* meaning_of(std::string_view symbol) {
  constexpr const char* subscript_lead = "\xe2\x82";  // in UTF-8
  const auto found = std::ranges::find(entries, symbol.substr(0, symbol.find(subscript_lead)), &Entry::symbol);
  return found == entries.end() ? "" : found->meaning;
}

}  // namespace novikoff::ui

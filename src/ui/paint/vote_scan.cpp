#include "ui/paint/vote_scan.hpp"

#include <algorithm>

#include "core/model/plane.hpp"

namespace novikoff::ui {
namespace {

constexpr std::size_t steps = ClassMap::steps_in_cell;
constexpr std::size_t cost_of_line = 4;

/// Where each voter changes sign, along any row or along any column. That place moves evenly from one to the next.
class Turns {
 public:
  /// A row or a column has the places from 0 to `last`.
  Turns(std::span<const VoteScan::Line> lines, double settled, bool along_rows, std::size_t last)
      : last_(last), first_vote_(settled) {
    for (const auto& [at_corner, across, down, votes] : lines) {
      const double sideways = along_rows ? down : across;
      const double rise = along_rows ? across : down;
      // A parallel line is tilted by far less than a pixel.
      const double scale = -static_cast<double>(last) / (rise == 0 ? 1e-12 * sideways : rise);
      const double later_vote = scale < 0 ? votes : -votes;
      first_vote_ -= later_vote;
      turns_.push_back({at_corner * scale + 1, sideways * scale, 2 * later_vote});
    }
  }

  /// Of the row or the column that is so far over the map.
  [[nodiscard]] std::vector<std::uint8_t> signs_at(double position) const {
    Vector changes(last_ + 2);
    const auto beyond = static_cast<double>(last_ + 1);
    for (const auto& [start, shift, change] : turns_) {
      const double place = start + position * shift;
      changes[place > 0 ? static_cast<std::size_t>(std::min(place, beyond)) : 0] += change;
    }
    std::vector<std::uint8_t> signs(last_ + 1);
    double vote = first_vote_;
    for (std::size_t i = 0; i <= last_; ++i) {
      vote += changes[i];
      signs[i] = vote >= 0 ? 1 : 0;
    }
    return signs;
  }

 private:
  struct Turn {
    double start, shift, change;
  };

  std::size_t last_;
  double first_vote_;  ///< before any voter has turned
  std::vector<Turn> turns_;
};

}  // namespace

VoteScan::VoteScan(std::vector<Line> lines, const ClassMap& map)
    : lines_(std::move(lines)), columns_(map.columns()), rows_(map.rows()) {
  std::erase_if(lines_, [&](const Line& line) {
    const int side = sign(line.at_corner);
    const bool crosses = sign(line.at_corner + line.across) != side || sign(line.at_corner + line.down) != side ||
                         sign(line.at_corner + line.across + line.down) != side;
    if (!crosses) settled_ += side * line.votes;
    return !crosses;
  });
}

double VoteScan::cost() const {
  return static_cast<double>(columns_ + rows_ + 2) * static_cast<double>(cost_of_line * lines_.size());
}

VoteScan VoteScan::thinned(double share) const {
  double all = 0;
  for (const Line& line : lines_) all += line.votes;
  const double quota = all / std::ceil(share * static_cast<double>(lines_.size()));
  VoteScan fewer = *this;
  fewer.lines_.clear();
  double gathered = 0;
  for (Line line : lines_) {
    gathered += line.votes;
    if (gathered < quota) continue;
    line.votes = quota * std::floor(gathered / quota);
    gathered -= line.votes;
    fewer.lines_.push_back(line);
  }
  return fewer;
}

bool VoteScan::advance(Budget budget) {
  for (const bool along_rows : {true, false}) {
    const std::size_t first = along_rows ? 0 : rows_ + 1;
    const std::size_t cells = along_rows ? rows_ : columns_;
    if (signs_.size() > first + cells) continue;
    const Turns turns(lines_, settled_, along_rows, steps * (along_rows ? columns_ : rows_));
    while (signs_.size() <= first + cells) {
      if (budget.spent()) return false;
      signs_.push_back(turns.signs_at(static_cast<double>(signs_.size() - first) / static_cast<double>(cells)));
      budget.spend(cost_of_line * lines_.size() + 1);
    }
  }
  return true;
}

bool VoteScan::positive_at(ImVec2 share) const {
  const auto step_of = [](float part, std::size_t cells) {
    return static_cast<std::size_t>(std::round(std::clamp(part, 0.0F, 1.0F) * static_cast<float>(steps * cells)));
  };
  const std::size_t across = step_of(share.x, columns_);
  const std::size_t down = step_of(share.y, rows_);
  return (down % steps == 0 ? signs_[down / steps][across] : signs_[rows_ + 1 + across / steps][down]) != 0;
}

}  // namespace novikoff::ui

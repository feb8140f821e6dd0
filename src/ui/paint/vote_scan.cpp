#include "ui/paint/vote_scan.hpp"

#include <algorithm>

#include "core/model/plane.hpp"

namespace novikoff::ui {
namespace {

constexpr std::size_t steps = ClassMap::steps_in_cell;
constexpr std::size_t cost_of_line = 4;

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

VoteScan::Signs VoteScan::scan(bool row, double position) const {
  const std::size_t last = steps * (row ? columns_ : rows_);
  Vector changes(last + 2);  // of the vote, from each place to the next
  double vote = settled_;
  for (const Line& line : lines_) {
    const double start = line.at_corner + position * (row ? line.down : line.across);
    const double rise = row ? line.across : line.down;
    const double votes = start >= 0 ? line.votes : -line.votes;
    vote += votes;
    if ((start >= 0) == (start + rise >= 0)) continue;
    const double zero = -start / rise * static_cast<double>(last);
    const double turn = start >= 0 ? std::floor(zero) + 1 : std::ceil(zero);
    if (turn >= 0 && turn <= static_cast<double>(last)) changes[static_cast<std::size_t>(turn)] -= 2 * votes;
  }
  Signs signs(last + 1);
  for (std::size_t i = 0; i <= last; ++i) {
    vote += changes[i];
    signs[i] = vote >= 0 ? 1 : 0;
  }
  return signs;
}

bool VoteScan::advance(Budget budget) {
  while (signs_.size() < rows_ + columns_ + 2) {
    if (budget.spent()) return false;
    const bool row = signs_.size() <= rows_;
    const std::size_t index = row ? signs_.size() : signs_.size() - rows_ - 1;
    signs_.push_back(scan(row, static_cast<double>(index) / static_cast<double>(row ? rows_ : columns_)));
    budget.spend(cost_of_line * lines_.size() + 1);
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

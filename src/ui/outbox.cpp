#include "ui/outbox.hpp"

#include <algorithm>

namespace novikoff::ui {
namespace {

/// True if the later one now does the work of both.
[[gnu::noinline]] bool absorb(Edit& later, const Edit& earlier) {
  if (later.index() != earlier.index()) return false;
  if (auto* stroke = std::get_if<edit::DeletePoints>(&later)) {
    stroke->points.append_range(std::get_if<edit::DeletePoints>(&earlier)->points);
    return true;
  }
  if (auto* flip = std::get_if<edit::FlipPoints>(&later)) {
    flip->points.append_range(std::get_if<edit::FlipPoints>(&earlier)->points);
    return true;
  }
  if (const auto* move = std::get_if<edit::MovePoints>(&later))
    return move->points == std::get_if<edit::MovePoints>(&earlier)->points;
  return std::holds_alternative<edit::SetSplit>(later) || std::holds_alternative<edit::SetTraining>(later);
}

}  // namespace

void merge_last(Outbox& outbox) {
  if (outbox.size() <= 2) return;  // the first is being prepared
  auto* later = std::get_if<Edit>(&outbox.back());
  const auto* earlier = std::get_if<Edit>(&outbox.end()[-2]);
  if (later != nullptr && earlier != nullptr && absorb(*later, *earlier)) outbox.erase(outbox.end() - 2);
}

[[gnu::noinline]] void renumber_strokes(Outbox& outbox, const edit::DeletePoints& done, std::size_t points) {
  constexpr std::size_t gone = SIZE_MAX;
  Indices number(points);
  for (const std::size_t i : done.points) number[i] = gone;
  std::size_t kept = 0;
  for (std::size_t& each : number) each = each == gone ? gone : kept++;
  for (Command& command : outbox) {
    auto* stroke = std::get_if<edit::DeletePoints>(std::get_if<Edit>(&command));
    if (stroke == nullptr) continue;
    for (std::size_t& i : stroke->points) i = i < points ? number[i] : gone;
    std::erase(stroke->points, gone);
  }
}

}  // namespace novikoff::ui

#pragma once

#include "ui/context.hpp"

/// While the first command of the outbox waits, the screen shows the scene from before it, and a gesture sends more.
namespace novikoff::ui {

/// Makes one command of the last two, if they are of one gesture and that gives the same scene.
void merge_last(Outbox& outbox);
/// The eraser's strokes in the outbox name points by the numbers that they had before this deletion, among so many.
void renumber_strokes(Outbox& outbox, const edit::DeletePoints& done, std::size_t points);

}  // namespace novikoff::ui

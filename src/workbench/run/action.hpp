#pragma once

#include <cstdint>

namespace novikoff {

/// Commands without arguments.
enum class Action : std::uint8_t {
  undo,
  redo,
  begin_gesture,  ///< the edits from here to `end_gesture` are undone as one
  end_gesture,
  rewind,
  step_back,
  step,
  visit_back,
  visit,
  epoch,
  run_to_end,
  play_or_pause,
  stop,    ///< a long run
  resume,  ///< working out its outcome
};

}  // namespace novikoff

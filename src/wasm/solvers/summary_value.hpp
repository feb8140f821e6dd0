#pragma once

#include "core/experiments/summary.hpp"
#include "values.hpp"

namespace novikoff::bindings {

/// Null if there is none.
inline val value_of(const std::optional<Summary>& summary) {
  if (!summary) return val::null();
  return object({{"count", summary->count},
                 {"mean", summary->mean},
                 {"standardError", number_or_null(summary->standard_error)},
                 {"median", summary->median},
                 {"least", summary->least},
                 {"most", summary->most}});
}

}  // namespace novikoff::bindings

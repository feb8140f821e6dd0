#pragma once

#include "core/margin/certificate/certificate.hpp"

namespace novikoff {

/// One attempt by `BlockSearch`, refined and checked like any other. On many points, the hints become those that it
/// ended on. `result` is left alone if the search fails.
Task<> attempt_from_gram(const MarginProblem& problem, Indices& hints, MarginCertificate& result);

}  // namespace novikoff

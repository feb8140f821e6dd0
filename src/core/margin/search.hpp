#pragma once

#include "core/margin/certificate/certificate.hpp"

namespace novikoff {

/// Solves one margin problem in doubles, and checks the answer in exact arithmetic. If the check fails it solves again,
/// from the points found, in 32 digits, and then in 256 bits, 512, and so on. Each group must have a point.
/// `hints` are points likely to matter, such as the support vectors before an edit.
Task<MarginCertificate> search_margin(const MarginProblem& problem, Indices hints = {});
Task<MarginCertificate> search_margin(SharedData data, MarginKind kind, Indices hints = {});

}  // namespace novikoff

#pragma once

#include "core/sharing/archive.hpp"
#include "core/sharing/divided_work.hpp"
#include "values.hpp"

namespace novikoff::bindings {

/// From a Uint8Array, and to one.
Archive archive_of(const val& bytes);
val value_of(const Archive& archive);

/// Carries out a `Request` of web/pool/lender.ts, and gives the `Standing` of the work.
val lending_exchange(DividedWork& work, const val& request);

}  // namespace novikoff::bindings

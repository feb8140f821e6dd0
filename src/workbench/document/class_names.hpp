#pragma once

#include "workbench/document/schema.hpp"

namespace novikoff {

/// The names with one class more. A class that has no name gets the first letter that is free.
Schema with_new_class(Schema schema);
/// There are more than two.
Schema without_class(Schema schema, std::size_t of_class);

}  // namespace novikoff

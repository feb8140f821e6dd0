#pragma once

#include <string>
#include <string_view>

#include "core/text/result.hpp"

namespace novikoff {

void replace_all(std::string& text, std::string_view from, std::string_view to);

/// A Chinese or Japanese keyboard types a number's digits and signs in full-width forms. This gives them in ASCII.
std::string half_width(std::string_view typed);

/// Turns the comma of 1,5 into a point. It refuses 1,500, which is fifteen hundred to some and one and a half to
/// others. The refusal quotes `typed`.
Result<void> read_decimal_comma(std::string& text, std::string_view typed);

}  // namespace novikoff

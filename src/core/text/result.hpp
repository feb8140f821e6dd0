#pragma once

#include <cstdint>
#include <expected>
#include <utility>

#include "core/text/message.hpp"

namespace novikoff {

enum class ErrorCode : std::uint8_t { data, option, limit };

/// Input that cannot be used, with a sentence for the user.
struct Error {
  ErrorCode code;
  std::string message;  ///< in English
  Message translatable;
};

template <class T>
using Result = std::expected<T, Error>;

inline std::unexpected<Error> fail(ErrorCode code, Message message) {
  return std::unexpected(Error{code, message.english(), std::move(message)});
}

/// For a sentence that is already finished, and so cannot be translated.
template <std::same_as<std::string> Finished>
std::unexpected<Error> fail(ErrorCode code, const Finished& message) {
  return fail(code, Message("{}", message));
}

}  // namespace novikoff

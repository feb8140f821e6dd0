#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <utility>

namespace novikoff {

enum class ErrorCode : std::uint8_t { data, option, limit };

/// Input that cannot be used, with a sentence for the user. Our own bugs are asserts.
struct Error {
  ErrorCode code;
  std::string message;
};

template <class T>
using Result = std::expected<T, Error>;

inline std::unexpected<Error> fail(ErrorCode code, std::string message) {
  return std::unexpected(Error{code, std::move(message)});
}

}  // namespace novikoff

// The ways in which work can fail.
#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include "cluemill/support/message.hpp"

namespace cluemill {

/// What a program may act on. The wording of a message may change; its code does not.
enum class ErrorCode : std::uint8_t {
  other,         ///< Made from a plain text, by code outside the engine.
  bad_request,   ///< Its fields are out of range, or do not go together.
  unknown_name,  ///< Of a type, level, technique, metric, format or the like.
  unsupported,   ///< The type or this build cannot do that.
  bad_settings,  ///< A type file or book file, or a parameter that overrides one of its keys.
  bad_plugin,    ///< It is missing, does not load, or breaks its contract.
  bad_input,     ///< A file or text that cannot be read, or does not hold what it should.
  bad_puzzle,    ///< One puzzle is malformed.
  gave_up,       ///< The time or the work allowed has run out.
  over_limit,    ///< Something is larger than a stated limit.
  write_failed,
  output_closed,  ///< The reader of a pipe has gone.
  cancelled,
};

/// The enumerator's name, with hyphens: "bad-request".
std::string_view name_of(ErrorCode code);

/// Nothing can be done: usage, a bad type file or plugin, an unreadable file, a failed write.
/// what() is the message in English.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  Error(ErrorCode code, Message message);

  ErrorCode code() const { return code_; }
  Message message() const { return message_ ? *message_ : Message(what()); }

 private:
  ErrorCode code_ = ErrorCode::other;
  std::shared_ptr<const Message> message_;  // shared, so that a copy cannot throw
};

/// One puzzle is malformed. Whoever knows its file and line adds them.
class BadPuzzle : public Error {
 public:
  using Error::Error;
  explicit BadPuzzle(Message cause) : Error(ErrorCode::bad_puzzle, std::move(cause)) {}
};

/// The time or the work allowed for one puzzle has run out.
class GaveUp : public Error {
 public:
  using Error::Error;
  explicit GaveUp(Message cause) : Error(ErrorCode::gave_up, std::move(cause)) {}
};

/// The call was cancelled, or interrupt() was called.
class Interrupted : public std::runtime_error {
 public:
  Interrupted() : std::runtime_error("interrupted") {}
};

}  // namespace cluemill

// What the host lends to a plugin's method, and how failures cross the boundary.
#pragma once

#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "abi/core.h"
#include "words.hpp"

namespace cluemill::sdk {

/// Throw this when a puzzle, layout or parameter is wrong. The user sees the message, with file and line.
class Invalid : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  explicit Invalid(Message cause)
      : std::runtime_error(cause.english()), message_(std::make_shared<const Message>(std::move(cause))) {}

  /// what() is this in English.
  Message message() const { return message_ ? *message_ : Message(what()); }

 private:
  std::shared_ptr<const Message> message_;  // shared, so that a copy cannot throw
};

/// Throw this to word a failure that is not the fault of the puzzle, layout or parameters at hand. Not an
/// Invalid, so that no reader takes it for a bad puzzle.
struct Failure : std::logic_error {
  explicit Failure(Message message) : std::logic_error(message.english()), cause(std::move(message)) {}

  Invalid cause;
};

/// Thrown by Call::spend. Let it pass.
struct Stopped {};

class Call {
 public:
  explicit Call(const cluemill_call* call) : call_(call) {}

  std::uint64_t random() { return call_->random(call_->host); }
  /// A random number from 0 to `bound` - 1.
  int below(int bound) { return static_cast<int>((random() >> 32) * static_cast<unsigned>(bound) >> 32); }
  template <class Sequence>
  void shuffle(Sequence& values) {
    for (int left = static_cast<int>(values.size()); left > 1; --left)
      std::swap(values[left - 1], values[below(left)]);
  }
  /// A random element; there must be one.
  template <class Sequence>
  auto pick(const Sequence& values) {
    return values[below(static_cast<int>(values.size()))];
  }

  /// Call this now and then in long work, so that a timeout or Ctrl-C can end it.
  void spend(std::uint64_t work) {
    if (call_->spend(call_->host, work) != 0) throw Stopped{};
  }
  /// The message in the language that the caller asked for.
  std::string text(const Message& message) const { return message.in_language_of(call_); }
  bool chinese() const { return call_->language == CLUEMILL_CHINESE; }

 private:
  const cluemill_call* call_;
};

/// The givens of a puzzle in one-line form.
inline std::string_view cells_of(std::string_view puzzle) { return puzzle.substr(0, puzzle.find(':')); }

/// Its layout; empty where it has none.
inline std::string_view layout_of(std::string_view puzzle) {
  const std::size_t colon = puzzle.find(':');
  return colon == std::string_view::npos ? std::string_view() : puzzle.substr(colon + 1);
}

namespace detail {

inline cluemill_indexes indexes(std::span<const int> values) { return {values.data(), values.size()}; }
inline void put(const cluemill_sink* sink, std::string_view value) { sink->put(sink->host, text(value)); }

/// Puts the value if there is one, and says whether there was.
inline bool put_if(const cluemill_sink* sink, const std::optional<std::string>& value) {
  if (value) put(sink, *value);
  return value.has_value();
}

/// Gives the cause of a failure, for any language if the host takes that.
template <class Worded>
void explain(const cluemill_call* call, const char* english, Worded worded) noexcept {
  try {
    if (const cluemill_words* words = lent_words) return words->explain(call, FlatMessage(worded()).get());
  } catch (...) {  // NOLINT(bugprone-empty-catch): with no memory left, the English must do
  }
  call->explain(call->host, text(english));
}

/// Runs `body`, which returns false to decline, and turns whatever it throws into a status.
template <class Body>
cluemill_status guard(const cluemill_call* call, Body body) noexcept {
  try {
    return body() ? CLUEMILL_OK : CLUEMILL_DECLINED;
  } catch (const Stopped&) {
    return CLUEMILL_STOPPED;
  } catch (const Failure& error) {
    explain(call, error.what(), [&] { return error.cause.message(); });
  } catch (const Invalid& error) {
    explain(call, error.what(), [&] { return error.message(); });
    return CLUEMILL_INVALID;
  } catch (const std::exception& error) {
    call->explain(call->host, text(error.what()));
  } catch (...) {
    constexpr const char* unknown = tr_later("an exception of unknown type");
    explain(call, unknown, [&] { return tr(unknown); });
  }
  return CLUEMILL_FAILED;
}

/// guard() for a table entry: `body` gets the plugin's struct and the call.
template <class Family, class Body>
cluemill_status enter(void* instance, const cluemill_call* call, Body body) noexcept {
  return guard(call, [&] {
    Call lent(call);
    return body(*static_cast<Family*>(instance), lent);
  });
}

}  // namespace detail

}  // namespace cluemill::sdk

// One call through the API, from its start to its end: its token, its callbacks and its shared fields.
#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/api.hpp"
#include "support/cancellation.hpp"

namespace cluemill::api {

/// Any of the call's threads may use it.
class Running {
 public:
  /// Throws Error on a field that is out of range.
  explicit Running(const Call& given);

  int threads() const;
  std::string worded(const Message& message) const { return message.in(call.language, call.spelling); }
  /// The one given, or else a fresh one, of which there is a notice.
  std::uint64_t seed(std::optional<std::uint64_t> given);

  void progress(const Progress& now);
  void notice(const Message& message);
  /// No other thread runs a callback while the lock is held.
  [[nodiscard]] std::unique_lock<std::recursive_mutex> hush() { return std::unique_lock(mutex_); }

  const Call& call;

 private:
  void pulse();

  std::recursive_mutex mutex_;
  Progress latest_;
  CancelScope scope_;
};

[[noreturn]] void rethrow_as_error();

/// Every call goes through here, so that its caller meets no exception of ours but Error.
template <class Body>
auto run(const Call& call, Body body) {
  try {
    Running running(call);
    CancelScope::check();
    return body(running);
  } catch (...) {
    rethrow_as_error();
  }
}

// These throw Error where a field of a request is not what it may be.
void check_range(std::string_view field, std::uint64_t value, std::uint64_t least, std::uint64_t most);
void check_choice(std::string_view field, const std::string& value, const std::vector<std::string>& allowed);
void check_shard(Shard shard);

}  // namespace cluemill::api

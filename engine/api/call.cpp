#include "call.hpp"

#include <algorithm>

#include "cluemill/io/output.hpp"
#include "cluemill/support/names.hpp"
#include "cluemill/support/parallel.hpp"
#include "cluemill/support/random.hpp"

namespace cluemill::api {

Running::Running(const Call& given)
    : call(given),
      scope_(call.cancel ? &call.cancel->cancelled() : nullptr,
             call.progress ? std::function<void()>([this] { pulse(); }) : nullptr) {
  check_range("threads", call.threads, 0, limits::threads);
  if (!(call.timeout >= 0))
    throw Error(ErrorCode::bad_request,
                tr("{} is {}, but must not be below 0", Message::field("timeout"), call.timeout));
}

int Running::threads() const { return call.threads > 0 ? call.threads : available_threads(); }

std::uint64_t Running::seed(std::optional<std::uint64_t> given) {
  if (given) check_range("seed", *given, 0, limits::seed);
  if (given) return *given;
  const std::uint64_t fresh = fresh_seed();
  notice(tr("seed {}", fresh));
  return fresh;
}

void Running::progress(const Progress& now) {
  if (!call.progress) return;
  const std::lock_guard lock(mutex_);
  call.progress(latest_ = now);
}

void Running::pulse() {
  const std::lock_guard lock(mutex_);
  call.progress(latest_);
}

void Running::notice(const Message& message) {
  if (!call.notice) return;
  const std::lock_guard lock(mutex_);
  call.notice(message);
}

void rethrow_as_error() {
  try {
    throw;
  } catch (const Interrupted&) {
    throw Error(ErrorCode::cancelled, tr("interrupted"));
  } catch (const OutputClosed&) {
    throw Error(ErrorCode::output_closed, tr("the output was closed"));
  }
}

void check_range(std::string_view field, std::uint64_t value, std::uint64_t least, std::uint64_t most) {
  if (value < least || value > most)
    throw Error(ErrorCode::bad_request, tr("{} must be a whole number from {} to the limit of {}",
                                           Message::field(field), least, most));
}

void check_choice(std::string_view field, const std::string& value, const std::vector<std::string>& allowed) {
  if (std::ranges::find(allowed, value) == allowed.end())
    throw Error(ErrorCode::unknown_name, unknown_name(Message::field(field), value, allowed));
}

void check_shard(Shard shard) {
  if (shard.parts > limits::shards || shard.part >= shard.parts)
    throw Error(ErrorCode::bad_request, tr("{} must be one of up to {} parts, counted from 0",
                                           Message::field("shard"), limits::shards));
}

}  // namespace cluemill::api

#include "cluemill/support/error.hpp"

#include <array>
#include <utility>

namespace cluemill {

std::string_view name_of(ErrorCode code) {
  static constexpr std::array names{
      "other",      "bad-request", "unknown-name", "unsupported",  "bad-settings",  "bad-plugin", "bad-input",
      "bad-puzzle", "gave-up",     "over-limit",   "write-failed", "output-closed", "cancelled"};
  return names.at(static_cast<std::size_t>(code));
}

Error::Error(ErrorCode code, Message message)
    : std::runtime_error(message.english()),
      code_(code),
      message_(std::make_shared<const Message>(std::move(message))) {}

}  // namespace cluemill

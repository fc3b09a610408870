// The module's side of worker.js.
#include <cstddef>
#include <string>

#include "requests.hpp"

namespace {

std::string inbox;

}  // namespace

extern "C" {

void studio_tell(const char* json, std::size_t size);

/// Room for a request and the bytes that follow it.
[[gnu::used, gnu::visibility("default")]] char* studio_inbox(std::size_t size) {
  inbox = std::string(size, '\0');
  return inbox.data();
}

[[gnu::used, gnu::visibility("default")]] void studio_answer(std::size_t request_size) {
  const std::string_view all = inbox;
  const auto tell = [](const std::string& json) { studio_tell(json.data(), json.size()); };
  tell(cluemill::studio::answer(all.substr(0, request_size), all.substr(request_size), tell));
}
}

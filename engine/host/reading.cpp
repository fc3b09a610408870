// What the host lends to a plugin's readers of files.
#include <nlohmann/json.hpp>

#include "adapters.hpp"
#include "cluemill/support/limits.hpp"
#include "support/codecs.hpp"
#include "words.hpp"

namespace cluemill::host {
namespace {

using nlohmann::json;

std::int32_t inflate_stream(cluemill_text stream, const cluemill_sink* sink) {
  const std::optional<std::string> bytes = inflated(view(stream), CLUEMILL_MOST_INFLATED);
  if (bytes) sink->put(sink->host, text(*bytes));
  return bytes ? 1 : 0;
}

std::int32_t read_json(cluemill_text given, const cluemill_sink* sink) {
  std::vector<std::string> parts;
  bool shallow = true;
  const auto take = [&](int depth, json::parse_event_t event, const json& part) {
    using enum json::parse_event_t;
    if (event == key) parts.push_back('k' + part.get<std::string>());
    if (event == object_start || event == array_start) parts.emplace_back(event == object_start ? "{" : "[");
    if (event == object_end || event == array_end) parts.emplace_back("]");
    if (event == value) parts.push_back(part.is_string() ? 's' + part.get<std::string>() : 'w' + part.dump());
    return shallow &= depth < limits::nesting;
  };
  if (json::parse(view(given), take, false).is_discarded() || !shallow) return 0;
  for (const std::string& part : parts) sink->put(sink->host, text(part));
  return 1;
}

void quote_json(cluemill_text given, const cluemill_sink* sink) {
  sink->put(sink->host, text(json(view(given)).dump(-1, ' ', true, json::error_handler_t::replace)));
}

void remark(const cluemill_call* call, const cluemill_message* message) {
  Instance& instance = *static_cast<Instance*>(call->host);
  instance.hold([&] { instance.workspace().remarks.push_back(message_of(instance, message)); });
}

}  // namespace

const cluemill_reading& host_reading() {
  static constexpr cluemill_reading reading{report_puzzle_under, inflate_stream, read_json, quote_json,
                                            remark};
  return reading;
}

}  // namespace cluemill::host

#include "words.hpp"

#include <span>
#include <utility>
#include <vector>

#include "support/translations.hpp"

namespace cluemill::host {
namespace {

constexpr int deepest = 64;
constexpr std::size_t most_parts = 10'000;

Message copy(const Instance& instance, const cluemill_message* message, int depth, std::size_t& parts_left) {
  if (message == nullptr || message->form < 0 || message->form > CLUEMILL_MESSAGE_PARAMETER ||
      depth > deepest || message->part_count > parts_left ||
      (message->parts == nullptr && message->part_count > 0))
    instance.fault(tr_later("plugin {} gave a message that is malformed or too large"));
  if (message->form == CLUEMILL_MESSAGE_VERBATIM) return Message(view(message->text));
  if (message->form == CLUEMILL_MESSAGE_PARAMETER) return Message::field("parameters", view(message->text));
  parts_left -= message->part_count;
  std::vector<Message> parts;
  parts.reserve(message->part_count);
  for (const cluemill_message& part : std::span(message->parts, message->part_count))
    parts.push_back(copy(instance, &part, depth + 1, parts_left));
  if (message->form == CLUEMILL_MESSAGE_SEQUENCE) return joined(parts, {});
  return Message::pattern(std::string(view(message->text)), std::move(parts), instance.domain());
}

cluemill_text translate(const cluemill_call* call, cluemill_text pattern) {
  Instance& instance = *static_cast<Instance*>(call->host);
  instance.hold(
      [&] { pattern = text(translated(view(pattern), instance.workspace().language, instance.domain())); });
  return pattern;
}

void explain(const cluemill_call* call, const cluemill_message* cause) {
  Instance& instance = *static_cast<Instance*>(call->host);
  instance.hold([&] { instance.explain(message_of(instance, cause)); });
}

}  // namespace

const cluemill_words& host_words() {
  static constexpr cluemill_words words{translate, explain, report_bad, add_kind};
  return words;
}

Message message_of(const Instance& instance, const cluemill_message* message) {
  std::size_t parts_left = most_parts;
  return copy(instance, message, 1, parts_left);
}

}  // namespace cluemill::host

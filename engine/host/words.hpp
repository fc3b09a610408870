// The `words` extension: a plugin's messages as the engine's.
#pragma once

#include <cluemill/sdk/abi/words.h>

#include "instance.hpp"

namespace cluemill::host {

/// What every plugin that asks is lent.
const cluemill_words& host_words();

/// A checked copy, which the plugin's catalogue translates.
Message message_of(const Instance& instance, const cluemill_message* message);

// The entries of host_words() that belong to an adapter, and are defined there.
void report_bad(const cluemill_found* found, std::uint64_t line, const cluemill_message* cause);
void add_kind(const cluemill_builder* builder, const cluemill_message* label);

}  // namespace cluemill::host

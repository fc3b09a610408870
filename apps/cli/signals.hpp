// Ctrl-C and SIGTERM.
#pragma once

#include "cluemill/api.hpp"

namespace cluemill::cli {

/// What they cancel.
const api::CancelToken& interruption();

void handle_signals();
/// After a Ctrl-C at a terminal, ends the process by that signal: only then does a shell stop its loop.
void pass_on_typed_interrupt();

}  // namespace cluemill::cli

// Ctrl-C and SIGTERM.
#pragma once

#include "cluemill/api.hpp"

namespace cluemill::cli {

/// What they cancel.
const api::CancelToken& interruption();

void handle_signals();
/// Returns the code, unless Ctrl-C was typed: only a process that ends by that signal stops a shell's loop.
int ending(int exit_code);

}  // namespace cluemill::cli

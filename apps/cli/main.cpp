// Signals, and exceptions as exit codes.
#include <algorithm>
#include <csignal>
#include <new>

#include "invocation.hpp"
#include "messages.hpp"

namespace {

using namespace cluemill;

void handle_signals() {
  // A closed pipe and a file-size limit then show up as failed writes.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  cli::interruption();  // A handler must not be the one to make it.
  // With no SA_RESTART, a read that is waiting returns. A second Ctrl-C ends even a plugin that hangs.
  struct sigaction action{};
  action.sa_handler = [](int) { cli::interruption().cancel(); };
  action.sa_flags = SA_RESETHAND;
  for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
}

}  // namespace

int main(int argc, char** argv) {
  try {
    handle_signals();
    const std::vector<std::string> words(argv + std::min(argc, 1), argv + argc);
    cli::choose_message_language(words);
    return cli::dispatch(words, CLUEMILL_VERSION);
  } catch (const Error& error) {
    if (error.code() == ErrorCode::output_closed) return cli::all_done;
    cli::report(error.message());
    if (error.code() == ErrorCode::cancelled) return cli::was_interrupted;
  } catch (const std::bad_alloc&) {
    cli::report(tr("out of memory"));
  } catch (const std::exception& error) {
    cli::report(Message(error.what()));
  }
  return cli::nothing_done;
}

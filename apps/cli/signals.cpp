#include "signals.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>

#include "command.hpp"

namespace cluemill::cli {
namespace {

std::atomic<bool> typed{false};

/// Each second after a cancellation: a write to a pipe that nobody empties would never come back to see it.
void watch_outputs(int /*signal*/) {
  std::array<pollfd, 2> outputs{{{STDOUT_FILENO, POLLOUT, 0}, {STDERR_FILENO, POLLOUT, 0}}};
  static std::atomic<int> stuck_for{0};
  stuck_for = poll(outputs.data(), outputs.size(), 0) == 2 ? 0 : stuck_for + 1;
  if (stuck_for == 2) _exit(ending(was_interrupted));
  alarm(1);
}

}  // namespace

const api::CancelToken& interruption() {
  static const api::CancelToken token;
  return token;
}

void handle_signals() {
  // A closed pipe and a file-size limit then show up as failed writes.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  interruption();  // A handler must not be the one to make it.
  // With no SA_RESTART, a read that is waiting returns. A second Ctrl-C ends even a plugin that hangs.
  struct sigaction action{};
  action.sa_sigaction = [](int signal, siginfo_t* sender, void*) {
    if (signal == SIGINT && sender->si_code > 0) typed = true;  // The kernel sent it, and no process.
    interruption().cancel();
    std::signal(SIGALRM, watch_outputs);
    alarm(1);
  };
  action.sa_flags = SA_RESETHAND | SA_SIGINFO;
  for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
}

int ending(int exit_code) {
  if (typed) std::raise(SIGINT);
  return exit_code;
}

}  // namespace cluemill::cli

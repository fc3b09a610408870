// A run of generate() on a thread of its own, from which Python pulls the puzzles.
#pragma once

#include <sys/types.h>

#include <memory>
#include <string>
#include <vector>

#include "cluemill/api.hpp"

namespace cluemill::python {

/// It keeps only a little ahead of its reader. Every function is called with the interpreter's lock.
class Generation {
 public:
  Generation(const api::Type& type, const api::GenerateOptions& options, api::Call call);
  ~Generation() { stop(); }
  Generation(const Generation&) = delete;
  Generation& operator=(const Generation&) = delete;

  /// Waits for the next records; none at the end. Throws what the run threw, or GaveUp where it fell short,
  /// once all that it made has been taken.
  std::vector<std::string> take();
  /// Cancels the run, and waits for its threads.
  void stop();

 private:
  struct Run;

  std::shared_ptr<Run> run_;
  pid_t process_;  // a forked copy has no threads
};

}  // namespace cluemill::python

// One call of the engine, tied to this process: its flags, its standard error and its signals.
#pragma once

#include "cluemill/api/files.hpp"
#include "flags.hpp"
#include "progress_bar.hpp"
#include "signals.hpp"

namespace cluemill::cli {

inline int exit_code(const api::Summary& summary) { return summary.complete ? all_done : some_failed; }

struct Manner {
  bool reads = false;   ///< It reads FILE, or else standard input.
  double timeout = 60;  ///< Where --timeout is not given; 0 for none.
};

class Invocation {
 public:
  /// Reads FILE, --output, --format, --threads, --lang, --timeout and the flags of a page.
  explicit Invocation(const Arguments& arguments, Manner manner = {});

  api::Files files;
  api::Call call;

 private:
  ProgressBar bar_;
};

}  // namespace cluemill::cli

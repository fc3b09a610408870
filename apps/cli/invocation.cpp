#include "invocation.hpp"

#include <unistd.h>

#include <algorithm>

#include "messages.hpp"

namespace cluemill::cli {

Invocation::Invocation(const Arguments& arguments, Manner manner)
    : files{.inputs = arguments.all("FILE"),
            .output = arguments.text("--output"),
            .format = arguments.text("--format"),
            .page = page(arguments),
            .before_terminal = [this] { bar_.hide(); }},
      call{.cancel = interruption(),
           .notice =
               [this](const Message& message) {
                 bar_.hide();
                 report(message);
               },
           .language = language(arguments).value_or(Language::english),
           .spelling = spell_as_flag,
           .timeout = arguments.number("--timeout", manner.timeout, 0, 1e9),
           .threads = static_cast<int>(arguments.integer("--threads", 0, 1, limits::threads))} {
  // Nothing may be drawn over a person who is typing the input.
  const bool typed = manner.reads && isatty(STDIN_FILENO) != 0 &&
                     (files.inputs.empty() || std::ranges::count(files.inputs, "-") > 0);
  if (!typed && ProgressBar::possible()) call.progress = [this](const api::Progress& now) { bar_.show(now); };
}

}  // namespace cluemill::cli

// Exceptions as exit codes.
#include <algorithm>
#include <new>

#include "invocation.hpp"
#include "messages.hpp"

namespace {

using namespace cluemill;

int run(int argc, char** argv) {
  try {
    cli::handle_signals();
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

}  // namespace

int main(int argc, char** argv) { return cli::ending(run(argc, argv)); }

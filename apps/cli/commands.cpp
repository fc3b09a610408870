#include "command.hpp"

namespace cluemill::cli {

Command list_command();
Command generate_command();
Command solve_command();
Command count_command();
Command cover_command();
Command rate_command();
Command explain_command();
Command hint_command();
Command convert_command();
Command book_command();
Command calibrate_command();
Command plugin_new_command();
Command plugin_check_command();
Command manual_command();
Command completions_command();

std::vector<Command> commands() {
  return {
      list_command(),         generate_command(), solve_command(),       count_command(),
      rate_command(),         explain_command(),  hint_command(),        convert_command(),
      book_command(),         cover_command(),    calibrate_command(),   plugin_new_command(),
      plugin_check_command(), manual_command(),   completions_command(),
  };
}

}  // namespace cluemill::cli

// cluemill list
#include "invocation.hpp"

namespace cluemill::cli {
namespace {

int run_list(const Arguments& arguments) {
  Invocation engine(arguments);
  api::list_types(library(arguments), engine.files, engine.call);
  return all_done;
}

}  // namespace

Command list_command() {
  return {"list",
          tr("Show the puzzle types, their levels and plugins"),
          {flags::table_format(), flags::output()},
          run_list};
}

}  // namespace cluemill::cli

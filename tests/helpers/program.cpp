#include "helpers/program.hpp"

#include <sys/wait.h>

#include <cstdlib>

#include "helpers/places.hpp"

namespace helpers {

Outcome shell(const std::string& command, std::string_view input) {
  const Scratch scratch;
  const std::string line = "env -u LC_ALL -u LC_MESSAGES LANG=C.UTF-8 PATH='" + build_path("bin") +
                           "':\"$PATH\" bash '" + scratch.write("command", command) + "' <'" +
                           scratch.write("in", input) + "' >'" + scratch.path("out") + "' 2>'" +
                           scratch.path("err") + "'";
  const int status = std::system(line.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(scratch.path("out")),
          read_file(scratch.path("err"))};
}

}  // namespace helpers

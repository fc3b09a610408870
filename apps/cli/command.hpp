// What a command is: its flags, and a function from their values to an exit code.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/api/text.hpp"

namespace cluemill::cli {

enum ExitCode { all_done = 0, some_failed = 1, nothing_done = 2, was_interrupted = 130 };

/// `several` is `repeated`, and also takes many values at once.
enum class Use { optional, repeated, several, required };

struct Flag {
  /// "--level", "-o,--output", or in capitals a positional argument: "TYPE".
  std::string names;
  /// What the value is called in help: "N". Empty for a switch, and for a positional argument.
  std::string value;
  Message help;
  Use use = Use::optional;
  /// What a shell offers for the value; none for a file or free text.
  std::vector<std::string> choices{};

  bool positional() const { return !names.starts_with('-'); }
  /// Its last name, by which Arguments knows it.
  std::string key() const { return names.substr(names.rfind(',') + 1); }
};

/// Values by a flag's key: "--output", "TYPE". The getters throw Error on a value that does not fit.
class Arguments {
 public:
  explicit Arguments(std::map<std::string, std::vector<std::string>, std::less<>> values)
      : values_(std::move(values)) {}

  bool has(std::string_view flag) const { return !all(flag).empty(); }
  const std::vector<std::string>& all(std::string_view flag) const;
  std::string text(std::string_view flag, std::string_view fallback = "") const;
  /// The comma-separated parts of all its values.
  std::vector<std::string> list(std::string_view flag) const;
  std::uint64_t integer(std::string_view flag, std::uint64_t fallback, std::uint64_t least,
                        std::uint64_t most) const;
  double number(std::string_view flag, double fallback, double least, double most) const;

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

/// Throws Error, which calls the text `what`, unless it is a whole number in the range.
std::uint64_t whole_number(const Message& what, const std::string& text, std::uint64_t least,
                           std::uint64_t most);
using api::split;

struct Command {
  std::string name;  ///< "solve", or with a space a subcommand: "plugin new".
  Message summary;
  std::vector<Flag> flags;
  int (*run)(const Arguments&);
};

/// All commands, in the order of the help page. Each is made in commands/.
std::vector<Command> commands();

/// Parses the words after the program's name and runs the command, or prints help. Throws Error on bad usage.
int dispatch(std::vector<std::string> words, std::string_view version);

}  // namespace cluemill::cli

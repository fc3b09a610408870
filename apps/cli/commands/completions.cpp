// cluemill completions: the table of commands as scripts for three shells.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "cluemill/api/files.hpp"
#include "cluemill/api/text.hpp"
#include "flags.hpp"
#include "messages.hpp"

namespace cluemill::cli {
namespace {

using api::join;

/// What the scripts run to learn the names of the types.
constexpr std::string_view list_types = "cluemill list --format line 2>/dev/null";

std::vector<Flag> options_of(const Command& command) {
  std::vector<Flag> options = command.flags;
  std::erase_if(options, [](const Flag& flag) { return flag.positional(); });
  for (const Flag& flag : flags::everywhere()) options.push_back(flag);
  return options;
}

bool takes_type(const Command& command) {
  return !command.flags.empty() && command.flags.front().names == "TYPE";
}

/// The words that may follow `prefix`, which is empty or a first word and a space.
std::string next_words(std::string_view prefix) {
  std::set<std::string> words;
  for (const Command& command : commands())
    if (command.name.starts_with(prefix))
      words.insert(split(command.name.substr(prefix.size()), ' ').front());
  return join({words.begin(), words.end()}, " ");
}

/// The cases of a shell's `case "$command"`, which set `options` and `offered`.
std::string shell_cases() {
  std::string cases;
  std::set<std::string> groups;
  for (const Command& command : commands()) {
    std::vector<std::string> names;
    std::string values;
    for (const Flag& flag : options_of(command)) {
      for (const std::string& name : split(flag.names, ',')) names.push_back(name);
      if (!flag.value.empty())
        values += fmt::format("        {}) offered='{}' ;;\n", join(split(flag.names, ','), "|"),
                              join(flag.choices, " "));
    }
    cases += fmt::format(
        "    '{0} '*)\n      options='{1}'\n      case $previous in\n{2}        *) {3};;\n      esac ;;\n",
        command.name, join(names, " "), values,
        takes_type(command) ? fmt::format("[[ $given == '{} ' ]] && offered=$({}) ", command.name, list_types)
                            : "");
    if (command.name.find(' ') != std::string::npos) groups.insert(split(command.name, ' ').front() + ' ');
  }
  groups.insert("");
  for (const std::string& group : groups)
    cases += fmt::format("    '{}') options='--help' offered='{}' ;;\n", group, next_words(group));
  return cases;
}

/// Valid in bash and zsh. From the words before the cursor, sets `offered` to what may come next; none for a
/// file.
std::string shell_function() {
  std::set<std::string> valued;
  for (const Command& command : commands())
    for (const Flag& flag : options_of(command))
      for (const std::string& name : split(flag.names, ','))
        if (!flag.value.empty()) valued.insert(name);
  return fmt::format(R"(_cluemill_words() {{
  local current=$1 given='' previous='' options='' word
  shift
  for word in "$@"; do
    case $previous in
      {}) ;;
      *) [[ $word == -* ]] || given+="$word " ;;
    esac
    previous=$word
  done
  case $given in
{}  esac
  [[ $current == -* ]] && offered=$options
}}
)",
                     join({valued.begin(), valued.end()}, "|"), shell_cases());
}

std::string bash_script() {
  return shell_function() + R"sh(_cluemill() {
  local offered='' current=${COMP_WORDS[COMP_CWORD]} word
  _cluemill_words "$current" "${COMP_WORDS[@]:1:COMP_CWORD-1}"
  COMPREPLY=()
  while read -r word; do
    [[ -n $word && $word == "$current"* ]] && COMPREPLY+=("$word")
  done <<<"${offered// /$'\n'}"
}
complete -o default -F _cluemill cluemill
)sh";
}

std::string zsh_script() {
  return "#compdef cluemill\n" + shell_function() + R"sh(local offered=''
_cluemill_words "$PREFIX" "${(@)words[2,CURRENT-1]}"
compadd -- ${=offered} || _files
)sh";
}

std::string fish_quoted(std::string_view text) {
  std::string quoted = "'";
  for (const char each : text)
    quoted += each == '\'' || each == '\\' ? std::string{'\\', each} : std::string{each};
  return quoted + '\'';
}

std::string fish_script() {
  std::string script;
  for (const Command& command : commands()) {
    const std::vector<std::string> words = split(command.name, ' ');
    const std::string seen = "__fish_seen_subcommand_from ";
    if (words.size() == 1)
      script += fmt::format("complete -c cluemill -f -n __fish_use_subcommand -a {} -d {}\n", words[0],
                            fish_quoted(worded(command.summary)));
    else
      script += fmt::format(
          "complete -c cluemill -f -n __fish_use_subcommand -a {0}\ncomplete -c cluemill -f -n '{1}{0}; and "
          "not {1}{2}' -a {3} -d {4}\n",
          words[0], seen, next_words(words[0] + ' '), words[1], fish_quoted(worded(command.summary)));
    const std::string within = fmt::format("complete -c cluemill -n '{}{}'", seen, words.back());
    if (takes_type(command)) script += fmt::format("{} -a '({})'\n", within, list_types);
    for (const Flag& flag : options_of(command)) {
      script += within;
      for (const std::string& name : split(flag.names, ','))
        script += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
      if (!flag.value.empty())
        script += flag.choices.empty() ? " -r" : " -x -a " + fish_quoted(join(flag.choices, " "));
      script += fmt::format(" -d {}\n", fish_quoted(worded(flag.help)));
    }
  }
  return script;
}

int run_completions(const Arguments& arguments) {
  const std::string shell = arguments.text("SHELL");
  const std::vector<std::string> known{"bash", "zsh", "fish"};
  if (std::ranges::count(known, shell) == 0)
    throw Error(ErrorCode::unknown_name, api::unknown_name(Message("SHELL"), shell, known));
  api::print(shell == "bash" ? bash_script() : shell == "zsh" ? zsh_script() : fish_script());
  return all_done;
}

}  // namespace

Command completions_command() {
  return {"completions",
          tr("Print a script that completes commands, types and flags"),
          {{"SHELL", "", tr("bash, zsh or fish"), Use::required}},
          run_completions};
}

}  // namespace cluemill::cli

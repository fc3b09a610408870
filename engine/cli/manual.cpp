// `manual` and `completions`: the table of commands as a manual page, and as scripts for three shells.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "cluemill/io/output.hpp"
#include "cluemill/support/names.hpp"
#include "common.hpp"

namespace cluemill::cli {
namespace {

/// What the scripts run to learn the names of the types.
constexpr std::string_view list_types = "cluemill list --format line 2>/dev/null";

bool is_positional(const Flag& flag) { return !flag.names.starts_with('-'); }

std::vector<std::string> parts(std::string_view text, char separator) {
  std::vector<std::string> found(1);
  for (const char each : text) {
    if (each == separator)
      found.emplace_back();
    else
      found.back() += each;
  }
  return found;
}

/// The words that a flag takes, where its value is shown as "one|other" or its help lists "one, two or
/// three".
std::vector<std::string> choices(const Flag& flag) {
  if (flag.value.find('|') != std::string::npos) return parts(flag.value, '|');
  std::vector<std::string> listed;
  std::vector<std::string> phrase;
  for (const std::string& word : parts(flag.help + ',', ' ')) {
    const bool ends = word == "or" || word.find_first_of(",:;(") != std::string::npos;
    if (word != "or" && !word.starts_with('(')) phrase.push_back(word.substr(0, word.find_first_of(",:;")));
    if (!ends) continue;
    if (phrase.size() == 1 && word.find_first_of(":.)") == std::string::npos) listed.push_back(phrase[0]);
    phrase.clear();
  }
  return listed.size() < 3 ? std::vector<std::string>() : listed;
}

std::vector<Flag> options_of(const Command& command) {
  std::vector<Flag> options = command.flags;
  std::erase_if(options, is_positional);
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
      words.insert(parts(command.name.substr(prefix.size()), ' ').front());
  return join({words.begin(), words.end()}, " ");
}

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char each : text)
    escaped += each == '\\' ? "\\e" : each == '-' ? "\\-" : each == '\n' ? " " : std::string(1, each);
  return escaped;
}

std::string roff_flags(const std::vector<Flag>& all) {
  std::string text;
  for (const Flag& flag : all)
    text +=
        fmt::format(".TP\n\\fB{}\\fR{}\n{}\n", roff(join(parts(flag.names, ','), ", ")),
                    flag.value.empty() ? "" : fmt::format(" \\fI{}\\fR", roff(flag.value)), roff(flag.help));
  return text;
}

std::string manual_page() {
  std::string page = R"(.\" -*- coding: UTF-8 -*-
.TH CLUEMILL 1 "" cluemill "User Commands"
.SH NAME
cluemill \- make, solve, rate and print puzzles at a requested level
.SH SYNOPSIS
.B cluemill
.I COMMAND
.RI [ ARGUMENT ]...
.SH DESCRIPTION
A plugin states a puzzle's rules, and a type file its size and levels.
From these, cluemill generates, solves, counts, rates, explains and prints.
Results go to standard output, and messages to standard error.
.SH COMMANDS
)";
  for (const Command& command : commands()) {
    std::string usage = command.name;
    for (const Flag& flag : command.flags)
      if (is_positional(flag))
        usage += fmt::format(" {}{}{}{}", flag.required ? "" : "[", flag.names, flag.repeats ? "..." : "",
                             flag.required ? "" : "]");
    page += fmt::format(".SS {}\n{}\n{}", roff(usage), roff(command.summary), roff_flags(command.flags));
  }
  return page + ".SH OPTIONS OF EVERY COMMAND\n" + roff_flags(flags::everywhere()) + R"(.SH EXIT STATUS
.TP
.B 0
Every puzzle was done.
.TP
.B 1
Some puzzle was malformed, improper or given up on, fewer were made than asked, or a check failed.
.TP
.B 2
Nothing could be done: usage, an unreadable file, a bad type file or plugin, a failed write.
.TP
.B 130
Interrupted.
.SH ENVIRONMENT
.TP
.B CLUEMILL_PLUGIN_PATH
Folders, joined by colons, to search for plugins and type files before the built-in ones.
.TP
.B NO_COLOR
If set, text is never coloured.
.SH EXAMPLES
.EX
cluemill list
cluemill generate TYPE \-\-level hard \-\-count 6 \-o sheet.pdf
cluemill solve TYPE puzzles.txt \-\-format line
.EE
.SH SEE ALSO
The full manual is in
.I share/doc/cluemill
under the root of the installation.
)";
}

/// The cases of a shell's `case "$command"`, which set `options` and `offered`.
std::string shell_cases() {
  std::string cases;
  std::set<std::string> groups;
  for (const Command& command : commands()) {
    std::vector<std::string> names;
    std::string values;
    for (const Flag& flag : options_of(command)) {
      for (const std::string& name : parts(flag.names, ',')) names.push_back(name);
      if (!flag.value.empty())
        values += fmt::format("        {}) offered='{}' ;;\n", join(parts(flag.names, ','), "|"),
                              join(choices(flag), " "));
    }
    cases += fmt::format(
        "    '{0} '*)\n      options='{1}'\n      case $previous in\n{2}        *) {3};;\n      esac ;;\n",
        command.name, join(names, " "), values,
        takes_type(command) ? fmt::format("[[ $given == '{} ' ]] && offered=$({}) ", command.name, list_types)
                            : "");
    if (command.name.find(' ') != std::string::npos) groups.insert(parts(command.name, ' ').front() + ' ');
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
      for (const std::string& name : parts(flag.names, ','))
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
    const std::vector<std::string> words = parts(command.name, ' ');
    const std::string seen = "__fish_seen_subcommand_from ";
    if (words.size() == 1)
      script += fmt::format("complete -c cluemill -f -n __fish_use_subcommand -a {} -d {}\n", words[0],
                            fish_quoted(command.summary));
    else
      script += fmt::format(
          "complete -c cluemill -f -n __fish_use_subcommand -a {0}\ncomplete -c cluemill -f -n '{1}{0}; and "
          "not {1}{2}' -a {3} -d {4}\n",
          words[0], seen, next_words(words[0] + ' '), words[1], fish_quoted(command.summary));
    const std::string within = fmt::format("complete -c cluemill -n '{}{}'", seen, words.back());
    if (takes_type(command)) script += fmt::format("{} -a '({})'\n", within, list_types);
    for (const Flag& flag : options_of(command)) {
      script += within;
      for (const std::string& name : parts(flag.names, ','))
        script += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
      if (!flag.value.empty())
        script += choices(flag).empty() ? " -r" : " -x -a " + fish_quoted(join(choices(flag), " "));
      script += fmt::format(" -d {}\n", fish_quoted(flag.help));
    }
  }
  return script;
}

int print(std::string_view text) {
  Output out;
  out.write(text);
  out.finish();
  return all_done;
}

int run_completions(const Arguments& arguments) {
  const std::string shell = arguments.choice("SHELL", {"bash", "zsh", "fish"});
  return print(shell == "bash" ? bash_script() : shell == "zsh" ? zsh_script() : fish_script());
}

}  // namespace

Command manual_command() {
  return {
      "manual", "Print the manual page; read it with: cluemill manual | man -l -", {}, [](const Arguments&) {
        return print(manual_page());
      }};
}

Command completions_command() {
  return {"completions",
          "Print a script that completes commands, types and flags",
          {{.names = "SHELL", .value = "", .help = "bash, zsh or fish", .required = true}},
          run_completions};
}

}  // namespace cluemill::cli

// cluemill manual: the table of commands as a manual page.
#include <fmt/format.h>

#include "cluemill/api/files.hpp"
#include "cluemill/api/text.hpp"
#include "flags.hpp"
#include "messages.hpp"

namespace cluemill::cli {
namespace {

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char each : text)
    escaped += each == '\\' ? "\\e" : each == '-' ? "\\-" : each == '\n' ? " " : std::string(1, each);
  return escaped;
}

std::string roff_line(const Message& text) { return roff(worded(text)) + '\n'; }
std::string roff_section(const Message& title) { return ".SH " + worded(title) + '\n'; }

std::string roff_term(std::string_view name, const Message& meaning, std::string_view value = "") {
  return fmt::format(".TP\n\\fB{}\\fR{}\n{}", roff(name),
                     value.empty() ? "" : fmt::format(" \\fI{}\\fR", roff(value)), roff_line(meaning));
}

std::string roff_flags(const std::vector<Flag>& all) {
  std::string text;
  for (const Flag& flag : all)
    text += roff_term(api::join(split(flag.names, ','), ", "), flag.help, flag.value);
  return text;
}

std::string roff_commands() {
  std::string text;
  for (const Command& command : commands()) {
    std::string usage = command.name;
    for (const Flag& flag : command.flags) {
      const std::string shown = flag.names + (flag.use == Use::repeated ? "..." : "");
      if (flag.positional()) usage += flag.use == Use::required ? ' ' + shown : " [" + shown + ']';
    }
    text += ".SS " + roff(usage) + '\n' + roff_line(command.summary) + roff_flags(command.flags);
  }
  return text;
}

int run_manual(const Arguments& /*arguments*/) {
  std::string page =
      ".\\\" -*- coding: UTF-8 -*-\n.TH CLUEMILL 1 \"\" cluemill \"" + worded(tr("User Commands")) + "\"\n";
  page += roff_section(tr_as("manual", "NAME")) + "cluemill \\- " +
          worded(tr("make, solve, rate and print puzzles at a requested level")) + '\n';
  page += roff_section(tr("SYNOPSIS")) + ".B cluemill\n.I COMMAND\n.RI [ ARGUMENT ]...\n";
  page += roff_section(tr("DESCRIPTION")) +
          roff_line(tr("A plugin states a puzzle's rules, and a type file its size and levels. "
                       "From these, cluemill generates, solves, counts, rates, explains and prints. "
                       "Results go to standard output, and messages to standard error."));
  page += roff_section(tr("COMMANDS")) + roff_commands();
  page += roff_section(tr("OPTIONS OF EVERY COMMAND")) + roff_flags(flags::everywhere());
  page += roff_section(tr("EXIT STATUS")) + roff_term("0", tr("Every puzzle was done.")) +
          roff_term("1", tr("Some puzzle was malformed, improper or given up on, fewer were made than asked, "
                            "or a check failed.")) +
          roff_term("2", tr("Nothing could be done: usage, an unreadable file, a bad type file or plugin, a "
                            "failed write.")) +
          roff_term("130", tr("Interrupted."));
  page +=
      roff_section(tr("ENVIRONMENT")) +
      roff_term(
          "CLUEMILL_PLUGIN_PATH",
          tr("Folders, joined by colons, to search for plugins and type files before the built-in ones.")) +
      roff_term(
          "LC_ALL, LC_MESSAGES, LANG",
          tr("The language of help and messages, where --lang is not given. Results never follow it.")) +
      roff_term("NO_COLOR", tr("If set, text is never coloured."));
  page += roff_section(tr("EXAMPLES")) + R"(.EX
cluemill list
cluemill generate TYPE \-\-level hard \-\-count 6 \-o sheet.pdf
cluemill solve TYPE puzzles.txt \-\-format line
.EE
)";
  page += roff_section(tr("SEE ALSO")) +
          roff_line(tr("The full manual is in share/doc/cluemill under the root of the installation."));
  api::print(page);
  return all_done;
}

}  // namespace

Command manual_command() {
  return {"manual", tr("Print the manual page; read it with: cluemill manual | man -l -"), {}, run_manual};
}

}  // namespace cluemill::cli

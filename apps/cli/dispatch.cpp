// The only file that sees CLI11, which is slow to compile.
#include <CLI/CLI.hpp>
#include <algorithm>
#include <iostream>
#include <sstream>

#include "cluemill/api/files.hpp"
#include "cluemill/api/text.hpp"
#include "flags.hpp"
#include "messages.hpp"

namespace cluemill::cli {
namespace {

[[noreturn]] void refuse_usage(const Message& cause) { throw Error(ErrorCode::bad_request, cause); }

/// Puts the library's own words into the user's language. Commands inherit them.
void translate_help(CLI::App& root, std::string_view version) {
  for (const char* label :
       {tr_later("Usage"), tr_later("OPTIONS"), tr_later("SUBCOMMAND"), tr_later("Positionals")})
    root.get_formatter()->label(label, worded(tr(label)));
  // The usage line shows it already, and the library would pad a Chinese word by its bytes.
  root.get_formatter()->label("REQUIRED", "");
  root.option_defaults()->group(worded(tr("Options")));
  root.group(worded(tr("Subcommands")));
  root.set_help_flag("-h,--help", worded(tr("Print this help message and exit")));
  root.set_version_flag("--version", "cluemill " + std::string(version))
      ->description(worded(tr("Display program version information and exit")));
}

CLI::Option* add_flag(CLI::App& app, const Flag& flag) {
  if (!flag.positional() && flag.value.empty())
    return app.add_flag(flag.names)->description(worded(flag.help))->disable_flag_override();
  CLI::Option* option = app.add_option(flag.names)->description(worded(flag.help))->type_name(flag.value);
  option->required(flag.use == Use::required);
  if (flag.use == Use::several) return option->expected(1, -1)->allow_extra_args();
  if (flag.use != Use::repeated) return option->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  return flag.positional() ? option->expected(0, -1)->allow_extra_args()
                           : option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

CLI::App* add_command(CLI::App& root, const Command& command) {
  CLI::App* parent = &root;
  const std::size_t space = command.name.find(' ');
  if (space != std::string::npos) {
    const std::string group = command.name.substr(0, space);
    const auto found = root.get_subcommands([&](CLI::App* app) { return app->get_name() == group; });
    parent = found.empty() ? root.add_subcommand(group, worded(tr("Start or check a plugin"))) : found[0];
  }
  CLI::App* app = parent->add_subcommand(command.name.substr(space + 1), worded(command.summary))->footer("");
  for (CLI::App* each : {parent, app}) each->get_help_ptr()->group(worded(tr("Options")));
  for (const Flag& flag : command.flags) add_flag(*app, flag);
  return app;
}

/// The library words its errors in English, so the cause is found again.
Message cause_of(const CLI::ParseError& error, const Command& command, const CLI::App& app,
                 const std::vector<std::string>& words) {
  const bool mismatch = dynamic_cast<const CLI::ArgumentMismatch*>(&error) != nullptr;
  for (const Flag& flag : command.flags) {
    const auto has_value = [&](const std::string& word) { return word.starts_with(flag.key() + '='); };
    if (mismatch && flag.value.empty() && std::ranges::any_of(words, has_value))
      return tr("{} takes no value", flag.key());
    if (!mismatch && flag.use == Use::required && app.get_option(flag.key())->empty())
      return tr("{} is required", flag.key());
  }
  return mismatch ? tr("{} needs a value", words.back()) : Message(error.what());
}

[[noreturn]] void refuse_extra(const std::string& extra, const Command& command) {
  if (!extra.starts_with('-') || extra == "-")
    refuse_usage(tr("{} does not take the argument '{}'", command.name, extra));
  std::vector<std::string> known;
  for (const Flag& flag : command.flags)
    if (!flag.positional()) known.push_back(flag.key());
  refuse_usage(
      at_place(command.name, api::unknown_name(tr("flag"), extra.substr(0, extra.find('=')), known)));
}

/// Moves the flags that stand before the command to after it.
void put_command_first(std::vector<std::string>& words, const std::vector<Flag>& shared) {
  auto command = words.begin();
  while (command != words.end()) {
    const std::string name = command->substr(0, command->find('='));
    if (std::ranges::find(shared, name, &Flag::names) == shared.end()) break;
    command += name == *command && command + 1 != words.end() ? 2 : 1;
  }
  const auto after =
      command +
      std::min<std::ptrdiff_t>(command != words.end() && *command == "plugin" ? 2 : 1, words.end() - command);
  std::rotate(words.begin(), command, after);
  if (!words.empty() && words[0] == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
}

constexpr char shield = '\1';

/// The library refuses what follows "--", and takes a word in brackets for a list, so those words are marked.
void shield_plain_words(std::vector<std::string>& words, const std::vector<Command>& all) {
  const auto takes_value = [&](const std::string& word) {
    const auto is_it = [&](const Flag& flag) {
      return !flag.value.empty() && std::ranges::count(split(flag.names, ','), word) > 0;
    };
    return std::ranges::any_of(
        all, [&](const Command& command) { return std::ranges::any_of(command.flags, is_it); });
  };
  if (!words.empty() && words[0] == "--") words.erase(words.begin());
  auto dashes = std::ranges::find(words, "--");
  while (dashes != words.end() && dashes != words.begin() && takes_value(dashes[-1]))
    dashes = std::find(dashes + 1, words.end(), "--");
  for (auto word = words.begin(); word != words.end(); ++word)
    if (word > dashes || word->starts_with('[') || word->starts_with(shield)) word->insert(0, 1, shield);
  if (dashes != words.end()) words.erase(dashes);
}

std::vector<std::string> unshielded(std::vector<std::string> words) {
  for (std::string& word : words) word.erase(0, word.starts_with(shield) ? 1 : 0);
  return words;
}

}  // namespace

int dispatch(std::vector<std::string> words, std::string_view version) {
  CLI::App root(worded(tr("Makes, solves, rates and prints puzzles at a requested level.")), "cluemill");
  translate_help(root, version);
  root.footer(worded(tr("Try:")) +
              "\n  cluemill list\n  cluemill generate TYPE\n"
              "  cluemill generate TYPE --level easy --count 12 -o sheet.pdf\n  cluemill COMMAND --help");
  root.allow_extras()->require_subcommand(0, 1);

  const std::vector<Flag> shared = flags::everywhere();
  std::vector<Command> all = commands();
  std::vector<CLI::App*> apps;
  std::vector<std::string> names;
  for (Command& command : all) {
    command.flags.insert(command.flags.end(), shared.begin(), shared.end());
    names.push_back(command.name);
    apps.push_back(add_command(root, command));
  }
  const auto chosen = [&] {
    return static_cast<std::size_t>(std::ranges::find_if(apps, &CLI::App::parsed) - apps.begin());
  };

  put_command_first(words, shared);
  shield_plain_words(words, all);
  try {
    root.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::Success& request) {
    std::ostringstream help;
    root.exit(request, help);
    api::print(help.str());
    return all_done;
  } catch (const CLI::ParseError& error) {
    const std::size_t i = chosen();
    refuse_usage(tr("{}; --help shows the usage",
                    i < all.size() ? cause_of(error, all[i], *apps[i], words) : Message(error.what())));
  }

  if (const std::size_t i = chosen(); i < all.size()) {
    if (const auto extras = unshielded(root.remaining(true)); !extras.empty())
      refuse_extra(extras[0], all[i]);
    std::map<std::string, std::vector<std::string>, std::less<>> values;
    for (const Flag& flag : all[i].flags)
      values[flag.key()] = unshielded(apps[i]->get_option(flag.key())->results());
    return all[i].run(Arguments(std::move(values)));
  }
  words = unshielded(words);
  if (!words.empty())
    refuse_usage(
        api::unknown_name(tr("command"), words[0] == "plugin" ? api::join(words, " ") : words[0], names));
  std::cerr << root.help();
  return nothing_done;
}

}  // namespace cluemill::cli

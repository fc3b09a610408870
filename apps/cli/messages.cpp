#include "messages.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "cluemill/api/text.hpp"

namespace cluemill::cli {
namespace {

Language message_language = Language::english;

std::string_view locale_name() {
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"})
    if (const char* value = std::getenv(variable); value != nullptr && *value != '\0') return value;
  return "";
}

}  // namespace

void choose_message_language(const std::vector<std::string>& words) {
  message_language = language_named(locale_name()).value_or(Language::english);
  for (auto word = words.begin(); word != words.end() && *word != "--"; ++word) {
    if (word->starts_with("--lang="))
      message_language = language_named(word->substr(word->find('=') + 1)).value_or(message_language);
    else if (*word == "--lang" && word + 1 != words.end())
      message_language = language_named(word[1]).value_or(message_language);
  }
  message_language = api::language_for_messages(message_language);
}

std::string spell_as_flag(std::string_view field, std::string_view value) {
  std::string flag = field == "parameters" ? "--set" : field == "output" ? "-o" : "--" + std::string(field);
  std::ranges::replace(flag, '_', '-');
  return value.empty() ? flag : flag + ' ' + std::string(value);
}

std::string worded(const Message& message) { return message.in(message_language, spell_as_flag); }

void report(const Message& message) {
  const std::string line = "cluemill: " + api::harmless(worded(message), true) + '\n';
  std::fwrite(line.data(), 1, line.size(), stderr);
}

}  // namespace cluemill::cli

#include "cluemill/host/toml.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "cluemill/support/encoding.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/limits.hpp"

namespace cluemill {
namespace {

/// The position after the string or comment that starts at `at`.
std::size_t skip_quoted(std::string_view text, std::size_t at) {
  const char mark = text[at];
  if (mark == '#') return std::min(text.find('\n', at), text.size());
  const std::string close(text.substr(at, 3) == std::string(3, mark) ? 3 : 1, mark);
  for (at += close.size(); at < text.size() && text.substr(at, close.size()) != close; ++at) {
    if (text[at] == '\n' && close.size() == 1) return at;
    if (text[at] == '\\' && mark == '"') ++at;
  }
  at += close.size();
  while (close.size() == 3 && at < text.size() && text[at] == mark) ++at;
  return at;
}

/// The parser recurses on each part of a dotted key, and a long one overflows the stack.
void check_nesting(std::string_view text, const Message& source) {
  int brackets = 0;
  int dots = 0;
  for (std::size_t at = 0; at < text.size();) {
    const char character = text[at];
    if (character == '"' || character == '\'' || character == '#') {
      at = skip_quoted(text, at);
      continue;
    }
    if (character == '[' || character == '{') ++brackets;
    if (character == ']' || character == '}') brackets = std::max(0, brackets - 1);
    if (character == '.') ++dots;
    if (character == '\n' || character == '=' || character == ',') dots = 0;
    if (brackets + dots > limits::nesting)
      throw Error(ErrorCode::over_limit,
                  tr("{}:{}: nested more than {} deep, the limit", source,
                     std::ranges::count(text.substr(0, at), '\n') + 1, limits::nesting));
    ++at;
  }
}

/// Outside strings and comments, a full-width '=' or a no-break space can only be meant as the plain one.
std::string with_plain_syntax(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t quote = std::min(text.find_first_of("\"'#", at), text.size());
    plain += fold_to_ascii(text.substr(at, quote - at));
    at = quote < text.size() ? skip_quoted(text, quote) : quote;
    plain += text.substr(quote, at - quote);
  }
  return plain;
}

std::string text_of(const toml::node& node, char separator = '\n') {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* whole = node.as_integer()) return std::to_string(whole->get());
  if (const auto* number = node.as_floating_point()) return fmt::format("{}", number->get());
  if (const auto* list = node.as_array()) {
    std::string joined;
    for (std::size_t i = 0; i < list->size(); ++i)
      joined.append(i == 0 ? 0 : 1, separator).append(text_of((*list)[i], ' '));
    return joined;
  }
  std::ostringstream written;
  written << toml::toml_formatter(node);
  return written.str();
}

/// `file` is null for a parameter.
void flatten(const toml::node& node, const std::string& key, const std::string* file, Settings& settings) {
  if (const auto* table = node.as_table()) {
    for (const auto& [name, inner] : *table)
      flatten(inner, (key.empty() ? key : key + '.') + std::string(name.str()), file, settings);
  } else if (node.is_array_of_tables()) {
    int number = 0;
    for (const toml::node& inner : *node.as_array())
      flatten(inner, fmt::format("{}.{}", key, number++), file, settings);
  } else {
    settings[key] = {text_of(node),
                     file == nullptr ? "" : fmt::format("{}:{}", *file, node.source().begin.line),
                     file == nullptr};
  }
}

/// The parser speaks only English, so another language says first what kind of fault it is.
Message complaint(const toml::parse_error& error) {
  return tr_as("fault in TOML", "{}", error.description());
}

std::string trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t");
  return first == std::string_view::npos
             ? ""
             : std::string(text.substr(first, text.find_last_not_of(" \t") - first + 1));
}

}  // namespace

Settings parse_settings(std::string_view text, const std::string& file) {
  const std::string plain = with_plain_syntax(text);
  check_nesting(plain, Message(file));
  Settings settings;
  try {
    flatten(toml::parse(plain), "", &file, settings);
  } catch (const toml::parse_error& error) {
    const toml::source_position at = error.source().begin;
    throw Error(ErrorCode::bad_settings,
                at_place(fmt::format("{}:{}:{}", file, at.line, at.column), complaint(error)));
  }
  if (settings.empty()) throw Error(ErrorCode::bad_settings, tr("{}: has no keys", file));
  return settings;
}

std::string numbered_key(const Settings& settings, std::string_view key) {
  const std::size_t first = key.find('.');
  const std::size_t second = key.find('.', first + 1);
  if (second == std::string_view::npos) return std::string(key);
  for (int number = 0;; ++number) {
    const auto name = settings.find(fmt::format("{}.{}.name", key.substr(0, first), number));
    if (name == settings.end()) return std::string(key);
    if (name->second.text == key.substr(first + 1, second - first - 1))
      return fmt::format("{}.{}{}", key.substr(0, first), number, key.substr(second));
  }
}

void override_setting(Settings& settings, std::string_view assignment) {
  const Message parameters = Message::field("parameters");
  const std::size_t equals = assignment.find('=');
  const std::string key = numbered_key(settings, trimmed(assignment.substr(0, equals)));
  if (equals == std::string_view::npos || key.empty())
    throw Error(ErrorCode::bad_request, tr("{} takes KEY=VALUE, but got '{}'", parameters, assignment));
  // The new value replaces a whole table, and a key inside a table replaces a plain value.
  std::erase_if(settings, [&](const auto& entry) {
    return entry.first == key || entry.first.starts_with(key + '.') || key.starts_with(entry.first + '.');
  });
  const std::string value = trimmed(assignment.substr(equals + 1));
  if (value.empty() || std::string_view("[{\"'").find(value[0]) == std::string_view::npos) {
    settings[key] = {value, "", true};
    return;
  }
  check_nesting(value, parameters);
  try {
    flatten(*toml::parse("value = " + value).get("value"), key, nullptr, settings);
  } catch (const toml::parse_error& error) {
    throw Error(ErrorCode::bad_settings, parameters + Message(" ") + at_place(key, complaint(error)));
  }
}

}  // namespace cluemill

// The keys of a type or book file, flattened, and a reader that checks each value and catches misspelt keys.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/support/message.hpp"

namespace cluemill {

struct Setting {
  std::string text;         ///< A list has one element a line.
  std::string place;        ///< "file.toml:12"
  bool overridden = false;  ///< The caller gave it as a parameter, so it has no place in a file.

  /// The place, or the caller's name for parameters.
  Message where() const { return overridden ? Message::field("parameters") : Message(place); }
};

/// Keys of inner tables are dotted. The tables of a [[list]] are numbered from 0: "levels.2.name".
using Settings = std::map<std::string, Setting, std::less<>>;

/// A finite number in the C locale's spelling, or nothing.
std::optional<double> parse_number(std::string_view text);

/// Every getter throws Error, with the place and what is allowed, on a value that does not fit.
class SettingsReader {
 public:
  /// Reads the keys that begin with `prefix`, such as "ga.". The settings must outlive the reader.
  explicit SettingsReader(const Settings& settings, std::string prefix = "");

  std::optional<std::string> find(std::string_view key);
  std::string text(std::string_view key, std::string_view fallback = "");
  std::vector<std::string> list(std::string_view key);
  bool flag(std::string_view key, bool fallback);
  std::int64_t integer(std::string_view key, std::int64_t fallback, std::int64_t least, std::int64_t most);
  double number(std::string_view key, double fallback, double least, double most);
  /// One of `allowed`.
  std::string choice(std::string_view key, std::string_view fallback,
                     const std::vector<std::string>& allowed);
  /// A plain text, or a table with `en` and `zh`.
  Words words(std::string_view key, const Words& fallback = {});

  /// The names directly inside a table, in byte order.
  std::vector<std::string> keys(std::string_view table) const;
  /// How many tables a [[list]] has.
  int tables(std::string_view list) const;
  /// Leaves a table to another reader.
  void skip(std::string_view table);

  /// Throws Error as "place: 'key' cause".
  [[noreturn]] void refuse(std::string_view key, const Message& cause) const;
  [[noreturn]] void refuse(std::string_view key, std::string_view cause) const {
    refuse(key, Message(cause));
  }
  /// Throws Error on the first key that was never asked for, and suggests one that was.
  void finish() const;

 private:
  const Settings* settings_;
  std::string prefix_;
  std::vector<std::string> asked_;
  std::vector<std::string> skipped_;
};

}  // namespace cluemill

// A text for people that is put into a language only when it is shown, so that one failure can be English in
// a record and Chinese on the terminal. Code holds the English; the catalogues in locales/ hold the rest.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cluemill/support/language.hpp"

namespace cluemill {

/// How a client spells a field of a request, with a value or without: the command line turns "solver" and
/// "ga" into a flag. Where there is none, a message has 'solver=ga'.
using Spelling = std::string (*)(std::string_view field, std::string_view value);

class Message {
 public:
  Message() = default;
  /// The same in every language: a name, a number, a user's own text.
  explicit Message(std::string_view verbatim) : text_(verbatim) {}
  template <std::integral Whole>
  explicit Message(Whole number)
      : text_(std::same_as<Whole, char> ? std::string(1, static_cast<char>(number))
                                        : std::to_string(number)) {}
  /// With six significant digits.
  explicit Message(double number);
  explicit Message(const Words& words);

  /// What tr() makes. `domain` names a plugin, whose catalogue is asked before the engine's.
  static Message pattern(std::string english, std::vector<Message> arguments, std::string domain = "");
  /// Names a field of the caller's request, for advice such as "… allows more".
  static Message field(std::string_view name, std::string_view value = "");

  bool empty() const { return text_.empty() && parts_.empty(); }
  std::string in(Language language, Spelling spelling = nullptr) const;
  std::string english() const { return in(Language::english); }

  Message& operator+=(Message more);
  friend Message operator+(Message first, Message second) { return first += std::move(second); }

 private:
  enum class Kind : std::uint8_t { verbatim, pattern, field, words, sequence };

  void append_to(std::string& out, Language language, Spelling spelling) const;

  Kind kind_ = Kind::verbatim;
  std::string text_;
  std::string detail_;  // a pattern's domain, a field's value, or the Chinese of words
  std::vector<Message> parts_;
};

/// A message to translate: tr("{} has no levels", name). Each {} takes the next argument, and {0} to {9} the
/// one with that number; other braces are plain text. The pattern must be a literal, so that the test of the
/// catalogues finds it.
template <class... Arguments>
Message tr(const char* english, const Arguments&... arguments) {
  return Message::pattern(english, {Message(arguments)...});
}

/// Likewise, where the same English needs different translations. `context` is the catalogue's msgctxt.
template <class... Arguments>
Message tr_as(const char* context, const char* english, const Arguments&... arguments) {
  return Message::pattern(std::string(context) + '\4' + english, {Message(arguments)...});
}

/// Marks a literal in a table, which is translated where it is used: with tr(), or as the English of Words.
constexpr const char* tr_later(const char* english) { return english; }

/// "place: cause"; only the cause where there is no place.
Message at_place(std::string_view place, Message cause);

/// The parts, with `separator` between them.
Message joined(const std::vector<Message>& parts, const Message& separator);

}  // namespace cluemill

// Texts for people. Code holds the English, and a catalogue, locales/<tag>/<plugin>.po, each other language:
//
//   throw sdk::Invalid(tr("{} cages, but {} clues", cages, clues));
//   step.text = call.text(tr("{} fits nowhere else.", digit));
#pragma once

#include <array>
#include <atomic>
#include <charconv>
#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "abi/words.h"

namespace cluemill::sdk {

namespace detail {

inline std::string_view view(cluemill_text text) { return {text.data, text.size}; }
inline cluemill_text text(std::string_view view) { return {view.data(), view.size()}; }

/// Null under a host that lends none, where everything stays English.
inline std::atomic<const cluemill_words*> lent_words{nullptr};

class FlatMessage;

}  // namespace detail

/// A text that is put into a language only when it is shown.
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
  explicit Message(double number) {
    std::array<char, 16> digits{};
    char* const first = digits.data();
    text_.assign(first,
                 std::to_chars(first, first + digits.size(), number, std::chars_format::general, 6).ptr);
  }

  /// What tr() makes.
  static Message pattern(std::string english, std::vector<Message> arguments) {
    Message made;
    made.form_ = CLUEMILL_MESSAGE_PATTERN;
    made.text_ = std::move(english);
    made.parts_ = std::move(arguments);
    return made;
  }

  /// Advice to set a parameter, "size=6", which the command line shows with its flag.
  static Message parameter(std::string_view assignment) {
    Message made(assignment);
    made.form_ = CLUEMILL_MESSAGE_PARAMETER;
    return made;
  }

  bool empty() const { return text_.empty() && parts_.empty(); }
  std::string english() const { return in_language_of(nullptr); }
  /// What Call::text gives; English where `call` is null.
  std::string in_language_of(const cluemill_call* call) const {
    std::string out;
    append_to(out, call);
    return out;
  }

  Message& operator+=(Message more) {
    if (more.empty()) return *this;
    if (form_ != CLUEMILL_MESSAGE_SEQUENCE) {
      Message first = std::exchange(*this, {});
      form_ = CLUEMILL_MESSAGE_SEQUENCE;
      parts_.push_back(std::move(first));
    }
    parts_.push_back(std::move(more));
    return *this;
  }
  friend Message operator+(Message first, Message second) {
    first += std::move(second);
    return first;
  }

 private:
  friend detail::FlatMessage;

  std::string_view translated(const cluemill_call* call) const {
    const cluemill_words* words = call == nullptr ? nullptr : detail::lent_words.load();
    if (words != nullptr) return detail::view(words->translate(call, detail::text(text_)));
    return std::string_view(text_).substr(text_.find('\4') + 1);
  }

  void append_to(std::string& out, const cluemill_call* call) const {
    if (form_ != CLUEMILL_MESSAGE_PATTERN) {
      out += text_;
      for (const Message& part : parts_) part.append_to(out, call);
      return;
    }
    std::string_view rest = translated(call);
    std::size_t next = 0;
    for (std::size_t brace = rest.find('{'); brace != std::string_view::npos; brace = rest.find('{')) {
      out += rest.substr(0, brace);
      rest.remove_prefix(brace);
      const bool numbered = rest.size() > 2 && rest[2] == '}' && '0' <= rest[1] && rest[1] <= '9';
      const std::size_t part = numbered ? rest[1] - '0' : rest.starts_with("{}") ? next++ : parts_.size();
      if (part < parts_.size()) {
        parts_[part].append_to(out, call);
        rest.remove_prefix(numbered ? 3 : 2);
      } else {
        out += '{';
        rest.remove_prefix(1);
      }
    }
    out += rest;
  }

  std::int32_t form_ = CLUEMILL_MESSAGE_VERBATIM;
  std::string text_;
  std::vector<Message> parts_;
};

/// A message to translate: tr("{} has no levels", name). Each {} takes the next argument, and {0} to {9} the
/// one with that number; other braces are plain text. The pattern must be a literal, for xgettext to find.
template <class... Arguments>
Message tr(const char* english, const Arguments&... arguments) {
  return Message::pattern(english, {Message(arguments)...});
}

/// Likewise, where the same English needs different translations. `context` is the catalogue's msgctxt.
template <class... Arguments>
Message tr_as(const char* context, const char* english, const Arguments&... arguments) {
  return Message::pattern(std::string(context) + '\4' + english, {Message(arguments)...});
}

/// Marks a literal that is translated elsewhere: by tr(), or by the host as a label or a technique's title.
constexpr const char* tr_later(const char* english) { return english; }

/// The parts, with `separator` between them.
inline Message joined(const std::vector<Message>& parts, const Message& separator) {
  Message all;
  for (const Message& part : parts) {
    if (&part != parts.data()) all += separator;
    all += part;
  }
  return all;
}

namespace detail {

/// A message as it crosses the boundary. It points into the message, which must outlive it.
class FlatMessage {
 public:
  explicit FlatMessage(const Message& message) : nodes_(size_of(message)) { fill(nodes_[0], message); }

  const cluemill_message* get() const { return nodes_.data(); }

 private:
  static std::size_t size_of(const Message& message) {
    std::size_t size = 1;
    for (const Message& part : message.parts_) size += size_of(part);
    return size;
  }

  void fill(cluemill_message& node, const Message& message) {
    cluemill_message* part = nodes_.data() + used_;
    used_ += message.parts_.size();
    node = {message.form_, text(message.text_), part, message.parts_.size()};
    for (const Message& each : message.parts_) fill(*part++, each);
  }

  std::vector<cluemill_message> nodes_;
  std::size_t used_ = 1;
};

inline const cluemill_words_table* words_table() {
  static constexpr cluemill_words_table table{[](const cluemill_words* words) { lent_words = words; }};
  return &table;
}

}  // namespace detail
}  // namespace cluemill::sdk

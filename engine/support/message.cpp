#include "cluemill/support/message.hpp"

#include <fmt/format.h>

#include "every_language.hpp"
#include "translations.hpp"

namespace cluemill {

Message::Message(double number) : text_(fmt::format("{:g}", number)) {}

Message::Message(const Words& words)
    : kind_(words.chinese.empty() ? Kind::pattern : Kind::words),
      text_(words.english),
      detail_(words.chinese.empty() ? words.domain : words.chinese) {}

Message Message::pattern(std::string english, std::vector<Message> arguments, std::string domain) {
  Message made;
  made.kind_ = Kind::pattern;
  made.text_ = std::move(english);
  made.detail_ = std::move(domain);
  made.parts_ = std::move(arguments);
  return made;
}

Message Message::field(std::string_view name, std::string_view value) {
  Message made(name);
  made.kind_ = Kind::field;
  made.detail_ = value;
  return made;
}

Message& Message::operator+=(Message more) {
  if (more.empty()) return *this;
  if (kind_ != Kind::sequence) {
    Message first = std::exchange(*this, {});
    kind_ = Kind::sequence;
    parts_.push_back(std::move(first));
  }
  parts_.push_back(std::move(more));
  return *this;
}

std::string Message::in(Language language, Spelling spelling) const {
  std::string out;
  append_to(out, language, spelling);
  return out;
}

void Message::append_to(std::string& out, Language language, Spelling spelling) const {
  switch (kind_) {
    case Kind::verbatim:
      out += text_;
      return;
    case Kind::words:
      out += Words{text_, detail_}.in(language);
      return;
    case Kind::field:
      if (spelling != nullptr)
        out += spelling(text_, detail_);
      else if (detail_.find('=') != std::string::npos)
        out += fmt::format("{} '{}'", text_, detail_);
      else
        out += fmt::format("'{}{}{}'", text_, detail_.empty() ? "" : "=", detail_);
      return;
    case Kind::sequence:
      for (const Message& part : parts_) part.append_to(out, language, spelling);
      return;
    case Kind::pattern:
      break;
  }
  // in_every_language() makes an empty pattern, with an argument for each language.
  if (text_.empty() && !parts_.empty()) {
    const auto number = static_cast<std::size_t>(language);
    return parts_[number < parts_.size() ? number : 0].append_to(out, language, spelling);
  }
  // Not fmt: a stranger's catalogue may hold any braces, and the labels of items have slots of their own.
  std::string_view rest = translated(text_, language, detail_);
  std::size_t next = 0;
  for (std::size_t brace = rest.find('{'); brace != std::string_view::npos; brace = rest.find('{')) {
    out += rest.substr(0, brace);
    rest.remove_prefix(brace);
    const bool numbered = rest.size() > 2 && rest[2] == '}' && '0' <= rest[1] && rest[1] <= '9';
    const std::size_t argument = numbered ? rest[1] - '0' : rest.starts_with("{}") ? next++ : parts_.size();
    if (argument < parts_.size()) {
      parts_[argument].append_to(out, language, spelling);
      rest.remove_prefix(numbered ? 3 : 2);
    } else {
      out += '{';
      rest.remove_prefix(1);
    }
  }
  out += rest;
}

Message in_every_language(const std::function<std::string(Language)>& text) {
  std::vector<Message> texts;
  for (const Language language : languages()) texts.emplace_back(text(language));
  return Message::pattern("", std::move(texts));
}

Message at_place(std::string_view place, Message cause) {
  return place.empty() ? std::move(cause) : Message(std::string(place) + ": ") + std::move(cause);
}

Message joined(const std::vector<Message>& parts, const Message& separator) {
  Message all;
  for (const Message& part : parts) {
    if (&part != parts.data()) all += separator;
    all += part;
  }
  return all;
}

}  // namespace cluemill

#include "cluemill/api/text.hpp"

#include "support/translations.hpp"

namespace cluemill::api {

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts(1);
  for (const char each : text) {
    if (each == separator)
      parts.emplace_back();
    else
      parts.back() += each;
  }
  return parts;
}

ScoreRange parse_range(std::string_view field, const std::string& text, std::string_view example) {
  const std::size_t dots = text.find("..");
  const auto end = [](const std::string& part, double open) {
    return part.empty() ? open : parse_number(part);
  };
  const ScoreRange any;
  const auto low = end(text.substr(0, dots), any.low);
  const auto high = dots == std::string::npos ? std::nullopt : end(text.substr(dots + 2), any.high);
  if (!low || !high || *low > *high)
    throw Error(ErrorCode::bad_request,
                tr("{} is '{}', but must be LOW..HIGH, such as {}", Message::field(field), text, example));
  return {*low, *high};
}

std::vector<std::string> language_tags() { return catalogue_tags(); }

Language parse_language(std::string_view field, std::string_view name) {
  if (const std::optional<Language> known = language_named(name)) return *known;
  throw Error(ErrorCode::unknown_name, unknown_name(Message::field(field), name, language_tags()));
}

Language language_for_messages(Language chosen) {
  const Message tag = tr_as("the tag of the language for help and messages", "this one");
  return language_named(tag.in(chosen)).value_or(chosen);
}

}  // namespace cluemill::api

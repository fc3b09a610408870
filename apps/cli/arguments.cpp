#include <charconv>

#include "cluemill/api/text.hpp"
#include "command.hpp"

namespace cluemill::cli {

std::uint64_t whole_number(const Message& what, const std::string& text, std::uint64_t least,
                           std::uint64_t most) {
  std::uint64_t whole = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), whole);
  if (fault != std::errc() || end != text.data() + text.size() || whole < least || whole > most)
    throw Error(
        ErrorCode::bad_request,
        tr("{} is '{}', but must be a whole number from {} to the limit of {}", what, text, least, most));
  return whole;
}

const std::vector<std::string>& Arguments::all(std::string_view flag) const {
  static const std::vector<std::string> none;
  const auto found = values_.find(flag);
  return found == values_.end() ? none : found->second;
}

std::string Arguments::text(std::string_view flag, std::string_view fallback) const {
  return has(flag) ? all(flag).back() : std::string(fallback);
}

std::vector<std::string> Arguments::list(std::string_view flag) const {
  std::vector<std::string> parts;
  for (std::string value : all(flag)) {
    for (const std::string_view comma : {"，", "、"})
      for (std::size_t at = value.find(comma); at != std::string::npos; at = value.find(comma))
        value.replace(at, comma.size(), ",");
    for (const std::string& part : split(value, ',')) parts.emplace_back(api::trim(part));
  }
  return parts;
}

std::uint64_t Arguments::integer(std::string_view flag, std::uint64_t fallback, std::uint64_t least,
                                 std::uint64_t most) const {
  return has(flag) ? whole_number(Message(flag), text(flag), least, most) : fallback;
}

double Arguments::number(std::string_view flag, double fallback, double least, double most) const {
  if (!has(flag)) return fallback;
  const auto value = api::parse_number(text(flag));
  if (!value || *value < least || *value > most)
    throw Error(ErrorCode::bad_request,
                tr("{} is '{}', but must be a number from {} to {}", flag, text(flag), least, most));
  return *value;
}

}  // namespace cluemill::cli

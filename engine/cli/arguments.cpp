#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "cluemill/support/encoding.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/names.hpp"
#include "cluemill/support/settings.hpp"
#include "command.hpp"

namespace cluemill::cli {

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
    for (std::size_t start = 0; start <= value.size();) {
      const std::size_t end = std::min(value.find(',', start), value.size());
      parts.emplace_back(trim(std::string_view(value).substr(start, end - start)));
      start = end + 1;
    }
  }
  return parts;
}

std::uint64_t Arguments::integer(std::string_view flag, std::uint64_t fallback, std::uint64_t least,
                                 std::uint64_t most) const {
  if (!has(flag)) return fallback;
  const std::string value = text(flag);
  std::uint64_t whole = 0;
  const auto [end, fault] = std::from_chars(value.data(), value.data() + value.size(), whole);
  if (fault != std::errc() || end != value.data() + value.size() || whole < least || whole > most)
    throw Error(fmt::format("{} is '{}', but must be a whole number from {} to the limit of {}", flag, value,
                            least, most));
  return whole;
}

double Arguments::number(std::string_view flag, double fallback, double least, double most) const {
  if (!has(flag)) return fallback;
  const auto value = parse_number(text(flag));
  if (!value || *value < least || *value > most)
    throw Error(
        fmt::format("{} is '{}', but must be a number from {:g} to {:g}", flag, text(flag), least, most));
  return *value;
}

std::string Arguments::choice(std::string_view flag, const std::vector<std::string>& allowed) const {
  std::string value = text(flag, allowed.front());
  if (std::ranges::find(allowed, value) == allowed.end()) throw Error(unknown_name(flag, value, allowed));
  return value;
}

}  // namespace cluemill::cli

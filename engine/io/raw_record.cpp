#include "raw_record.hpp"

#include <algorithm>
#include <charconv>

#include "cluemill/support/escape.hpp"
#include "cluemill/support/limits.hpp"

namespace cluemill::io {
namespace {

std::optional<std::uint64_t> whole_number(std::string_view text) {
  std::uint64_t value = 0;
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), value);
  const std::string_view rest = text.substr(end - text.data());
  return failure == std::errc() && (rest.empty() || rest == ".0") ? std::optional(value) : std::nullopt;
}

}  // namespace

std::string RawRecord::* RawRecord::note_named(std::string_view name) {
  if (name == "solution" || name == "solutions" || name == "answer") return &RawRecord::solution;
  if (name == "level") return &RawRecord::level;
  if (name == "score") return &RawRecord::score;
  if (name == "seed") return &RawRecord::seed;
  if (name == "index") return &RawRecord::index;
  if (name == "type") return &RawRecord::type;
  if (name == "parameters") return &RawRecord::parameters;
  return nullptr;
}

void RawRecord::add_layout(std::string_view field, std::string_view value) {
  layout_field = field;
  if (layout.size() <= limits::line_bytes) layout.append(value) += ' ';
}

Notes RawRecord::notes() const {
  std::string decimal = score;
  std::ranges::replace(decimal, ',', '.');
  return {solution, std::string(without_formula_guard(level)), parse_number(decimal), whole_number(seed),
          whole_number(index)};
}

}  // namespace cluemill::io

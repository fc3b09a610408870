#include "cluemill/io/heading.hpp"

#include <algorithm>

#include "cluemill/io/record.hpp"
#include "cluemill/support/encoding.hpp"
#include "cluemill/support/escape.hpp"
#include "parameters.hpp"
#include "raw_record.hpp"

namespace cluemill {
namespace {

/// They come last, since they may hold commas.
constexpr std::string_view before_parameters = ", parameters ";

bool is_title(std::string_view text, const Level& level) {
  return std::ranges::any_of(languages(),
                             [&](Language language) { return text == level.title.in(language); });
}

}  // namespace

void append_heading(std::string& out, const PuzzleType& type, const Notes& notes, Language language) {
  out.append("# ").append(harmless(type.name));
  if (!notes.level.empty()) {
    const auto level = std::ranges::find(type.levels, notes.level, &Level::name);
    const bool titled = language != Language::english && level != type.levels.end();
    out.append(", ").append(harmless(titled ? level->title.in(language) : notes.level));
  }
  if (notes.score) append_number(out.append(", score "), *notes.score);
  if (notes.seed) out.append(", seed ").append(std::to_string(*notes.seed));
  if (notes.index) out.append(", index ").append(std::to_string(*notes.index));
  if (!type.parameters.empty())
    out.append(before_parameters).append(harmless(io::parameters_json(type.parameters)));
  out += '\n';
}

io::RawRecord io::heading_record(const PuzzleType& type, std::string_view line) {
  RawRecord record;
  if (const std::size_t at = line.find(before_parameters); at != std::string_view::npos) {
    record.parameters = line.substr(at + before_parameters.size());
    line = line.substr(0, at);
  }
  if (line.starts_with('#')) record.type = trim(line.substr(0, line.find(',')).substr(1));
  for (std::size_t comma = line.find(','); comma != std::string_view::npos;) {
    const std::size_t start = comma + 1;
    comma = line.find(',', start);
    const std::string_view part = trim(line.substr(start, comma - start));
    const std::size_t space = std::min(part.find(' '), part.size());
    const auto note = RawRecord::note_named(part.substr(0, space));
    if (note) record.*note = trim(part.substr(space));
    // Titles come last, so that an English heading parses no catalogue.
    auto level = std::ranges::find(type.levels, part, &Level::name);
    if (level == type.levels.end() && !note)
      level = std::ranges::find_if(type.levels, [&](const Level& one) { return is_title(part, one); });
    if (level != type.levels.end()) record.level = level->name;
  }
  return record;
}

Notes read_heading(const PuzzleType& type, std::string_view line) {
  return io::heading_record(type, line).notes();
}

}  // namespace cluemill

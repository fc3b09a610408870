#include "solvers.hpp"

#include <cluemill/sdk/links.hpp>

#include <algorithm>
#include <map>

namespace sudoku::formats {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr int nine = 9;
constexpr Digits all_nine = (Digits{1} << nine) - 1;

int value_of(char digit, int base) {
  const std::size_t value =
      sdk::Link::alphabet.substr(0, base).find(static_cast<char>(is_letter(digit) ? digit | 32 : digit));
  return value == nowhere ? -1 : static_cast<int>(value);
}

/// What follows a mark that stands at the start of the line or of a link's value, to the end of that value.
std::optional<std::string_view> after_mark(std::string_view line, std::string_view mark) {
  const std::size_t at = line.find(mark);
  if (at == nowhere || (at > 0 && !has("=/#?\" \t,;", line[at - 1]))) return std::nullopt;
  line.remove_prefix(at + mark.size());
  return line.substr(0, line.find_first_of("&#\" \t,;"));
}

/// ":technique:digits:grid:deleted:…". A '+' stands before a digit that was placed, and `deleted` is triples
/// of digit, row and column.
std::string read_hodoku(const Spelling& spelling, const std::vector<std::string_view>& parts) {
  std::string grid(parts[3]);
  std::erase(grid, '+');
  const std::string cells = spelling.puzzle_of_line(grid);
  Candidates marks;
  for (const char cell : cells)
    marks.push_back(cell == '.' ? all_nine : Digits{1} << spelling.variant().digit(cell));
  for (const std::string_view triple : words_of(parts[4], " ")) {
    if (triple.size() != 3 || !only(triple, "123456789"))
      throw sdk::Invalid(
          tr("the deleted candidate '{}' is not a digit, a row and a column", sdk::excerpt(triple)));
    const int cell = (triple[1] - '1') * nine + triple[2] - '1';
    if (cells[cell] == '.') marks[cell] &= ~(Digits{1} << (triple[0] - '1'));
  }
  return spelling.with_marks(cells, marks);
}

/// Two digits in base 36 for each cell: a given, a placed digit plus 9, or 18 plus a mask of candidates.
std::string read_s9b(const Spelling& spelling, std::string_view text) {
  if (text.size() % 2 != 0 || text.size() / 2 != std::size_t{nine} * nine)
    throw sdk::Invalid(tr("{} characters follow S9B, but {} should", text.size(), 2 * nine * nine));
  std::vector<int> digits;
  Candidates marks;
  for (std::size_t at = 0; at < text.size(); at += 2) {
    const int high = value_of(text[at], 36);
    const int low = value_of(text[at + 1], 36);
    const int value = high * 36 + low;
    if (high < 0 || low < 0 || value > 2 * nine + static_cast<int>(all_nine))
      throw sdk::Invalid(tr("'{}' stands for no cell of S9B", text.substr(at, 2)));
    digits.push_back(value > 2 * nine ? 0 : value > nine ? value - nine : value);
    marks.push_back(value > 2 * nine ? value - 2 * nine
                    : value == 0     ? all_nine
                                     : Digits{1} << (digits.back() - 1));
  }
  return spelling.with_marks(cells_from(spelling.variant(), digits), marks);
}

std::string from_base32hex(std::string_view text) {
  std::string bytes;
  unsigned bits = 0;
  int count = 0;
  for (const char digit : trim(text, "=")) {
    if (value_of(digit, 32) < 0) throw sdk::Invalid(tr("a code of sudoku.coach cannot hold '{}'", digit));
    bits = bits % 256 * 32 + value_of(digit, 32);
    count += 5;
    if (count >= 8) bytes += static_cast<char>(bits >> (count -= 8));
  }
  return bytes;
}

/// The members of a JSON object, each as it is written but for the quotes around it.
std::map<std::string_view, std::string_view> members_of(std::string_view json) {
  std::map<std::string_view, std::string_view> members;
  std::string_view key;
  int depth = 0;
  bool quoted = false;
  for (std::size_t at = 0, start = 0; at < json.size(); ++at) {
    const char next = json[at];
    if (quoted && next == '\\') ++at;
    quoted ^= next == '"';
    if (quoted) continue;
    if (depth == 1 && has(":,}", next)) {
      const std::string_view part = trim(json.substr(start, at - start), " \t\n\r\"");
      (next == ':' ? key : members[key]) = part;
    }
    depth += has("{[", next) ? 1 : has("}]", next) ? -1 : 0;
    if (depth == 1 && has("{:,", next)) start = at + 1;
  }
  return members;
}

/// Whether a member may be left unread: it is the player's, or only says something about the puzzle.
bool is_no_rule(std::string_view key, std::string_view value) {
  std::string name(key);
  for (char& letter : name) letter |= 32;
  const auto mentions = [&](const char* word) { return name.find(word) != nowhere; };
  return only(value, "[]{} ") || value == "false" || value == "null" || name.starts_with("user") ||
         std::ranges::any_of(
             std::array{"title", "author", "name", "solution", "time", "difficulty", "version", "color"},
             mentions);
}

/// As of any saved game, only the givens are read.
void read_coach(const Spelling& spelling, const Source& source, std::string_view code) {
  const std::string json = sdk::inflated(from_base32hex(code));
  std::map<std::string_view, std::string_view> members = members_of(json);
  for (const auto& [key, value] : members)
    if (key != "gridSize" && key != "givenDigits" && !is_no_rule(key, value))
      throw sdk::Invalid(
          tr("this puzzle of sudoku.coach has '{}', which is not supported", sdk::excerpt(key)));
  source.hand_on({.size = sdk::whole_number(members["gridSize"]).value_or(nine)},
                 [&] { return spelling.puzzle_of_line(members["givenDigits"]); });
}

/// The last part of a link's path, where that is the cells of a grid.
std::string_view cells_in_path(std::string_view line) {
  const std::string_view path = trim(line.substr(0, line.find_first_of("?#")), "/");
  const std::string_view last = path.substr(path.rfind('/') + 1);
  return side_of(last.size()) > smallest_size && only(last, "0123456789._-") ? last : "";
}

}  // namespace

bool read_solvers_form(const Spelling& spelling, const Source& source) {
  const std::string_view line = source.text;
  if (line.starts_with(':') && std::ranges::count(line, ':') >= 3 &&
      line.find_first_of("0123456789") < line.find(' ')) {
    std::vector<std::string_view> parts = sdk::split(line, ':');
    parts.resize(5);
    source.hand_on({}, [&] { return read_hodoku(spelling, parts); });
  } else if (const auto cells = after_mark(line, "S9B")) {
    source.hand_on({}, [&] { return read_s9b(spelling, *cells); });
  } else if (const auto code = after_mark(line, "SCv7_32_")) {
    read_coach(spelling, source, *code);
  } else if (const std::string_view path = cells_in_path(source.field_with("://")); !path.empty()) {
    source.hand_on({spelling.variant().kind(), side_of(path.size())},
                   [&] { return spelling.puzzle_of_line(path); });
  } else {
    return false;
  }
  return true;
}

}  // namespace sudoku::formats

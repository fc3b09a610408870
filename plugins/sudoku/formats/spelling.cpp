#include "spelling.hpp"

#include <algorithm>
#include <bit>
#include <charconv>

namespace sudoku::formats {
namespace {

constexpr std::string_view digits_then_letters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr auto nowhere = std::string_view::npos;
constexpr std::size_t most_shown = 30;  // of a cell that is refused

char other_case(char character) {
  return is_letter(character) ? static_cast<char>(character ^ 32) : character;
}

/// Whether a byte is the rest of a UTF-8 character.
bool continues_character(char byte) { return (byte & 0xc0) == 0x80; }

/// The place of a symbol in an alphabet, in either letter case, or -1.
int place_in(std::string_view alphabet, char symbol) {
  const std::size_t place = alphabet.find(has(alphabet, symbol) ? symbol : other_case(symbol));
  return place == nowhere ? -1 : static_cast<int>(place);
}

bool means_nothing(std::string_view field) {
  return field == "-1" || field == "null" || field == "NULL" || field == "None" || field == "NaN" ||
         field == "nan" || field == "NA";
}

}  // namespace

std::string_view trim(std::string_view text, std::string_view margin) {
  const std::size_t first = text.find_first_not_of(margin);
  return first == nowhere ? "" : text.substr(first, text.find_last_not_of(margin) + 1 - first);
}

std::vector<std::string_view> words_of(std::string_view text, std::string_view separators) {
  std::array<bool, 256> parts{};
  for (const char separator : separators) parts[static_cast<unsigned char>(separator)] = true;
  const auto is_separator = [&](char character) { return parts[static_cast<unsigned char>(character)]; };
  std::vector<std::string_view> words;
  for (auto end = text.begin(); end != text.end();) {
    const auto start = std::find_if_not(end, text.end(), is_separator);
    end = std::find_if(start, text.end(), is_separator);
    if (start != end) words.emplace_back(start, end);
  }
  return words;
}

Cells fields_of(std::string_view text, char separator) {
  Cells fields;
  for (std::size_t start = 0, end = 0; end != nowhere; start = end + 1) {
    end = text.find(separator, start);
    std::string_view field = trim(text.substr(start, end - start), " \t\"'[]{}()");
    // A spreadsheet may write 7 as 7.0 or 7E+00.
    if (field.size() > 4 && (field.ends_with("E+00") || field.ends_with("e+00"))) field.remove_suffix(4);
    if (const std::size_t point = field.find(".0");
        point - 1 < 2 && is_digit(field[0]) && only(field.substr(point + 1), "0"))
      field = field.substr(0, point);
    fields.emplace_back(means_nothing(field) ? "" : field);
  }
  return fields;
}

Cells characters_of(std::string_view text) {
  Cells cells;
  cells.reserve(text.size());
  for (const char character : text) {
    (continues_character(character) && !cells.empty() ? cells.back() : cells.emplace_back()) += character;
  }
  return cells;
}

Spelling::Spelling(const Variant& variant)
    : variant_(variant), guesses_(variant.size() > 9 && variant.symbols() == sdk::digits(variant.size())) {
  for (int code = 0; code < std::ssize(roles_); ++code) {
    const auto character = static_cast<char>(code);
    if (place_in(variant.symbols(), character) >= 0) continue;
    if (has("._-*0xX?", character))
      roles_[code] = Role::blank;
    else if (!is_digit(character) && !continues_character(character))
      roles_[code] = Role::stranger;
  }
}

int Spelling::strangers(std::string_view text) const {
  return static_cast<int>(std::count_if(text.begin(), text.end(),
                                        [&](char character) { return role(character) == Role::stranger; }));
}

Message Spelling::miscount(std::size_t cells) const {
  return tr("{0} cells, but a {1}×{1} Sudoku has {2}", cells, variant_.size(), variant_.cell_count());
}

void Spelling::refuse(int cell, std::string_view typed, std::string_view symbols) const {
  throw sdk::Invalid(tr("{} holds '{}', but a cell takes '.' or one of {}",
                        variant_.geometry().cell_name(cell), typed.substr(0, most_shown), symbols));
}

std::string Spelling::puzzle(std::span<const std::string> cells) const {
  if (std::ssize(cells) != variant_.cell_count()) throw sdk::Invalid(miscount(cells.size()));
  const auto spelt_with_letters = [&] {
    const auto lettered = [&](const std::string& cell) {
      return !cell.empty() && is_letter(cell.back()) && !is_blank(cell.back());
    };
    return std::count_if(cells.begin(), cells.end(), lettered) > variant_.size();
  };
  std::string typed;
  for (const std::string& cell : cells) {
    if (cell.size() > 1 && cell != "-1")
      return variant_.size() > 9 && !spelt_with_letters() ? read_numbers(cells) : read_marks(cells);
    typed += cell.size() == 1 ? cell[0] : '.';
  }
  return read_symbols(typed);
}

std::string Spelling::puzzle_of_line(std::string_view line) const {
  const bool simple = std::ssize(line) == variant_.cell_count() && strangers(line) == 0;
  return simple ? read_symbols(line) : puzzle(characters_of(line));
}

std::string Spelling::alphabet_of(std::string_view typed) const {
  if (!guesses_) return variant_.symbols();
  std::string from_zero(digits_then_letters.substr(0, variant_.size()));
  const std::string from_one(digits_then_letters.substr(1, variant_.size()));
  const auto any = [&](auto test) { return std::any_of(typed.begin(), typed.end(), test); };
  const bool numerals = any([](char cell) { return cell != '0' && is_digit(cell); });
  const bool letters = any([&](char cell) { return is_letter(cell) && !is_blank(cell); });
  const bool other_blank = any([&](char cell) { return cell != '0' && is_blank(cell); });
  const bool beyond = any([&](char cell) { return !is_blank(cell) && place_in(from_zero, cell) < 0; });
  if (has(typed, '0') && !beyond && other_blank) return from_zero;
  if (has(typed, '0') && !beyond && letters)
    throw sdk::Invalid(
        tr("it is ambiguous whether 0 is a symbol or an empty cell; add {} if it is a symbol, or {} if it is "
           "empty",
           sdk::Message::parameter("symbols=" + from_zero), sdk::Message::parameter("symbols=" + from_one)));
  return numerals ? from_one : variant_.symbols();
}

std::string Spelling::read_symbols(std::string_view typed) const {
  const std::string alphabet = alphabet_of(typed);
  std::array<char, 256> meanings{};
  for (int digit = 0; digit < variant_.size(); ++digit)
    meanings[static_cast<unsigned char>(other_case(alphabet[digit]))] = variant_.symbols()[digit];
  for (int digit = 0; digit < variant_.size(); ++digit)
    meanings[static_cast<unsigned char>(alphabet[digit])] = variant_.symbols()[digit];
  std::string puzzle(typed);
  for (int cell = 0; cell < std::ssize(typed); ++cell) {
    const char meaning = meanings[static_cast<unsigned char>(typed[cell])];
    if ((meaning == 0) & !is_blank(typed[cell])) refuse(cell, typed.substr(cell, 1), alphabet);
    puzzle[cell] = meaning == 0 ? '.' : meaning;
  }
  return puzzle;
}

std::string Spelling::read_numbers(std::span<const std::string> cells) const {
  const int size = variant_.size();
  std::vector<int> numbers(cells.size(), -1);
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    const std::string& typed = cells[cell];
    const auto [end, failure] = std::from_chars(typed.data(), typed.data() + typed.size(), numbers[cell]);
    const bool number = failure == std::errc() && end == typed.data() + typed.size();
    if (number ? numbers[cell] < -1 || numbers[cell] > size : !only(typed, "._-*xX?"))
      throw sdk::Invalid(tr("{} holds '{}', but a cell takes '.' or a number up to {}",
                            variant_.geometry().cell_name(cell), typed.substr(0, most_shown), size));
  }
  const auto holds = [&](int number) {
    return std::find(numbers.begin(), numbers.end(), number) != numbers.end();
  };
  const int first = holds(0) && holds(-1) && !holds(size) ? 0 : 1;
  std::string puzzle;
  for (const int number : numbers) puzzle += number < first ? '.' : variant_.symbols()[number - first];
  return puzzle;
}

/// A lone candidate is a given, and a blank has all.
std::string Spelling::read_marks(std::span<const std::string> cells) const {
  std::string typed;
  for (const std::string& cell : cells) typed += cell;
  // Among pencil marks, a zero is a symbol if it stands beside another.
  const auto is_long = [](const std::string& cell) { return cell.size() > 1 && cell != "-1"; };
  const bool zero = std::any_of(cells.begin(), cells.end(),
                                [&](const auto& cell) { return is_long(cell) && has(cell, '0'); });
  std::erase(typed, '0');
  const std::string alphabet = alphabet_of(zero ? typed + "0." : typed);
  const auto is_open = [&](const std::string& cell) {
    return !is_long(cell) && (cell.empty() || (is_blank(cell[0]) && !has(alphabet, cell[0])));
  };
  // One long cell in a grid with blanks is a slip.
  if (std::count_if(cells.begin(), cells.end(), is_long) == 1 &&
      std::any_of(cells.begin(), cells.end(), is_open)) {
    const auto slip = std::find_if(cells.begin(), cells.end(), is_long);
    refuse(static_cast<int>(slip - cells.begin()), *slip, alphabet);
  }
  Candidates marks(cells.size());
  std::string puzzle(cells.size(), '.');
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    for (const char symbol : cells[cell])
      if (const int digit = place_in(alphabet, symbol); digit >= 0) marks[cell] |= Digits{1} << digit;
    if (is_open(cells[cell]))
      marks[cell] = variant_.geometry().all_digits();
    else if (std::popcount(marks[cell]) != std::ssize(cells[cell]))
      refuse(cell, cells[cell], alphabet);
    else if (cells[cell].size() == 1)
      puzzle[cell] = variant_.symbols()[std::countr_zero(marks[cell])];
  }
  return with_marks(puzzle, marks);
}

std::string Spelling::with_marks(const std::string& cells, const Candidates& marks) const {
  const Geometry& geometry = variant_.geometry();
  const std::string& symbols = variant_.symbols();
  bool implied = true;
  std::string layout = ":";
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    Digits accounted = cells[cell] == '.' ? marks[cell] : geometry.all_digits();
    for (const int peer : geometry.peers(cell)) accounted |= cells[peer] == '.' ? 0 : marks[peer];
    implied &= accounted == geometry.all_digits();
    for (int digit = 0; digit < variant_.size(); ++digit)
      layout += (marks[cell] >> digit & 1) != 0 ? symbols[digit] : '.';
  }
  return implied || variant_.kind() != Kind::plain ? cells : cells + layout;
}

std::string Spelling::puzzle_of_marks(std::string_view line) const {
  const int size = variant_.size();
  Cells cells(variant_.cell_count());
  for (int at = 0; at < std::ssize(line); ++at)
    if (!is_blank(line[at])) cells[at / size] += line[at];
  for (int cell = 0; cell < std::ssize(cells); ++cell)
    if (cells[cell].empty())
      throw sdk::Invalid(tr("{} has no pencil mark left", variant_.geometry().cell_name(cell)));
  return read_marks(cells);
}

}  // namespace sudoku::formats

// Other programs' texts of a puzzle: the game IDs of Simon Tatham's collection, and links to puzz.link.
// A link is only ever decoded, never fetched.
#pragma once

#include <algorithm>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats.hpp"
#include "regions.hpp"
#include "tokens.hpp"

namespace cluemill::sdk {

/// The line without the spaces around it.
inline std::string_view trimmed(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(" \t\r"), line.size()));
  return line.substr(0, line.find_last_not_of(" \t\r") + 1);
}

/// "7x5t0:description", or "6dx:description" for a square.
struct GameId {
  int columns = 0;
  int rows = 0;
  std::string_view options;
  std::string_view description;

  /// Nothing where the line is not one.
  static std::optional<GameId> read(std::string_view line) {
    line = trimmed(line);
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos || line.find(':', colon + 1) != std::string_view::npos)
      return std::nullopt;
    std::string_view head = line.substr(0, colon);
    const std::optional<int> columns = take_number(head);
    const std::optional<int> rows = take(head, "x") ? take_number(head) : columns;
    if (!columns || !rows || head.find('.') != std::string_view::npos) return std::nullopt;
    return GameId{*columns, *rows, head, line.substr(colon + 1)};
  }

  /// The ID in a link to a game's web page; any other line as it is.
  static std::string without_address(std::string_view line) {
    const std::size_t page = line.find(".html#");
    if (page == std::string_view::npos) return std::string(line);
    std::string id;
    for (line.remove_prefix(page + 6); !line.empty();) {
      const char escaped = take(line, "%3A") ? ':' : take(line, "%2C") ? ',' : take(line, "%2F") ? '/' : '\0';
      id += escaped != '\0' ? escaped : line[0];
      line.remove_prefix(escaped != '\0' ? 0 : 1);
    }
    return id;
  }

  /// "7x5", or with `square` only "7".
  static std::string size(const Grid& grid, bool square = false) {
    return std::to_string(grid.columns) + (square ? "" : 'x' + std::to_string(grid.rows));
  }

  /// Calls `take(cell, token)` for each cell that has one. The letters a to z are runs of 1 to 26 cells that
  /// have none, and '_' parts two tokens. A token is one character, or with `numbers` a run of digits.
  template <class Take>
  void each_token(std::string_view text, bool numbers, Take take) const {
    std::int64_t cell = 0;
    for (std::size_t length = 1; !text.empty(); text.remove_prefix(std::min(length, text.size()))) {
      length = numbers ? std::max<std::size_t>(text.find_first_not_of("0123456789"), 1) : 1;
      const bool run = text[0] >= 'a' && text[0] <= 'z';
      if (!run && text[0] != '_' && cell < cell_count()) take(static_cast<int>(cell), text.substr(0, length));
      cell += run ? text[0] - 'a' + 1 : text[0] == '_' ? 0 : 1;
    }
    require_cells(cell);
  }

  /// The same from `token(cell)`, which is "." for none.
  template <class Token>
  static std::string tokens(const Grid& grid, bool numbers, Token token) {
    std::string text;
    for (const int cell : grid.cells()) {
      const std::string own = token(cell);
      const bool in_run = !text.empty() && text.back() >= 'a';
      if (own != ".")
        text.append(numbers && !text.empty() && !in_run ? "_" : "").append(own);
      else if (in_run && text.back() < 'z')
        ++text.back();
      else
        text += 'a';
    }
    return text;
  }

  /// Calls `take(cell, letter)` where each letter is a run of empty cells and then one that is not. Its place
  /// in one of the `alphabets` is the length of the run; the last letter there is 25 empty cells alone. One
  /// more cell ends the text.
  template <class Take>
  void each_gap(std::string_view text, std::initializer_list<std::string_view> alphabets, Take take) const {
    std::int64_t cell = 0;
    for (const char letter : text) {
      const auto own = std::ranges::find_if(
          alphabets, [&](std::string_view each) { return each.find(letter) != each.npos; });
      if (own == alphabets.end())
        throw Invalid(tr("this ID has '{}' where a letter must be", excerpt(text.substr(text.find(letter)))));
      cell += letter == own->back() ? longest_gap : static_cast<int>(own->find(letter));
      if (letter == own->back()) continue;
      if (cell < cell_count()) take(static_cast<int>(cell), letter);
      ++cell;
    }
    require_cells(std::max<std::int64_t>(cell - 1, 0));
  }

  /// The same from `alphabet(cell)`, which is empty for an empty cell.
  template <class Alphabet>
  static std::string gaps(const Grid& grid, std::string_view last, Alphabet alphabet) {
    std::string text;
    for (int cell = 0, run = 0; cell <= grid.cell_count(); ++cell, ++run) {
      const std::string_view own = cell < grid.cell_count() ? alphabet(cell) : last;
      if (own.empty()) continue;
      for (; run + 1 >= std::ssize(own); run -= longest_gap) text += own.back();
      text += own[std::exchange(run, -1)];
    }
    return text;
  }

  void require_cells(std::int64_t count) const {
    if (count != cell_count())
      throw Invalid(tr("this ID has {} cells, but its board has {}", count, cell_count()));
  }
  /// The parts of a text, which must be so many.
  static std::vector<std::string_view> clues(std::string_view text, char separator, int count) {
    std::vector<std::string_view> parts = split(text, separator);
    if (std::ssize(parts) != count)
      throw Invalid(tr("this ID has {} clues, but its board needs {}", parts.size(), count));
    return parts;
  }

  /// The regions of a square board, from its inner edges. '_' and a to y are so many edges that are no
  /// border, and then one that is; z is `z_edges`, which differs from game to game, and no border. A number
  /// repeats a letter, and one more border ends the list.
  static Regions regions(int size, std::string_view text, int z_edges) {
    const int edges = 2 * size * (size - 1);
    const Invalid misfit(tr("the borders in this ID do not fit a board of size {}", size));
    std::vector<int> labels(static_cast<std::size_t>(size) * size);
    std::iota(labels.begin(), labels.end(), 0);
    int edge = 0;
    while (!text.empty()) {
      const char letter = text[0];
      text.remove_prefix(1);
      if (letter != '_' && (letter < 'a' || letter > 'z')) throw Invalid(misfit);
      const int run = letter == '_' ? 0 : letter == 'z' ? z_edges : letter - 'a' + 1;
      for (int times = take_number(text).value_or(1); times > 0; --times) {
        if (edge + run > edges) throw Invalid(misfit);
        for (const int end = edge + run; edge < end; ++edge) {
          const auto [one, other] = cells_at(size, edge);
          std::ranges::replace(labels, int{labels[other]}, int{labels[one]});
        }
        edge += letter == 'z' ? 0 : 1;
      }
    }
    if (edge != edges + 1) throw Invalid(misfit);
    return {size, labels};
  }

  static std::string borders(const Regions& regions, int z_edges) {
    const int size = regions.columns();
    const int edges = 2 * size * (size - 1);
    std::string text;
    for (int edge = 0, run = 0; edge <= edges; ++edge) {
      const auto [one, other] = cells_at(size, edge);
      if (edge < edges && regions.of(one) == regions.of(other)) {
        ++run;
        continue;
      }
      for (; run > 'y' - 'a' + 1; run -= z_edges) text += 'z';
      text += run == 0 ? '_' : static_cast<char>('a' + run - 1);
      run = 0;
    }
    return text;
  }

 private:
  static constexpr int longest_gap = 25;

  std::int64_t cell_count() const { return std::int64_t{rows} * columns; }

  /// The two cells at an inner edge: first those side by side, row by row, and then the rest, column by
  /// column.
  static std::pair<int, int> cells_at(int size, int edge) {
    const int line = edge / (size - 1);
    const int along = edge % (size - 1);
    if (line < size) return {line * size + along, line * size + along + 1};
    return {along * size + line - size, (along + 1) * size + line - size};
  }
};

/// "https://puzz.link/p?GENRE/COLUMNS/ROWS/DATA", or the same on another of the sites that share the form.
struct Link {
  int columns = 0;
  int rows = 0;
  std::string_view data;

  /// Nothing where the line is no link. Throws Invalid where it is one of another genre than these.
  static std::optional<Link> read(std::string_view line, std::span<const char* const> genres) {
    line = trimmed(line);
    const std::size_t query = line.find('?');
    if (query == std::string_view::npos || line.substr(0, query).find('/') == std::string_view::npos ||
        line.find(' ') != std::string_view::npos)
      return std::nullopt;
    line.remove_prefix(query + 1);
    std::string_view genre = line.substr(0, line.find('/'));
    line.remove_prefix(genre.size());
    if (genre.ends_with("_edit")) genre.remove_suffix(5);
    if (std::ranges::find(genres, genre) == genres.end())
      throw Invalid(
          tr("this is a link to a puzzle of the genre '{}', not '{}'", excerpt(genre), *genres.begin()));
    if (line.size() > 1 && line[1] >= 'a' && line[1] <= 'z')
      throw Invalid(tr("this link is to the variant '{}', which has rules of its own",
                       excerpt(line.substr(1, line.find('/', 1) - 1))));
    const std::optional<int> columns = take(line, "/") ? take_number(line) : std::nullopt;
    const std::optional<int> rows = take(line, "/") ? take_number(line) : std::nullopt;
    if (!columns || !rows || !take(line, "/"))
      throw Invalid(tr("this link has no columns and rows after its genre"));
    return Link{*columns, *rows, line};
  }

  static std::string head(std::string_view genre, int columns, int rows) {
    return "https://puzz.link/p?" + std::string(genre) + '/' + std::to_string(columns) + '/' +
           std::to_string(rows) + '/';
  }

  /// Takes a digit in this base, written 0 to 9 and then a to z. Throws Invalid on anything else.
  int take_digit(int base) {
    const std::size_t digit = data.empty() ? std::string_view::npos : alphabet.substr(0, base).find(data[0]);
    if (digit == std::string_view::npos) refuse();
    data.remove_prefix(1);
    return static_cast<int>(digit);
  }

  /// Takes so many places of numbers in hexadecimal, where g to z skip places; those get -1.
  std::vector<int> take_numbers(int count) {
    std::vector<int> numbers(count, -1);
    for (int place = 0; place < count; ++place) {
      refuse_question_mark();
      const int digits = take(data, "+") ? 3 : take(data, "-") ? 2 : 1;
      int number = take_digit(digits == 1 ? 36 : 16);
      for (int more = 1; more < digits; ++more) number = number * 16 + take_digit(16);
      if (digits == 1 && number >= 16)
        place += number - 16;
      else
        numbers[place] = number;
    }
    return numbers;
  }

  /// Likewise, but 0 to e are a number up to 4 and then up to two places without one, and '.' gets `dot`.
  std::vector<int> take_small_numbers(int count) {
    std::vector<int> numbers(count, -1);
    for (int place = 0; place < count;) {
      const int digit = take(data, ".") ? dot : take_digit(36);
      if (digit < 15) numbers[place] = digit % 5;
      place += digit == dot ? 1 : digit < 15 ? digit / 5 + 1 : digit - 15;
    }
    return numbers;
  }

  /// Either of those reads this.
  static std::string numbers(const std::vector<int>& all) {
    std::string text;
    for (std::size_t place = 0; place < all.size();) {
      int skipped = 0;
      for (; place < all.size() && all[place] == -1 && skipped < 20; ++place) ++skipped;
      const int number = skipped > 0 ? 15 + skipped : all[place++];
      if (skipped == 0 && number >= 256) (text += '+') += alphabet[number / 256];
      if (skipped == 0 && number >= 16) text.append(number < 256 ? "-" : "") += alphabet[number / 16 % 16];
      text += number == dot ? '.' : alphabet[skipped > 0 ? number : number % 16];
    }
    return text;
  }

  /// Takes the borders between cells, and gives each cell the number of some cell of its region.
  std::vector<int> take_regions() {
    std::vector<int> regions(static_cast<std::size_t>(rows) * columns);
    for (int cell = 0; cell < std::ssize(regions); ++cell) regions[cell] = cell;
    for (const int step : {1, columns}) {
      for (int cell = 0, bits = 0, left = 0; cell + step < std::ssize(regions); ++cell) {
        if (step == 1 && cell % columns == columns - 1) continue;
        if (left == 0) bits = take_digit(32);
        left = (left + 4) % 5;
        if ((bits >> left & 1) == 0)
          std::ranges::replace(regions, int{regions[cell + step]}, int{regions[cell]});
      }
    }
    return regions;
  }

  static std::string borders(int columns, const std::vector<int>& regions) {
    std::string text;
    for (const int step : {1, columns}) {
      int bits = 0;
      int count = 0;
      for (int cell = 0; cell + step < std::ssize(regions); ++cell) {
        if (step == 1 && cell % columns == columns - 1) continue;
        bits = bits % 16 * 2 + (regions[cell] != regions[cell + step] ? 1 : 0);
        if (++count % 5 == 0) text += alphabet[bits];
      }
      if (count % 5 != 0) text += alphabet[(bits << (5 - count % 5)) % 32];
    }
    return text;
  }

  /// Throws Invalid if more than a final '/' is left.
  void finish() const {
    if (!data.empty() && data != "/") refuse();
  }
  void refuse_question_mark() const {
    if (data.find_first_of(".%@") == 0)
      throw Invalid(tr("this link has a '?' or a gap in place of a number, a variant that is not read"));
  }
  [[noreturn]] void refuse() const {
    throw Invalid(data.empty() ? tr("this link is cut short")
                               : tr("this link does not fit its board from '{}' on", excerpt(data)));
  }

  static constexpr int dot = -2;
  static constexpr std::string_view alphabet = "0123456789abcdefghijklmnopqrstuvwxyz";
};

/// A read_line() for formats of one line: `read()` gives the one-line form, or nothing for a foreign line.
template <class Read>
Line read_one_line(std::uint64_t number, const Found& found, Read read) {
  const std::optional<std::string> puzzle = read();
  if (puzzle) found.puzzle(number, *puzzle);
  return puzzle ? Line::done : Line::foreign;
}

/// For a format that holds only clues: throws Invalid if the puzzle has entries.
inline void require_no_entries(std::string_view puzzle) {
  if (cells_of(puzzle).find_first_not_of('.') != std::string_view::npos)
    throw Invalid(tr("this format holds clues, but no entries"));
}

}  // namespace cluemill::sdk

// Links to puzz.link, and what they share with game IDs. A link is only ever decoded, never fetched.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats.hpp"
#include "game_id.hpp"
#include "tokens.hpp"

namespace cluemill::sdk {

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

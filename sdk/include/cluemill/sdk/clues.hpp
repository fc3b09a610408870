// A set of clues: a number, or a list of numbers, for each cell, each row, each column or the whole board.
//
// In the one-line form a set of single digits has a character for each place, '.' for none. Any other has '/'
// between its places, and '.' between the numbers of a list.
#pragma once

#include <cctype>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "regions.hpp"
#include "rules.hpp"
#include "tokens.hpp"

namespace cluemill::sdk {

enum class Each : std::uint8_t { cell, row, column, board };

struct ClueKind {
  std::string name;  ///< Its field in records; empty for none.
  Each each = Each::cell;
  int least = 0;
  int most = 9;
  bool lists = false;
  bool erasable = false;
  std::string letters{};  ///< If not empty, its field has one of these for each number from `least` on.
};

class Clues {
 public:
  explicit Clues(ClueKind kind) : kind_(std::move(kind)) {}

  const ClueKind& kind() const { return kind_; }
  int size() const { return static_cast<int>(values_.size()); }

  /// For a constraint, from which the engine then derives it.
  Clue operator[](int place) const { return {first_ + place, values_[place], kind_.erasable}; }
  bool has(int place) const { return !values_[place].empty(); }
  /// -1 where there is none.
  int at(int place) const { return has(place) ? values_[place][0] : -1; }
  /// As in a record's grid.
  std::string token(int place) const {
    if (!has(place)) return ".";
    return kind_.letters.empty() ? std::to_string(at(place))
                                 : kind_.letters.substr(at(place) - kind_.least, 1);
  }
  const std::vector<int>& list(int place) const { return values_[place]; }
  /// Of each place, with `none` where it is empty.
  std::vector<int> all(int none = -1) const {
    std::vector<int> numbers(values_.size());
    for (int place = 0; place < size(); ++place) numbers[place] = has(place) ? at(place) : none;
    return numbers;
  }

  /// These throw Invalid on a number that is out of range, naming its place.
  void set(int place, int number) {
    values_[place].clear();
    append(place, number);
  }
  /// From a number for each place, which is below 0 for none.
  void set_all(std::span<const int> numbers) {
    for (int place = 0; place < size(); ++place)
      numbers[place] < 0 ? erase(place) : set(place, numbers[place]);
  }
  void erase(int place) { values_[place].clear(); }
  void append(int place, int number) {
    if (number < kind_.least || number > kind_.most || (has(place) && !kind_.lists))
      refuse(place, std::to_string(number));
    // A list may be padded with zeros.
    if (number == 0 && has(place)) return;
    if (at(place) == 0) values_[place].clear();
    values_[place].push_back(number);
  }
  /// From a number as it is written, or several for a list; '.' and nothing at all leave the place empty.
  /// Spaces and commas part the numbers, and with `dotted` so do dots.
  void read_place(int place, std::string_view text, bool dotted = false) {
    values_[place].clear();
    for (std::string_view rest = text; !rest.empty();) {
      if (take(rest, ".") || take(rest, " ") || take(rest, ",")) continue;
      const std::optional<int> number = take_number(rest);
      if (!number || (has(place) && !kind_.lists) || (rest.starts_with('.') && !dotted)) refuse(place, text);
      append(place, *number);
    }
  }

  /// From one of the `letters`, or '.'.
  void read_letter(int cell, std::string_view text) {
    if (text == ".") return;
    const auto is_it = [&](char each) {
      return text.size() == 1 && std::tolower(each) == std::tolower(static_cast<unsigned char>(text[0]));
    };
    const auto found = std::ranges::find_if(kind_.letters, is_it);
    if (found == kind_.letters.end())
      throw Invalid(
          tr("{} is '{}', but must be '.' or one of '{}'", grid_.name(cell), excerpt(text), kind_.letters));
    set(cell, kind_.least + static_cast<int>(found - kind_.letters.begin()));
  }

  // The rest is for Pencil.

  /// Leaves it empty. Its clues take their numbers from `first` on.
  void reset(const Grid& grid, int first) {
    grid_ = grid;
    first_ = first;
    values_.resize(kind_.each == Each::cell     ? grid.cell_count()
                   : kind_.each == Each::row    ? grid.rows
                   : kind_.each == Each::column ? grid.columns
                                                : 1);
    for (std::vector<int>& value : values_) value.clear();
  }

  void take_derived(const cluemill_clue& clue) {
    const int place = clue.number - first_;
    if (place < 0 || place >= size()) return;
    values_[place].clear();
    for (const int number : std::span(clue.value.data, clue.value.size)) append(place, number);
  }

  void read(std::string_view text) {
    const auto places = dense() ? std::ssize(text) : std::ranges::count(text, '/') + 1;
    if (places != size()) throw Invalid(tr("{} places for clues, but the board has {}", places, size()));
    for (int place = 0; place < size(); ++place) {
      const std::string_view part = text.substr(0, dense() ? 1 : std::ranges::find(text, '/') - text.begin());
      part.empty() || part == "." ? erase(place) : read_place(place, part, true);
      text.remove_prefix(std::min(text.size(), part.size() + (dense() ? 0 : 1)));
    }
  }

  void write(std::string& text) const {
    for (int place = 0; place < size(); ++place) {
      if (place > 0 && !dense()) text += '/';
      if (!has(place) && dense()) text += '.';
      for (const int& number : values_[place]) {
        if (&number != values_[place].data()) text += '.';
        number < 10 && number >= 0 ? text += static_cast<char>('0' + number) : text += std::to_string(number);
      }
    }
  }

  void read_field(const Parameters& record) {
    if (kind_.each == Each::cell) {
      const std::vector<std::string> tokens = read_grid(record, kind_.name, grid_);
      for (const int cell : grid_.cells())
        kind_.letters.empty() ? read_token(cell, tokens[cell]) : read_letter(cell, tokens[cell]);
      return;
    }
    const std::string text = required(record, kind_.name);
    // Single numbers may also stand in one text.
    const bool one_text = !kind_.lists && text.find('\n') == std::string::npos;
    const std::vector<std::string_view> lines = one_text ? tokens_of(text) : split(text, '\n');
    if (std::ssize(lines) != size())
      throw Invalid(tr("\"{}\" has {} entries, but the board needs {}", kind_.name, lines.size(), size()));
    for (int place = 0; place < size(); ++place)
      read_token(place, kind_.lists && lines[place].empty() ? "0" : lines[place]);
  }

  /// A list with no numbers is held as a lone 0.
  std::string json() const {
    if (kind_.each == Each::cell) return json_grid(grid_, [&](int cell) { return token(cell); });
    std::string text;
    for (int place = 0; place < size(); ++place) {
      text += place == 0 ? '[' : ',';
      if (!has(place))
        text += "null";
      else if (kind_.lists)
        text += at(place) == 0 ? "[]" : json_list(values_[place]);
      else
        text += std::to_string(at(place));
    }
    return text + ']';
  }

 private:
  /// Where 0 can be no clue, it is an empty place.
  void read_token(int place, std::string_view text) {
    read_place(place, kind_.least > 0 && text == "0" ? "" : text);
  }

  bool dense() const { return !kind_.lists && kind_.most <= 9; }

  [[noreturn]] void refuse(int place, std::string_view text) const {
    const Message where = kind_.each == Each::cell     ? Message(grid_.name(place))
                          : kind_.each == Each::row    ? tr("row {}", place + 1)
                          : kind_.each == Each::column ? tr("column {}", place + 1)
                                                       : tr("the board");
    throw Invalid(tr("the clue of {} is '{}', but must be a number from {} to {}", where, excerpt(text),
                     kind_.least, kind_.most));
  }

  ClueKind kind_;
  Grid grid_;
  int first_ = 0;
  std::vector<std::vector<int>> values_;
};

}  // namespace cluemill::sdk

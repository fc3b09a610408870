// A variant's layout in the one-line form, and what every clue must be.
//
//   9x9:regions=111222333…:anti-knight:thermo=111213/2526:cage=3132.10
//
// A cell is its row and its column, and a number follows a '.'. In a draft, a '?' ends a clue that may go.
#pragma once

#include <cluemill/sdk/regions.hpp>

#include "kind.hpp"

namespace cluemill::sdk::sudoku {

inline constexpr std::size_t most_clues = 1000;
inline constexpr std::size_t longest_line = 200;
inline constexpr std::size_t most_clue_cells = 10'000;

/// Throws Invalid on one that no kind has.
inline const Kind& kind_named(const Kinds& known, std::string_view name) {
  const auto found = std::ranges::find(known, name, [](const Kind* kind) { return kind->facts.name; });
  if (found == known.end())
    throw Invalid(tr("it has '{}', a kind of clue that this type lacks", excerpt(name)));
  return **found;
}

inline bool has_form(const Puzzle& puzzle, const Clue& clue) {
  const Grid& grid = puzzle.grid;
  const Cells& cells = clue.cells;
  const Form form = clue.kind->facts.form;
  if (cells.empty() || form == Form::rule) return cells.empty() && form == Form::rule;
  switch (form) {
    case Form::cell:
      return cells.size() == 1;
    case Form::edge:
      return cells == grid.block(cells[0], 1, 2) || cells == grid.block(cells[0], 2, 1);
    case Form::corner:
      return cells == grid.block(cells[0], 2, 2);
    case Form::outside:
      return cells.size() == 1 && clue.numbers.size() == 2 && clue.numbers[1] < std::ssize(ways) &&
             grid.beside(cells[0], ways[(clue.numbers[1] + 4) % ways.size()]) < 0;
    case Form::track:
      return cells.size() <= longest_line && std::ranges::adjacent_find(cells) == cells.end();
    default:
      return distinct(cells).size() == cells.size();
  }
}

/// Throws Invalid on a clue that makes no sense.
inline void add_clue(Puzzle& puzzle, Clue clue) {
  const Facts& facts = clue.kind->facts;
  if (facts.form == Form::edge || facts.form == Form::corner || facts.form == Form::area)
    clue.cells = distinct(clue.cells);
  if (puzzle.clues.size() == most_clues) throw Invalid(tr("more than {} clues, the limit", most_clues));
  std::size_t cells = clue.cells.size();
  for (const Clue& other : puzzle.clues) cells += other.cells.size();
  if (cells > most_clue_cells)
    throw Invalid(tr("its clues have more than {} cells in all, the limit", most_clue_cells));
  const auto refuse = [&](const char* cause) {
    throw Invalid(tr(cause, facts.name,
                     clue.cells.empty() ? tr("the board") : Message(puzzle.grid.name(clue.cells[0]))));
  };
  if (!facts.numbers.hold(std::ssize(clue.numbers)) ||
      !std::ranges::all_of(clue.numbers, [&](int number) { return facts.each_number.hold(number); }))
    refuse(tr_later("the {} at {} has numbers that no such clue can have"));
  if (!has_form(puzzle, clue) || !clue.kind->is_sound(puzzle, clue))
    refuse(tr_later("the {} at {} has cells or a value that no such clue can have"));
  if (facts.form != Form::rule || !puzzle.has(facts.name, {})) puzzle.clues.push_back(std::move(clue));
}

/// Takes a label for each cell. Throws Invalid unless each region has all the digits.
inline void set_regions(Puzzle& puzzle, const std::vector<int>& labels) {
  const Regions regions = Regions::by_label(puzzle.size(), labels);
  for (int region = 0; region < regions.count(); ++region)
    if (std::ssize(regions.cells(region)) != puzzle.size())
      throw Invalid(tr("the region at {} has {} cells, but must have {}", regions.place(region),
                       regions.cells(region).size(), puzzle.size()));
  puzzle.regions = regions.labels();
}

/// Throws Invalid.
inline int size_in(std::string_view layout) {
  const std::optional<int> rows = take_number(layout);
  if (!rows || !take(layout, "x") || take_number(layout) != rows ||
      !(layout.empty() || layout.starts_with(':')))
    throw Invalid(tr("the layout after ':' must begin with the size, such as 9x9"));
  return Puzzle(*rows).size();
}

inline Clue read_clue(std::string_view text, const Grid& grid, const Kind& kind) {
  Clue clue{.kind = &kind, .erasable = text.ends_with('?')};
  const std::vector<std::string_view> parts =
      split(text.substr(0, text.size() - (clue.erasable ? 1 : 0)), '.');
  for (std::size_t at = 0; at < parts[0].size(); at += 2)
    clue.cells.push_back(at + 1 < parts[0].size() ? grid.cell(parts[0][at] - '1', parts[0][at + 1] - '1')
                                                  : -1);
  for (const std::string_view number : std::span(parts).subspan(1))
    clue.numbers.push_back(whole_number(number).value_or(-1));
  if (std::ranges::count(clue.cells, -1) + std::ranges::count(clue.numbers, -1) > 0)
    throw Invalid(tr("the {} '{}' must be a row and a column for each cell, and a '.' before each number",
                     kind.facts.name, excerpt(text)));
  return clue;
}

/// Throws Invalid.
inline Puzzle read_layout(std::string_view layout, const Kinds& known) {
  Puzzle puzzle(size_in(layout));
  const std::vector<std::string_view> parts = split(layout, ':');
  for (std::string_view part : std::span(parts).subspan(1)) {
    if (take(part, "regions=")) {
      if (std::ssize(part) != puzzle.grid.cell_count())
        throw Invalid(
            tr("{} places for regions, but the board has {}", part.size(), puzzle.grid.cell_count()));
      set_regions(puzzle, {part.begin(), part.end()});
      continue;
    }
    const std::size_t sign = std::min(part.find('='), part.size());
    const Kind& kind = kind_named(known, part.substr(0, sign));
    for (const std::string_view clue : split(part.substr(std::min(sign + 1, part.size())), '/'))
      add_clue(puzzle, read_clue(clue, puzzle.grid, kind));
  }
  return puzzle;
}

/// The clues come in the order of their kinds, and then of their cells.
inline std::string layout_text(Puzzle puzzle, const Kinds& known) {
  std::ranges::sort(puzzle.clues, [&](const Clue& one, const Clue& other) {
    return one.kind != other.kind ? std::ranges::find(known, one.kind) < std::ranges::find(known, other.kind)
                                  : std::tie(one.cells, one.numbers) < std::tie(other.cells, other.numbers);
  });
  const auto digit = [](int from_zero) { return static_cast<char>('1' + from_zero); };
  std::string text = std::to_string(puzzle.size()) + 'x' + std::to_string(puzzle.size());
  if (puzzle.is_irregular())
    std::ranges::transform(puzzle.regions, std::back_inserter(text += ":regions="), digit);
  for (const Kind* last = nullptr; const Clue& clue : puzzle.clues) {
    if (std::exchange(last, clue.kind) == clue.kind)
      text += '/';
    else
      text.append(1, ':').append(clue.kind->facts.name).append(clue.cells.empty() ? "" : "=");
    for (const int cell : clue.cells)
      text += {digit(puzzle.grid.row_of(cell)), digit(puzzle.grid.column_of(cell))};
    for (const int number : clue.numbers) text.append(1, '.').append(std::to_string(number));
    if (clue.erasable) text += '?';
  }
  return text;
}

}  // namespace cluemill::sdk::sudoku

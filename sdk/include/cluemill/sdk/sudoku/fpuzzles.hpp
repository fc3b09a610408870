// The JSON of f-puzzles, and the links that hold it. A link is only decoded, never fetched.
#pragma once

#include <cluemill/sdk/lz_string.hpp>

#include "one_line.hpp"
#include "rulebook.hpp"

namespace cluemill::sdk::sudoku::fpuzzles {

/// For the odd ones of `ways`.
inline constexpr std::array<std::string_view, 4> directions{"UR", "DR", "DL", "UL"};

inline std::string ruleset_of(const Puzzle& puzzle) {
  return joined(rules_in_words(puzzle, puzzle.is_irregular(), true), Message('\n')).english();
}

inline Json entry_of(const Puzzle& puzzle, const Clue& clue) {
  const Grid& grid = puzzle.grid;
  const Facts& facts = clue.kind->facts;
  Json entry;
  if (facts.is_line()) {
    entry.at("lines").add(spelt(grid, clue.cells));
  } else if (facts.form == Form::cell) {
    entry.set("cell", spelt(grid, clue.cells).parts[0]);
  } else if (facts.form != Form::outside) {
    entry.set("cells", spelt(grid, clue.cells));
  } else {
    const auto [down, right] = ways[clue.numbers[1]];
    entry.set("cell", spelt({grid.row_of(clue.cells[0]) - down, grid.column_of(clue.cells[0]) - right}));
    if (clue.numbers[1] % 2 == 1)
      entry.set("cells", spelt(grid, puzzle.sighted(clue)))
          .set("direction", Json::of(directions[clue.numbers[1] / 2]));
  }
  if (facts.numbers.most > 1 && facts.form != Form::outside)
    entry.set("values", Json::list_of(clue.numbers, [](int number) { return Json::of(number); }));
  else if (!clue.numbers.empty())
    entry.set("value", Json::of(std::to_string(clue.numbers[0])));
  clue.kind->write(entry, grid, clue);
  return entry;
}

/// Whether a link must draw its number, as it must its line.
inline bool shows_number(const Clue& clue) {
  return !clue.kind->facts.colour.empty() && !clue.numbers.empty();
}

inline Json number_drawn(const Grid& grid, const Clue& clue) {
  return Json()
      .set("cells", spelt(grid, {clue.cells[0]}))
      .set("value", Json::of(std::to_string(clue.numbers[0])))
      .set("fontC", Json::of("#000000"))
      .set("size", {Json::word, "0.4"});
}

/// `dressed`: with what a player needs besides, which is the rules in words and the lines as drawings.
inline Json written(const Puzzle& puzzle, std::string_view givens, bool dressed) {
  const Grid& grid = puzzle.grid;
  Json all;
  all.set("size", Json::of(puzzle.size()));
  if (dressed) all.set("ruleset", Json::of(ruleset_of(puzzle)));
  std::vector<Json> cells(grid.cell_count(), {Json::object});
  for (const int cell : grid.cells()) {
    if (givens[cell] != '.')
      cells[cell].set("value", Json::of(givens[cell] - '0')).set("given", {Json::word, "true"});
    if (puzzle.regions[cell] != puzzle.box_of(cell))
      cells[cell].set("region", Json::of(puzzle.regions[cell]));
  }
  all.at("grid");
  for (const Clue& clue : puzzle.clues) {
    const Facts& facts = clue.kind->facts;
    if (std::string_view key = facts.key; take(key, "negative/"))
      all.at("negative").add(Json::of(key));
    else if (facts.form == Form::rule)
      all.set(key, {Json::word, "true"});
    else if (key == "givenPencilMarks")
      cells[clue.cells[0]].set(key, entry_of(puzzle, clue)["values"]);
    else
      all.at(key).add(entry_of(puzzle, clue));
    if (dressed && !facts.colour.empty())
      all.at("line").add(Json()
                             .set("lines", entry_of(puzzle, clue)["lines"])
                             .set("outlineC", Json::of(facts.colour))
                             .set("width", {Json::word, "0.25"})
                             .set("fromConstraint", Json::of(facts.title)));
    if (dressed && shows_number(clue)) all.at("text").add(number_drawn(grid, clue));
  }
  for (int row = 0; row < grid.rows; ++row)
    all.at("grid").add(Json::list_of(grid.row(row), [&](int cell) { return cells[cell]; }));
  return all;
}

/// Reads one puzzle. Throws Invalid.
class Reader {
 public:
  Reader(const Json& all, const Kinds& known) : puzzle(size_of(all)), all_(all), known_(known) {
    static constexpr std::array<std::string_view, 11> harmless{"size",
                                                               "grid",
                                                               "title",
                                                               "author",
                                                               "ruleset",
                                                               "solution",
                                                               "disabledlogic",
                                                               "truecandidatesoptions",
                                                               "highlightConflicts",
                                                               "successMessage",
                                                               "id"};
    static constexpr std::array<std::string_view, 7> drawings{"line", "rectangle", "circle",  "text",
                                                              "cage", "fogofwar",  "foglight"};
    read_grid();
    for (const Json& part : all.parts) {
      if (part.is_nothing() ||
          std::ranges::count(harmless, part.key) + std::ranges::count(drawings, part.key) > 0)
        continue;
      if (part.key != "negative") read_kind(part.key, part);
      if (part.key == "negative")
        for (const Json& each : part.is_plain() ? std::span(&part, 1) : std::span(part.parts))
          read_kind("negative/" + each.text, {Json::word, "true"});
    }
    if (!lacking_.empty())
      throw Invalid(tr("it has a constraint that this type lacks: {}", listed(lacking_)));
    for (const std::string_view key : drawings)
      if (!std::ranges::all_of(all[key].parts, [&](const Json& each) { return says_nothing_new(each); }))
        note(decorations_, key);
  }

  /// What may hold a rule that was not read.
  std::vector<Message> remarks() const {
    std::vector<Message> all;
    if (!decorations_.empty())
      all.push_back(
          tr("it has decoration ({}) that may stand for a rule, and is not applied", listed(decorations_)));
    if (has_own_words())
      all.push_back(tr("it has written rules; any that its constraints do not state is not applied"));
    for (const Clue& clue : puzzle.clues)
      if (clue.kind->facts.needs_boxes && puzzle.is_irregular())
        all.push_back(
            tr("'{}' goes by the usual boxes, not by the regions that are drawn", clue.kind->facts.name));
    if (has_entries_) all.push_back(tr("digits that are not marked as given are left out"));
    return all;
  }

  Puzzle puzzle;
  std::string givens;

 private:
  static int size_of(const Json& all) {
    const int rows = static_cast<int>(all["grid"].parts.size());
    if (rows == 0) throw Invalid(tr("this record has no \"{}\"", "grid"));
    if (!all["size"].is_nothing() && number_in(all["size"]) != rows)
      throw Invalid(tr("\"{}\" has {} rows, but the board has {}", "grid", rows, number_in(all["size"])));
    return rows;
  }

  /// -1 for what is none.
  static int number_or_none(const Json& value) {
    const std::string_view text = trimmed(value.text);
    return whole_number(text.substr(0, text.size() - (text.ends_with(".0") ? 2 : 0))).value_or(-1);
  }
  static int number_in(const Json& value) {
    if (number_or_none(value) < 0) throw Invalid(tr("{} is no whole number", excerpt(value.written())));
    return number_or_none(value);
  }

  static void note(std::vector<std::string>& names, std::string_view name) {
    constexpr std::size_t most_named = 8;
    if (names.size() < most_named && std::ranges::count(names, excerpt(name)) == 0)
      names.push_back(excerpt(name));
  }
  static Message listed(const std::vector<std::string>& names) {
    std::vector<Message> quoted;
    quoted.reserve(names.size());
    for (const std::string& name : names) quoted.emplace_back(Json::of(name).written());
    return joined(quoted, Message(", "));
  }

  void read_grid() {
    static constexpr std::array<std::string_view, 7> plain{
        "value",     "given", "region", "givenPencilMarks", "centerPencilMarks", "cornerPencilMarks",
        "candidates"};
    const Grid& grid = puzzle.grid;
    std::vector<int> labels = puzzle.regions;
    for (const int cell : grid.cells()) {
      const Json& row = all_["grid"].parts[grid.row_of(cell)];
      if (std::ssize(row.parts) != grid.columns)
        throw Invalid(tr("row {} of \"{}\" has {} cells, but the board has {} columns", grid.row_of(cell) + 1,
                         "grid", row.parts.size(), grid.columns));
      const Json& entry = row.parts[grid.column_of(cell)];
      const Json& value = entry.is_plain() ? entry : entry["value"];
      const int digit = value.is_nothing() || value.text == "." ? 0 : number_or_none(value);
      if (digit < 0 || digit > puzzle.size())
        throw Invalid(tr("{} is '{}', which this cell cannot hold", grid.name(cell), excerpt(value.text)));
      const Json& mark = entry["given"];
      const bool given = digit > 0 && (entry.is_plain() || (!mark.is_nothing() && mark.text != "0"));
      has_entries_ |= digit > 0 && !given;
      givens += given ? static_cast<char>('0' + digit) : '.';
      if (!entry["region"].key.empty())
        labels[cell] = entry["region"].is_nothing() ? -1 : number_in(entry["region"]);
      if (const Json& marks = entry["givenPencilMarks"]; !marks.is_nothing() && !given)
        read_kind(marks.key, Json().add(Json().set("cell", spelt(grid, {cell})).set("values", marks)));
      for (const Json& part : entry.parts)
        if (!part.is_nothing() && std::ranges::count(plain, part.key) == 0) note(decorations_, part.key);
    }
    // With no regions at all, the rows stand in for them.
    if (std::ranges::count(labels, -1) == grid.cell_count())
      for (const int cell : grid.cells()) labels[cell] = grid.row_of(cell);
    if (const auto lone = std::ranges::find(labels, -1); lone != labels.end())
      throw Invalid(tr("{} is in no region", grid.name(static_cast<int>(lone - labels.begin()))));
    set_regions(puzzle, labels);
  }

  void read_kind(const std::string& key, const Json& entries) {
    const auto found = std::ranges::find(known_, key, [](const Kind* kind) { return kind->facts.key; });
    if (found == known_.end()) return note(lacking_, key);
    const Kind& kind = **found;
    if (kind.facts.form == Form::rule ? entries.text != "true" : entries.form != Json::list)
      throw Invalid(tr("\"{}\" is {}, which f-puzzles would not write", key, excerpt(entries.written())));
    if (kind.facts.form == Form::rule) add_clue(puzzle, {.kind = &kind});
    for (const Json& entry : entries.parts) {
      try {
        read_entry(kind, entry);
      } catch (const Invalid& fault) {
        throw Invalid(tr("entry {} of \"{}\": {}", &entry - entries.parts.data() + 1, key, fault.message()));
      }
    }
  }

  void read_entry(const Kind& kind, const Json& entry) {
    static constexpr std::array<std::string_view, 9> plain{
        "lines", "cells", "cell", "value", "values", "direction", "outlineC", "fontC", "width"};
    for (const Json& part : entry.parts)
      if (entry.form == Json::object && std::ranges::count(plain, part.key) == 0)
        note(decorations_, part.key);
    const Form form = kind.facts.form;
    Clue clue{.kind = &kind};
    if (!entry["value"].is_nothing()) clue.numbers.push_back(number_or_none(entry["value"]));
    for (const Json& value : entry["values"].parts) clue.numbers.push_back(number_in(value));
    const auto add = [&](Cells cells) {
      Clue whole = clue;
      whole.cells = std::move(cells);
      whole.cells.erase(std::unique(whole.cells.begin(), whole.cells.end()), whole.cells.end());
      if (whole.cells.empty() || !kind.read(entry, puzzle.grid, whole))
        return note(decorations_, kind.facts.key);
      if (std::ranges::count(whole.numbers, -1) > 0) number_in(entry["value"]);
      add_clue(puzzle, std::move(whole));
    };
    if (form == Form::outside) {
      if (clue.numbers.empty()) return note(decorations_, kind.facts.key);
      const auto [row, column] = place_in(entry["cell"]);
      const int way = way_in(entry, {row, column});
      clue.numbers.push_back(way);
      add({puzzle.grid.cell(row + ways[way].y, column + ways[way].x)});
    } else if (kind.facts.is_line()) {
      if (entry["lines"].form != Json::list) throw Invalid(tr("it has no \"lines\""));
      if (entry["lines"].parts.empty()) note(decorations_, kind.facts.key);
      for (const Json& line : entry["lines"].parts) add(cells_in(line, puzzle.grid));
    } else {
      add(cells_in(entry[form == Form::cell ? "cell" : "cells"], puzzle.grid));
    }
  }

  /// The way by which an outside clue looks into the grid.
  int way_in(const Json& entry, Grid::Spot from) const {
    constexpr int far = 100;
    const Json& listed_cells = entry["cells"];
    for (int way = 0; way < std::ssize(ways) && std::max(from.y, from.x) < far; ++way) {
      const int first = puzzle.grid.cell(from.y + ways[way].y, from.x + ways[way].x);
      if (first < 0 || puzzle.grid.cell(from.y, from.x) >= 0) continue;
      if (!listed_cells.is_nothing()
              ? distinct(cells_in(listed_cells, puzzle.grid)) == distinct(puzzle.sighted({{first}, {0, way}}))
          : entry["direction"].is_nothing() ? way % 2 == 0
                                            : way % 2 == 1 && directions[way / 2] == entry["direction"].text)
        return way;
    }
    throw Invalid(
        tr("{} does not point along a line of the grid from outside it", excerpt(entry["cell"].text)));
  }

  /// A drawing that only shows a constraint which was read. SudokuPad keeps a title and the like in cages of
  /// no cells.
  bool says_nothing_new(const Json& drawing) const {
    const auto is_known = [&](const Json& line) {
      return std::ranges::any_of(puzzle.clues, [&](const Clue& clue) {
        return !clue.kind->facts.colour.empty() && clue.cells.size() == line.parts.size() &&
               std::ranges::equal(spelt(puzzle.grid, clue.cells).parts, line.parts, {}, &Json::text,
                                  &Json::text);
      });
    };
    if (!drawing["lines"].is_nothing()) return std::ranges::all_of(drawing["lines"].parts, is_known);
    if (drawing.is_plain()) return false;
    if (!drawing["cells"].is_nothing())
      return std::ranges::any_of(puzzle.clues, [&](const Clue& clue) {
        return shows_number(clue) && number_drawn(puzzle.grid, clue).written() == drawing.written();
      });
    static constexpr std::array<std::string_view, 4> about{"title:", "author:", "solution:", "msgcorrect:"};
    const Json& value = drawing["value"];
    return value.is_nothing() ||
           std::ranges::any_of(about, [&](std::string_view start) { return value.text.starts_with(start); });
  }

  bool has_own_words() const {
    const Json& ruleset = all_["ruleset"];
    std::string letters;
    for (const char each : ruleset.text)
      if (std::string_view(" \t\r\n.,!").find(each) == std::string_view::npos)
        letters += static_cast<char>(each | 32);
    const bool usual = letters == "normalsudokurulesapply" || letters == "standardsudokurulesapply" ||
                       letters == "normalsudokurules";
    return !ruleset.is_nothing() && !usual &&
           ruleset.text != ruleset_of(read_layout(layout_text(puzzle, known_), known_));
  }

  const Json& all_;
  const Kinds& known_;
  std::vector<std::string> lacking_;
  std::vector<std::string> decorations_;
  bool has_entries_ = false;
};

inline std::string link_to(const Json& all) {
  return "https://sudokupad.app/fpuzzles" + lz_string::packed(all.written());
}

/// The JSON in a link, or in the data of one alone. Nothing for any other text. Throws Invalid.
inline std::optional<Json> json_in_link(std::string_view text) {
  // Any JSON object that begins with a key is packed to begin so.
  constexpr std::string_view start = "N4I";
  const std::string plain = percent_decoded(trimmed(text.substr(0, text.find(" #"))));
  std::size_t at = plain.starts_with(start) ? 0 : std::string::npos;
  for (const std::string_view before : {"fpuzzles", "fpuz", "load="})
    if (const std::size_t found = plain.find(std::string(before).append("N")); found != std::string::npos)
      at = std::min(at, found + before.size());
  if (at == std::string::npos) {
    if (plain.find("://") == std::string::npos) return std::nullopt;
    throw Invalid(
        tr("this link does not hold f-puzzles data. A short link needs its site's server, and SudokuPad's "
           "own form has drawings but no constraints; take the long link from the setter's tool"));
  }
  std::string data = plain.substr(at, plain.find_first_of("?&#", at) - at);
  std::ranges::replace(data, ' ', '+');
  std::string json;
  for (const char16_t unit : lz_string::unpacked(data))
    json += unit < 0x80 ? static_cast<char>(unit) : '?';  // No rule turns on those.
  return Json::read(json);
}

}  // namespace cluemill::sdk::sudoku::fpuzzles

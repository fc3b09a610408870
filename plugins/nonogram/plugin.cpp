// The nonogram's file formats: Pattern's game IDs, puzz.link, and .non files.
#include <cluemill/sdk/links.hpp>
#include <utility>

#include "nonogram.hpp"

namespace nonogram {
namespace {

using sdk::tr;

std::string joined(const std::vector<int>& runs, char separator) {
  std::string text;
  for (const int run : runs) text.append(text.empty() ? 0 : 1, separator).append(std::to_string(run));
  return text;
}

/// A .non file, as far as it has been read: keys with values, and a line for each row or column after its
/// key.
struct NonFile {
  std::uint64_t line = 0;  // of its first key; 0 before that
  int width = 0;
  int height = 0;
  std::array<std::vector<std::string>, 2> clues{};  // of the rows, then the columns
  int reading = -1;                                 // which of those the next line is for
  bool coloured = false;
  bool sized_first = false;  // a side was given before the clues

  /// All its clues have come, and an empty line after them.
  bool has_ended() const {
    const auto is_clue = [](const std::string& text) { return !text.empty(); };
    const auto has_all = [&](const auto& side, int wanted) {
      return wanted > 0 && side.end() - std::ranges::find_if(side, is_clue) >= wanted;
    };
    return has_all(clues[0], height + (reading == 0 ? 1 : 0)) &&
           has_all(clues[1], width + (reading == 1 ? 1 : 0)) && clues[reading].back().empty();
  }

  /// An empty line is a clue with no runs, but for those that only stand around the others.
  void drop_spare_lines() {
    for (const auto& [side, wanted] : {std::pair{&clues[0], height}, {&clues[1], width}}) {
      while (std::ssize(*side) > wanted && side->back().empty()) side->pop_back();
      while (std::ssize(*side) > wanted && side->front().empty()) side->erase(side->begin());
    }
  }
};

struct WithFormats : Nonogram {
  using Nonogram::Nonogram;

  NonFile file;

  /// The columns and then the rows, with '/' between them and '.' between their runs.
  std::string read_id(const sdk::GameId& id) {
    if (id.description.find(',') != std::string_view::npos)
      throw sdk::Invalid(tr("this ID has cells that are given, which a nonogram does not"));
    start(id.rows, id.columns);
    const auto lines = sdk::GameId::clues(id.description, '/', grid.columns + grid.rows);
    for (int at = 0; at < std::ssize(lines); ++at)
      (at < grid.columns ? columns : rows)
          .read_place(at < grid.columns ? at : at - grid.columns, lines[at].empty() ? "0" : lines[at], true);
    return puzzle();
  }

  /// How many places a link has for the runs of a line, which it lists from the last to the first.
  int places(const sdk::Clues& side) const {
    return ((&side == &columns ? grid.rows : grid.columns) + 1) / 2;
  }

  std::string read_link(sdk::Link link) {
    start(link.rows, link.columns);
    const std::vector<int> all = link.take_numbers(grid.columns * places(columns) + grid.rows * places(rows));
    link.finish();
    auto first = all.begin();
    for (sdk::Clues* side : {&columns, &rows}) {
      for (int line = 0; line < side->size(); ++line, first += places(*side)) {
        for (int place = places(*side) - 1; place >= 0; --place)
          if (first[place] > 0) side->append(line, first[place]);
        if (!side->has(line)) side->set(line, 0);
      }
    }
    return puzzle();
  }

  /// False where the line is no part of a .non file.
  bool read_non(std::uint64_t number, std::string_view line, const sdk::Found& found) {
    static constexpr std::array<std::string_view, 11> keys{"catalogue", "title",   "by",    "copyright",
                                                           "license",   "color",   "width", "height",
                                                           "rows",      "columns", "goal"};
    const std::string_view key = line.substr(0, line.find_first_of(" \t"));
    const bool is_key =
        !key.empty() && std::ranges::all_of(key, [](char each) { return each >= 'a' && each <= 'z'; });
    if (file.line == 0 && std::ranges::count(keys, key) == 0) return false;
    if (line.starts_with('#')) return true;
    const bool has_clues = !file.clues[0].empty() || !file.clues[1].empty();
    if (!is_key) {
      if (line.find_first_of(":/") != std::string_view::npos) return false;
      if (file.reading < 0) return line.empty() || !has_clues;
      if (!line.empty() && file.has_ended()) return false;
      if (std::ssize(file.clues[file.reading]) <= 2 * longest) file.clues[file.reading].emplace_back(line);
      return true;
    }
    // A key that has its value already begins the next puzzle, and so does a side that comes too late.
    const int side = key == "rows" ? 0 : key == "columns" ? 1 : -1;
    const bool begun = has_clues && file.sized_first;
    if ((key == "width" && (file.width > 0 || begun)) || (key == "height" && (file.height > 0 || begun)) ||
        (side >= 0 && !file.clues[side].empty()))
      read_end(found);
    if (file.line == 0) file.line = number;
    const int value = sdk::whole_number(sdk::trimmed(line.substr(key.size()))).value_or(0);
    if (key == "width" || key == "height") (key == "width" ? file.width : file.height) = value;
    file.sized_first |= side >= 0 && (file.width > 0 || file.height > 0);
    file.reading = side;
    file.coloured |= key == "color";
    return true;
  }

  void read_end(const sdk::Found& found) {
    NonFile read = std::exchange(file, {});
    if (read.line == 0) return;
    read.drop_spare_lines();
    try {
      if (read.coloured)
        throw sdk::Invalid(tr("this nonogram has colours; only black and white ones are read"));
      if (std::ssize(read.clues[0]) != read.height || std::ssize(read.clues[1]) != read.width ||
          read.width == 0)
        throw sdk::Invalid(tr("width {} and height {}, but {} lines after 'columns' and {} after 'rows'",
                              read.width, read.height, read.clues[1].size(), read.clues[0].size()));
      start(read.height, read.width);
      for (sdk::Clues* side : {&rows, &columns})
        for (int at = 0; at < side->size(); ++at) {
          const std::string& text = read.clues[side == &rows ? 0 : 1][at];
          side->read_place(at, text.empty() ? "0" : text);
        }
      found.puzzle(read.line, puzzle());
    } catch (const sdk::Invalid& error) {
      found.bad(read.line, error.message());
    }
  }

  sdk::Line read_line(std::uint64_t number, std::string_view line, const sdk::Found& found) {
    if (read_non(number, sdk::trimmed(line), found)) return sdk::Line::open;
    read_end(found);
    return sdk::read_one_line(number, found, [&]() -> std::optional<std::string> {
      if (const auto link = sdk::Link::read(line, std::array{"nonogram"})) return read_link(*link);
      if (const auto id = sdk::GameId::read(line)) return read_id(*id);
      return std::nullopt;
    });
  }

  static std::vector<std::string> format_names() { return {"id", "url", "non"}; }

  std::string write(std::string_view format, sdk::FilePart part, std::string_view line) {
    if (part != sdk::FilePart::puzzle) return part == sdk::FilePart::between && format == "non" ? "\n" : "";
    sdk::require_no_entries(line);
    load(sdk::layout_of(line));
    std::string id = std::to_string(grid.columns) + 'x' + std::to_string(grid.rows);
    std::string non =
        "width " + std::to_string(grid.columns) + "\nheight " + std::to_string(grid.rows) + '\n';
    std::vector<int> link;
    for (const sdk::Clues* side : {&columns, &rows}) {
      non += side == &columns ? "\ncolumns\n" : "\nrows\n";
      for (int at = 0; at < side->size(); ++at) {
        const std::vector<int>& runs = side->list(at);
        if (runs.empty() || std::ssize(runs) > places(*side))
          throw sdk::Invalid(tr("this format needs a clue that fits for every row and column"));
        id.append(side == &columns && at == 0 ? ":" : "/").append(runs[0] == 0 ? "" : joined(runs, '.'));
        non.append(joined(runs, ',')) += '\n';
        link.insert(link.end(), runs.rbegin(), runs.rend());
        link.insert(link.end(), places(*side) - runs.size(), -1);
      }
    }
    if (format == "url")
      return sdk::Link::head("nonogram", grid.columns, grid.rows) + sdk::Link::numbers(link) + '\n';
    return format == "id" ? id + '\n' : non;
  }
};

}  // namespace
}  // namespace nonogram

CLUEMILL_PENCIL(nonogram::WithFormats)

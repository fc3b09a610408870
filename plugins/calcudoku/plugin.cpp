// Calcudoku's file formats: the cages of its records, Keen's game IDs, stacked grids, and clues as people
// type them.
#include <cluemill/sdk/stacked.hpp>

#include "calcudoku.hpp"

namespace calcudoku {
namespace {

constexpr std::string_view ours = "+*-/";
constexpr std::string_view keens = "amsd";
constexpr int z_edges = 25;

void check_size(int rows, int columns) {
  if (rows != columns || rows < smallest || rows > largest)
    throw sdk::Invalid(
        tr("the board is {}×{}, but the limit for a side is {} to {}", rows, columns, smallest, largest));
}

std::string without_givens(const Cages& cages) {
  return std::string(cages.regions.cell_count(), '.') + ':' + cages.text();
}

/// Takes a number and any sign after it, as the clue of the next cage.
void take_clue(Cages& cages, std::string_view& text) {
  constexpr std::string_view typed = "+-*/=?xX:";
  constexpr std::string_view meant = "+-*/=?**/";
  const int cage = static_cast<int>(cages.clues.size());
  const std::optional<int> target = sdk::take_number(text);
  if (!target)
    throw sdk::Invalid(tr("clue {} is not a positive number followed by one of + - * / = ?", cage + 1));
  const std::size_t sign = text.empty() ? std::string_view::npos : typed.find(text[0]);
  if (sign != std::string_view::npos) text.remove_prefix(1);
  const bool alone = cage < cages.regions.count() && cages.regions.cells(cage).size() == 1;
  cages.clues.push_back({*target, sign != std::string_view::npos ? meant[sign] : alone ? '=' : '?'});
}

std::string read_stacked(const sdk::Stacked& stacked) {
  check_size(stacked.size, stacked.size);
  const auto [regions, clues] = stacked.cages();
  Cages cages{regions};
  for (std::string_view clue : clues) {
    const std::string place = regions.place(static_cast<int>(cages.clues.size()));
    if (clue == ".") throw sdk::Invalid(tr("the cage at {} has no clue", place));
    take_clue(cages, clue);
    if (!clue.empty())
      throw sdk::Invalid(tr("the clue of the cage at {} ends in '{}'", place, sdk::excerpt(clue)));
  }
  return without_givens(cages);
}

/// The one-line form, with spaces or commas between its clues.
std::optional<std::string> read_spaced(std::string_view line) {
  line = sdk::trimmed(line.substr(0, line.find(" #")));
  const std::string_view cells = sdk::cells_of(line);
  const std::string_view layout = sdk::layout_of(line);
  const int size = Cages::size_of(layout, 0);
  std::string_view rest = sdk::layout_of(layout);
  if (size == 0 || std::ssize(cells) != size * size || rest.empty()) return std::nullopt;
  Cages cages{sdk::Regions::read(size, size, sdk::cells_of(layout))};
  // Other fields may follow the last clue. Where gaps part the clues too, a number is one clue too many.
  bool gaps = false;
  for (const int count = cages.regions.count();
       !rest.empty() && (std::ssize(cages.clues) < count || (gaps && rest[0] >= '0' && rest[0] <= '9'));) {
    take_clue(cages, rest);
    const std::size_t gap = std::min(rest.find_first_not_of(" \t,;"), rest.size());
    gaps |= std::ssize(cages.clues) < count ? gap > 0 : gap == 0;
    rest.remove_prefix(gap);
  }
  std::string givens(cells);
  std::ranges::replace_if(
      givens, [](char cell) { return std::string_view("0-_*xXoO").find(cell) != std::string_view::npos; },
      '.');
  return givens + ':' + cages.text();
}

std::string read_id(const sdk::GameId& id) {
  check_size(id.rows, id.columns);
  const std::size_t comma = id.description.find(',');
  Cages cages{sdk::GameId::regions(id.rows, id.description.substr(0, comma), z_edges)};
  for (std::string_view rest = id.description.substr(comma + 1); !rest.empty();) {
    const std::size_t op = keens.find(rest[0]);
    rest.remove_prefix(1);
    const int cage = static_cast<int>(cages.clues.size());
    const std::optional<int> target = sdk::take_number(rest);
    if (op == std::string_view::npos || !target)
      throw sdk::Invalid(tr("clue {} is not one of a, m, s and d followed by a number", cage + 1));
    const bool alone = cage < cages.regions.count() && cages.regions.cells(cage).size() == 1;
    cages.clues.push_back({*target, alone ? '=' : ours[op]});
  }
  return without_givens(cages);
}

std::string write_id(const Cages& cages) {
  std::string id =
      std::to_string(cages.regions.columns()) + ':' + sdk::GameId::borders(cages.regions, z_edges) + ',';
  for (const Clue& clue : cages.clues) {
    if (clue.op == '?') throw sdk::Invalid(tr("Keen needs the operation of every cage"));
    (id += clue.op == '=' ? 'a' : keens[ours.find(clue.op)]) += std::to_string(clue.target);
  }
  return id + '\n';
}

struct WithFormats : Calcudoku, sdk::Constrained<WithFormats> {
  explicit WithFormats(const sdk::Parameters& parameters) : Calcudoku(parameters) {}

  sdk::StackedReader stacked{2, false};

  std::vector<sdk::Field> fields(std::string_view layout) const {
    const auto [regions, clues] = read(layout);
    std::string json;
    for (int cage = 0; cage < regions.count(); ++cage)
      json += (cage == 0 ? R"([{"cells":)" : R"(,{"cells":)") + sdk::json_list(regions.cells(cage)) +
              R"(,"op":")" + clues[cage].op + R"(","target":)" + std::to_string(clues[cage].target) + '}';
    return {{"cages", json + ']'}};
  }

  static auto hand_on(const sdk::Found& found) {
    return [&found](const sdk::Stacked& whole) { found.puzzle(whole.line, read_stacked(whole)); };
  }

  sdk::Line read_line(std::uint64_t number, std::string_view line, const sdk::Found& found) {
    if (stacked.read_line(number, line, found, hand_on(found)))
      return stacked.holding() ? sdk::Line::open : sdk::Line::done;
    return sdk::read_one_line(number, found, [&] {
      const std::optional<sdk::GameId> id = sdk::GameId::read(line);
      return id && id->description.find(',') != std::string_view::npos ? read_id(*id) : read_spaced(line);
    });
  }

  void read_end(const sdk::Found& found) { stacked.read_end(found, hand_on(found)); }

  static std::vector<std::string> format_names() { return {"id"}; }

  std::string write(std::string_view /*format*/, sdk::FilePart part, std::string_view puzzle) const {
    if (part != sdk::FilePart::puzzle) return "";
    sdk::require_no_entries(puzzle);
    return write_id(read(sdk::layout_of(puzzle)));
  }
};

}  // namespace
}  // namespace calcudoku

CLUEMILL_PLUGIN(calcudoku::WithFormats)

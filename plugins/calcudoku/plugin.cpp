// Calcudoku's file formats: the cages of its records, and Keen's game IDs.
#include <cluemill/sdk/links.hpp>

#include "calcudoku.hpp"

namespace calcudoku {
namespace {

constexpr std::string_view ours = "+*-/";
constexpr std::string_view keens = "amsd";
/// In an ID, '_' and a to y are so many inner edges that are no border, and then one that is; z has no
/// border.
constexpr int longest_run = 25;

/// The two cells at an inner edge: first those side by side, row by row, and then the rest, column by column.
std::pair<int, int> cells_at(int size, int edge) {
  const int line = edge / (size - 1);
  const int along = edge % (size - 1);
  if (line < size) return {line * size + along, line * size + along + 1};
  return {along * size + line - size, (along + 1) * size + line - size};
}

sdk::Regions read_borders(int size, std::string_view text) {
  const int edges = 2 * size * (size - 1);
  const sdk::Invalid misfit(tr("the borders in this ID do not fit a board of size {}", size));
  std::vector<int> labels(static_cast<std::size_t>(size) * size);
  std::iota(labels.begin(), labels.end(), 0);
  int edge = 0;
  while (!text.empty()) {
    const char letter = text[0];
    text.remove_prefix(1);
    if (letter != '_' && (letter < 'a' || letter > 'z')) throw sdk::Invalid(misfit);
    const int run = letter == '_' ? 0 : std::min(letter - 'a' + 1, longest_run);
    for (int times = sdk::take_number(text).value_or(1); times > 0; --times) {
      if (edge + run > edges) throw sdk::Invalid(misfit);
      for (const int end = edge + run; edge < end; ++edge) {
        const auto [one, other] = cells_at(size, edge);
        std::ranges::replace(labels, int{labels[other]}, int{labels[one]});
      }
      edge += letter == 'z' ? 0 : 1;
    }
  }
  if (edge != edges + 1) throw sdk::Invalid(misfit);
  return {size, labels};
}

std::string read_id(const sdk::GameId& id) {
  if (id.rows != id.columns || id.rows < smallest || id.rows > largest)
    throw sdk::Invalid(tr("the board is {}×{}, but the limit for a side is {} to {}", id.rows, id.columns,
                          smallest, largest));
  const std::size_t comma = id.description.find(',');
  Cages cages{read_borders(id.rows, id.description.substr(0, comma))};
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
  return std::string(cages.regions.cell_count(), '.') + ':' + cages.text();
}

std::string write_id(const Cages& cages) {
  const int size = cages.regions.columns();
  const int edges = 2 * size * (size - 1);
  std::string id = std::to_string(size) + ':';
  for (int edge = 0, run = 0; edge <= edges; ++edge) {
    const auto [one, other] = cells_at(size, edge);
    if (edge < edges && cages.regions.of(one) == cages.regions.of(other)) {
      ++run;
      continue;
    }
    for (; run > longest_run; run -= longest_run) id += 'z';
    id += run == 0 ? '_' : static_cast<char>('a' + run - 1);
    run = 0;
  }
  id += ',';
  for (const Clue& clue : cages.clues)
    (id += clue.op == '=' ? 'a' : keens[ours.find(clue.op)]) += std::to_string(clue.target);
  return id + '\n';
}

struct WithFormats : Calcudoku, sdk::Constrained<WithFormats> {
  explicit WithFormats(const sdk::Parameters& parameters) : Calcudoku(parameters) {}

  std::vector<sdk::Field> fields(std::string_view layout) const {
    const auto [regions, clues] = read(layout);
    std::string json;
    for (int cage = 0; cage < regions.count(); ++cage)
      json += (cage == 0 ? R"([{"cells":)" : R"(,{"cells":)") + sdk::json_list(regions.cells(cage)) +
              R"(,"op":")" + clues[cage].op + R"(","target":)" + std::to_string(clues[cage].target) + '}';
    return {{"cages", json + ']'}};
  }

  static sdk::Line read_line(std::uint64_t number, std::string_view line, const sdk::Found& found) {
    return sdk::read_one_line(number, found, [&] {
      const std::optional<sdk::GameId> id = sdk::GameId::read(line);
      return id && id->description.find(',') != std::string_view::npos ? std::optional(read_id(*id))
                                                                       : std::nullopt;
    });
  }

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

#include "cluemill/model/board.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cluemill/support/error.hpp"
#include "cluemill/support/limits.hpp"
#include "cluemill/support/names.hpp"

namespace cluemill {
namespace {

bool printable(char character) { return character > ' ' && character <= '~'; }

Message shown(char character) {
  if (printable(character)) return tr_as("a character", "'{}'", character);
  return character == ' ' ? tr("a space") : tr("a character that is not plain ASCII");
}

void replace_all(std::string& text, std::string_view from, const std::string& to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
}

}  // namespace

Board::Board(std::string blank, std::string symbols, int columns)
    : blank_(std::move(blank)), symbols_(std::move(symbols)) {
  for (std::size_t i = 0; i < symbols_.size(); ++i) {
    const char symbol = symbols_[i];
    if (!printable(symbol) || std::string_view("./:,;\"#").find(symbol) != std::string_view::npos ||
        symbol_of(symbol) >= 0)
      throw Error(ErrorCode::bad_plugin,
                  tr("{} cannot be a symbol: symbols are ASCII, all different, and none of . / : , ; \" #",
                     shown(symbol)));
    symbol_of_[static_cast<unsigned char>(symbol)] = static_cast<std::uint8_t>(i + 1);
  }
  const bool wraps = blank_.find('/') == std::string::npos && columns > 0;
  Cell at{0, 0, 0, 0};
  for (; at.position < std::ssize(blank_); ++at.position) {
    const char character = blank_[at.position];
    if (!printable(character) || character == ':' || symbol_of(character) >= 0)
      throw Error(ErrorCode::bad_plugin, tr("the blank board cannot hold {}", shown(character)));
    if (character == '/') {
      const bool new_layer = at.position > 0 && blank_[at.position - 1] == '/';
      at = {at.position, at.layer + (new_layer ? 1 : 0), new_layer ? 0 : at.row + 1, 0};
      continue;
    }
    if (character == '.') cells_.push_back(at);
    if (cell_count() > limits::cells)
      throw Error(ErrorCode::over_limit, tr("more than {} cells, the limit", limits::cells));
    layers_ = at.layer + 1;
    rows_ = std::max(rows_, at.row + 1);
    columns_ = std::max(columns_, ++at.column);
    if (wraps && at.column == columns) at = {at.position, 0, at.row + 1, 0};
  }
  if (!blank_.empty() && (cells_.empty() || symbols_.empty()))
    throw Error(ErrorCode::bad_plugin, tr("a board needs cells and symbols"));
}

Board::Board(std::vector<std::string> names, std::string symbols)
    : Board(std::string(names.size(), '.'), std::move(symbols), 0) {
  names_ = std::move(names);
}

std::string Board::cell_name(int cell) const {
  if (!names_.empty()) return names_[cell];
  const Cell& at = cells_[cell];
  const std::string layer = layers_ > 1 ? fmt::format("l{}", at.layer + 1) : "";
  return fmt::format("{}r{}c{}", layer, at.row + 1, at.column + 1);
}

bool Board::fits(std::string_view puzzle) const {
  if (empty()) return true;
  const std::size_t size = blank_.size();
  if (puzzle.size() < size || (puzzle.size() > size && puzzle[size] != ':')) return false;
  bool good = true;
  for (std::size_t i = 0; i < size; ++i)
    good &= (int{puzzle[i] == blank_[i]} | (int{blank_[i] == '.'} & int{symbol_of(puzzle[i]) >= 0})) != 0;
  return good;
}

void Board::check(std::string_view puzzle) const {
  if (fits(puzzle)) return;
  const std::string_view given = cells_of(puzzle);
  const auto places = [](std::string_view text) { return std::ssize(text) - std::ranges::count(text, '/'); };
  const auto odd = std::ranges::find_if_not(given, printable);
  if (odd != given.end()) throw BadPuzzle(tr("place {} holds {}", odd - given.begin() + 1, shown(*odd)));
  if (places(given) != places(blank_))
    throw BadPuzzle(tr("{} cells, but this type has {}", places(given), places(blank_)));
  for (int cell = 0; cell < cell_count() && given.size() == blank_.size(); ++cell) {
    const char character = given[cells_[cell].position];
    if (character != '.' && character != '/' && symbol_of(character) < 0)
      throw BadPuzzle(
          tr("{} holds {}, but a cell takes '.' or one of {}", cell_name(cell), shown(character), symbols_));
  }
  throw BadPuzzle(tr("the rows do not have the shape of the board, which is {}", blank_));
}

std::string Board::write(const Model& model, std::span<const int> options) const {
  std::string text = blank_;
  for (const int option : options)
    for (const Mark mark : model.marks(option)) text[cells_[mark.cell].position] = symbols_[mark.symbol];
  return text;
}

std::vector<int> Board::read(const Model& model, std::string_view puzzle) const {
  const auto given = [&](Mark mark) { return symbol_at(puzzle, mark.cell) == mark.symbol; };
  std::vector<int> options;
  for (int cell = 0; cell < cell_count(); ++cell) {
    const int symbol = symbol_at(puzzle, cell);
    if (symbol < 0) continue;
    int matches = 0;
    bool spreads = false;
    for (const int option : model.options_on(cell)) {
      const auto marks = model.marks(option);
      spreads |= marks.size() > 1;
      if (!std::ranges::all_of(marks, given)) continue;
      ++matches;
      if (marks.front().cell == cell) options.push_back(option);
    }
    if (matches == 1) continue;
    if (!spreads) throw BadPuzzle(tr("{} cannot hold {}", cell_name(cell), symbols_[symbol]));
    std::vector<std::string> names;
    for (int other = 0; other < cell_count(); ++other)
      if (given({other, symbol})) names.push_back(cell_name(other));
    throw BadPuzzle(
        tr("piece {} has the wrong shape: it cannot lie on {}", symbols_[symbol], join(names, " ")));
  }
  return options;
}

std::string Board::item_name(const Model& model, int item, Language language) const {
  const Item& named = model.item(item);
  if (named.kind < 0) return tr("item {}", item + 1).in(language);
  std::string name = model.label(named.kind).in(language);
  replace_all(name, "{1}", std::to_string(std::int64_t{named.first} + 1));
  replace_all(name, "{2}", std::to_string(std::int64_t{named.second} + 1));
  if (named.first >= 0 && named.first < cell_count()) replace_all(name, "{cell}", cell_name(named.first));
  if (named.second >= 0 && named.second < cell_count()) replace_all(name, "{cell2}", cell_name(named.second));
  const bool is_symbol = named.second >= 0 && named.second < std::ssize(symbols_);
  replace_all(name, "{symbol}",
              is_symbol ? symbols_.substr(named.second, 1) : std::to_string(std::int64_t{named.second} + 1));
  return name;
}

std::string Board::option_name(const Model& model, int option, Language language) const {
  const auto marks = model.marks(option);
  std::vector<std::string> parts;
  if (marks.size() > 1 &&
      std::ranges::all_of(marks, [&](Mark mark) { return mark.symbol == marks[0].symbol; })) {
    for (const Mark mark : marks) parts.push_back(cell_name(mark.cell));
    return tr_as("a piece and its cells", "{} on {}", symbols_[marks[0].symbol], join(parts, " "))
        .in(language);
  }
  for (const Mark mark : marks)
    parts.push_back(
        tr_as("a symbol and its cell", "{} in {}", symbols_[mark.symbol], cell_name(mark.cell)).in(language));
  if (!parts.empty()) return join(parts);

  // An option that writes nothing is known by the values that it gives to items, or else by the items.
  const auto uses = model.uses(option);
  for (const auto [item, colour] : uses) {
    if (colour == 0) continue;
    const std::string value =
        colour <= std::ssize(symbols_) ? symbols_.substr(colour - 1, 1) : std::to_string(colour);
    parts.push_back(item_name(model, item, language) + '=' + value);
  }
  if (parts.empty())
    for (const Use use : uses.subspan(1)) parts.push_back(item_name(model, use.item, language));
  return tr("{} as ({})", item_name(model, uses[0].item, language), join(parts)).in(language);
}

}  // namespace cluemill

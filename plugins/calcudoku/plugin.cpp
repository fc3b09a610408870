// Calcudoku: a Latin square cut into cages, each with a target and the operation that makes it.
//
// The layout is a letter for each cell, the same within a cage, then ':' and the cages' clues in the order of
// their first cells: "12*7+3-2/4=".
#include <cluemill/sdk/plugin.hpp>

#include <charconv>
#include <functional>
#include <numeric>

namespace sdk = cluemill::sdk;
using sdk::tr;

namespace {

/// Every way to fill a cage is an option, so a cage may have only so many cells.
int most_cells(int size) { return size <= 5 ? 9 : size == 6 ? 8 : 7; }

struct Clue {
  int target = 0;
  char op = '=';

  std::string text() const { return std::to_string(target) + op; }
  std::string shown() const {
    return std::to_string(target) + (op == '*'   ? "×"
                                     : op == '/' ? "÷"
                                     : op == '-' ? "−"
                                     : op == '+' ? "+"
                                                 : "");
  }
};

struct Layout {
  sdk::Regions cages;
  std::vector<Clue> clues;
};

/// What the digits make, or 0 where the operation does not apply to them.
int result(char op, const std::vector<int>& digits) {
  if (op == '=') return digits.size() == 1 ? digits[0] : 0;
  if (op == '+') return std::accumulate(digits.begin(), digits.end(), 0);
  if (op == '*') return std::accumulate(digits.begin(), digits.end(), 1, std::multiplies());
  if (digits.size() != 2) return 0;
  const auto [low, high] = std::minmax(digits[0], digits[1]);
  if (op == '-') return high - low;
  return high % low == 0 ? high / low : 0;
}

struct Calcudoku : sdk::Played<sdk::Play::digits> {
  int size;
  int largest_cage;
  std::string operations;

  explicit Calcudoku(const sdk::Parameters& parameters)
      : size(parameters.integer("size", 6, 3, 9)),
        largest_cage(parameters.integer("largest_cage", 4, 3, 5)),
        operations(parameters.text("operations", "+-*/")) {
    if (operations.find_first_not_of("+-*/") != std::string::npos ||
        operations.find_first_of("+*") == std::string::npos)
      throw sdk::Invalid(
          tr("'operations' is {}, but must be some of +-*/, with + or * among them", operations));
  }

  sdk::Board board() const { return sdk::Board::grid(size, size, sdk::digits(size)); }

  Layout read(std::string_view text) const {
    Layout layout{sdk::Regions::read(size, size, sdk::cells_of(text)), {}};
    const std::string_view clues = sdk::layout_of(text);
    const char* const end = clues.data() + clues.size();
    for (const char* at = clues.data(); at != end; ++at) {
      Clue& clue = layout.clues.emplace_back();
      at = std::from_chars(at, end, clue.target).ptr;
      if (clue.target < 1 || at == end || std::string_view("+-*/=").find(*at) == std::string_view::npos)
        throw sdk::Invalid(
            tr("clue {} is not a positive number followed by one of + - * / =", layout.clues.size()));
      clue.op = *at;
    }
    if (std::ssize(layout.clues) != layout.cages.count())
      throw sdk::Invalid(tr("{} cages, but {} clues", layout.cages.count(), layout.clues.size()));
    for (int cage = 0; cage < layout.cages.count(); ++cage) {
      const char op = layout.clues[cage].op;
      const auto cells = std::ssize(layout.cages.cells(cage));
      const int needed = op == '=' ? 1 : op == '-' || op == '/' ? 2 : 0;
      if (needed > 0 ? cells != needed : cells > most_cells(size))
        throw sdk::Invalid(tr("the cage at {} has {} cells, but '{}' takes {}", layout.cages.place(cage),
                              cells, op,
                              needed > 0 ? sdk::Message(needed) : tr("at most {}", most_cells(size))));
    }
    return layout;
  }

  /// Calls `take` with each way to fill the rest of a cage that makes its clue.
  template <class Take>
  void fill(const std::vector<int>& cells, Clue clue, std::vector<int>& digits, const Take& take) const {
    const int made = result(clue.op, digits);
    if (digits.size() == cells.size()) return made == clue.target ? take() : void();
    if ((clue.op == '+' && made >= clue.target) || (clue.op == '*' && clue.target % made != 0)) return;
    const int cell = cells[digits.size()];
    for (int digit = 1; digit <= size; ++digit) {
      bool fits = true;
      for (std::size_t i = 0; i < digits.size(); ++i)
        fits &= digits[i] != digit || (cells[i] / size != cell / size && cells[i] % size != cell % size);
      digits.push_back(digit);
      if (fits) fill(cells, clue, digits, take);
      digits.pop_back();
    }
  }

  void rules(sdk::Model& model, std::string_view text) const {
    model.label("digit", "{cell}");
    for (int cell = 0; cell < size * size; ++cell)
      for (int digit = 0; digit < size; ++digit)
        model.option({model.once("cell", cell), model.once("row", cell / size, digit),
                      model.once("column", cell % size, digit), model.agree(digit, "digit", cell)},
                     {cell, digit});
    if (text.empty()) return;

    const Layout layout = read(text);
    for (int cage = 0; cage < layout.cages.count(); ++cage) {
      const std::vector<int>& cells = layout.cages.cells(cage);
      const std::string kind = "cage " + std::to_string(cage);
      model.label(kind, tr("the {} cage at {cell}", layout.clues[cage].shown()));
      std::vector<sdk::Use> uses(cells.size() + 1, model.cage(kind, cells[0]));
      std::vector<int> digits;
      fill(cells, layout.clues[cage], digits, [&] {
        for (std::size_t i = 0; i < cells.size(); ++i)
          uses[i + 1] = model.agree(digits[i] - 1, "digit", cells[i]);
        model.option(uses);
      });
    }
  }

  /// As in print, a pair is mostly a difference or a quotient, and a long cage a sum unless its product is
  /// small.
  Clue random_clue(sdk::Call& call, std::string_view solution, const std::vector<int>& cells) const {
    std::vector<int> digits;
    digits.reserve(cells.size());
    for (const int cell : cells) digits.push_back(solution[cell] - '0');
    std::string choices;
    for (const char op : std::string_view(result('*', digits) > 10 * size * size ? "+" : "++**----//////"))
      if (operations.find(op) != std::string::npos && result(op, digits) > 0) choices += op;
    const char op = cells.size() == 1 ? '=' : choices.empty() ? '*' : call.pick(choices);
    return {result(op, digits), op};
  }

  bool looks_right(const sdk::Regions& cages) const {
    return cages.count_sized(1, largest_cage) == cages.count() && cages.count_sized(1, 1) <= (size + 1) / 3;
  }

  std::optional<std::string> propose(sdk::Call& call, std::string_view solution) const {
    const auto length = [&] { return call.below(2) == 0 ? 2 : 2 + call.below(largest_cage - 1); };
    const auto cages = sdk::Regions::grow(call, size, size, length, [](const auto&, int) { return true; });
    if (!looks_right(cages)) return std::nullopt;
    std::string text = cages.text() + ':';
    for (int cage = 0; cage < cages.count(); ++cage)
      text += random_clue(call, solution, cages.cells(cage)).text();
    return text;
  }

  /// Moves a border, or only picks another operation. Cages that stay as they were keep their clues.
  std::optional<std::string> perturb(sdk::Call& call, std::string_view solution, std::string_view text,
                                     std::string_view rival) const {
    const Layout old = read(text);
    const int cell = sdk::place_in_doubt(call, solution, rival);
    const sdk::Regions cages = call.below(4) == 0 ? old.cages : old.cages.changed(call, cell);
    if (!looks_right(cages)) return std::nullopt;
    std::string changed = cages.text() + ':';
    for (int cage = 0; cage < cages.count(); ++cage) {
      const std::vector<int>& cells = cages.cells(cage);
      const int before = old.cages.of(cells[0]);
      const bool kept = cells == old.cages.cells(before) && cage != cages.of(cell);
      changed += (kept ? old.clues[before] : random_clue(call, solution, cells)).text();
    }
    return changed;
  }

  std::vector<sdk::Field> fields(std::string_view text) const {
    const auto [cages, clues] = read(text);
    std::string json;
    for (int cage = 0; cage < cages.count(); ++cage)
      json += (cage == 0 ? R"([{"cells":)" : R"(,{"cells":)") + sdk::json_list(cages.cells(cage)) +
              R"(,"op":")" + clues[cage].op + R"(","target":)" + std::to_string(clues[cage].target) + '}';
    return {{"cages", json + ']'}};
  }

  void draw(sdk::Scene& scene, std::string_view puzzle) const {
    scene.grid(size, size);
    if (sdk::layout_of(puzzle).empty()) return;
    const auto [cages, clues] = read(sdk::layout_of(puzzle));
    scene.borders(cages);
    for (int cage = 0; cage < cages.count(); ++cage) scene.label(cages.cells(cage)[0], clues[cage].shown());
  }
};

}  // namespace

CLUEMILL_PLUGIN(Calcudoku)

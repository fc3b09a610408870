// Latin squares of order 4 with some cells marked odd: a plugin that brings its own solver, steps, technique,
// metric, fitness, format and drawing. The `fault` parameter breaks one of its promises.
#include <cluemill/sdk/plugin.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <thread>

namespace {

namespace sdk = cluemill::sdk;

constexpr int size = 4;
constexpr int cells = size * size;

std::atomic<int> calls_so_far;
std::atomic<int> shared_scratch;

bool in_line(int cell, int other) {
  return cell != other && (cell / size == other / size || cell % size == other % size);
}

struct Latin {
  std::string fault;
  std::string start;
  std::string working;
  int next_cell = 0;

  explicit Latin(const sdk::Parameters& parameters) : fault(parameters.text("fault", "")) {}

  static sdk::Board board() { return sdk::Board::grid(size, size, sdk::digits(size)); }

  void rules(sdk::Model& model, std::string_view odd) const {
    if (fault == "throws") throw std::logic_error("out of cheese");
    if (!odd.empty() && odd.size() != cells) throw sdk::Invalid("the layout needs 16 characters");
    for (int cell = 0; cell < cells; ++cell) {
      for (int digit = 0; digit < size; ++digit) {
        const int option = model.option({model.once("cell", cell), model.once("row", cell / size, digit),
                                         model.once("column", cell % size, digit)},
                                        {cell, digit});
        if (!odd.empty() && odd[cell] == 'o' && digit % 2 == 1) model.forbid(option);
      }
    }
    if (fault == "unused-item") model.once("region", 0);
    if (fault == "twin-options")
      for (int twin = 0; twin < 2; ++twin) model.option({model.once("region", 0)});
  }

  static constexpr bool erasable = true;
  std::string propose(sdk::Call& call, std::string_view solution) const {
    std::string odd;
    for (const char digit : solution)
      odd += (digit % 2 == 1 || fault == "layout") && call.below(2) == 0 ? 'o' : '.';
    return odd;
  }

  void draw(sdk::Scene& scene, std::string_view puzzle) const {
    scene.grid(size, size);
    if (fault == "drawing") scene.shade(cells);
    const std::string_view odd = sdk::layout_of(puzzle);
    for (int cell = 0; cell < std::ssize(odd); ++cell)
      if (odd[cell] == 'o') scene.shade(cell);
  }

  // A format of its own: "latin", a space, and the one-line form backwards.
  static std::vector<std::string> format_names() { return {"mirror"}; }
  static std::string write(std::string_view, sdk::FilePart part, std::string_view puzzle) {
    return part == sdk::FilePart::puzzle ? "latin " + std::string(puzzle.rbegin(), puzzle.rend()) + '\n' : "";
  }
  sdk::Line read_line(std::uint64_t number, std::string_view line, const sdk::Found& found) const {
    if (!line.starts_with("latin ")) return sdk::Line::foreign;
    std::string puzzle(line.rbegin(), line.rend() - 6);
    if (fault == "text") puzzle[0] = '.';
    found.puzzle(number, puzzle);
    return sdk::Line::done;
  }

  static bool fits(std::string_view puzzle, int cell) {
    const std::string_view odd = sdk::layout_of(puzzle);
    for (int other = 0; other < cells; ++other)
      if (in_line(cell, other) && puzzle[other] == puzzle[cell]) return false;
    return odd.empty() || odd[cell] != 'o' || puzzle[cell] % 2 == 1;
  }

  void search(std::string puzzle, int cell, std::vector<std::string>& found) const {
    if (cell == cells) return found.push_back(puzzle.substr(0, cells));
    const char given = puzzle[cell];
    for (const char digit : {'1', '2', '3', '4'}) {
      puzzle[cell] = digit;
      if ((given == '.' || given == digit) && fits(puzzle, cell)) search(puzzle, cell + 1, found);
    }
  }

  static constexpr const char* solver_name = "latin";
  std::optional<std::uint64_t> count(sdk::Call&, std::string_view puzzle, const sdk::Count& request) const {
    if (request.parts() > 1 && fault != "parts") return {};
    std::vector<std::string> found;
    search(std::string(puzzle), 0, found);
    found.resize(std::min<std::uint64_t>(found.size(), fault == "solver" ? 1 : request.limit()));
    for (const std::string& solution : found)
      if (request.wants_solutions()) request.put(solution);
    return found.size();
  }

  // A step is cell * size + digit, and the cells are filled in order.
  int begin_steps(sdk::Call&, std::string_view puzzle) {
    start = working = puzzle;
    next_cell = 0;
    return cells;
  }
  std::optional<int> get_step(int after) const {
    std::string tried = working;
    for (int step = std::max(after + 1, next_cell * size); step < std::min(next_cell + 1, cells) * size;
         ++step) {
      tried[next_cell] = static_cast<char>('1' + step % size);
      const bool kept = start[next_cell] == '.' || start[next_cell] == tried[next_cell];
      if (kept && fits(tried, next_cell) && !(fault == "steps" && after >= 0)) return step;
    }
    return {};
  }
  void do_step(int step) { working[next_cell++] = static_cast<char>('1' + step % size); }
  void undo_step(int) {
    --next_cell;
    working[next_cell] = start[next_cell];
  }
  std::optional<std::string> solution() const {
    return next_cell == cells ? std::optional(working.substr(0, cells)) : std::nullopt;
  }

  static std::span<const sdk::Technique> techniques() {
    static constexpr std::array<sdk::Technique, 1> all{
        {{"last-in-row", "Last in its row", "行中最后一格", 1}}};
    return all;
  }
  std::optional<sdk::Step> find(sdk::Call& call, int, const sdk::Position& position) const {
    for (int row = 0; row < size; ++row) {
      std::vector<int> open;
      for (int option = row * cells; option < (row + 1) * cells; ++option)
        if (position.open(option)) open.push_back(option);
      if (open.size() == 1 || (fault == "unsound" && !open.empty()))
        return sdk::Step{.place = {open.front()},
                         .text = fault == "mute"  ? ""
                                 : call.chinese() ? "这一行只差一格。"
                                                  : "The row lacks one digit."};
    }
    return {};
  }
  std::optional<int> climb(sdk::Call&, std::string_view, std::span<const int>) const {
    return fault == "climb" ? std::optional(0) : std::nullopt;
  }

  static std::span<const sdk::Metric> metrics() {
    static constexpr std::array<sdk::Metric, 1> all{{{"holes", nullptr, 0}}};
    return all;
  }
  std::optional<double> measure(sdk::Call&, int, const sdk::Measure& request) const {
    const std::string_view givens = sdk::cells_of(request.puzzle);
    const auto holes = static_cast<int>(std::count(givens.begin(), givens.end(), '.'));
    if (fault == "history") return holes + ++calls_so_far * 1e-6;
    if (fault != "static") return holes;
    shared_scratch = holes;
    std::this_thread::sleep_for(std::chrono::milliseconds(2));  // Lets another thread in.
    return shared_scratch;
  }

  // Each row trades its own missing digits.
  static constexpr std::array fitnesses{"broken-cells"};
  std::optional<sdk::Genome> genome(sdk::Call&, std::string_view puzzle) {
    working = puzzle;
    sdk::Genome genome{.value_count = size};
    for (int cell = 0, next = 0; cell < cells; ++cell) {
      const std::string_view row = puzzle.substr(cell - cell % size, size);
      if (cell % size == 0) next = 0;
      while (row.find(static_cast<char>('1' + next)) != std::string_view::npos) ++next;
      genome.genes.push_back(puzzle[cell] == '.' ? next++ : puzzle[cell] - '1');
      genome.groups.push_back(puzzle[cell] == '.' ? cell / size : -1);
    }
    return genome;
  }
  double fitness(int, std::span<const int> genes) {
    for (int cell = 0; cell < cells; ++cell) working[cell] = static_cast<char>('1' + genes[cell]);
    int broken = 0;
    for (int cell = 0; cell < cells; ++cell) broken += fits(working, cell) || fault == "genome" ? 0 : 1;
    return broken;
  }
  std::optional<std::string> express(std::span<const int> genes) {
    return fitness(0, genes) == 0 ? std::optional(working.substr(0, cells)) : std::nullopt;
  }
};

}  // namespace

CLUEMILL_PLUGIN(Latin)

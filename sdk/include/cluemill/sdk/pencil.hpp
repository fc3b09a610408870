// A pencil puzzle from its rules alone. The SDK gives it a one-line form, `cells:ROWSxCOLUMNS:clues:…`, and
// records; the engine does the rest.
//
//   struct Genre : sdk::Pencil {
//     sdk::Clues& number = clues({.name = "clues", .most = 3, .erasable = true});
//     explicit Genre(const sdk::Parameters& parameters) : Pencil(parameters, {.sites = sdk::on_edges}) {}
//     void state(sdk::Rules& rules) const override;
//     void sketch(sdk::Pen& pen) const override;
//   };
//   CLUEMILL_PENCIL(Genre)
#pragma once

#include <algorithm>
#include <deque>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "clues.hpp"
#include "constrained.hpp"
#include "grow.hpp"
#include "pen.hpp"

namespace cluemill::sdk {

/// As the `digits` of a Paper: as many as the board has columns.
inline constexpr int as_many_as_columns = -1;

struct Paper {
  unsigned sites = on_cells;
  int digits = 0;  ///< See cluemill_grid.
  int size = 10;   ///< Where the type file has no `size`, `rows` or `columns`.
  int smallest = 2;
  int largest = 70;        ///< The longest side that is read.
  bool from_zero = false;  ///< See cluemill_grid.
  std::string givens{};    ///< The field of a record that has the given cells, if any.
};

/// A value for each site.
using Answer = std::vector<int>;

class Pencil {
 public:
  Pencil(const Parameters& parameters, const Paper& paper) : paper_(paper) {
    const int size = parameters.integer("size", paper.size, paper.smallest, paper.largest);
    own_ = grid_sized(parameters.integer("rows", size, paper.smallest, paper.largest),
                      parameters.integer("columns", size, paper.smallest, paper.largest));
  }
  Pencil(const Pencil&) = delete;
  Pencil& operator=(const Pencil&) = delete;
  virtual ~Pencil() = default;

  // `grid` and the clues are those of the puzzle at hand.

  virtual void state(Rules& rules) const = 0;
  virtual void sketch(Pen& pen) const = 0;
  /// Starts a new puzzle: sets the clues that no constraint derives, such as walls and regions, and perhaps
  /// the answer. If that is left all 0, the engine finds one. False asks for another try.
  virtual bool invent(Call& /*call*/, Answer& /*answer*/) { return true; }
  /// Changes those clues or the answer a little, near a site that is in doubt. False for no change. The
  /// engine drops one that breaks a rule. Without it, the engine changes the answer at one site.
  virtual bool vary(Call& /*call*/, Answer& /*answer*/, int /*site*/) { return false; }

  /// The "answer" of a record has a token for each cell.
  virtual std::string answer_token(const Answer& answer, int cell) const {
    if ((grid.sites & on_cells) == 0 || answer[cell] == 0) return ".";
    return grid.digits > 0 ? std::to_string(grid.digit(answer[cell])) : "#";
  }
  /// "answer", and any more.
  virtual std::vector<Field> answer_fields(const Answer& answer) const {
    return {{"answer", json_grid(grid, [&](int cell) { return answer_token(answer, cell); })}};
  }
  /// These two are for a field that holds several sets of clues, which then have no names of their own.
  virtual std::vector<Field> clue_fields() const {
    std::vector<Field> fields;
    if (has_givens())
      fields.push_back({paper_.givens, json_grid(grid, [&](int cell) { return answer_token(given, cell); })});
    for (const Clues& set : sets_)
      if (!set.kind().name.empty()) fields.push_back({set.kind().name, set.json()});
    return fields;
  }
  virtual void read_clue_fields(const Parameters& record) {
    const auto is_named = [](const Clues& set) { return !set.kind().name.empty(); };
    if (has_givens() && (record.find(paper_.givens) || std::ranges::none_of(sets_, is_named))) {
      const std::vector<std::string> tokens = read_grid(record, paper_.givens, grid);
      for (const int cell : grid.cells()) read_given(cell, tokens[cell]);
    }
    for (Clues& set : sets_)
      if (!set.kind().name.empty()) set.read_field(record);
  }

  // For a genre's own file formats.

  /// Makes the puzzle at hand an empty board. Throws Invalid on a size that the genre does not take.
  void start(int rows, int columns) {
    grid = grid_sized(rows, columns);
    given.assign(grid.site_count(), 0);
    int first = 0;
    for (Clues& set : sets_) {
      set.reset(grid, first);
      first += set.size();
    }
  }
  /// Makes it that of a layout. Throws Invalid.
  void load(std::string_view layout) {
    const Grid sized = grid_of(layout);
    start(sized.rows, sized.columns);
    if (layout.empty()) return;
    const std::vector<std::string_view> parts = split(layout, ':');
    if (parts.size() != sets_.size() + 1)
      throw Invalid(
          tr("{} sets of clues follow the size, but this type has {}", parts.size() - 1, sets_.size()));
    for (std::size_t set = 0; set < sets_.size(); ++set) sets_[set].read(parts[set + 1]);
  }
  std::string layout() const {
    std::string text = std::to_string(grid.rows) + 'x' + std::to_string(grid.columns);
    for (const Clues& set : sets_) set.write(text += ':');
    return text;
  }
  /// Makes it that of a whole puzzle in the one-line form, with its entries in `given`.
  void load_puzzle(std::string_view line) {
    load(layout_of(line));
    given = answer_of(cells_of(line));
  }
  bool has_givens() const { return !paper_.givens.empty(); }
  /// In the one-line form.
  std::string puzzle() const { return text_of(given) + ':' + layout(); }
  /// Takes a cell's token as answer_token() has it. Throws Invalid.
  void read_given(int cell, std::string_view token) {
    given[cell] = 0;
    if (token == "." || token == answer_token(given, cell)) return;
    for (given[cell] = std::max(grid.digits, 1); given[cell] > 0; --given[cell])
      if (token == answer_token(given, cell)) return;
    if (token != "0")
      throw Invalid(tr("{} is '{}', which this cell cannot hold", grid.name(cell), excerpt(token)));
  }

  // The rest serves the engine.

  Grid grid_of(std::string_view layout) const {
    if (layout.empty()) return own_;
    const std::optional<int> rows = take_number(layout);
    const std::optional<int> columns = take(layout, "x") ? take_number(layout) : std::nullopt;
    if (!rows || !columns || !(layout.empty() || layout.starts_with(':')))
      throw Invalid(tr("the layout after ':' must begin with the rows and columns, such as 10x10"));
    return grid_sized(*rows, *columns);
  }

  void rules(Rules& all, std::string_view text) {
    load(text);
    state(all);
  }

  std::string with_clues(std::string_view text, std::span<const cluemill_clue> derived) {
    load(text);
    for (Clues& set : sets_)
      for (const cluemill_clue& clue : derived) set.take_derived(clue);
    return layout();
  }

  std::optional<Draft> draft(Call& call) {
    load("");
    Answer answer(grid.site_count());
    if (!invent(call, answer)) return std::nullopt;
    return Draft{layout(), text_of(answer)};
  }

  void draw(Scene& scene, std::string_view line) {
    load(layout_of(line));
    Pen pen(scene, grid);
    sketch(pen);
    for (int digit = 1; digit <= grid.digits && grid.digits > 9; ++digit)
      scene.glyph(digit - 1, std::to_string(digit));
  }

  std::vector<std::string> record_names() {
    load("");
    std::vector<std::string> names;
    for (Field& field : clue_fields()) names.push_back(std::move(field.name));
    return names;
  }

  std::string read_record(const Parameters& record) {
    // Without "rows" and "columns", the clues tell the size, or else "size".
    constexpr int any = 1'000'000;
    const std::optional<int> size = whole_number(record.text("size", ""));
    int rows = size.value_or(own_.rows);
    int columns = size.value_or(own_.columns);
    for (const std::string& name : record_names()) {
      const auto set = std::ranges::find(sets_, name, [](const Clues& each) { return each.kind().name; });
      const std::optional<std::string> text = record.find(name);
      if (!text || (set == sets_.end() && name != "clues" && name != paper_.givens)) continue;
      const Each each = set == sets_.end() ? Each::cell : set->kind().each;
      const auto [grid_rows, width] = size_of_grid(*text);
      const bool one_text = grid_rows == 1 && each != Each::cell && !set->kind().lists;
      const int lines = one_text && text->find_first_of(" ,") != std::string::npos ? width : grid_rows;
      if (each != Each::column) rows = lines;
      if (each != Each::row) columns = each == Each::cell ? width : lines;
    }
    start(record.integer("rows", rows, 0, any), record.integer("columns", columns, 0, any));
    read_clue_fields(record);
    return puzzle();
  }

  std::vector<Field> write_record(std::string_view line, std::string_view solution) {
    load_puzzle(line);
    std::vector<Field> all{{"rows", std::to_string(grid.rows)}, {"columns", std::to_string(grid.columns)}};
    for (Field& field : clue_fields()) all.push_back(std::move(field));
    if (solution.empty()) return all;
    for (Field& field : answer_fields(answer_of(solution))) all.push_back(std::move(field));
    return all;
  }

 protected:
  /// Declares a set of clues.
  Clues& clues(ClueKind kind) { return sets_.emplace_back(std::move(kind)); }

  Answer answer_of(std::string_view cells) const {
    const std::string all = grid.symbols();
    Answer answer(grid.site_count());
    for (std::size_t site = 0; site < std::min(answer.size(), cells.size()); ++site)
      if (cells[site] != '.') answer[site] = static_cast<int>(all.find(cells[site]) + 1);
    return answer;
  }
  std::string text_of(const Answer& answer) const {
    const std::string all = '.' + grid.symbols();
    std::string cells(answer.size(), '.');
    for (std::size_t site = 0; site < answer.size(); ++site) cells[site] = all.at(answer[site]);
    return cells;
  }

  Grid grid;
  Answer given;  ///< For file formats; the rules know nothing of it.

 private:
  Grid grid_sized(int rows, int columns) const {
    if (std::min(rows, columns) < paper_.smallest || std::max(rows, columns) > paper_.largest)
      throw Invalid(tr("the board is {}×{}, but the limit for a side is {} to {}", rows, columns,
                       paper_.smallest, paper_.largest));
    if (paper_.digits == as_many_as_columns && rows != columns)
      throw Invalid(tr("the board is {}×{}, but must be square", rows, columns));
    return {rows, columns, paper_.sites, paper_.digits == as_many_as_columns ? columns : paper_.digits,
            paper_.from_zero};
  }

  Paper paper_;
  Grid own_;
  std::deque<Clues> sets_;
};

namespace detail {

template <class Genre, bool varies = !std::is_same_v<decltype(&Genre::vary), decltype(&Pencil::vary)>>
struct PencilFamily : Genre, Constrained<PencilFamily<Genre>> {
  explicit PencilFamily(const Parameters& parameters) : Genre(parameters) {}
};

template <class Genre>
struct PencilFamily<Genre, true> : Genre, Constrained<PencilFamily<Genre>> {
  explicit PencilFamily(const Parameters& parameters) : Genre(parameters) {}

  std::optional<Draft> varied(Call& call, std::string_view text, std::string_view solution, int site) {
    this->load(text);
    Answer answer = this->answer_of(solution);
    if (!this->vary(call, answer, site)) return std::nullopt;
    return Draft{this->layout(), this->text_of(answer)};
  }
};

}  // namespace detail
}  // namespace cluemill::sdk

#define CLUEMILL_PENCIL(Genre) CLUEMILL_PLUGIN(::cluemill::sdk::detail::PencilFamily<Genre>)

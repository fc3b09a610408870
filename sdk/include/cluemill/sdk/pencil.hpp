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
  int largest = 70;  ///< The longest side that is read.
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
  /// Where nothing is erased, this is the way to a level: changes those clues a little, near a site that is
  /// in doubt, so that the answer still obeys them. False for no change. Without it, the answer is changed.
  virtual bool vary(Call& /*call*/, const Answer& /*answer*/, int /*site*/) { return false; }

  /// The "answer" of a record has a token for each cell.
  virtual std::string answer_token(const Answer& answer, int cell) const {
    if ((grid.sites & on_cells) == 0 || answer[cell] == 0) return ".";
    return grid.digits > 0 ? std::to_string(answer[cell]) : "#";
  }
  /// These two are for a field that holds several sets of clues, which then have no names of their own.
  virtual std::vector<Field> clue_fields() const {
    std::vector<Field> fields;
    for (const Clues& set : sets_)
      if (!set.kind().name.empty()) fields.push_back({set.kind().name, set.json()});
    return fields;
  }
  virtual void read_clue_fields(const Parameters& record) {
    for (Clues& set : sets_)
      if (!set.kind().name.empty()) set.read_field(record);
  }

  // For a genre's own file formats.

  /// Makes the puzzle at hand an empty board. Throws Invalid on a size that the genre does not take.
  void start(int rows, int columns) {
    grid = grid_sized(rows, columns);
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
  /// In the one-line form, with no givens.
  std::string puzzle() const { return std::string(grid.site_count(), '.') + ':' + layout(); }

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
    const std::string all = symbols();
    Draft made{layout(), std::string(answer.size(), '.')};
    for (int site = 0; site < grid.site_count(); ++site) made.solution[site] = all.at(answer[site]);
    return made;
  }

  std::optional<std::string> varied(Call& call, std::string_view solution, std::string_view text,
                                    std::string_view rival) {
    load(text);
    if (!vary(call, answer_of(solution), place_in_doubt(call, solution, rival))) return std::nullopt;
    return layout();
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
    // Without "rows" and "columns", the clues tell the size.
    int rows = own_.rows;
    int columns = own_.columns;
    for (const std::string& name : record_names()) {
      const auto set = std::ranges::find(sets_, name, [](const Clues& each) { return each.kind().name; });
      const Each each = set == sets_.end() ? Each::cell : set->kind().each;
      const auto [lines, width] = size_of_grid(required(record, name));
      if (each != Each::column) rows = lines;
      if (each != Each::row) columns = each == Each::cell ? width : lines;
    }
    constexpr int any = 1'000'000;
    start(record.integer("rows", rows, 0, any), record.integer("columns", columns, 0, any));
    read_clue_fields(record);
    return puzzle();
  }

  std::vector<Field> write_record(std::string_view line, std::string_view solution) {
    load(layout_of(line));
    std::vector<Field> all{{"rows", std::to_string(grid.rows)}, {"columns", std::to_string(grid.columns)}};
    for (Field& field : clue_fields()) all.push_back(std::move(field));
    if (solution.empty()) return all;
    const Answer answer = answer_of(solution);
    all.push_back({"answer", json_grid(grid, [&](int cell) { return answer_token(answer, cell); })});
    return all;
  }

 protected:
  /// Declares a set of clues.
  Clues& clues(ClueKind kind) { return sets_.emplace_back(std::move(kind)); }

  Grid grid;

 private:
  /// By value.
  std::string symbols() const { return '.' + (grid.digits > 0 ? digits(grid.digits) : "*"); }

  Answer answer_of(std::string_view solution) const {
    const std::string all = symbols();
    Answer answer(solution.size());
    for (std::size_t site = 0; site < answer.size(); ++site)
      answer[site] = static_cast<int>(all.find(solution[site]));
    return answer;
  }

  Grid grid_sized(int rows, int columns) const {
    if (std::min(rows, columns) < paper_.smallest || std::max(rows, columns) > paper_.largest)
      throw Invalid(tr("the board is {}×{}, but the limit for a side is {} to {}", rows, columns,
                       paper_.smallest, paper_.largest));
    if (paper_.digits == as_many_as_columns && rows != columns)
      throw Invalid(tr("the board is {}×{}, but must be square", rows, columns));
    return {rows, columns, paper_.sites, paper_.digits == as_many_as_columns ? columns : paper_.digits};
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

  auto perturb(Call& call, std::string_view solution, std::string_view text, std::string_view rival) {
    return this->varied(call, solution, text, rival);
  }
};

}  // namespace detail
}  // namespace cluemill::sdk

#define CLUEMILL_PENCIL(Genre) CLUEMILL_PLUGIN(::cluemill::sdk::detail::PencilFamily<Genre>)

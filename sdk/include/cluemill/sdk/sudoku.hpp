// Variant Sudoku: the shipped kinds of clue and any of one's own, in whatever mix a type file asks for.
//
//   struct Zipper : sdk::sudoku::Kind { … };   // see sudoku/kind.hpp, and sudoku/kinds/ for examples
//   CLUEMILL_SUDOKU(Zipper)
#pragma once

#include <cluemill/sdk/sudoku/fpuzzles.hpp>
#include <cluemill/sdk/sudoku/kinds/cages.hpp>
#include <cluemill/sdk/sudoku/kinds/lines.hpp>
#include <cluemill/sdk/sudoku/kinds/marks.hpp>
#include <cluemill/sdk/sudoku/kinds/outside.hpp>
#include <cluemill/sdk/sudoku/kinds/whole_grid.hpp>
#include <cluemill/sdk/sudoku/mix.hpp>
#include <cluemill/sdk/sudoku/named_steps.hpp>
#include <cluemill/sdk/sudoku/picture.hpp>

#include "constrained.hpp"

namespace cluemill::sdk::sudoku {

class Variant {
 public:
  static constexpr std::array patterns{pattern("innie-outie", tr_later("Innie or outie"), 2)};

  Variant(const Parameters& parameters, const Kinds& own)
      : known_(with_shipped(own)), mix_(parameters, known_) {}

  Grid grid_of(std::string_view layout) const {
    return layout.empty() ? mix_.bare.grid : Puzzle(size_in(layout)).grid;
  }

  void rules(Rules& rules, std::string_view layout) {
    const Puzzle& puzzle = load(layout);
    rules.latin_square();
    const bool irregular = puzzle.is_irregular();
    for (int number = 0; number < puzzle.size(); ++number) {
      const Cells cells = puzzle.region(number);
      rules.all_different(cells).called(irregular ? tr_later("the region at {cell}") : tr_later("box {1}"),
                                        irregular ? cells[0] : number);
    }
    for (const Clue& clue : puzzle.clues) {
      const Facts& facts = clue.kind->facts;
      rules.extra({static_cast<int>(&clue - puzzle.clues.data()), clue.erasable, facts.label,
                   clue.cells.empty() ? 0 : clue.cells[0], clue.kind->shown(puzzle.grid, clue), facts.reason,
                   facts.flaw});
      for (const Cells& group : clue.kind->groups(puzzle, clue))
        if (!share_a_house(puzzle, group))
          rules.all_different(group)
              .called(facts.label, clue.cells.empty() ? group[0] : clue.cells[0])
              .because("");
      clue.kind->state(rules, puzzle, clue);
    }
    rules.extra({});
    for (const Kind* kind : known_) kind->imply(rules, puzzle);
  }

  std::optional<std::string> propose(Call& call, std::string_view solution) const {
    std::vector<int> answer;
    for (const char digit : solution) answer.push_back(digit - '0');
    const std::optional<Puzzle> draft = mix_.set(call, std::move(answer));
    return draft ? std::optional(layout_text(*draft, known_)) : std::nullopt;
  }

  std::string with_clues(std::string_view layout, std::span<const cluemill_clue> settled) {
    Puzzle puzzle = load(layout);
    for (const cluemill_clue& clue : settled) puzzle.clues.at(clue.number).erasable = clue.value.size == 0;
    std::erase_if(puzzle.clues, [](const Clue& clue) { return clue.erasable; });
    return layout_text(puzzle, known_);
  }

  void draw(Scene& scene, std::string_view line) { draw_puzzle(scene, load(layout_of(line))); }

  std::vector<Message> rule_sentences(std::string_view layout) {
    if (layout.empty()) return rules_in_words(mix_.sample(), mix_.irregular);
    return rules_in_words(load(layout), load(layout).is_irregular());
  }
  std::optional<std::string> usual_layout() const {
    return mix_.is_bare() ? std::optional(layout_text(mix_.bare, known_)) : std::nullopt;
  }

  static std::span<const Technique> techniques() { return named_techniques(); }
  std::optional<Step> find(Call& call, int technique, const Position& position) {
    const Puzzle& puzzle = load(layout_of(position.puzzle));
    if (!geometry_) geometry_ = geometry_of(puzzle);
    return find_named(call, technique, *geometry_, position);
  }

  static std::vector<std::string> record_names() {
    return {"fpuzzles", "grid", "url", CLUEMILL_WHOLE_RECORD};
  }
  std::string read_record(const Parameters& fields, Remarks remarks) const {
    const Json record = Json::read(required(fields, CLUEMILL_WHOLE_RECORD));
    const Json& inner = record[record["fpuzzles"].is_nothing() ? "url" : "fpuzzles"];
    if (inner.is_nothing() || !record["grid"].is_nothing()) return taken(record, remarks);
    if (inner.form != Json::string) return taken(inner, remarks);
    const std::optional<Json> linked = fpuzzles::json_in_link(inner.text);
    return taken(linked ? *linked : Json::read(inner.text), remarks);
  }
  std::vector<Field> write_record(std::string_view line, std::string_view solution) {
    const Puzzle& puzzle = load(layout_of(line));
    const std::string size = std::to_string(puzzle.size());
    std::vector<Field> all{
        {"rows", size}, {"columns", size}, {"fpuzzles", fpuzzles::written(puzzle, line, false).written()}};
    if (!solution.empty())
      all.push_back({"answer", json_grid(puzzle.grid, [&](int cell) { return solution[cell]; })});
    return all;
  }

  Line read_line(std::uint64_t number, std::string_view line, const Found& found) const {
    const std::optional<Json> linked = fpuzzles::json_in_link(line);
    if (linked) found.puzzle(number, taken(*linked, found.remarks()));
    return linked ? Line::done : Line::foreign;
  }
  static std::vector<std::string> format_names() { return {"url", "fpuzzles"}; }
  std::string write(std::string_view format, FilePart part, std::string_view line) {
    if (part != FilePart::puzzle) return "";
    const Json all = fpuzzles::written(load(layout_of(line)), line, true);
    return (format == "url" ? fpuzzles::link_to(all) : all.written()) + '\n';
  }

 private:
  /// In the order in which they are drawn.
  static Kinds with_shipped(const Kinds& own) {
    Kinds all;
    for (const Kinds& some :
         {line_kinds(), own, whole_grid_kinds(), kinds<Cage>(), mark_kinds(), outside_kinds()})
      all.insert(all.end(), some.begin(), some.end());
    return all;
  }

  static bool share_a_house(const Puzzle& puzzle, const Cells& cells) {
    const auto share = [&](auto house) {
      return std::ranges::all_of(cells, [&](int cell) { return house(cell) == house(cells[0]); });
    };
    return share([&](int cell) { return puzzle.grid.row_of(cell); }) ||
           share([&](int cell) { return puzzle.grid.column_of(cell); }) ||
           share([&](int cell) { return puzzle.regions[cell]; });
  }

  /// The latest is kept.
  const Puzzle& load(std::string_view layout) {
    if (!puzzle_ || layout != layout_) {
      puzzle_ = layout.empty() ? mix_.bare : read_layout(layout, known_);
      layout_ = layout;
      geometry_.reset();
    }
    return *puzzle_;
  }

  std::string taken(const Json& all, Remarks remarks) const {
    const fpuzzles::Reader reader(all, known_);
    for (const Message& remark : reader.remarks()) remarks.add(remark);
    return reader.givens + ':' + layout_text(reader.puzzle, known_);
  }

  Kinds known_;
  Mix mix_;
  std::string layout_;
  std::optional<Puzzle> puzzle_;
  std::optional<Geometry> geometry_;  // of that puzzle, once a technique has needed it
};

template <class... Own>
struct VariantFamily : Variant, Constrained<VariantFamily<Own...>> {
  explicit VariantFamily(const Parameters& parameters) : Variant(parameters, kinds<Own...>()) {}
};

}  // namespace cluemill::sdk::sudoku

#define CLUEMILL_SUDOKU(...) CLUEMILL_PLUGIN(::cluemill::sdk::sudoku::VariantFamily<__VA_ARGS__>)

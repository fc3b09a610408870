// Variant Sudoku with one more kind of clue.
#include <cluemill/sdk/sudoku.hpp>

using namespace cluemill::sdk::sudoku;

struct Zipper : Kind {
  Zipper()
      : Kind({.name = "zipper",
              .key = "zipperline",
              .form = Form::line,
              .title = "zipper",
              .rule = "Zipper: on a thin line, two digits as far from its middle add up to the middle digit.",
              .label = "the zipper from {cell} to {clue}",
              .sample = "z═z",
              .count = {4, 10}}) {}

  void state(cluemill::sdk::Rules& rules, const Puzzle& /*puzzle*/, const Clue& clue) const override {
    const Cells& cells = clue.cells;
    for (std::size_t at = 0; at < cells.size() / 2; ++at)
      rules.sum({cells[at], cells[cells.size() - 1 - at], cells[cells.size() / 2]}, 0, {1, 1, -1});
  }
  void draw(Canvas& canvas, const Clue& clue) const override {
    canvas.scene.stroke(cluemill::sdk::Style::pale, canvas.path(clue.cells), 0.1);
    canvas.trace(clue.cells, "z");
  }
  std::optional<Clue> propose(Setting& setting) const override {
    return setting.line({3, 5}, [&](const Cells& cells, int length) {
      const std::size_t facing = length - cells.size();
      return length % 2 == 1 && (facing + 1 >= cells.size() || setting.sum({cells[facing], cells.back()}) ==
                                                                   setting.answer[cells[length / 2]]);
    });
  }
  bool is_sound(const Puzzle& /*puzzle*/, const Clue& clue) const override {
    return clue.cells.size() % 2 == 1;
  }
};

CLUEMILL_SUDOKU(Zipper)

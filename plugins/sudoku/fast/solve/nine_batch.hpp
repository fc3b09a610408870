// The search of many 9×9 puzzles at once. Compiled once for each instruction set.
#pragma once

#include "nine_search.hpp"

namespace sudoku::nine {
namespace {

constexpr std::array<std::uint16_t, 256> candidates_of_character = [] {
  std::array<std::uint16_t, 256> table{};
  for (int code = 0; code < 256; ++code) table[code] = code >= '1' && code <= '9' ? 1 << (code - '1') : field;
  return table;
}();

/// Searches sixteen puzzles in step. A round of deductions on all of them has no branch; then the few
/// that are stuck or dead guess or go back, and a finished one gives its slot to the next puzzle.
class Batch {
 public:
  Batch(std::span<const Text> puzzles, Answer* answers) : puzzles_(puzzles), answers_(answers) {}

  void run() {
    for (int slot = 0; slot < slot_count; ++slot) start_next(slot);
    while (busy_ != 0) {
      const auto [dead, stuck] = deduce_all();
      for (Slots rest = stuck; rest != 0; rest &= rest - 1) advance(__builtin_ctzll(rest) / 4);
      for (Slots rest = dead; rest != 0; rest &= rest - 1) go_back(__builtin_ctzll(rest) / 4);
    }
  }

 private:
  /// Four bits a slot, one for each lane; as a set of slots, the lowest of the four.
  using Slots = std::uint64_t;
  static constexpr int slot_count = 16;
  // NOLINTNEXTLINE(bugprone-sizeof-expression): the narrowest vector is one word
  static constexpr int group_size = sizeof(Wide) / sizeof(Word);

  struct Task {
    Answer* answer;
    std::uint64_t guesses;
    Board* top;
    Board untried[cell_count];
  };
  struct Halted {
    Slots dead;
    Slots stuck;
  };

  static Slots any_stack(Slots lanes) { return lanes | lanes >> 1 | lanes >> 2; }

  Halted deduce_all() {
    Slots contradicted = 0;
    Slots changed = 0;
    for (int group = 0; group < slot_count / group_size; ++group) {
      const int shift = 4 * group_size * group;
      if ((busy_ >> shift & ((1 << 4 * group_size) - 1)) == 0) continue;
      Boards<Wide> boards = groups_[group];
      const Wide before = boards.placed;
      contradicted |= Slots{nonzero_lanes(deduce(boards))} << shift;
      changed |= Slots{nonzero_lanes(boards.placed ^ before)} << shift;
      groups_[group] = boards;
    }
    return {busy_ & any_stack(contradicted), busy_ & ~any_stack(contradicted | changed)};
  }

  [[gnu::always_inline]] char* first_word(int slot) {
    return reinterpret_cast<char*>(&groups_[slot / group_size]) + slot % group_size * sizeof(Word);
  }

  [[gnu::always_inline]] Board get(int slot) {
    Board board;
    const char* words = first_word(slot);
#pragma GCC unroll 9
    for (int place = 0; place < 9; ++place)
      std::memcpy(&board.cells[place], words + place * sizeof(Wide), sizeof(Word));
    std::memcpy(&board.placed, words + 9 * sizeof(Wide), sizeof(Word));
    return board;
  }

  [[gnu::always_inline]] void put(int slot, const Board& board) {
    char* words = first_word(slot);
#pragma GCC unroll 9
    for (int place = 0; place < 9; ++place)
      std::memcpy(words + place * sizeof(Wide), &board.cells[place], sizeof(Word));
    std::memcpy(words + 9 * sizeof(Wide), &board.placed, sizeof(Word));
  }

  void start_next(int slot) {
    busy_ &= ~(Slots{1} << 4 * slot);
    if (started_ == puzzles_.size()) return;
    busy_ |= Slots{1} << 4 * slot;
    Task& task = tasks_[slot];
    task.answer = &answers_[started_];
    task.answer->solution_count = 0;
    task.guesses = 0;
    task.top = task.untried;
    const char* text = puzzles_[started_++].data();
    put(slot, load([text](int cell) -> Digits {
          return candidates_of_character[static_cast<unsigned char>(text[cell])];
        }));
  }

  [[gnu::always_inline]] void go_back(int slot) {
    Task& task = tasks_[slot];
    if (task.top == task.untried) return start_next(slot);
    put(slot, *--task.top);
  }

  void keep_solution(int slot) {
    Answer& answer = *tasks_[slot].answer;
    store(get(slot), '1', answer.solutions[answer.solution_count++].data());
    if (answer.solution_count == 2) return start_next(slot);
    go_back(slot);
  }

  [[gnu::always_inline]] void advance(int slot) {
    Task& task = tasks_[slot];
    Board board = get(slot);
    if (is_solved(board)) return keep_solution(slot);
    if (task.guesses++ == Kernels::patience) {
      task.answer->solution_count = undecided;
      return start_next(slot);
    }
    guess(board, *task.top++, nullptr);
    put(slot, board);
  }

  Boards<Wide> groups_[slot_count / group_size] = {};
  Task tasks_[slot_count];
  std::span<const Text> puzzles_;
  Answer* answers_;
  std::size_t started_ = 0;
  Slots busy_ = 0;
};

void solve_batch(std::span<const Text> puzzles, Answer* answers) { Batch(puzzles, answers).run(); }

}  // namespace
}  // namespace sudoku::nine

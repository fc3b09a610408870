// Decides from its content what each line of a file is, and hands it to the reader for that.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/io/reader.hpp"
#include "cluemill/model/formats.hpp"
#include "cluemill/model/workspace.hpp"
#include "json_scanner.hpp"
#include "record_table.hpp"
#include "relatives.hpp"
#include "saved_game.hpp"
#include "typed_rows.hpp"

namespace cluemill::io {

/// What stands for a puzzle that could not be read.
InputPuzzle unreadable(std::uint64_t line, Message cause);

class Recogniser final : private Findings {
 public:
  /// The type must outlive it. `depth` is that of Relatives.
  explicit Recogniser(const PuzzleType& type, OtherParameters others = OtherParameters::refuse,
                      int depth = 0);

  /// All the puzzles in a whole text of any ordinary encoding. It is then ready for another, unless it threw.
  std::vector<InputPuzzle> read_all(std::string_view bytes);

  /// The fast path: true, with `puzzle` set, where a line is a bare one-line form and nothing is held back.
  /// It then needs no read_line(), which would give the same.
  bool read_plain(std::string_view line, std::string& puzzle);
  void read_line(std::uint64_t number, std::string_view line);
  /// A line that could not be read at all.
  void refuse_line(std::uint64_t number, const Message& cause);
  /// The file has ended.
  void read_end();

  /// The puzzle of a record, whatever type and parameters that names. It may bring its own size.
  InputPuzzle puzzle_of(const RawRecord& record);

  /// What has been made out so far, for the caller to take from.
  std::deque<InputPuzzle>& found() { return found_; }

 private:
  struct HeldLine {
    std::uint64_t number;
    std::string text;
  };
  enum class Owner { nobody, plugin, rows };

  void puzzle(std::uint64_t line, std::string_view one_line_form) override;
  void puzzle_under(std::uint64_t line, std::string_view text, std::string_view parameters) override;
  void bad(std::uint64_t line, std::string_view cause) override;
  void bad(std::uint64_t line, const Message& cause) override;

  bool is_plain(std::string_view line) const;
  bool copy_plain(std::string_view text, std::string& puzzle) const;
  bool hold_drawing(std::uint64_t number, std::string_view line);
  void release(std::vector<HeldLine>& lines);
  void route(std::uint64_t number, std::string_view line);
  bool continue_open(std::uint64_t number, std::string_view line);
  bool is_comment(std::string_view text) const;
  bool read_structured(std::uint64_t number, std::string_view line);
  void read_table_row(std::uint64_t number, std::string_view line);
  void give_up_table_row();
  LineUse offer(Owner owner, std::uint64_t number, std::string_view line);
  void close_labelled();
  void close_saved_game();
  void close_open();
  void close_all();

  void read_record(const RawRecord& record);
  InputPuzzle read_field(std::uint64_t line, std::string_view text);
  std::string_view marks_in(std::string_view text) const;
  InputPuzzle read_position(std::uint64_t line, std::string_view text);
  std::optional<std::string> with_own_size(std::string_view text);
  InputPuzzle checked(std::uint64_t line, std::string_view puzzle);
  void add(InputPuzzle input);
  void hand_on(InputPuzzle input);
  void report_doubtful();

  Workspace workspace_;
  const Board board_;  // the type's own; a puzzle may bring another
  TypedRows rows_;
  JsonScanner json_;
  RecordTable table_;
  std::optional<SavedGame> saved_game_;
  Relatives relatives_;
  const OtherParameters others_;
  // Where every place is a cell and the symbols follow each other, a line is checked by range.
  unsigned char lowest_ = 0;
  unsigned char highest_ = 0;

  Owner owner_ = Owner::nobody;  // who wants the next line
  int open_lines_ = 0;
  bool idle_ = true;
  bool any_found_ = false;
  bool after_grid_ = false;
  std::vector<HeldLine> drawing_;  // what follows a heading, until a "puzzle: " line shows it to be a drawing
  std::vector<HeldLine> table_row_;  // a row whose quote is still open
  std::vector<HeldLine> doubtful_;   // words: a title if a grid or a header follows, or else bad puzzles
  std::size_t held_bytes_ = 0;
  std::optional<RawRecord> labelled_;  // a "puzzle: " line, waiting for its "solution: "
  std::deque<InputPuzzle> found_;
};

}  // namespace cluemill::io

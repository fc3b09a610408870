// Finds puzzles in JSON and JSON lines. It is fed line by line, so a list of any length streams, each puzzle
// knows its line, and a broken record costs only itself. It also takes lists as programs print them: with
// single quotes, None, or commas too many or too few.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/model/board.hpp"
#include "raw_record.hpp"

namespace cluemill::io {

class JsonScanner {
 public:
  /// The board must outlive it. An object with one of the `clue_names` is a puzzle.
  JsonScanner(const Board& board, std::vector<std::string> clue_names,
              std::function<void(const RawRecord&)> take);

  /// Whether a line begins with an object, and not just with braces around cells.
  static bool begins_object(std::string_view line);
  /// The part of a line where JSON begins, or an empty text.
  static std::string_view start_in(std::string_view line);

  /// Whether a value is unfinished.
  bool open() const { return !stack_.empty(); }
  /// Whether the unfinished value is a record that was cut short, and that this line does not continue.
  bool cut_short_before(std::string_view line) const;
  void read_line(std::uint64_t number, std::string_view line);
  /// Reports what is unfinished.
  void read_end() {
    if (open()) abandon(tr("the JSON that begins here is never closed"));
  }

 private:
  struct Container {
    bool object = false;
    bool ignored = false;
    RawRecord record{};
    bool has_puzzle = false;
    bool has_inner = false;  // a record within it has been handed on
    std::string key{};       // in an object, of the value to come
    bool keyed = false;
    std::string cells{};  // in a list, its plain values or its rows
    std::size_t values = 0;
    std::size_t longest = 0;
    std::size_t rows = 0;
    bool has_clues = false;
    std::size_t elements = 0;  // in a list
    // In an object: what looks like puzzles under other keys. They count only if no key names one.
    std::vector<RawRecord> guesses{};
    std::size_t start = 0;  // in `json_`
  };

  void begin(bool object);
  void end(bool object);
  void end_list(Container& list);
  void scalar(std::string_view text, bool quoted);
  bool names_clues(std::string_view key) const;
  void note_field(std::string_view value);
  void grid(std::uint64_t line, std::string_view text);
  void note_token(std::string_view token);
  bool looks_like_cells(std::string_view text) const;
  void guess(RawRecord record);
  void take_guesses();
  void take(const RawRecord& record);
  void abandon(Message cause);

  const Board& board_;
  std::vector<std::string> clue_names_;
  std::function<void(const RawRecord&)> take_;
  std::vector<Container> stack_;
  std::uint64_t line_ = 0;
  char last_ = 0;      // of the latest line
  bool lost_ = false;  // the rest of the line is passed over
  std::string text_;
  bool keeps_json_;
  std::string json_;  // if so: what is open, written out again
};

}  // namespace cluemill::io

// Writes puzzles with what is known of them, in any format.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "document.hpp"

namespace cluemill::api {

/// The workspace is that of the puzzle's own type, here and below. Fills in `puzzle`, reusing its memory.
/// Throws BadPuzzle on a bad layout.
void describe(Workspace& workspace, const InputPuzzle& input, Puzzle& puzzle);

/// Why a puzzle from outside cannot be written in this form. Drops a solution that is none.
MaybeFault check_for_writing(Workspace& workspace, InputPuzzle& input, Form form);

/// One thread at a time.
class PuzzleWriter {
 public:
  /// With `faults`, a bad puzzle gets a record too.
  PuzzleWriter(Document& document, bool faults);

  /// `share` is how much of all the work is now done. The notes must be true to the puzzle. Nothing is
  /// written where there is a fault, as when the plugin's format cannot hold it. A record gains the fields in
  /// `more`, each with its JSON, which must have the same names for all puzzles.
  [[nodiscard]] MaybeFault write(const InputPuzzle& input, std::optional<double> share,
                                 std::vector<std::pair<std::string, std::string>> more = {});
  void fail(const InputPuzzle& input, const Fault& fault);

 private:
  void set_fields();
  void find_left_out(Workspace& workspace, const InputPuzzle& input);
  void append_record(Workspace& workspace, const InputPuzzle& input);
  void append_text(Workspace& workspace, const InputPuzzle& input);
  void append_plugin_format(Workspace& workspace, std::string_view puzzle);

  Document& document_;
  const bool faults_;
  Results results_;
  Puzzle record_;
  std::vector<std::pair<std::string, std::string>> more_;
  std::shared_ptr<const PuzzleType> read_back_;
  std::optional<std::string> between_;  // of the plugin's format, once a puzzle has been written
};

}  // namespace cluemill::api

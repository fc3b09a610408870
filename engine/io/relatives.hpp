// Puzzles that are not quite of the reader's type: they bring parameters, or say that another type made them.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/model/workspace.hpp"
#include "raw_record.hpp"

namespace cluemill::io {

class Recogniser;

class Relatives {
 public:
  /// The reader and its workspace must outlive it. `depth` counts the readers that have called on this one.
  Relatives(Recogniser& reader, Workspace& workspace, int depth);
  ~Relatives();
  Relatives(const Relatives&) = delete;
  Relatives& operator=(const Relatives&) = delete;

  /// Reads it under its parameters, but for those that the user has set. Where it was made under other rules,
  /// the error names their type.
  InputPuzzle read(const RawRecord& record);
  /// For a text that settles these parameters itself, a "key=value" on each line.
  InputPuzzle read_under(std::uint64_t line, std::string_view text, std::string_view parameters);
  /// Makes it a puzzle of the reader's own type, or an error where the rules differ.
  void naturalise(InputPuzzle& input);

  /// That of the puzzle's type. The reference holds until the next call.
  Workspace& workspace_of(const InputPuzzle& input);

 private:
  struct Relative;

  std::shared_ptr<Relative> relative(const std::string& name, const std::vector<std::string>& parameters);
  InputPuzzle read_with(const std::vector<std::string>& parameters, const RawRecord& record);
  /// The type that made the record, where its rules are not those under which `ours` was read.
  std::shared_ptr<const PuzzleType> other_maker(const RawRecord& record,
                                                const std::vector<std::string>& parameters,
                                                const InputPuzzle& ours);

  Recogniser& reader_;
  Workspace& own_;
  int depth_;
  std::map<std::string, std::shared_ptr<Relative>> known_;
  std::shared_ptr<const PuzzleType> latest_type_;
  std::unique_ptr<Workspace> latest_;
};

}  // namespace cluemill::io

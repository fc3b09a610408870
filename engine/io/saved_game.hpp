// A game saved by Simon Tatham's collection: lines of "KEY     :length:value", two of which make its ID.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "raw_record.hpp"

namespace cluemill::io {

class SavedGame {
 public:
  /// Any of its lines may, since the first may be damaged.
  static bool begins(std::string_view line);

  SavedGame(std::uint64_t number, std::string_view line) : line_(number) { note(line); }

  /// False where the line is no part of it.
  bool take(std::string_view line);
  /// The puzzle as it was before the first move.
  RawRecord record() const;

 private:
  void note(std::string_view line);

  std::uint64_t line_;
  std::string parameters_;
  std::string description_;
};

}  // namespace cluemill::io

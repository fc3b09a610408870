// From the bytes of a picture to its puzzle, in two steps: a quick one that may refuse, and the work.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/picture.hpp"
#include "worker.hpp"

namespace cluemill::api {

/// A picture as a board.
struct Subject {
  io::Size pixels;
  io::Bitmap cells;
  std::shared_ptr<const PuzzleType> type;  ///< With a board of that size; null where the run's own has one.
};

struct Portrait {
  InputPuzzle made;
  std::vector<std::string> changed;
  std::uint64_t tries = 0;

  /// For a record.
  std::pair<std::string, std::string> changed_field() const;
};

/// The hardest of those named, or -1 for any. Throws Error on a type that takes no pictures.
int hardest_level(LoadedType& type, const std::vector<std::string>& levels, const Call& call);
/// Throws Error, which does not name the file.
Subject subject_of(LoadedType& type, std::string_view bytes, const Call& call);
/// On any thread. Throws GaveUp or BadPuzzle.
Portrait portray(LoadedType& type, const Subject& subject, int hardest, const Call& call);

}  // namespace cluemill::api

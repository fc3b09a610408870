// Puzzles whose answer is a picture, for types whose cells are shaded and whose clues follow from the
// shading.
//
// A picture is the bytes of a PNG or PBM file. Its pixels are the board, unless it is a small picture scaled
// up, or the type was loaded with a smaller `size`, `rows` or `columns`. As few cells are changed as can be
// found to leave one solution.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cluemill/api.hpp"
#include "cluemill/api/files.hpp"

namespace cluemill::api {

struct Pictured {
  Puzzle puzzle{};                     ///< Its `layout` ends with "changed", for to_json().
  std::vector<std::string> changed{};  ///< The cells in which the answer is not the picture: "r5c2".
};

/// `level` is the hardest allowed; empty for any. Throws Error, and GaveUp where it finds no puzzle.
Pictured generate_from_picture(const Type& type, std::string_view bytes, std::string_view level = "",
                               const Call& call = {});

/// One puzzle for each of the inputs, and a notice of what was changed. The hardest of the levels is the
/// hardest allowed, `order` holds and `seed` does nothing; options that choose among puzzles are refused. All
/// pictures are read before any work is done. A build without files lacks it.
GenerateSummary generate_from_picture_files(const Type& type, const GenerateOptions& options,
                                            const Files& files, const Call& call = {});

}  // namespace cluemill::api

// An author's text, set in lines.
#pragma once

#include <span>
#include <vector>

#include "paginator.hpp"
#include "prose.hpp"

namespace cluemill::draw {

struct Column {
  double width = 0;
  double height = 0;  ///< The most that a picture may take.
  double text_size = 11;
  Colour colour = colour::ink;
  bool centred = false;
};

/// A block for each line and picture. Pictures must have their bitmaps.
std::vector<Block> blocks_of(std::span<const Passage> passages, const Typesetter& typesetter,
                             const Column& column);

/// Without its fonts.
std::string words_of(const Passage& passage);

}  // namespace cluemill::draw

// Declaring how a family is played, by a base class:
//
//   struct Queens : sdk::Played<sdk::Play::shading> { … };
//
// Such a family also declares its cages, with Model::cage. The contracts are those of cluemill_play_table.
#pragma once

#include <cstdint>

#include "abi/play.h"

namespace cluemill::sdk {

enum class Play : std::int32_t {
  digits = CLUEMILL_PLAY_DIGITS,
  shading = CLUEMILL_PLAY_SHADING,
  pieces = CLUEMILL_PLAY_PIECES,
  rectangles = CLUEMILL_PLAY_RECTANGLES
};

template <Play>
struct Played {};

namespace detail {

template <Play play>
const cluemill_play_table* play_table(const Played<play>* /*family*/) {
  static constexpr cluemill_play_table table{static_cast<std::int32_t>(play)};
  return &table;
}

inline const cluemill_play_table* play_table(const void* /*family*/) { return nullptr; }

}  // namespace detail
}  // namespace cluemill::sdk

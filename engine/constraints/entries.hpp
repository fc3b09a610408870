// The one-line form's cells, as the values of a network's sites.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cluemill/model/board.hpp"
#include "network.hpp"

namespace cluemill::constraints {

/// 0 for an empty site.
inline int value_at(const Board& board, std::string_view cells, int site) {
  return board.symbol_of(cells[site]) + 1;
}

inline std::string text_of(const Board& board, Answer answer) {
  std::string cells = board.blank();
  for (std::size_t site = 0; site < cells.size(); ++site)
    if (answer[site] > 0) cells[site] = board.symbols()[answer[site] - 1];
  return cells;
}

/// Settles the sites that have an entry. False where one cannot have it.
inline bool load_entries(Store& store, const Board& board, std::string_view cells) {
  store.cause = no_cause;
  for (int site = 0; site < board.cell_count(); ++site)
    if (cells[site] != '.') store.keep(site, only(value_at(board, cells, site)));
  return store.commit();
}

}  // namespace cluemill::constraints

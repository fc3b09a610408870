// Identical pieces. Each has a symbol and options of its own, but which of them lies where makes no
// difference.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/model/workspace.hpp"

namespace cluemill {

/// Throws Error unless the type's `identical` names pieces that can lie on the same cells.
void check_twins(Workspace& workspace);

/// The identical pieces that a board does not have yet. The first of each kind stands for the others.
class Twins {
 public:
  /// `placed` are the options on the board. The model must outlive it.
  Twins(const Workspace& workspace, const Model& model, std::span<const int> placed);

  /// The option lays a piece for which another stands.
  bool is_spare(int option) const;
  /// The same options, where the first of each kind must be laid as often as there are such pieces and the
  /// others never. Its solutions are those of `problem`, each once.
  Problem merged(Problem problem) const;
  /// A solution of that, in which each piece has its own symbol.
  std::string write(std::span<const int> options) const;

 private:
  int symbol_of(int option) const {
    return model_.marks(option).empty() ? -1 : model_.marks(option)[0].symbol;
  }

  const Board& board_;
  const Model& model_;
  std::vector<std::vector<int>> kinds_;  // of two symbols or more
};

}  // namespace cluemill

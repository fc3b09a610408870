// Why a puzzle is not proper, for any language.
#pragma once

#include <span>
#include <string_view>

#include "cluemill/model/workspace.hpp"
#include "cluemill/support/message.hpp"

namespace cluemill {

// The names that the board gives, for any language.
Message item_name(const Board& board, const Model& model, int item);
Message option_name(const Board& board, const Model& model, int option);
/// The cells or edges that the options write on: "r1c1 and r2c3", or "the top of r2c3".
Message place_names(const Workspace& workspace, std::string_view layout, const Model& model,
                    std::span<const int> options);

struct Flaw {
  bool clash = false;  ///< Givens break a rule outright.
  Message cause;
};

/// Why a puzzle has no solution: the givens that clash or, where none do, one whose removal would mend it.
/// `marks` are the player's, and are blamed first.
Flaw find_flaw(Workspace& workspace, std::string_view puzzle, std::string_view marks = "");

/// Names a cell where two solutions differ.
Message ambiguity(const Workspace& workspace, std::string_view one, std::string_view other);

}  // namespace cluemill

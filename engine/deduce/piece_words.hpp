// Hints for pieces, as a child would have them: by the pieces' names and by places. The picture shows how a
// piece lies.
#pragma once

#include <span>

#include "cluemill/model/workspace.hpp"
#include "cluemill/support/message.hpp"

namespace cluemill {

/// "the orange piece (H)", or "piece J" where it has no name.
Message piece_name(const Workspace& workspace, char letter);
/// Those that the options lay.
Message piece_names(const Workspace& workspace, const Model& model, std::span<const int> options);

/// For a step that lays one piece, of the `ways` that its item has.
Message placing_words(const Workspace& workspace, const Model& model, const Step& step, int ways);

}  // namespace cluemill

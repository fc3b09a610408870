// Some collections give regions with every puzzle, even where they are just the type's own boxes.
#pragma once

#include <string_view>

#include "cluemill/model/workspace.hpp"

namespace cluemill::io {

/// Whether the text has a label for each cell, and the cells of each label are those of some rule of the
/// type.
bool are_own_regions(Workspace& workspace, std::string_view labels);

}  // namespace cluemill::io

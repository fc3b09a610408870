// The adapter for plugins and models written against 1.0, which declare neither how they are played nor their
// cages. It holds every guess that the engine makes from an encoding, and nothing else may make one.
#pragma once

#include "cluemill/model/workspace.hpp"

namespace cluemill::undeclared {

/// From the rules: pieces where an option marks several cells, else shading where there is one symbol.
Play play(Workspace& workspace);
/// Whether some option of this primary item marks nothing and gives a colour.
bool is_cage(const Model& model, int item);

}  // namespace cluemill::undeclared

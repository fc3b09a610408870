// Whether two types are the same puzzle under different names or parameters.
#pragma once

#include <string_view>

#include "cluemill/model/workspace.hpp"

namespace cluemill {

/// Compares the boards and the rules that the plugins state for a layout. One that both refuse tells no
/// difference.
bool same_rules(Workspace& one, Workspace& other, std::string_view layout);

}  // namespace cluemill

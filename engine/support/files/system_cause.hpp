// Why a call to the system failed, for any language.
#pragma once

#include "cluemill/support/message.hpp"

namespace cluemill {

/// For a value of errno. A rare one has the system's own words, in every language.
Message system_cause(int error_number);

}  // namespace cluemill

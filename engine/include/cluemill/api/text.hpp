// For a client that reads and answers people in the same manner as the engine.
#pragma once

#include "cluemill/support/encoding.hpp"
#include "cluemill/support/escape.hpp"
#include "cluemill/support/names.hpp"
#include "cluemill/support/settings.hpp"

namespace cluemill::api {

using cluemill::harmless;
using cluemill::join;
using cluemill::parse_number;
using cluemill::trim;
using cluemill::unknown_name;

}  // namespace cluemill::api

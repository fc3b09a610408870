// The `parameters` of a record: a JSON object that stands for a list of "key=value".
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cluemill/support/message.hpp"

namespace cluemill::io {

/// Empty where there are none.
std::string parameters_json(const std::vector<std::string>& assignments);

/// Throws Error unless it is such an object, or empty. A record may not choose a plugin or name a file.
std::vector<std::string> parameters_in(std::string_view json);

/// As the user would give them, each after a space: " --set size=6".
Message spelt_parameters(const std::vector<std::string>& assignments);

}  // namespace cluemill::io

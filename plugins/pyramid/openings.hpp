// The holes that stay open, as a calendar leaves its month and day.
#pragma once

#include <cluemill/sdk/parameters.hpp>
#include <string>
#include <vector>

namespace pyramid {

struct Opening {
  int row;
  int column;
  std::string label;
};

/// Reads `labels`, `open` and `date`, and turns the holes that they name into gaps. Throws sdk::Invalid.
std::vector<Opening> leave_open(const cluemill::sdk::Parameters& parameters, std::string& board);

}  // namespace pyramid

// The SDK's boards, steps and words, under short names.
#pragma once

#include <cluemill/sdk/sudoku/finders/step.hpp>

#include "../geometry.hpp"
#include "../messages.hpp"

namespace sudoku::techniques {

using namespace cluemill::sdk::sudoku::finders;

}  // namespace sudoku::techniques

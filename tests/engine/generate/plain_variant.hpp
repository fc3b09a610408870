// Variant Sudoku from its f-puzzles JSON, with no code of the engine's or the SDK's.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace plain_variant {

/// `answer` has a digit for each cell.
bool obeys(const nlohmann::json& puzzle, const std::string& answer);
/// Up to 2, by SAT.
int count_answers(const nlohmann::json& puzzle);

}  // namespace plain_variant

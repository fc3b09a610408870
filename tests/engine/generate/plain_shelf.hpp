// Futoshiki, Skyscrapers, Binairo, Akari, Tents, Hitori, Nurikabe, Masyu, Hashi, Shikaku and Samurai Sudoku
// from their records' fields: a checker and a solver that share nothing with the engine or with each other.
// Both throw for an unknown genre or a missing field.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace plain_shelf {

/// Whether the record's answer keeps every rule. In Hashi that is `bridges`, and `answer` must be their
/// drawing.
bool obeys(const std::string& genre, const nlohmann::json& record);

/// 0, 1, or 2 for two or more, from the clue fields alone. In Tents an answer is the set of tents, however
/// many ways they pair with the trees.
int count_answers(const std::string& genre, const nlohmann::json& record);

}  // namespace plain_shelf

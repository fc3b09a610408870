// The engine's keys of a type file.
#pragma once

#include <functional>
#include <string>

#include "cluemill/model/board.hpp"
#include "cluemill/model/type.hpp"

namespace cluemill::host {

/// Applies each [[when]] table whose `if` keys all match, and drops them all. Overridden keys stay.
/// `settings_of` reads the type that a `like` key names.
void apply_conditions(Settings& settings, const std::function<Settings(const std::string&)>& settings_of);

/// Fills in all of a type but its name, file, settings and plugin instance.
void read_type(SettingsReader& reader, PuzzleType& type);

/// Fills the slot for the symbols in the rules, now that the board is known.
void name_symbols(PuzzleType& type, const Board& board);

/// Adds the grading that a file lacks from another, whose [[when]] tables go by the first's parameters.
void fill_grading(Settings& settings, Settings other, const std::vector<std::string>& overrides,
                  const std::function<Settings(const std::string&)>& settings_of);

}  // namespace cluemill::host

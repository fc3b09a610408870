// The steps of an explanation, as records hold them.
// Installed only for programs written against 1.0. New programs use <cluemill/api.hpp>.
#pragma once

#include <span>
#include <string>

#include "cluemill/model/board.hpp"
#include "cluemill/model/offers.hpp"

namespace cluemill {

/// A JSON list of objects with `technique`, `text`, `place` and `remove`. An option that writes on one cell
/// is {"cell": "r5c2", "value": "7"}. One that writes on several has `cells`, and as `value` their common
/// symbol or else each cell's in turn. One that writes nothing is left out.
std::string steps_as_json(const Board& board, const Model& model, std::span<const Step> steps);

}  // namespace cluemill

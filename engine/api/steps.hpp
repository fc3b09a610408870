// Steps and broken rules, as results and their records hold them.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "cluemill/api.hpp"
#include "cluemill/model/board.hpp"
#include "cluemill/model/offers.hpp"

namespace cluemill::api {

/// An option that writes on several cells has as its value their common symbol, or else each cell's in turn.
/// One that writes nothing is left out.
std::vector<Step> plain_steps(const Board& board, const Model& model, std::span<const cluemill::Step> steps);

std::string json_list(const std::vector<Step>& steps);
std::string json_list(const std::vector<BrokenRule>& rules);

}  // namespace cluemill::api

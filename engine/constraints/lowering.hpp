// Constraints as exact cover.
//
// Every network has a *model*, in whose terms puzzles are read and steps are told. Each site is an item, with
// an option for each of its values; but a site that is marked or not has only the option to mark it. The
// model also holds what goes without saying: all-different, counts that are no clues, and marks that keep
// apart. Where every rule can be put so, there is also a *cover*, with the same options and then more.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "cluemill/model/state.hpp"
#include "cluemill/support/budget.hpp"
#include "network.hpp"

namespace cluemill::constraints {

bool keeps_marks_apart(const Rule& rule);
Model model_of(std::shared_ptr<const Network> network);

/// The first rule that cannot be put as exact cover, or null.
const Rule* obstacle_to_cover(const Network& network);
/// Whether a cover needs no options beyond those of the model.
bool is_plain_cover(const Network& network);
/// The same problem with no network; the problem itself where it has none. Nothing where there is an
/// obstacle. Throws GaveUp where it would be larger than the limits.
std::optional<Problem> cover_of(const Problem& problem, Budget& budget);

/// Likewise, but nothing where it would take more options than so many beyond the model's.
std::optional<Problem> small_cover_of(const Problem& problem, int most_combinations, Budget& budget);

/// In a network's model; -1 for a value that has none.
int option_of(const Model& model, int site, int value);
/// What a state of that model has left of a site's values.
Values values_in(const State& state, int site);
/// The options that an answer chooses.
std::vector<int> options_of(const Model& model, Answer answer);

/// Narrows the sites to what the state has left. False where that is nothing.
bool load(Store& store, const State& state);

}  // namespace cluemill::constraints

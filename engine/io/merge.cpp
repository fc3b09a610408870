#include "cluemill/io/merge.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <tuple>
#include <utility>

#include "cluemill/support/fingerprints.hpp"

namespace cluemill {
namespace {

/// Seeds and levels are numbered as they first appear, since a run takes levels in the order asked for.
struct Place {
  std::size_t run;
  std::size_t level;
  std::uint64_t index;
  std::size_t position;
};

std::vector<Place> places_of(const std::vector<InputPuzzle>& puzzles) {
  std::map<std::optional<std::uint64_t>, std::size_t> runs;
  std::map<std::string_view, std::size_t> levels;
  std::vector<Place> places;
  places.reserve(puzzles.size());
  for (const InputPuzzle& input : puzzles) {
    const Notes& notes = input.notes;
    const std::size_t run = runs.try_emplace(notes.seed, runs.size()).first->second;
    const std::size_t level = notes.index ? levels.try_emplace(notes.level, levels.size()).first->second : 0;
    places.push_back({run, level, notes.index.value_or(UINT64_MAX), places.size()});
  }
  return places;
}

/// A run by level counts each level from 0. One by score or technique counts on across its levels.
void order_run(std::span<Place> run) {
  const auto twins = [](const Place& one, const Place& next) {
    return one.index == next.index && one.level != next.level;
  };
  if (std::ranges::adjacent_find(run, twins) != run.end()) std::ranges::stable_sort(run, {}, &Place::level);
}

}  // namespace

std::vector<InputPuzzle> merge_shards(std::vector<InputPuzzle> puzzles) {
  std::vector<Place> places = places_of(puzzles);
  std::ranges::sort(places, {},
                    [](const Place& place) { return std::tie(place.run, place.index, place.position); });
  for (auto first = places.begin(); first != places.end();) {
    const auto last = std::ranges::upper_bound(first, places.end(), first->run, {}, &Place::run);
    order_run({std::exchange(first, last), last});
  }
  Fingerprints seen;
  std::vector<InputPuzzle> merged;
  for (const Place& place : places)
    if (seen.insert(puzzles[place.position].puzzle + puzzles[place.position].marks))
      merged.push_back(std::move(puzzles[place.position]));
  return merged;
}

}  // namespace cluemill

// What the tests of the pencil puzzles share.
#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "cluemill/api.hpp"
#include "helpers/places.hpp"
#include "helpers/program.hpp"

namespace cluemill::pencil_types {

inline const std::vector<std::string> shelf{"futoshiki", "skyscrapers", "binairo",       "akari",
                                            "tents",     "hitori",      "nurikabe",      "masyu",
                                            "hashi",     "shikaku",     "sudoku-samurai"};

using helpers::contains;
using nlohmann::json;

inline std::uint64_t puzzles_a_level() { return std::getenv("CLUEMILL_THOROUGH") != nullptr ? 25 : 3; }

inline api::Type load(const std::string& name, const std::vector<std::string>& parameters = {}) {
  return api::Library().load(name, parameters);
}

/// Throws where it gets too few.
inline std::vector<api::Puzzle> generated(const api::Type& type, const std::string& level,
                                          std::uint64_t count) {
  api::Generated made = type.generate({.levels = {level}, .count = count, .seed = 12});
  if (made.puzzles.size() != count) throw std::runtime_error(made.shortfalls.at(0));
  return std::move(made.puzzles);
}

inline std::vector<std::string> lines_of(const std::vector<api::Puzzle>& puzzles) {
  std::vector<std::string> lines;
  lines.reserve(puzzles.size());
  for (const api::Puzzle& each : puzzles) lines.push_back(each.puzzle + each.error);
  return lines;
}

inline std::string name_of(const testing::TestParamInfo<std::string>& info) {
  std::string name = info.param;
  std::ranges::replace(name, '-', '_');
  return name;
}

struct Refusal {
  const char* type;
  const char* input;
  const char* words;
};

inline void expect_refused(std::initializer_list<Refusal> refusals) {
  for (const auto& [type, input, words] : refusals) {
    const api::Solved solved = load(type).solve(input);
    EXPECT_EQ(solved.status, api::Status::invalid) << input;
    EXPECT_TRUE(contains(solved.error, words)) << input << '\n' << solved.error;
  }
}

}  // namespace cluemill::pencil_types

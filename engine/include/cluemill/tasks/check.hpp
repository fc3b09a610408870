// The conformance suite: does a type, with its plugin, keep the promises that the engine relies on?
//
//   const CheckReport report = check_type(Catalogue({"build"}).load("my-puzzle"));
//   EXPECT_TRUE(report.passed()) << report.text();
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "cluemill/model/type.hpp"

namespace cluemill {

struct Verdict {
  enum Outcome { passed, failed, skipped };

  std::string rule;
  Outcome outcome = passed;
  std::string detail{};  ///< What was tried, what went wrong, or why the rule does not apply.
  std::string puzzle{};  ///< A small case that breaks the rule, where there is one.
  Message reason{};      ///< The detail, for any language.

  /// One line, and a second for the puzzle.
  std::string text() const;
  /// The same, for any language.
  Message message() const;
};

struct CheckRequest {
  std::uint64_t count = 2;  ///< Puzzles to generate at each level.
  std::uint64_t seed = 1;
  double timeout = 60;  ///< Seconds for one puzzle; 0 for none.
  /// May be empty. Gets each verdict as soon as it is reached.
  std::function<void(const Verdict&)> progress{};
};

struct CheckReport {
  std::vector<Verdict> verdicts;

  bool passed() const;
  std::string text() const;
};

/// Runs every rule. Whatever the plugin does wrong, short of crashing, becomes a failed verdict.
CheckReport check_type(const PuzzleType& type, const CheckRequest& request = {});

}  // namespace cluemill

// The rules of the conformance suite, and what they share.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/generate/generate.hpp"
#include "cluemill/model/workspace.hpp"
#include "cluemill/tasks/check.hpp"

namespace cluemill::check {

/// A rule ends early by throwing one of these. An Error that escapes it counts as Broken.
struct Broken {
  Message cause;
};
struct Skipped {
  Message why;
};

/// A puzzle with at least one solution.
struct Sample {
  std::string puzzle;
  std::string solution;
};

/// What the engine's own search, which sees only the model, makes of a puzzle.
struct Truth {
  std::vector<std::vector<int>> solutions;  ///< As options.
  std::vector<std::string> texts;
  bool complete = false;  ///< These are all.
  bool decided = false;   ///< These are all, or as many as were asked for.
};

/// The type on trial, and the puzzles that the rules so far have made of it.
class Subject {
 public:
  Subject(const PuzzleType& of_type, const CheckRequest& as_asked) : type(of_type), request(as_asked) {}

  std::unique_ptr<Workspace> fresh_workspace() const;
  Workspace& workspace();
  /// Makes this the case that a failure is reported with, and gives it a whole timeout.
  void look_at(std::string_view puzzle);
  Truth truth(std::string_view puzzle, std::uint64_t limit);
  /// Whether `solution` is a whole solution under the layout.
  bool obeys(std::string_view solution, std::string_view layout);

  /// The drawn puzzles, then the generated ones. Throws Skipped where there are none.
  std::vector<Sample> samples() const;
  /// Runs `test` on each sample. Where it breaks, fills in as much of the solution as keeps it broken.
  void try_samples(const std::function<void(const Sample&)>& test);

  const PuzzleType& type;
  const CheckRequest& request;
  std::vector<Sample> drawn;  ///< Parts of random solutions, and the type file's examples.
  std::vector<Generated> generated;
  std::string current;

 private:
  Sample shrunk(Sample sample, const std::function<void(const Sample&)>& test);

  std::unique_ptr<Workspace> workspace_;
};

inline void require(bool holds, const Message& cause) {
  if (!holds) throw Broken{cause};
}

/// `cells` under a layout, which may be empty.
std::string with_layout(std::string_view cells, std::string_view layout);

struct Noun {
  const char* one;
  const char* several;
};

namespace noun {
inline constexpr Noun figure{tr_later("{} figure"), tr_later("{} figures")};
inline constexpr Noun format{tr_later("{} format"), tr_later("{} formats")};
inline constexpr Noun item{tr_later("{} item"), tr_later("{} items")};
inline constexpr Noun layout{tr_later("{} layout"), tr_later("{} layouts")};
inline constexpr Noun level{tr_later("{} level"), tr_later("{} levels")};
inline constexpr Noun option{tr_later("{} option"), tr_later("{} options")};
inline constexpr Noun puzzle{tr_later("{} puzzle"), tr_later("{} puzzles")};
inline constexpr Noun solution{tr_later("{} solution"), tr_later("{} solutions")};
inline constexpr Noun step{tr_later("{} step"), tr_later("{} steps")};
}  // namespace noun

inline Message counted(std::size_t count, Noun noun) {
  return tr(count == 1 ? noun.one : noun.several, count);
}

/// Calls `work` with each number below `threads`, on as many threads that start together. Rethrows the first
/// failure once all have ended. Throws Skipped in a build without threads.
void race(int threads, const std::function<void(int)>& work);

// Each rule returns what it tried.
Message rules(Subject& subject);
Message layouts(Subject& subject);
Message examples(Subject& subject);
Message marks(Subject& subject);
Message levels(Subject& subject);
Message text_forms(Subject& subject);
Message uniqueness(Subject& subject);
Message solver(Subject& subject);
Message steps(Subject& subject);
Message genome(Subject& subject);
Message deductions(Subject& subject);
Message drawing(Subject& subject);
Message determinism(Subject& subject);
Message threads(Subject& subject);

}  // namespace cluemill::check
